title: Every write is a heartbeat, until the anchor retires
vars:
  hash: $keccak(utf8('content'))
steps:
  - id: alice
    use: erc-8434/new-anchor
    with: { bound: false }

  - id: signed
    each: [0, 1]
    use: erc-8434/sign-bind
    with: { signer: $alice.role, agentId: $alice.agentId, nonce: $item, deadline: $MAX_UINT }

  - let:
      relayed: >-
        $signed.map(s, calldata('AIDRegistry.bindWithSig',
        alice.role.address, world.IdentityRegistry, alice.agentId, MAX_UINT, s.signature))
      writes:
        bind: $calldata('AIDRegistry.bind', world.IdentityRegistry, alice.agentId)
        unbind: $calldata('AIDRegistry.unbind')
        bindWithSig: $relayed[0]
        heartbeat: $calldata('AIDRegistry.heartbeat')
        setLivenessWindow: $calldata('AIDRegistry.setLivenessWindow', 0)
        setDocumentURI: $calldata('AIDRegistry.setDocumentURI', 'ipfs://document', hash)
        setFacet: $calldata('AIDRegistry.setFacet', hash, hash, 1, 2, 0, '')
        clearFacet: $calldata('AIDRegistry.clearFacet', hash)

  - each: $writes
    steps:
      - id: written
        name: the write logs a heartbeat
        proves: 8434.write.heartbeat
        send: { to: $world.AIDRegistry, data: $item }
        from: if(key == 'bindWithSig', E, alice.role)
        emits:
          Heartbeat: { anchor: $alice.role }
        expect: values(event.Heartbeat).any(v, type(v) == 'int' and v == time)

      - name: the anchor was last seen then
        proves: 8434.write.heartbeat
        call: AIDRegistry.lastSeen
        args: [$alice.role]
        returns: $written.time

  - send: AIDRegistry.retire
    from: alice.role
    args: [$ZERO_ADDRESS]

  - name: a retired anchor's write is refused
    proves: 8434.retire.final
    each: "$merge(writes, { bindWithSig: relayed[1], retire: calldata('AIDRegistry.retire', E.address) })"
    call: { to: $world.AIDRegistry, data: $item }
    from: if(key == 'bindWithSig', E, alice.role)
    reverts: { AIDRetired: [$alice.role] }
