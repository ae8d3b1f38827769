title: An asserter can supersede or revoke its own assertion, but never erase it
steps:
  - id: unit
    use: unit

  - id: other_unit
    use: unit

  - id: made
    send: AUFAssertionRegistry.assertStatement
    from: E
    args: [$unit.statement]

  - let:
      old: $made.event.Asserted.assertionId
      correction: "$merge(unit.statement, { version: 2, profileId: word(1), contentHash: word(2), supersedes: old })"

  - name: an unknown assertion cannot be superseded
    proves: 8454.supersede.active
    call: AUFAssertionRegistry.assertStatement
    from: E
    args: ["$merge(correction, { supersedes: word(1) })"]
    reverts: { AUF_AssertionNotFound: [$word(1)] }

  - name: a successor cannot have another
    proves: 8454.supersede.match
    each:
      kind: { change: { kind: Extension }, asserter: $E }
      unit: { change: { unitId: $other_unit.id }, asserter: $E }
      asserter: { change: {}, asserter: $W }
    call: AUFAssertionRegistry.assertStatement
    from: item.asserter
    args: ["$merge(correction, item.change)"]
    reverts: { AUF_SupersedeMismatch: [$old] }

  - id: corrected
    name: it can have another version and profile
    proves: [8454.supersede.match, 8454.supersede.effect]
    send: AUFAssertionRegistry.assertStatement
    from: E
    args: [$correction]
    expect:
      - events.map(e, e.event) == ['Superseded', 'Asserted']
      - event.Superseded.assertionId == old
      - event.Superseded.supersededBy == event.Asserted.assertionId

  - let:
      new: $corrected.event.Asserted.assertionId

  - name: the old assertion points to the new, and keeps its content
    proves: [8454.supersede.effect, 8454.assert.permanent]
    call: AUFAssertionRegistry.assertionOf
    args: [$old]
    returns: { status: Superseded, supersededBy: $new, contentHash: $unit.statement.contentHash }

  - name: the new one points back
    proves: 8454.supersede.effect
    call: AUFAssertionRegistry.assertionOf
    args: [$new]
    returns: { status: Active, version: 2, supersedes: $old, supersededBy: $ZERO_HASH }

  - name: an unknown assertion cannot be revoked
    proves: 8454.revoke.final
    call: AUFAssertionRegistry.revoke
    from: E
    args: [$word(1)]
    reverts: { AUF_AssertionNotFound: [$word(1)] }

  - name: an assertion cannot be revoked by
    proves: 8454.revoke.asserter
    each: { the unit's controller: $W, a stranger: $G }
    call: AUFAssertionRegistry.revoke
    from: item
    args: [$new]
    reverts: { AUF_NotAsserter: [$new, $item] }

  - name: its asserter revokes it
    proves: 8454.revoke.asserter
    send: AUFAssertionRegistry.revoke
    from: E
    args: [$new]
    emits:
      Revoked: { assertionId: $new, asserter: $E }

  - name: the revoked assertion keeps its content
    proves: [8454.revoke.final, 8454.assert.permanent]
    call: AUFAssertionRegistry.assertionOf
    args: [$new]
    returns: { status: Revoked, asserter: $E, contentHash: $correction.contentHash, contentURI: $correction.contentURI }

  - name: an assertion that is
    each: { superseded: { id: $old, version: 1 }, revoked: { id: $new, version: 2 } }
    steps:
      - name: cannot be superseded
        proves: 8454.supersede.active
        call: AUFAssertionRegistry.assertStatement
        from: E
        args: ["$merge(correction, { supersedes: item.id })"]
        reverts: { AUF_NotActive: [$item.id] }

      - name: cannot be revoked
        proves: 8454.revoke.final
        call: AUFAssertionRegistry.revoke
        from: E
        args: [$item.id]
        reverts: { AUF_NotActive: [$item.id] }

      - name: is still listed
        proves: 8454.assert.permanent
        call: AUFAssertionRegistry.assertionAt
        args: [$unit.id, $item.version, 0]
        returns: $item.id
