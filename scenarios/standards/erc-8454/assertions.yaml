title: Anyone's statement about a unit version is kept as it was made
steps:
  - name: the assertion registry declares
    proves: 8454.erc165
    each:
      ERC-165: { id: 0x01ffc9a7, declared: true }
      its interface: { id: 0x46ae6e24, declared: true }
      no wildcard: { id: 0xffffffff, declared: false }
    call: AUFAssertionRegistry.supportsInterface
    args: [$item.id]
    returns: $item.declared

  - name: it serves the world's unit registry
    proves: 8454.wiring
    call: AUFAssertionRegistry.unitRegistry
    returns: $world.AUFUnitRegistry

  - id: unit
    use: unit

  - id: nonce
    call: AUFAssertionRegistry.nonces
    args: [$E]

  - let:
      # Its validity is long past, which the registry does not mind.
      statement: "$merge(unit.statement, { validFrom: 100, validUntil: 101 })"
      assertion: $keccak(abi_encode('address,address,uint256', world.AUFAssertionRegistry, E.address, nonce.result))

  - name: a statement gets the id derived from its asserter's nonce, with
    proves: [8454.assert.id, 8454.assert.subject, 8454.assert.validity, 8454.payload.empty]
    each:
      one second of validity: {}
      no end: { validUntil: 0 }
      the latest version: { version: 2 }
      the extension kind: { kind: Extension }
    <<: &varied
      call: AUFAssertionRegistry.assertStatement
      from: E
      args: ["$merge(statement, item)"]
    returns: $assertion

  - name: a statement needs a kind
    proves: 8454.assert.kind
    call: AUFAssertionRegistry.assertStatement
    args: ["$merge(statement, { kind: 'None' })"]
    reverts: AUF_InvalidKind

  - name: a statement needs a content hash
    proves: 8454.assert.hash
    call: AUFAssertionRegistry.assertStatement
    args: ["$merge(statement, { contentHash: ZERO_HASH })"]
    reverts: AUF_ZeroHash

  - name: its validity cannot end
    proves: 8454.assert.validity
    each: { as it starts: { validUntil: 100 }, before it starts: { validUntil: 99 } }
    <<: *varied
    reverts: AUF_InvalidValidity

  - name: it cannot be about an unknown unit
    proves: 8454.assert.subject
    call: AUFAssertionRegistry.assertStatement
    args: ["$merge(statement, { unitId: MAX_UINT })"]
    reverts: { AUF_UnitNotFound: [$MAX_UINT] }

  - name: it cannot be about
    proves: 8454.assert.subject
    each: { version 0: { version: 0 }, a version still to come: { version: 3 } }
    <<: *varied
    reverts: { AUF_VersionNotFound: [$unit.id, $item.version] }

  - name: there is no payload in
    proves: 8454.payload.empty
    each: { a characterization: { payload: 0x00 }, an extension: { kind: Extension, payload: 0x00 } }
    <<: *varied
    reverts: AUF_InvalidPayload

  - name: an assertion cannot be read before it is made
    proves: 8454.assert.record
    call: AUFAssertionRegistry.assertionOf
    args: [$assertion]
    reverts: { AUF_AssertionNotFound: [$assertion] }

  - id: made
    name: a stranger's assertion is announced
    proves: [8454.assert.record, 8454.assert.by-controller]
    send: AUFAssertionRegistry.assertStatement
    from: E
    args: [$statement]
    emits:
      Asserted:
        assertionId: $assertion
        unitId: $unit.id
        version: 1
        kind: Characterization
        asserter: $E
        profileId: $statement.profileId
        contentHash: $statement.contentHash
        byController: false

  - name: it is stored as given, and readable though expired
    proves: [8454.assert.record, 8454.assert.permanent]
    call: AUFAssertionRegistry.assertionOf
    args: [$assertion]
    returns: >-
      $merge(without(statement, 'payload'),
      { status: 'Active', asserter: E.address, assertedAt: made.time, supersededBy: ZERO_HASH })

  - name: it used one nonce
    proves: 8454.assert.nonce
    call: AUFAssertionRegistry.nonces
    args: [$E]
    returns: $nonce.result + 1

  - id: own
    name: the controller's assertion is marked as such
    proves: 8454.assert.by-controller
    send: AUFAssertionRegistry.assertStatement
    args: [$statement]
    emits: { Asserted: { asserter: $W, byController: true } }

  - send: AUFUnitRegistry.setController
    args: [$unit.id, $E]

  - let:
      made_in_order: [$assertion, $own.event.Asserted.assertionId]

  - name: a change of controller changes neither mark
    proves: 8454.assert.by-controller
    each: [0, 1]
    call: AUFAssertionRegistry.assertionOf
    args: ["$made_in_order[item]"]
    returns: { byController: $item == 1 }

  - name: assertions are counted by version
    proves: 8454.assert.record
    each: { first: { version: 1, count: 2 }, second: { version: 2, count: 0 } }
    call: AUFAssertionRegistry.assertionCount
    args: [$unit.id, $item.version]
    returns: $item.count

  - name: and listed in order
    proves: 8454.assert.record
    each: [0, 1]
    call: AUFAssertionRegistry.assertionAt
    args: [$unit.id, 1, $item]
    returns: $made_in_order[item]
