title: Anchors and agents stay bound one to one, and each anchor's state follows its agent and the clock
vars:
  current: 0
  spent: []
steps:
  - id: people
    each: [alice, bob]
    use: erc-8434/new-anchor
    with: { bound: false }

  - id: puppet
    use: new-puppet
    with: { signer: $J1 }

  - id: foreign
    deploy: ScriptedContract

  - id: usual
    call: AIDRegistry.defaultLivenessWindow

  - id: longest
    call: AIDRegistry.maxLivenessWindow

  - let:
      roles: $people.map(it, it.role) + [put(puppet, 'address', puppet.account)]
      signers: $people.map(it, it.role) + [J1]
      addresses: $roles.map(it, it.address)
      anchors: "$roles.map(it, { role: it, agent: null, boundAt: 0, seen: 0, window: usual.result, retired: false, successor: ZERO_ADDRESS })"
      free: { registry: $world.IdentityRegistry, anchor: $ZERO_ADDRESS }
      agents:
        - "$merge(free, { id: people[0].agentId, holder: addresses[0], wallet: addresses[0] })"
        - "$merge(free, { id: people[1].agentId, holder: addresses[1], wallet: addresses[1] })"
        - "$merge(free, { id: people[0].agentId, holder: ZERO_ADDRESS, wallet: ZERO_ADDRESS, registry: foreign.address })"
