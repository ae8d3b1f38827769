title: ERC-8419's published values
vars:
  vectors: $parse_json(fixtures['erc-8419.json'])
  sepolia: $vectors.fogaSepolia
  agent: $vectors.erc8004Subject
  policy: $vectors.policy
steps:
  - name: an account's subject key
    call: KYARegistry.subjectKeyOf
    args:
      subject:
        subjectType: $keccak(utf8('account'))
        subjectData: $abi_encode('uint256,address', sepolia.chainId, sepolia.cellA)
    returns: $sepolia.cellASubjectKey

  - name: an agent's subject key
    call: KYARegistry.subjectKeyOf
    args:
      subject:
        subjectType: $keccak(utf8('erc8004'))
        subjectData: $abi_encode('uint256,address,uint256', agent.chainId, agent.identityRegistry, agent.agentId)
    returns: $agent.subjectKey

  - name: a policy's rules hash
    call: KYAPolicyRegistry.rulesHashOf
    args: [$policy.rules]
    returns: $policy.rulesHash

  # The rest hash Sepolia's addresses. These are the formulas that the standards suite holds the contracts to.
  - let:
      layout: "bytes32,bytes32,address,uint256"
      policy_layout: "address,bytes32,bytes32,uint256"
      cell: $sepolia.cellASubjectKey
      label: $keccak(utf8('erc-kya-registry-admission-v1'))
      registrant: $abi_encode('uint256,address,address', sepolia.chainId, sepolia.schemeRegistry, sepolia.W)
      registries: $abi_encode('uint256,address,address', sepolia.chainId, sepolia.schemeRegistry, sepolia.kyaRegistry)

  - name: a scheme's id
    each:
      S_att: $sepolia.S_att
      S_cred: $sepolia.S_cred
      S_pred: $sepolia.S_pred
    expect: keccak(bytes(registrant, word(item.schemeHash), word(item.nonce))) == item.schemeId

  - name: an assertion's id
    each:
      attested: $sepolia.attestedAssertion
      proved: $sepolia.provedAssertion
    expect: keccak(abi_encode(layout, cell, sepolia[item.scheme].schemeId, item.issuer, item.nonce)) == item.assertionId

  - name: the admission domain
    expect: keccak(bytes(label, registries)) == sepolia.derivedAdmissionDomain

  - name: a controller witness
    expect: keccak(abi_encode('address', agent.owner)) == agent.controllerWitness

  - name: a policy's id
    expect: policy.policyId == keccak(abi_encode(policy_layout, policy.owner, policy.policyHash, policy.rulesHash, 0))

  - name: a descriptor's hash
    expect: keccak(utf8(json(sepolia.S_att.descriptor))) == sepolia.S_att.schemeHash
