title: Each way of registering gives the caller a new agent
steps:
  - id: bare
    name: an agent registers with nothing
    proves: 8004.register.events
    send: IdentityRegistry.register()
    from: J1
    emits:
      Transfer: { from: $ZERO_ADDRESS, to: $J1 }
      Registered: { agentURI: "", owner: $J1 }
      MetadataSet: { metadataKey: agentWallet }

  - id: described
    name: an agent registers with a URI
    proves: 8004.register.events
    send: IdentityRegistry.register(string)
    from: J2
    args: [ipfs://described]
    emits:
      Transfer: { from: $ZERO_ADDRESS, to: $J2 }
      Registered: { agentURI: ipfs://described, owner: $J2 }
      MetadataSet: { metadataKey: agentWallet }

  - id: annotated
    name: an agent registers with a URI and metadata
    proves: [8004.register.events, 8004.register.metadata]
    send: IdentityRegistry.register
    from: J3
    args:
      - ipfs://annotated
      - - { metadataKey: colour, metadataValue: 0x01 }
        - { metadataKey: size, metadataValue: 0x0203 }
    emits:
      Transfer: { from: $ZERO_ADDRESS, to: $J3 }
      Registered: { agentURI: ipfs://annotated, owner: $J3 }
    expect:
      - events.count(e, e.event == 'MetadataSet' and e.metadataKey == 'agentWallet') == 1
      - events.one(e, e.event == 'MetadataSet' and e.metadataKey == 'colour').metadataValue == 0x01
      - events.one(e, e.event == 'MetadataSet' and e.metadataKey == 'size').metadataValue == 0x0203

  - let:
      agents:
        bare: { id: $bare.event.Registered.agentId, holder: $J1.address, uri: "" }
        described: { id: $described.event.Registered.agentId, holder: $J2.address, uri: ipfs://described }
        annotated: { id: $annotated.event.Registered.agentId, holder: $J3.address, uri: ipfs://annotated }

  - name: the ids rise
    proves: 8004.register.incremental
    expect: agents.bare.id < agents.described.id and agents.described.id < agents.annotated.id

  - each: $agents
    steps:
      - name: the caller owns it
        proves: 8004.register.owner
        call: IdentityRegistry.ownerOf
        args: [$item.id]
        returns: $item.holder

      - name: the caller is its wallet
        proves: 8004.register.wallet
        call: IdentityRegistry.getAgentWallet
        args: [$item.id]
        returns: $item.holder

      - name: its URI is the one given
        proves: 8004.register.uri
        call: IdentityRegistry.tokenURI
        args: [$item.id]
        returns: $item.uri

  - name: the initial metadata reads back
    proves: 8004.register.metadata
    each: { colour: 0x01, size: 0x0203 }
    call: IdentityRegistry.getMetadata
    args: [$agents.annotated.id, $key]
    returns: $item

  - name: the wallet cannot be given as initial metadata
    proves: 8004.metadata.reserved
    call: IdentityRegistry.register
    args:
      - ipfs://annotated
      - - { metadataKey: colour, metadataValue: 0x01 }
        - { metadataKey: agentWallet, metadataValue: $E.address }
    reverts: reserved key