actions:
  - name: bind
    weight: 5
    draw:
      n: &any-agent [0, 0, 1, 2]
      a: &mostly-a-holder "$[0, 1, 2] + repeat([0, 1, 2].filter(i, addresses[i] in [agents[n].holder, agents[n].wallet]), 3)"
    steps:
      - id: sent
        send: AIDRegistry.bind
        from: anchors[a].role
        args: ["$agents[n].registry", "$agents[n].id"]
        may_revert: true

      - use: bound
        with: { sent: $sent, anchor: "$anchors[a]", agent: "$agents[n]" }

      - &take-the-agent
        when: sent.success
        let:
          current: $a
          displaced: $anchors.map(it, if(it.role.address == agents[n].anchor, put(it, 'agent', null), it))
          anchors: "$put(displaced, a, merge(anchors[a], { agent: n, boundAt: sent.time, seen: sent.time }))"
          agents: $put(agents, n, 'anchor', addresses[a])

  - name: relay a binding
    weight: 4
    draw:
      n: *any-agent
      a: *mostly-a-holder
      relay: &any-anchor [0, 1, 2]
      signer: [$a, $a, $a, $a, $a, $relay]
      named: [$n, $n, $n, $n, 0]
      skipped: [0, 0, 0, 0, 0, 1]
      ahead: [0, 1, 2, 1h, 1000d, 1000d]
    steps:
      - id: before
        call: AIDRegistry.nonces
        args: ["$addresses[a]"]

      - id: signed
        use: erc-8434/sign-bind
        with:
          signer: $signers[signer]
          anchor: $addresses[a]
          registry: $agents[named].registry
          agentId: $agents[named].id
          nonce: $before.result + skipped
          deadline: $before.time + ahead

      - let:
          genuine: $signer == a and named == n and skipped == 0
          relayed: ["$addresses[a]", "$agents[n].registry", "$agents[n].id", $before.time + ahead, $signed.signature]

      - id: sent
        name: only the anchor's signature over these terms serves
        proves: [8434.sig.signer, 8434.sig.contract]
        send: AIDRegistry.bindWithSig
        from: anchors[relay].role
        args: $relayed
        may_revert: true
        expect: genuine or not success

      - use: bound
        with: { sent: $sent, anchor: "$anchors[a]", agent: "$agents[n]", authorised: $genuine and ahead > 1 }

      - when: sent.success
        steps:
          - name: its deadline had not passed
            proves: 8434.sig.deadline
            expect: ahead > 0

          - name: it has used up one nonce
            proves: 8434.sig.eoa
            call: AIDRegistry.nonces
            args: ["$addresses[a]"]
            returns: $before.result + 1

          - let:
              spent: $spent + [relayed]

      - *take-the-agent

  - name: relay a signature again
    draw: { again: $spent }
    steps:
      - name: it is refused
        proves: 8434.sig.replay
        send: AIDRegistry.bindWithSig
        args: $again
        may_revert: true
        expect: not success

  - name: unbind
    weight: 3
    draw: { a: *any-anchor }
    steps:
      - &the-anchor
        let:
          current: $a
          anchor: $anchors[a]
          released: $agents.filter(it, it.anchor == addresses[a]).map(it, [it.anchor, it.registry, it.id])

      - id: sent
        name: an anchor unbinds exactly if it is bound
        proves: 8434.unbind.release
        send: AIDRegistry.unbind
        from: anchor.role
        may_revert: true
        expect:
          - success == (len(released) == 1)
          - &its-agent-is-released not success or unique(events.filter(e, e.event == 'Unbound').map(e, [e.anchor, e.registry, e.agentId])) == released

      - &a-sign-of-life
        use: written
        with: { anchor: $anchor.role.address, retired: $anchor.retired, sent: $sent }

      - when: sent.success
        let:
          anchors: "$put(anchors, a, merge(anchor, { agent: null, seen: sent.time }))"
          agents: &freed $agents.map(it, if(it.anchor == addresses[a], put(it, 'anchor', ZERO_ADDRESS), it))

  - name: heartbeat
    draw: { a: *any-anchor }
    steps:
      - *the-anchor

      - id: sent
        name: any living anchor shows that it is
        proves: 8434.write.heartbeat
        send: AIDRegistry.heartbeat
        from: anchor.role
        may_revert: true
        expect: success or anchor.retired

      - *a-sign-of-life

      - when: sent.success
        let:
          anchors: $put(anchors, a, 'seen', sent.time)

  - name: set the window
    weight: 2
    draw: { a: *any-anchor, asked: [0, 1, 5, 60, $longest.result, "$min(longest.result + 1, 2 ** 64 - 1)"] }
    steps:
      - *the-anchor

      - id: sent
        name: a window is taken exactly if it is within the maximum
        proves: 8434.window.max
        send: AIDRegistry.setLivenessWindow
        from: anchor.role
        args: [$asked]
        may_revert: true
        expect: anchor.retired or success == (asked <= longest.result)

      - use: written
        with: { anchor: $anchor.role.address, retired: $anchor.retired, sent: $sent, sound: $asked <= longest.result }

      - when: sent.success
        steps:
          - let:
              window: $if(asked == 0, usual.result, asked)
              anchors: "$put(anchors, a, merge(anchor, { window: window, seen: sent.time }))"

          - name: it is logged, as asked for or as it takes effect
            proves: 8434.window.reset
            expect: sent.events.any(e, e.event == 'LivenessWindowSet' and e.anchor == addresses[a] and e.window in [asked, window])

  - name: retire
    draw: { a: "$if(anchors.any(it, it.retired), [0, 1, 2].filter(i, anchors[i].retired), [0, 1, 2])", successor: "$addresses + [ZERO_ADDRESS]" }
    steps:
      - *the-anchor

      - id: sent
        name: a living anchor retires, and releases its agent
        proves: [8434.retire.state, 8434.retire.release]
        send: AIDRegistry.retire
        from: anchor.role
        args: [$successor]
        may_revert: true
        expect:
          - success or anchor.retired or successor == addresses[a]
          - *its-agent-is-released

      - when: sent.success and not anchor.retired
        steps:
          - name: the retirement is logged, after the release
            proves: [8434.retire.state, 8434.retire.release]
            expect:
              - sent.events.any(e, e.event == 'Retired' and [e.anchor, e.successor] == [addresses[a], successor])
              - sent.events.filter(e, e.event in ['Unbound', 'Retired'])[-1].event == 'Retired'

          - let:
              anchors: "$put(anchors, a, merge(anchor, { agent: null, retired: true, successor: successor }))"
              agents: *freed

  - name: sell an agent, or change its wallet
    weight: 4
    draw: { n: [0, 0, 1], change: [sell, sell, wallet, wallet, unset], a: "$[0, 1, 2].filter(i, addresses[i] != agents[n].holder)" }
    steps:
      - id: changed
        use: rearrange
        with: { agent: "$agents[n]", holder: "$roles.one(it, it.address == agents[n].holder)", change: $change, other: "$addresses[a]", signer: "$signers[a]" }

      - let:
          agents: $put(agents, n, changed.agent)

  - name: let the foreign registry name an owner and a wallet, or revert
    weight: 2
    draw: { holder: &anybody-or-nobody "$addresses + [ZERO_ADDRESS]", wallet: *anybody-or-nobody }
    steps:
      - each: { ownerOf(uint256): $holder, getAgentWallet(uint256): $wallet }
        send: ScriptedContract.script
        at: $foreign
        args: [$selector(key), "$if(item == ZERO_ADDRESS, 0x, word(item))"]

      - let:
          agents: "$put(agents, 2, merge(agents[2], { holder: holder, wallet: wallet }))"

  - name: turn to an anchor, near the end of its window if that is to come
    weight: 4
    draw: { a: *any-anchor, late: [-1, 0, 1, null, null] }
    steps:
      - id: now
        read: block

      - let:
          current: $a
          left: $if(is_null(late), 0, anchors[a].seen + anchors[a].window + late - now.time)

      - wait: $if(left > 0 and left < 1000d, left, 1)
invariants:
  - let:
      own: $if(is_null(anchors[current].agent), null, agents[anchors[current].agent])

  - use: standing
    with:
      anchor: $anchors[current]
      agent: $own
      holds: $not is_null(own) and own.holder != ZERO_ADDRESS and addresses[current] in [own.holder, own.wallet]

  - name: each agent names the anchor that is bound to it
    proves: [8434.bind.record, 8434.bind.pair]
    each: [0, 1, 2]
    call: AIDRegistry.anchorOf
    args: ["$agents[item].registry", "$agents[item].id"]
    returns: $agents[item].anchor
