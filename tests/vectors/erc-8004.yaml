title: The ERC-8004 vectors
vars:
  vectors: $parse_json(fixtures['erc-8004.json']).derived
  consent: $vectors.agentWalletSet
steps:
  - id: registered
    send: IdentityRegistry.register()

  - name: the wallet's key is logged under the vector's topic
    expect: registered.event.MetadataSet.indexedMetadataKey == vectors.agentWalletTopic

  - name: the signing domain has the vector's name and version
    call: IdentityRegistry.eip712Domain
    returns: { name: $consent.domain.name, version: $consent.domain.version }

  - name: the type that the suite signs gives the vector's digest
    as: W
    sign:
      domain: $consent.domain
      primaryType: AgentWalletSet
      types:
        AgentWalletSet:
          - { name: agentId, type: uint256 }
          - { name: newWallet, type: address }
          - { name: owner, type: address }
          - { name: deadline, type: uint256 }
      message: $consent.message
    expect: digest == consent.digest

  - id: now
    read: block

  - let:
      agent: $registered.event.Registered.agentId
      deadline: $now.time + 1m
      message: $keccak(bytes(consent.typeHash, word(agent), word(J1.address), word(W.address), word(deadline)))

  - id: domain
    use: domain-separator
    with: { name: $consent.domain.name, chainId: $run.chainId, registry: $world.IdentityRegistry }

  - id: signed
    as: J1
    sign:
      hash: $keccak(bytes(0x1901, domain.separator, message))

  - name: the registry takes a signature built on the vector's type hash
    send: IdentityRegistry.setAgentWallet
    args: [$agent, $J1, $deadline, $signed.signature]
    emits:
      MetadataSet: { metadataValue: $J1.address }
