title: The published ERC-8454 vectors follow the formulas that the suite holds the contracts to
vars:
  vectors: $parse_json(fixtures['erc-8454.json'])
  element: $vectors.elementId
  domain: $vectors.domain
  assertion: $vectors.assertionId
steps:
  - name: the element id
    expect: keccak(utf8(concat(element.kind, ':', element.ref))) == element.elementId

  - name: document hashes
    proves: 8454.document.hash
    expect:
      - keccak(jcs(vectors.boundary.document)) == vectors.boundary.boundaryHash
      - keccak(jcs(vectors.fogaMethod.document)) == vectors.fogaMethod.methodHash
      - keccak(jcs(vectors.fogaUnregisteredMethod.document)) == vectors.fogaUnregisteredMethod.methodHash

  - name: the domain separator
    proves: 8454.sig.accept
    expect: >-
      domain.separator == keccak(abi_encode('bytes32,bytes32,bytes32,uint256,address',
      keccak(utf8('EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)')),
      keccak(utf8(domain.name)), keccak(utf8(domain.version)), domain.chainId, domain.verifyingContract))

  - name: the assertion id
    proves: 8454.assert.id
    expect: >-
      assertion.assertionId ==
      keccak(abi_encode('address,address,uint256', assertion.registry, assertion.asserter, assertion.nonce))
