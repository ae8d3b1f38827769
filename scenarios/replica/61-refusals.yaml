title: A tender that breaks one rule of the policy is refused at that rule's gate
needs: [60-cases]
steps:
  - let:
      rules: $policy.tenders
      plain: $cases.b.tender
      faulty:
        c: $cases.c
        d: $cases.d
        d2: $cases.d2
        e: $cases.e
        another package: { gate: skill, tender: "$merge(plain, { packageHash: keccak(utf8(run.id)) })" }
        unfunded: { gate: policy, tender: "$merge(plain, { fund: false })" }
        uncommitted: { gate: verifier, tender: "$merge(plain, { commit: false })" }

  - name: case
    each: $faulty
    when: (key != 'd' or rules.minRewardWei > 1) and (key != 'd2' or rules.minSubmitWindowSeconds > 0)
    skip: >-
      if(key == 'd2' and rules.minSubmitWindowSeconds < 5m, 'so short a window would close while it is tested',
      if(key == 'e' and lower(W.address) in rules.acceptance.map(a, lower(a)), 'the policy trusts the demander', null))
    steps:
      - id: posted
        use: loop-d/post
        with: { case: $item, demander: $W }

      - name: the public's rehearsal is refused at its gate
        proves: loop-d.refuse.gate
        invoke: tender_precheck
        mode: simulate
        input: { tokenId: $posted.tender.id }
        expect: gate == item.gate

      # Without a caller, `when` skips the whole fragment: a node that was not asked cannot pass for sending nothing.
      - when: not is_null(agent)
        use: loop-d/refused
        with: { tender: $posted.tender, gate: $item.gate, cell: $cell, caller: $agent }
