title: The published ERC-8468 vectors follow the formulas that the suite holds the contracts to
vars:
  vectors: $parse_json(fixtures['erc-8468.json'])
steps:
  - name: subject keys
    expect: vectors.subjectKey.all(v, keccak(utf8(v.reference)) == v.expected)

  - name: scope keys
    expect: vectors.scopeKey.all(v, keccak(jcs(v.scope)) == v.expected)

  - name: specification ids
    proves: 8468.spec.id
    expect: >-
      vectors.specId.all(v, v.expected ==
      keccak(abi_encode('uint256,address,address,bytes32', v.chainId, v.specRegistry, v.publisher, v.salt)))

  - name: binding ids
    proves: 8468.adopt.sender
    expect: >-
      vectors.bindingId.all(v, v.expected ==
      keccak(abi_encode('uint256,address,address,bytes32,bytes32,address,bytes32,uint32,bytes32',
      v.chainId, v.bindingRegistry, v.adopter, v.subjectKey, v.scopeKey, v.specRegistry, v.specId, v.version, v.salt)))

  - name: the registry gives the published requirement id
    proves: 8468.requirement.id
    call: ASFBindingRegistry.requirementId
    args: [$vectors.computed.requirementId.requirement]
    returns: $vectors.computed.requirementId.value

  - name: the salt of a cell's own specification
    expect: keccak(jcs(vectors.computed.cellInitSalt.document)) == vectors.computed.cellInitSalt.value
