title: A fresh specification with two versions, an input that adopts the first, and a clause that the binding satisfies
steps:
  - id: salt
    random: nonce

  - let:
      hash: $keccak(utf8('first version'))
      second_hash: $keccak(utf8('second version'))

  - id: registered
    send: ASFSpecificationRegistry.registerSpecification
    args: [$salt.result, $hash, "ipfs://first", []]

  - send: ASFSpecificationRegistry.publishVersion
    args: [$registered.event.SpecificationRegistered.specId, $second_hash, "ipfs://second", []]

  - let:
      agreed:
        specRegistry: $world.ASFSpecificationRegistry
        specId: $registered.event.SpecificationRegistered.specId
        subjectKey: $keccak(bytes(salt.result, utf8('subject')))
        scopeKey: $keccak(bytes(salt.result, utf8('scope')))
        enforcement: 18
        interveners: [{ account: $G.address, rights: 3 }]
      adopted:
        version: 1
        contentHash: $hash
        paramsHash: $keccak(utf8('parameters'))
        paramsLocator: ipfs://parameters
        authorityRef: $keccak(utf8('authority'))
        validFrom: 0
        validUntil: 0
        parentBindingId: $ZERO_HASH
        salt: $ZERO_HASH
      demanded: { versions: [1], adopter: $W.address }
outputs:
  input: $merge(agreed, adopted)
  clause: $merge(agreed, demanded)
  second_version: { version: 2, contentHash: $second_hash }
  # The first four arguments of stopOf and liftStop.
  stop: [$W.address, $agreed.subjectKey, $agreed.specRegistry, $agreed.specId]
