title: An assertion is kept for good as its asserter made it, and only that asserter ends it
vars:
  content: [{ contentHash: $word(1), contentURI: ipfs://first }, { contentHash: $word(2), contentURI: "$repeat('ipfs://long/', 4)" }]
  # Far ahead, so that no refusal can be for being in the past.
  later: 4_000_000_000
  assertions: []
  spent: []
  current: null
steps:
  - id: first
    each: [one, another]
    use: unit

  - id: statements
    use: statements

  - id: puppet
    use: new-puppet
    with: { signer: $J1 }

  - id: counted
    each: { W: $W, G: $G, puppet: $puppet.account }
    call: AUFAssertionRegistry.nonces
    args: [$item]

  - let:
      units: "$first.map(it, { id: it.id, controller: W.address, latest: 2 })"
      actors:
        - { name: W, address: $W.address, sender: $W, key: $W }
        - { name: G, address: $G.address, sender: $G, key: $G }
        - { name: puppet, address: $puppet.account, sender: $puppet, key: $J1 }
      nonces: { W: $counted.W.result, G: $counted.G.result, puppet: $counted.puppet.result }
actions:
  - name: assert
    weight: 4
    when: len(assertions) < 12
    draw:
      who: $actors
      n: [0, 0, 1]
      statement: $repeat(statements.sound, 4) + statements.faulty
      supersedes: [$ZERO_HASH]
      <<: &envelope
        version: [1, 1, 1, 1, "$units[n].latest", "$units[n].latest", "$units[n].latest", "$units[n].latest", 0, "$units[n].latest + 1"]
        text: "$repeat(content, 5) + [{ contentHash: ZERO_HASH, contentURI: 'ipfs://first' }]"
        validity: [[0, 0], [0, 0], [$later, 0], [100, $later], [100, $later], [100, 101], [$later, $later + 1], [$later, $later], [$later, 100]]
        relay: [null, null, null, $W, $E]
    steps: &assert
      - let:
          unit: $units[n]
          input: >-
            $merge({ kind: statement.kind, unitId: unit.id, version: version, profileId: statement.profileId }, text,
            { validFrom: validity[0], validUntil: validity[1], supersedes: supersedes, payload: statement.payload })
          named: $range(len(assertions)).filter(i, assertions[i].id == supersedes)
          old: $if(len(named) == 0, null, assertions[named[0]].stored)
          follows: $not is_null(old) and old.status == 'Active' and [old.kind, old.unitId, old.asserter] == [input.kind, unit.id, who.address]
          sound: >-
            $statements.sound.any(it, [it.kind, it.payload] == [input.kind, input.payload]) and version > 0 and version <= unit.latest
            and text.contentHash != ZERO_HASH and (validity[1] == 0 or validity[1] > max(validity[0], 101)) and (supersedes == ZERO_HASH or follows)
          id: $keccak(bytes(word(world.AUFAssertionRegistry), word(who.address), word(nonces[who.name])))
          byController: $who.address == unit.controller
          data: $calldata('AUFAssertionRegistry.assertStatement', input)

      - when: not is_null(relay)
        steps:
          - id: signed
            use: sign
            with: { input: $input, nonce: "$nonces[who.name]", deadline: $MAX_UINT, signer: $who.key }

          - let:
              data: $calldata('AUFAssertionRegistry.assertStatementBySig', input, who.address, MAX_UINT, signed.signature)

      - id: sent
        name: a sound assertion is taken, and announced as its asserter's under the id of its nonce
        proves: [8454.assert.record, 8454.assert.id, 8454.assert.by-controller]
        send: { to: $world.AUFAssertionRegistry, data: $data }
        from: if(is_null(relay), who.sender, relay)
        may_revert: true
        emits:
          Asserted: [$id, $unit.id, $version, $input.kind, $who, $input.profileId, $input.contentHash, $byController]
        expect: success or not sound

      - when: sent.success
        steps:
          - use: admissible
            with: { input: $input, core: $statement.core, latest: $unit.latest, asserter: $who.address, superseded: $old }

          - name: its core is announced
            proves: [8454.observation.core, 8454.valuation.core]
            when: not is_null(statement.core)
            expect: >-
              sent.events.any(e, e.event == if(input.kind == 2, 'ObservationAsserted', 'ValuationAsserted')
              and [e.assertionId, e.unitId] == [id, unit.id] and keys(statement.core).all(field, field not in e or e[field] == statement.core[field]))

          - name: a supersession is logged, if there is one
            proves: 8454.supersede.effect
            expect: unique(sent.events.filter(e, e.event == 'Superseded').map(e, [e.assertionId, e.supersededBy])) == if(follows, [[supersedes, id]], [])

          - when: follows
            let:
              assertions: "$put(assertions, named[0], 'stored', merge(old, { status: 'Superseded', supersededBy: id }))"

          - let:
              stored: >-
                $merge(without(input, 'payload'),
                { status: 'Active', byController: byController, assertedAt: sent.time, asserter: who.address, supersededBy: ZERO_HASH })
              place: $assertions.count(it, [it.stored.unitId, it.stored.version] == [unit.id, version])
              current: $len(assertions)
              assertions: "$assertions + [{ id: id, asserter: who, unit: n, statement: statement, stored: stored, place: place }]"
              nonces: $put(nonces, who.name, nonces[who.name] + 1)
              spent: $spent + if(is_null(relay), [], [data])

  - name: supersede
    weight: 5
    when: len(assertions) < 12
    draw:
      earlier: $assertions + repeat(assertions.filter(it, it.stored.status == 'Active'), 3)
      who: $actors + repeat([earlier.asserter], 9)
      n: [$earlier.unit, $earlier.unit, $earlier.unit, $earlier.unit, $1 - earlier.unit]
      statement: $repeat(statements.sound.filter(it, it.kind == earlier.stored.kind), 12) + statements.sound
      supersedes:
        - $earlier.id
        - $earlier.id
        - $earlier.id
        - $earlier.id
        - $keccak(bytes(word(world.AUFAssertionRegistry), word(who.address), word(nonces[who.name])))
      <<: *envelope
    steps: *assert

  - name: try a signature
    weight: 2
    draw:
      who: $actors
      signer: [$who.key, $who.key, $who.key, $E]
      shift: [0, 0, 0, 0, 1, -1]
      ahead: [-1, 0, 0, 1h]
      change:
        - {}
        - {}
        - {}
        - {}
        - { kind: 4 }
        - { unitId: "$units[1].id" }
        - { version: 2 }
        - { profileId: $word(1) }
        - { contentHash: $word(1) }
        - { contentURI: ipfs://other }
        - { validFrom: 1 }
        - { validUntil: $later }
    steps:
      - id: now
        read: block

      - let:
          input: $put(first[0].statement, 'kind', 1)
          serial: $max(nonces[who.name] + shift, 0)
          genuine: $signer.address == who.key.address and serial == nonces[who.name] and len(change) == 0

      - id: signed
        use: sign
        with: { input: $input, nonce: $serial, deadline: $now.time + ahead, signer: $signer }

      - id: tried
        name: it serves only its own signer, content and nonce
        proves: [8454.sig.invalid, 8454.sig.contract]
        call: AUFAssertionRegistry.assertStatementBySig
        from: E
        args: ["$merge(input, change)", $who, $now.time + ahead, $signed.signature]
        may_revert: true
        expect: genuine or not success

      - name: it is good up to its deadline, and no later
        proves: 8454.sig.deadline
        expect: not genuine or tried.success == (ahead >= 0)

  - name: relay a signature again
    draw: { again: $spent }
    steps:
      - name: it is refused
        proves: 8454.sig.invalid
        send: { to: $world.AUFAssertionRegistry, data: $again }
        may_revert: true
        expect: not success

  - name: revoke
    weight: 2
    draw:
      k: &any-assertion $range(len(assertions))
      who: $actors + repeat([assertions[k].asserter], 2)
    steps:
      - let:
          current: $k
          assertion: $assertions[k]

      - id: sent
        name: its asserter revokes it, which is logged, and nobody else does
        proves: 8454.revoke.asserter
        send: AUFAssertionRegistry.revoke
        from: who.sender
        args: [$assertion.id]
        may_revert: true
        emits:
          Revoked: { assertionId: $assertion.id, asserter: $assertion.asserter }
        expect: if(who.name == assertion.asserter.name, success or assertion.stored.status != 'Active', not success)

      - when: sent.success
        steps:
          - name: it was Active
            proves: 8454.revoke.final
            expect: assertion.stored.status == 'Active'

          - let:
              assertions: $put(assertions, k, 'stored', 'status', 'Revoked')

  - name: publish a version, hand a unit over or freeze it
    draw:
      n: "$[0, 1].filter(i, units[i].controller != ZERO_ADDRESS)"
      heir: "$actors.map(it, it.address) + [ZERO_ADDRESS] + repeat([units[n].controller], 2)"
    steps:
      - let:
          unit: $units[n]
          publishes: $heir == unit.controller
          publication: $calldata('AUFUnitRegistry.publishVersion', unit.id, word(unit.latest), 'ipfs://next', [])

      - send: { to: $world.AUFUnitRegistry, data: "$if(publishes, publication, calldata('AUFUnitRegistry.setController', unit.id, heir))" }
        from: actors.one(it, it.address == unit.controller).sender

      - let:
          units: "$put(units, n, merge(unit, { controller: heir, latest: unit.latest + if(publishes, 1, 0) }))"

  - name: turn to an assertion
    weight: 3
    draw: { k: *any-assertion }
    steps:
      - wait: 1s

      - let:
          current: $k
invariants:
  - when: not is_null(current)
    steps:
      - let:
          assertion: $assertions[current]
          subject: [$assertion.stored.unitId, $assertion.stored.version]

      - name: an assertion reads as it was made, with how it has ended
        proves: [8454.assert.record, 8454.assert.permanent]
        call: AUFAssertionRegistry.assertionOf
        args: [$assertion.id]
        returns: $assertion.stored

      - name: it keeps its core
        proves: [8454.observation.core, 8454.valuation.core]
        when: not is_null(assertion.statement.core)
        call:
          to: $world.AUFAssertionRegistry
          data: $bytes(selector(if(assertion.stored.kind == 2, 'observationCoreOf(bytes32)', 'valuationCoreOf(bytes32)')), assertion.id)
        returns: $assertion.statement.payload

      - name: it keeps its place in the list of its unit version
        proves: 8454.assert.record
        call: AUFAssertionRegistry.assertionAt
        args: $subject + [assertion.place]
        returns: $assertion.id

      - name: that list counts all that were ever made
        proves: [8454.assert.record, 8454.assert.permanent]
        call: AUFAssertionRegistry.assertionCount
        args: $subject
        returns: $assertions.count(it, [it.stored.unitId, it.stored.version] == subject)

      - name: its asserter's nonce has counted its own assertions, and nothing else
        proves: 8454.assert.nonce
        call: AUFAssertionRegistry.nonces
        args: [$assertion.asserter]
        returns: $nonces[assertion.asserter.name]
