title: Every call passes the safety gate, and under a suspension only de-risking may
steps:
  - id: cell
    use: bare

  - name: before a binding is presented nothing passes for
    proves: account.gate.presented
    each: { the operator: $cell.operator, the owner: $cell.owner }
    <<: &work { call: AccountTestTarget.work, at: $cell.target, from: cell, args: [1] }
    by: item
    reverts: { BindingsNotPresented: [0, 1] }

  - name: nor is there a status
    proves: account.gate.presented
    call: FogaCellAccount.status
    at: $cell
    reverts: LengthMismatch

  - send: FogaCellAccount.presentBindings
    <<: &by_owner { at: $cell, from: cell.owner }
    args: [[$word(1), $word(2)]]

  - name: a binding too many is no better
    proves: account.gate.presented
    <<: *work
    reverts: { BindingsNotPresented: [2, 1] }

  - send: FogaCellAccount.presentBindings
    <<: *by_owner
    args: [[$word(1)]]

  - name: an id that names no binding leaves nothing open
    proves: account.gate.ended
    <<: &retreat { call: AccountTestTarget.retreat, at: $cell.target, from: cell }
    reverts: { BindingNotSatisfied: [NotSatisfied, [NoBinding]] }

  - id: adopted
    send: FogaCellAccount.adoptBinding
    <<: *by_owner
    args: ["$cell.inputs[0]", 0]

  - let:
      binding: $adopted.event.BindingAdopted.bindingId

  - name: under a good binding a de-risking call is an ordinary one
    proves: [account.gate.presented, account.gate.derisk]
    <<: &send_retreat { send: AccountTestTarget.retreat, at: $cell.target, from: cell }
    emits: { Executed: { underDerisk: false } }

  - name: under restrictions
    each: [8, 9, 15]
    steps:
      - &suspend
        send: ASFBindingRegistry.suspend
        from: G
        args: [$binding, $item, $ZERO_HASH, $ZERO_HASH]

      - name: the operator cannot work
        proves: account.gate.suspended
        <<: *work
        reverts: &suspended { BindingNotSatisfied: [NotSatisfied, [Suspended]] }

      - name: the owner cannot work
        proves: account.gate.suspended
        <<: *work
        by: owner
        reverts: *suspended

      - name: a de-risking call passes, and is marked
        proves: account.gate.derisk
        <<: *send_retreat
        emits: { Executed: { underDerisk: true } }

      - &resume
        send: ASFBindingRegistry.resume
        from: G
        args: [$binding, $ZERO_HASH]

  - name: without de-risk-only
    each: [1, 7]
    steps:
      - *suspend

      - name: a de-risking call is refused
        proves: account.gate.derisk
        <<: *retreat
        reverts: *suspended

      - *resume

  - name: under a full stop
    each: [16, 24]
    steps:
      - *suspend

      - name: even a de-risking call is refused
        proves: account.gate.full-stop
        <<: *retreat
        reverts: *suspended

      - *resume

  - name: once resumed, the cell works again
    proves: account.gate.suspended
    <<: *work
    returns: 2

  - send: ASFTestSpecRegistry.setAnswer
    at: $cell.specifications
    args: [Reverts]

  - name: an Unknown verdict passes no work
    proves: account.gate.unknown
    <<: *work
    reverts: &unknown { BindingNotSatisfied: [Unknown, [SpecRegistryUnavailable]] }

  - name: and no de-risking
    proves: account.gate.unknown
    <<: *retreat
    reverts: *unknown

  - send: ASFTestSpecRegistry.setAnswer
    at: $cell.specifications
    args: [Declares]

  - send: ASFBindingRegistry.terminate
    from: cell
    by: owner
    args: [$binding, $ZERO_HASH]

  - name: a terminated binding leaves nothing open
    proves: account.gate.ended
    <<: *retreat
    reverts: { BindingNotSatisfied: [NotSatisfied, [Terminated]] }
