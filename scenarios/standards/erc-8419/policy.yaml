title: A policy holds when all its rules do
vars:
  subject: { subjectType: $keccak(utf8('did')), subjectData: $utf8('did:example:cell') }
  hash: $keccak(utf8('policy'))
  id_layout: "address,bytes32,bytes32,uint256"
steps:
  - id: safety
    use: scheme

  - id: skill
    use: scheme

  - id: categories
    use: scheme
    with: { resultKind: 1 }

  # No getter gives an owner's nonce, so only a new owner's is known.
  - id: party
    random: role

  - send: { to: $party, value: 0.01 ether }

  - let:
      rules:
        - { schemeId: $safety.id, minLevel: 2, issuers: [$J1.address, $W.address] }
        - { schemeId: $skill.id, minLevel: 1, issuers: [$G.address] }
      rulesHash: $keccak(abi_encode('(bytes32,uint8,address[])[]', rules.map(rule, values(rule))))
      described: $keccak(abi_encode(id_layout, party.address, hash, ZERO_HASH, 0))
      ruled: $keccak(abi_encode(id_layout, party.address, hash, rulesHash, 1))

  - name: a policy without rules has a zero rules hash
    proves: 8419.policy.id
    send: KYAPolicyRegistry.registerPolicy
    from: party
    args: [ipfs://described, $hash]
    emits:
      PolicyRegistered:
        policyId: $described
        owner: $party
        policyURI: ipfs://described
        policyHash: $hash
        rulesHash: $ZERO_HASH

  - name: it cannot be evaluated
    proves: 8419.policy.no-rules
    call: KYAPolicyRegistry.evaluate
    args: [$subject, $described]
    reverts: { KYA_NoOnchainRules: [$described] }

  - name: the rules hash is that of the encoded rules
    proves: 8419.policy.id
    call: KYAPolicyRegistry.rulesHashOf
    args: [$rules]
    returns: $rulesHash

  - name: an empty list of rules is refused
    proves: 8419.policy.no-rules
    call: KYAPolicyRegistry.registerPolicyWithRules
    args: [ipfs://ruled, $hash, []]
    reverts: KYA_NoOnchainRules

  - name: a faulty rule is refused
    proves: 8419.policy.rules
    each:
      no issuers: { change: { issuers: [] }, error: KYA_EmptyIssuers }
      level zero: { change: { minLevel: 0 }, error: KYA_ZeroThreshold }
      no order: { change: { schemeId: $categories.id }, error: KYA_NotOrderedLevel }
    call: KYAPolicyRegistry.registerPolicyWithRules
    args: [ipfs://ruled, $hash, ["$rules[0]", "$merge(rules[1], item.change)"]]
    reverts: $item.error

  - name: a policy with rules takes the owner's next nonce
    proves: [8419.policy.id, 8419.policy.rules]
    send: KYAPolicyRegistry.registerPolicyWithRules
    from: party
    args: [ipfs://ruled, $hash, $rules]
    emits:
      PolicyRegistered: { policyId: $ruled, rulesHash: $rulesHash }

  - name: it is stored
    proves: 8419.policy.id
    call: KYAPolicyRegistry.getPolicy
    args: [$ruled]
    returns: { owner: $party, policyURI: ipfs://ruled, policyHash: $hash, rulesHash: $rulesHash }

  - name: so are its rules
    proves: 8419.policy.rules
    call: KYAPolicyRegistry.getRules
    args: [$ruled]
    returns: $rules

  - use: attest
    with: { subject: $subject, scheme: $safety.id, level: 2 }

  - name: it fails on its last rule
    proves: 8419.policy.evaluate
    call: KYAPolicyRegistry.evaluate
    args: [$subject, $ruled]
    returns: false

  - use: attest
    with: { subject: $subject, scheme: $skill.id, level: 1, issuer: $G }

  - name: it holds once both are met
    proves: 8419.policy.evaluate
    call: KYAPolicyRegistry.evaluate
    args: [$subject, $ruled]
    returns: true

  - use: attest
    with: { subject: $subject, scheme: $safety.id, level: 1 }

  - name: it fails on its first rule
    proves: 8419.policy.evaluate
    call: KYAPolicyRegistry.evaluate
    args: [$subject, $ruled]
    returns: false
