title: An anchor has one record, which only its present controller writes until it is retired
vars:
  hashes: ["$sha256(utf8('first descriptor'))", "$sha256(utf8('second descriptor'))"]
  uris: [ipfs://first, "$repeat('ipfs://long/', 4)"]
  urns: [urn:air:example.org:things:first, urn:air:example.org:things:second, ""]
  current: 0
steps:
  - id: alice
    use: new-role

  - id: skills
    each: [$W, $G]
    use: erc-8338/mint
    with: { holder: $item.address }

  - id: token
    use: scripted-token

  - let:
      actors: [$W, $G, $J1, $alice.role]
      named:
        - { kinds: [skill], target: $world.SkillToken, id: "$skills[0].id", controller: $W.address }
        - { kinds: [skill], target: $world.SkillToken, id: "$skills[1].id", controller: $G.address }
        - { kinds: [skill, task], target: $token.address, id: "$skills[0].id", controller: $W.address }
        - { kinds: [agent], target: $alice.role.address, id: 0, controller: $alice.role.address }
        - { kinds: [registry], target: $alice.role.address, id: $2 ** 255, controller: $alice.role.address }
      anchors: "$named.map(it, merge(it, { recordId: keccak(abi_encode('uint256,address,uint256', run.chainId, it.target, it.id)), record: null }))"
actions:
  - name: register
    weight: 3
    draw:
      n: &any-anchor [0, 0, 1, 2, 2, 3, 4]
      who: &mostly-the-controller "$actors + repeat(actors.filter(it, it.address == anchors[n].controller), 4)"
      kind: "$repeat(anchors[n].kinds, 12) + ['skill', 'task', 'agent', 'registry', 'unheard-of']"
      hash: &mostly-a-hash $hashes + hashes + [ZERO_HASH]
      uri: $uris
      urn: $urns
    steps:
      - &the-anchor
        let:
          current: $n
          anchor: $anchors[n]
          controls: $who.address == anchor.controller

      - let:
          stated:
            kind: $keccak(utf8(concat('ard-onchain.kind.', kind)))
            target: $anchor.target
            id: $anchor.id
            descriptorHash: $hash
            descriptorURI: $uri
            urn: $urn

      - id: sent
        name: the controller registers its anchor, which is logged
        proves: 8444.register.effect
        send: ARDOnchainRegistry.register
        from: who
        args: $values(stated)
        may_revert: true
        emits:
          Registered: [$anchor.recordId, $stated.kind, $anchor.target, $anchor.id, $who, $hash, $uri, $urn]
        expect: success or not (controls and kind in anchor.kinds and hash != ZERO_HASH and is_null(anchor.record))

      - when: sent.success
        steps:
          - name: the kind has an adapter
            proves: 8444.register.kind
            expect: kind != 'unheard-of'

          - name: the anchor exists as that kind
            proves: 8444.register.anchor
            expect: kind in anchor.kinds and anchor.controller != ZERO_ADDRESS

          - name: only its controller got through
            proves: 8444.register.controller
            expect: controls

          - name: the hash is not zero
            proves: 8444.register.hash
            expect: hash != ZERO_HASH

          - name: the anchor had no record
            proves: 8444.register.once
            expect: is_null(anchor.record)

          - let:
              record: $put(stated, 'status', 'Active')
              anchors: "$put(anchors, n, merge(anchor, { record: record, registrants: [who.address], dates: [sent.time] }))"

  - name: update
    weight: 3
    draw: { n: *any-anchor, who: *mostly-the-controller, hash: *mostly-a-hash, uri: $uris, urn: $urns }
    steps:
      - *the-anchor
      - &writable
        let:
          writable: $controls and not is_null(anchor.record) and anchor.record.status != 'Retired'

      - let:
          stated: { descriptorHash: $hash, descriptorURI: $uri, urn: $urn }

      - id: sent
        name: the controller's update is taken, and logged
        proves: 8444.update.effect
        send: ARDOnchainRegistry.updateDescriptor
        from: who
        args: [$anchor.recordId, $hash, $uri, $urn]
        may_revert: true
        emits:
          DescriptorUpdated: $put(stated, 'recordId', anchor.recordId)
        expect: success or not writable or hash == ZERO_HASH or merge(anchor.record, stated) == anchor.record

      - when: sent.success
        steps:
          - &known
            name: the record exists
            proves: 8444.record.unknown
            expect: not is_null(anchor.record)

          - &not-retired
            name: it was not Retired
            proves: 8444.status.retired
            expect: anchor.record.status != 'Retired'

          - &by-the-controller
            name: only the present controller got through
            proves: 8444.update.controller
            expect: controls

          # The standard does not say whether an update makes its sender the registrant.
          - let:
              registrants: $unique(anchor.registrants + [who.address])
              anchors: "$put(anchors, n, merge(anchor, { record: merge(anchor.record, stated), registrants: registrants, dates: [sent.time] }))"

  - name: set the status
    weight: 3
    draw: { n: *any-anchor, who: *mostly-the-controller, status: [Active, Active, Suspended, Suspended, Suspended, Retired, None] }
    steps:
      - *the-anchor
      - *writable

      - id: sent
        name: the controller moves it to another status, which is logged
        proves: 8444.status.moves
        send: ARDOnchainRegistry.setStatus
        from: who
        args: [$anchor.recordId, $status]
        may_revert: true
        emits:
          StatusChanged: { recordId: $anchor.recordId, status: $status }
        expect: not writable or success == (status not in ['None', anchor.record.status])

      - when: sent.success
        steps:
          - *known
          - *not-retired
          - *by-the-controller

          # Nor does it say whether this moves updatedAt.
          - let:
              anchors: "$put(anchors, n, merge(anchor, { record: put(anchor.record, 'status', status), dates: anchor.dates + [sent.time] }))"

  - name: sell a skill, or approve another for it
    weight: 2
    draw: { n: [0, 0, 1], sells: [true, true, false], other: "$actors.filter(it, it.address != anchors[n].controller)" }
    steps:
      - let:
          current: $n
          seller: $actors.one(it, it.address == anchors[n].controller)
          sale: $calldata('SkillToken.transferFrom', seller.address, other.address, anchors[n].id)

      - send: { to: $world.SkillToken, data: "$if(sells, sale, calldata('SkillToken.approve', other.address, anchors[n].id))" }
        from: seller

      - when: sells
        let:
          anchors: $put(anchors, n, 'controller', other.address)

  - name: give the scripted token another holder, or destroy it
    draw: { holder: [$W.address, $J1.address, $ZERO_ADDRESS] }
    steps:
      - send: ScriptedContract.script
        at: $token.address
        args: [$selector('ownerOf(uint256)'), "$if(holder == ZERO_ADDRESS, 0x, word(holder))"]

      - let:
          current: 2
          anchors: $put(anchors, 2, 'controller', holder)

  - name: ask about an anchor with no record
    draw: { unknown: "$anchors.filter(it, is_null(it.record))", view: [controllerOf, backed, anchorHintOf] }
    steps:
      - name: no live view answers
        proves: 8444.record.unknown
        call: { to: $world.ARDOnchainRegistry, data: "$calldata(concat('ARDOnchainRegistry.', view), unknown.recordId)" }
        may_revert: true
        expect: not success

  - name: turn to an anchor
    draw: { n: *any-anchor }
    steps:
      - wait: 1s

      - let:
          current: $n
invariants:
  - when: not is_null(anchors[current].record)
    steps:
      - let:
          anchor: $anchors[current]

      - id: stored
        name: a record has its anchor, its last descriptor and its last status
        proves: [8444.register.effect, 8444.update.effect]
        call: ARDOnchainRegistry.recordOf
        args: [$anchor.recordId]
        returns: $anchor.record
        expect: result.updatedAt in anchor.dates

      # The registrant is read by its place, since revisions of the interface name it differently.
      - name: neither a transfer nor a change of status makes a registrant
        proves: [8444.adopt.transfer, 8444.adopt.status]
        expect: values(stored.result)[7] in anchor.registrants

      - name: its controller is whoever controls the anchor now
        proves: 8444.controller.live
        call: ARDOnchainRegistry.controllerOf
        args: [$anchor.recordId]
        returns: $anchor.controller
