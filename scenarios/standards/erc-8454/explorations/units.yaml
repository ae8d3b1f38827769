title: A unit's versions only accumulate, at its controller's word, and each acknowledgment stands alone
vars:
  actors: [$W, $G, $E]
  uris: [ipfs://first, "$repeat('ipfs://long/', 4)"]
  elements: ["$keccak(utf8('agent:someone'))", "$keccak(utf8('skill:something'))"]
  acknowledged: {}
  given: []
steps:
  - id: registered
    send: AUFUnitRegistry.registerUnit
    args: [$G, $word(1), ipfs://first, []]

  - let:
      units: [{ id: $registered.event.UnitRegistered.unitId, controller: $G.address, latest: 1 }]
      versions:
        - ref: ["$units[0].id", 1]
          stored: { boundaryHash: $word(1), descriptorURI: ipfs://first, publishedAt: $registered.time, containsCount: 0 }
          parts: []
      current: 0
actions:
  - name: register
    weight: 2
    when: len(units) < 4
    draw:
      who: $actors
      controller: [$W.address, $G.address, $who.address, $who.address, $ZERO_ADDRESS]
      <<: &content
        hash: ["$word(len(versions) + 1)", "$word(len(versions) + 1)", "$word(len(versions) + 1)", "$versions[-1].stored.boundaryHash", $ZERO_HASH]
        uri: $uris
        one: &mostly-a-version "$repeat(versions.map(it, it.ref), 4) + [[units[0].id, 0], [units[0].id, units[0].latest + 1], [units[-1].id + 1, 1]]"
        another: *mostly-a-version
        parts: [[], [], [$one], [$one, $another]]
    steps:
      - let:
          unit: { id: "$units[-1].id + 1", controller: $controller, latest: 0 }

      # A registry may refuse a hash that it has seen, or a part that is named twice.
      - &the-version
        let:
          missing: $parts.count(part, not versions.any(it, it.ref == part))
          own: $parts.count(part, part[0] == unit.id)
          sound: $hash == word(len(versions) + 1) and missing + own == 0 and len(unique(parts.map(part, part[0]))) == len(parts)
          stated: { boundaryHash: $hash, descriptorURI: $uri, containsCount: $len(parts) }
          published: "$merge(stated, { unitId: unit.id, version: unit.latest + 1 })"

      - id: sent
        name: anyone registers a unit, which takes the next id and is logged with its version 1
        proves: [8454.unit.register, 8454.unit.sequence]
        send: AUFUnitRegistry.registerUnit
        from: who
        args: [$controller, $hash, $uri, $parts]
        may_revert: true
        emits:
          UnitRegistered: { unitId: $unit.id, controller: $controller, boundaryHash: $hash, descriptorURI: $uri }
          VersionPublished: $published
        expect: success or not sound

      - when: sent.success
        let:
          units: $units + [put(unit, 'latest', 1)]

      - &add-the-version
        when: sent.success
        steps:
          - name: its hash is not zero
            proves: 8454.unit.hash
            expect: hash != ZERO_HASH

          - name: no part is of the unit itself
            proves: 8454.contains.self
            expect: own == 0

          - name: each part exists
            proves: 8454.contains.exists
            expect: missing == 0

          - let:
              current: $len(versions)
              versions: "$versions + [{ ref: [unit.id, unit.latest + 1], stored: put(stated, 'publishedAt', sent.time), parts: parts }]"

  - name: publish a version
    weight: 4
    when: len(versions) < 10
    draw:
      n: &any-unit $range(len(units))
      who: &mostly-the-controller "$actors + repeat(actors.filter(it, it.address == units[n].controller), 3)"
      <<: *content
    steps:
      - let:
          unit: $units[n]

      - *the-version

      - id: sent
        name: the controller publishes the next version, which is logged
        proves: 8454.version.sequence
        send: AUFUnitRegistry.publishVersion
        from: who
        args: [$unit.id, $hash, $uri, $parts]
        may_revert: true
        emits:
          VersionPublished: $published
        expect: success or not sound or who.address != unit.controller

      - when: sent.success
        steps:
          - &not-frozen
            name: the unit was not frozen
            proves: 8454.control.freeze
            expect: unit.controller != ZERO_ADDRESS

          - &by-the-controller
            name: only the controller got through
            proves: 8454.version.controller
            expect: who.address == unit.controller

          - let:
              units: $put(units, n, 'latest', unit.latest + 1)

      - *add-the-version

  - name: hand over or freeze
    weight: 2
    draw: { n: *any-unit, who: *mostly-the-controller, heir: [$W.address, $G.address, $E.address, $who.address, $ZERO_ADDRESS] }
    steps:
      - let:
          unit: $units[n]
          current: $range(len(versions)).one(i, versions[i].ref == [unit.id, unit.latest])

      - id: sent
        name: the controller hands over, which is logged
        proves: 8454.control.transfer
        send: AUFUnitRegistry.setController
        from: who
        args: [$unit.id, $heir]
        may_revert: true
        emits:
          ControllerChanged: { unitId: $unit.id, previousController: $unit.controller, newController: $heir }
        expect: success or who.address != unit.controller or heir == unit.controller

      - when: sent.success
        steps:
          - *not-frozen
          - *by-the-controller
          - let:
              units: $put(units, n, 'controller', heir)

  - name: acknowledge
    weight: 3
    draw: { ref: *mostly-a-version, element: $elements, kind: [0, 1, 1, 2, 2, 3, 4], who: $actors }
    steps:
      - let:
          ack: { unitId: "$ref[0]", version: "$ref[1]", elementId: $element, kind: $kind, account: $who.address }

      - id: sent
        name: an acknowledgment is taken exactly if it names a kind and a version
        proves: 8454.ack.guard
        send: AUFUnitRegistry.acknowledge
        from: who
        args: $without(ack, 'account')
        may_revert: true
        expect: success == (kind != 0 and versions.any(it, it.ref == ref))

      - when: sent.success
        steps:
          - name: it is logged
            proves: 8454.ack.record
            expect: sent.events.any(e, e.event == 'Acknowledged' and keys(ack).all(field, e[field] == ack[field]))

          - name: it is dated
            proves: 8454.ack.record
            call: AUFUnitRegistry.acknowledgedAt
            args: $ack
            returns: $sent.time

          - let:
              acknowledged: $put(acknowledged, join(values(ack), ' '), sent.time)
              given: $given + [ack]

  - name: withdraw an acknowledgment
    weight: 2
    draw: &near-an-acknowledgment
      near: $given
      change:
        - {}
        - {}
        - {}
        - { unitId: "$units[-1].id" }
        - { version: 1 }
        - { version: $near.version + 1 }
        - { elementId: "$elements[0]" }
        - { kind: $near.kind % 4 + 1 }
        - { account: $G.address }
    steps:
      - &the-acknowledgment
        let:
          ack: $merge(near, change)
          date: $get(acknowledged, join(values(ack), ' '), 0)

      - id: sent
        name: it is withdrawn exactly if it stands, which is logged
        proves: 8454.ack.withdraw
        send: AUFUnitRegistry.withdrawAcknowledgment
        from: actors.one(it, it.address == ack.account)
        args: $without(ack, 'account')
        may_revert: true
        emits:
          AcknowledgmentWithdrawn: $ack
        expect: success == (date != 0)

      - when: sent.success
        let:
          acknowledged: $without(acknowledged, join(values(ack), ' '))

  - name: read an acknowledgment
    weight: 3
    draw: *near-an-acknowledgment
    steps:
      - *the-acknowledgment

      - name: it has the date at which it was last given, unless it was withdrawn
        proves: [8454.ack.record, 8454.ack.withdraw]
        call: AUFUnitRegistry.acknowledgedAt
        args: $ack
        may_revert: true
        returns: $date
        expect: success or date == 0

  - name: turn to a version
    weight: 2
    draw: { v: $range(len(versions)) }
    steps:
      - wait: 1s

      - let:
          current: $v
invariants:
  - let:
      version: $versions[current]
      unit: $units.one(it, it.id == version.ref[0])

  - name: a version reads as it was published
    proves: 8454.version.sequence
    call: AUFUnitRegistry.versionOf
    args: $version.ref
    returns: $version.stored

  - when: len(version.parts) > 0
    steps:
      - name: it contains what it named
        proves: 8454.contains.pinned
        each: $range(len(version.parts))
        call: AUFUnitRegistry.containedAt
        args: $version.ref + [item]
        returns: $version.parts[item]

  - name: its unit's latest version is the last that was published
    proves: 8454.version.sequence
    call: AUFUnitRegistry.latestVersion
    args: [$unit.id]
    returns: $unit.latest

  - name: the controller is the last that was named
    proves: 8454.control.transfer
    call: AUFUnitRegistry.controllerOf
    args: [$unit.id]
    returns: $unit.controller

  - name: the unit is frozen exactly if it has none
    proves: 8454.control.freeze
    call: AUFUnitRegistry.isFrozen
    args: [$unit.id]
    returns: $unit.controller == ZERO_ADDRESS

  - name: the count is the last id
    proves: 8454.unit.sequence
    call: AUFUnitRegistry.unitCount
    returns: $units[-1].id
