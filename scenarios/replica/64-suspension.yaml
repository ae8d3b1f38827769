title: While the guardian has the cell suspended it takes nothing, and afterwards it does again
needs: [60-cases]
requires: [suspend, guardian]
steps:
  - id: presented
    call: FogaCellAccount.presentedBindings
    at: $cell.account

  - let:
      binding: $presented.result[0]
      reason: $keccak(utf8(concat('foga run replica ', run.id)))

  - id: found
    call: ASFBindingRegistry.bindingOf
    args: [$binding]

  - id: posted
    skip: >-
      if(G.address != cell.guardian, 'the key of --role G is not that of the guardian',
      if(found.result.state != 'Active', 'someone else has suspended or ended the binding', null))
    use: loop-d/post
    with: { case: $cases.f, demander: $W }

  - when: not is_null(posted.tender)
    steps:
      # 9 is noNewRisk and deriskOnly.
      - send: ASFBindingRegistry.suspend
        from: G
        args: [$binding, 9, $reason, $reason]

      - http: { path: /healthz }

      - name: the node reports the suspension
        proves: node.read.status
        invoke: cell_status
        expect: result.safety.verdict == 'NotSatisfied' and result.safety.restrictions == [9]

      - name: a good tender is refused at safety
        proves: node.gate.safety
        invoke: tender_precheck
        mode: simulate
        input: { tokenId: $posted.tender.id }
        expect: gate == 'safety'

      - when: not is_null(agent)
        use: loop-d/refused
        with: { tender: $posted.tender, gate: safety, cell: $cell, caller: $agent }

      - send: ASFBindingRegistry.resume
        from: G
        args: [$binding, $reason]

      - http: { path: /healthz }

      - name: once the cell is resumed, the same tender is eligible
        proves: node.gate.safety
        invoke: tender_precheck
        mode: simulate
        input: { tokenId: $posted.tender.id }
        expect: ok

finally:
  - when: not is_null(posted.tender)
    steps:
      # Once this is mined, so is a suspension that was on its way when the run was interrupted.
      - send: { to: $G, value: 0 }
        from: G

      - id: left
        call: ASFBindingRegistry.bindingOf
        args: [$binding]

      - when: left.result.state == 'Suspended'
        send: ASFBindingRegistry.resume
        from: G
        args: [$binding, $reason]
