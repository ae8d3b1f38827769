title: A policy is kept as it was registered, and holds exactly while each of its rules passes a check
vars:
  policies: []
  holders: [$G, $G]
  nonces: [0, 0]
steps:
  - id: evaluator
    use: evaluator

  - id: agents
    each: [first, second]
    use: agent
    with: { owner: $G }

  - id: schemes
    each:
      - { name: controller-bound, binding: 1, resultKind: 0 }
      - { name: identity-bound, binding: 0, resultKind: 0 }
      - { name: categorical, binding: 0, resultKind: 1 }
    use: scheme
    with: { binding: $item.binding, resultKind: $item.resultKind }

  # No getter gives an owner's nonce, so only a new owner's is known.
  - id: parties
    each: [first, second]
    use: new-role

  - id: foretold
    call: KYAPolicyRegistry.registerPolicy
    from: parties[0].role
    args: [ipfs://policy, $word(1)]

  # The standard does not say whether the counter starts at 0 or at 1.
  - let:
      start: $if(foretold.result == keccak(bytes(word(parties[0].role.address), word(1), ZERO_HASH, word(0))), 0, 1)
      soundRules:
        - ["$schemes[0].id", 1, [$J1.address]]
        - ["$schemes[0].id", 2, [$J2.address, $J1.address]]
        - ["$schemes[1].id", 1, [$J1.address, $J2.address]]
        - ["$schemes[1].id", 3, [$J2.address]]
      faultyRules: [["$schemes[0].id", 0, [$J1.address]], ["$schemes[1].id", 1, []], ["$schemes[2].id", 1, [$J1.address]]]
actions:
  - name: register
    weight: 2
    when: len(policies) < 5
    draw:
      p: [0, 1]
      uri: [ipfs://first, ipfs://second]
      hash: [$word(1), $word(2)]
      one: &mostly-a-sound-rule $repeat(soundRules, 4) + faultyRules
      another: *mostly-a-sound-rule
      third: *mostly-a-sound-rule
      rules: $if(evaluator.present, [[], [one], [one, another], [one, another], [one, another, third]], [[]])
    steps:
      - let:
          party: $parties[p].role
          rulesHash: $if(len(rules) == 0, ZERO_HASH, keccak(abi_encode('(bytes32,uint8,address[])[]', rules)))
          stated: { owner: $party.address, policyURI: $uri, policyHash: $hash, rulesHash: $rulesHash }
          id: $keccak(bytes(word(party.address), hash, rulesHash, word(start + nonces[p])))
          sound: $rules.count(rule, rule in faultyRules) == 0
          plain: $calldata('KYAPolicyRegistry.registerPolicy', uri, hash)

      - id: sent
        name: a sound policy is taken, and logged under the id of its owner's nonce
        proves: 8419.policy.id
        send:
          to: $world.KYAPolicyRegistry
          data: $if(len(rules) == 0, plain, calldata('IKYAPolicyEvaluator.registerPolicyWithRules', uri, hash, rules))
        from: party
        may_revert: true
        emits:
          PolicyRegistered: $put(stated, 'policyId', id)
        expect: success or not sound or len(unique(rules)) < len(rules)

      - when: sent.success
        steps:
          - name: each rule has issuers, a level above zero and an ordered scheme
            proves: 8419.policy.rules
            expect: sound

          - let:
              policies: "$policies + [{ id: id, stored: stated, rules: rules }]"
              nonces: $put(nonces, p, nonces[p] + 1)

  - name: change what is known of an agent
    weight: 6
    draw: { change: [attest, attest, attest, attest, attest, revoke, sell, wait], n: [0, 0, 0, 1], s: [0, 1], issuer: [$J1, $J2], level: [0, 1, 2, 3, 3] }
    steps:
      - id: stirred
        use: stir
        with: { change: $change, agent: "$agents[n]", holder: "$holders[n]", scheme: "$schemes[s].id", issuer: $issuer, level: $level }

      - let:
          holders: $put(holders, n, stirred.holder)

  - name: read a policy
    draw: { policy: $policies }
    steps:
      - name: it reads as it was registered
        proves: 8419.policy.id
        call: KYAPolicyRegistry.getPolicy
        args: [$policy.id]
        returns: $policy.stored

      - name: so do its rules
        proves: 8419.policy.rules
        when: len(policy.rules) > 0
        call: IKYAPolicyEvaluator.getRules
        at: $world.KYAPolicyRegistry
        args: [$policy.id]
        returns: $policy.rules

  - name: evaluate
    weight: 4
    when: evaluator.present
    draw: { policy: $policies, n: [0, 0, 0, 1] }
    steps:
      - id: verdict
        name: only a policy with rules can be evaluated
        proves: 8419.policy.no-rules
        call: IKYAPolicyEvaluator.evaluate
        at: $world.KYAPolicyRegistry
        args: ["$agents[n].subject", $policy.id]
        may_revert: true
        expect: len(policy.rules) > 0 or not success

      - when: len(policy.rules) > 0
        steps:
          - id: checks
            each: $range(len(policy.rules))
            call: KYARegistry.check
            args: $[agents[n].subject] + policy.rules[item]

          - name: it holds exactly if each rule passes a complete check
            proves: 8419.policy.evaluate
            expect: verdict.success and verdict.result == checks.all(check, check.result)
