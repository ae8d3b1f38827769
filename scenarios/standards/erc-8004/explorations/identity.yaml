title: An agent is a token, and its URI, metadata and wallet follow those who manage it
vars:
  actors: [$W, $G, $E, $J1]
  long: $repeat('key', 12)
  blank: { approved: $ZERO_ADDRESS, uri: ipfs://agent, metadata: {} }
  operators: []
  current: 0
steps:
  - id: earlier
    each: { W: $W, G: $G, E: $E, J1: $J1 }
    call: IdentityRegistry.balanceOf
    args: [$item]

  - id: first
    each: [$W, $G]
    use: erc-8004/register
    with: { holder: $item }

  - id: puppet
    use: new-puppet
    with: { signer: $J2 }

  - let:
      agents:
        - "$merge(blank, { id: first[0].id, holder: W, wallet: W.address })"
        - "$merge(blank, { id: first[1].id, holder: G, wallet: G.address })"
      payees: "$actors.map(actor, { address: actor.address, key: actor }) + [{ address: puppet.account, key: J2 }]"
actions:
  - name: register
    when: len(agents) < 4
    draw:
      who: $actors
      uri: ["", ipfs://agent, "$repeat('ipfs://long/', 4)"]
      given: [null, {}, { colour: 0x01 }, { size: 0x02, colour: 0x03 }, { size: 0x02, agentWallet: $E.address }]
    steps:
      - let:
          metadata: $if(is_null(given), {}, given)
          entries: $keys(metadata).map(key, [key, metadata[key]])
          arguments: $if(uri == '', selector('register()'), calldata('IdentityRegistry.register', uri))
          id: $agents[-1].id + 1

      - id: sent
        name: anyone registers, and gets the next id
        proves: [8004.register.owner, 8004.register.incremental]
        send:
          to: $world.IdentityRegistry
          data: $if(is_null(given), arguments, calldata('IdentityRegistry.register', uri, entries))
        from: who
        may_revert: true
        emits:
          Transfer: [$ZERO_ADDRESS, $who, $id]
          Registered: { agentId: $id, agentURI: $uri, owner: $who }
        expect: success or 'agentWallet' in metadata or (uri == '' and not is_null(given))

      - when: sent.success
        steps:
          - name: no entry was the wallet
            proves: 8004.metadata.reserved
            expect: "'agentWallet' not in metadata"

          - let:
              logged: $sent.events.filter(e, e.event == 'MetadataSet' and e.agentId == id)
              current: $len(agents)
              agents: "$agents + [merge(blank, { id: id, holder: who, wallet: who.address, uri: uri, metadata: metadata })]"

          - name: the wallet and each entry are logged
            proves: [8004.register.events, 8004.register.metadata]
            expect:
              - logged.count(e, e.metadataKey == 'agentWallet') == 1
              - entries.count(entry, logged.count(e, [e.metadataKey, e.metadataValue] == entry) != 1) == 0

  - name: set the URI
    draw:
      n: &any-agent $range(len(agents))
      who: &mostly-the-holder ["$agents[n].holder", "$agents[n].holder", $W, $G, $E, $J1]
      uri: [ipfs://agent, ipfs://next, "$repeat('ipfs://long/', 4)"]
    steps:
      - &standing
        let:
          current: $n
          agent: $agents[n]
          holds: $who.address == agent.holder.address
          manages: $holds or concat(agent.holder.role, who.role) in operators
          trusted: $manages or who.address == agent.approved

      - id: sent
        name: the owner and its operators set the URI, which is logged, and no outsider does
        proves: [8004.manage.authority, 8004.uri.update]
        send: IdentityRegistry.setAgentURI
        from: who
        args: [$agent.id, $uri]
        may_revert: true
        emits:
          URIUpdated: { agentId: $agent.id, newURI: $uri, updatedBy: $who }
        expect: if(success, trusted, not manages or uri == agent.uri)

      - when: sent.success
        let:
          agents: $put(agents, n, 'uri', uri)

  - name: set metadata
    weight: 2
    draw: { n: *any-agent, who: *mostly-the-holder, entry: [colour, size, $long, agentWallet], value: [0x, 0x01, $E.address, "$repeat(0x04, 40)"] }
    steps:
      - *standing

      - id: sent
        name: the owner and its operators set metadata, which is logged, and no outsider does
        proves: [8004.manage.authority, 8004.metadata.set]
        send: IdentityRegistry.setMetadata
        from: who
        args: [$agent.id, $entry, $value]
        may_revert: true
        emits:
          MetadataSet: { agentId: $agent.id, indexedMetadataKey: $keccak(utf8(entry)), metadataKey: $entry, metadataValue: $value }
        expect: if(success, trusted, not manages or entry == 'agentWallet' or value in [0x, get(agent.metadata, entry, 0x)])

      - when: sent.success
        steps:
          - name: the key was not the wallet's
            proves: 8004.metadata.reserved
            expect: entry != 'agentWallet'

          - let:
              agents: $put(agents, n, 'metadata', entry, value)

  - name: set the wallet
    weight: 2
    draw:
      n: *any-agent
      who: *mostly-the-holder
      payee: $payees
      signer: [$payee.key, $payee.key, $payee.key, "$agents[n].holder"]
      named: [$n, $n, $n, 0]
      ahead: [0, 1, 2, 4m, 4m]
    steps:
      - *standing

      - id: now
        read: block

      - id: consent
        use: erc-8004/wallet-consent
        with: { signer: $signer, wallet: $payee.address, agentId: "$agents[named].id", holder: $agent.holder.address, deadline: $now.time + ahead }

      - let:
          consents: $signer.address == payee.key.address and named == n

      - id: sent
        name: the owner sets a wallet that has consented, and no outsider does
        proves: [8004.manage.authority, 8004.wallet.eoa, 8004.wallet.contract]
        send: IdentityRegistry.setAgentWallet
        from: who
        args: [$agent.id, $payee.address, $now.time + ahead, $consent.signature]
        may_revert: true
        expect: if(success, trusted, not (holds and consents and ahead > 1) or payee.address == agent.wallet)

      - when: sent.success and payee.address != agent.wallet
        steps:
          # To send the transaction is to show control of the wallet too.
          - name: the wallet had consented, and the deadline had not passed
            proves: [8004.wallet.proof, 8004.wallet.deadline]
            expect: (consents and ahead > 0) or who.address == payee.address

          - name: the change is logged as metadata
            proves: 8004.wallet.eoa
            expect: sent.events.any(e, e.event == 'MetadataSet' and e.agentId == agent.id and e.metadataKey == 'agentWallet')

          - let:
              agents: $put(agents, n, 'wallet', payee.address)

  - name: unset the wallet
    draw: { n: *any-agent, who: *mostly-the-holder }
    steps:
      - *standing

      - id: sent
        name: the owner unsets the wallet, and no outsider does
        proves: [8004.manage.authority, 8004.wallet.unset]
        send: IdentityRegistry.unsetAgentWallet
        from: who
        args: [$agent.id]
        may_revert: true
        expect: agent.wallet == ZERO_ADDRESS or if(success, trusted or who.address == agent.wallet, not holds)

      - when: sent.success
        let:
          agents: $put(agents, n, 'wallet', ZERO_ADDRESS)

  - name: approve
    draw: { n: *any-agent, who: *mostly-the-holder, delegate: $actors }
    steps:
      - *standing

      - id: sent
        name: the owner and its operators approve, and nobody else
        proves: 8004.erc721.approval
        send: IdentityRegistry.approve
        from: who
        args: [$delegate, $agent.id]
        may_revert: true
        emits:
          Approval: [$agent.holder, $delegate, $agent.id]
        expect: if(success, manages, not manages or delegate.address in [agent.holder.address, who.address])

      - when: sent.success
        let:
          agents: $put(agents, n, 'approved', delegate.address)

  - name: name or dismiss an operator
    draw: { who: $actors, delegate: "$actors.filter(actor, actor.role != who.role)", allowed: [true, true, false] }
    steps:
      - name: anyone names and dismisses operators
        proves: 8004.erc721.approval
        send: IdentityRegistry.setApprovalForAll
        from: who
        args: [$delegate, $allowed]
        emits:
          ApprovalForAll: [$who, $delegate, $allowed]

      - let:
          pair: $concat(who.role, delegate.role)
          operators: $operators.filter(other, other != pair) + if(allowed, [pair], [])

  - name: transfer
    weight: 2
    draw:
      n: *any-agent
      who: *mostly-the-holder
      seller: ["$agents[n].holder", "$agents[n].holder", "$agents[n].holder", $who]
      buyer: "$actors.filter(actor, actor.role != agents[n].holder.role)"
      form:
        - { signature: "transferFrom(address,address,uint256)", tail: 0x }
        - { signature: "safeTransferFrom(address,address,uint256)", tail: 0x }
        - { signature: "safeTransferFrom(address,address,uint256,bytes)", tail: "$bytes(word(128), word(0))" }
    steps:
      - *standing

      - id: sent
        name: the owner, its operators and the approved address move it from its owner, and nobody else
        proves: 8004.erc721
        send:
          to: $world.IdentityRegistry
          data: $bytes(selector(form.signature), word(seller.address), word(buyer.address), word(agent.id), form.tail)
        from: who
        may_revert: true
        emits:
          Transfer: [$seller, $buyer, $agent.id]
        expect: success == (trusted and seller.address == agent.holder.address)

      - when: sent.success
        let:
          agents: "$put(agents, n, merge(agent, { holder: buyer, approved: ZERO_ADDRESS, wallet: ZERO_ADDRESS }))"

  - name: read an agent's metadata
    weight: 2
    draw: { n: *any-agent, entry: [colour, size, $long] }
    steps:
      - name: each key has the last value that was set under it
        proves: 8004.metadata.set
        call: IdentityRegistry.getMetadata
        args: ["$agents[n].id", $entry]
        returns: $get(agents[n].metadata, entry, 0x)

      - name: the wallet is under its key
        proves: [8004.wallet.eoa, 8004.wallet.unset, 8004.wallet.transfer]
        use: wallet-is
        with: { agentId: "$agents[n].id", wallet: "$agents[n].wallet" }

  - name: ask about an owner
    draw: { who: $actors, delegate: $actors }
    steps:
      - name: its balance counts its agents
        proves: 8004.erc721
        call: IdentityRegistry.balanceOf
        args: [$who]
        returns: $earlier[who.role].result + agents.count(it, it.holder.role == who.role)

      - name: its operators are those that it has named and not dismissed
        proves: 8004.erc721.approval
        when: who.role != delegate.role
        call: IdentityRegistry.isApprovedForAll
        args: [$who, $delegate]
        returns: $concat(who.role, delegate.role) in operators

  - name: turn to an agent
    draw: { n: *any-agent }
    steps:
      - wait: 1s

      - let:
          current: $n
invariants:
  - let:
      agent: $agents[current]

  - name: its owner is the last buyer
    proves: 8004.erc721
    call: IdentityRegistry.ownerOf
    args: [$agent.id]
    returns: $agent.holder

  - name: its approval lasts until a transfer
    proves: 8004.erc721.approval
    call: IdentityRegistry.getApproved
    args: [$agent.id]
    returns: $agent.approved

  - name: its URI is the last that was given
    proves: [8004.register.uri, 8004.uri.update]
    call: IdentityRegistry.tokenURI
    args: [$agent.id]
    returns: $agent.uri

  - name: its wallet is the last that was set since it changed hands
    proves: [8004.wallet.eoa, 8004.wallet.unset, 8004.wallet.transfer]
    call: IdentityRegistry.getAgentWallet
    args: [$agent.id]
    returns: $agent.wallet
