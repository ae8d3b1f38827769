title: A version contains existing versions of other units, for good
vars:
  boundary: $keccak(utf8('the whole'))
steps:
  - id: part
    use: unit

  - id: other_part
    use: unit

  - let:
      parts:
        - { unitId: $part.id, version: 2 }
        - { unitId: $other_part.id, version: 1 }

  - id: registered
    name: a unit contains two others
    proves: 8454.contains.exists
    send: AUFUnitRegistry.registerUnit
    args: [$W, $boundary, "", $parts]
    emits: { VersionPublished: { containsCount: 2 } }

  - let:
      whole: $registered.event.UnitRegistered.unitId

  - name: a part cannot be
    each:
      an unknown unit: { ref: [$MAX_UINT, 1], error: AUF_UnitNotFound }
      version 0: { ref: [$part.id, 0], error: AUF_VersionNotFound }
      a version still to come: { ref: [$part.id, 3], error: AUF_VersionNotFound }
    steps:
      - name: in a new unit
        proves: 8454.contains.exists
        call: AUFUnitRegistry.registerUnit
        args: [$W, $boundary, "", "$parts + [item.ref]"]
        reverts: $item.error

      - name: in a new version
        proves: 8454.contains.exists
        call: AUFUnitRegistry.publishVersion
        args: [$whole, $boundary, "", "$[item.ref] + parts"]
        reverts: $item.error

  - name: a unit cannot contain its own earlier version
    proves: 8454.contains.self
    call: AUFUnitRegistry.publishVersion
    args: [$whole, $boundary, "", [[$whole, 1]]]
    reverts: { AUF_SelfContainment: [$whole] }

  - name: nor name the id that it is about to get
    proves: 8454.contains.self
    call: AUFUnitRegistry.registerUnit
    block: $registered.block
    args: [$W, $boundary, "", [[$whole + 1, 1]]]
    reverts: { AUF_SelfContainment: [$whole + 1] }

  - name: a part's next version can contain the whole's first
    proves: 8454.contains.self
    send: AUFUnitRegistry.publishVersion
    args: [$part.id, $boundary, "", [[$whole, 1]]]
    emits: { VersionPublished: { version: 3, containsCount: 1 } }

  - send: AUFUnitRegistry.publishVersion
    args: [$whole, $boundary, "", [[$part.id, 3]]]

  - name: version 1 still contains what it named
    proves: 8454.contains.pinned
    each: [0, 1]
    call: AUFUnitRegistry.containedAt
    args: [$whole, 1, $item]
    returns: $parts[item]

  - name: each version has its own count
    proves: 8454.contains.pinned
    each: { first: { version: 1, count: 2 }, second: { version: 2, count: 1 } }
    call: AUFUnitRegistry.versionOf
    args: [$whole, $item.version]
    returns: { containsCount: $item.count }

  - name: there is nothing past the end of the list
    proves: 8454.unit.unknown
    call: AUFUnitRegistry.containedAt
    args: [$whole, 1, 2]
    reverts: { Panic: [0x32] }
