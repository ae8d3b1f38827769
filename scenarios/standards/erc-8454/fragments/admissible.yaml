title: An assertion that was taken breaks no rule
params:
  input: # with its kind as a number
  core: # what its payload encodes, or null if that is no core of its kind
  latest: # its unit's latest version, or zero
  asserter:
  superseded: # the stored assertion that it names, or null
steps:
  - name: it has a kind
    proves: 8454.assert.kind
    expect: input.kind != 0

  - name: it has a content hash
    proves: 8454.assert.hash
    expect: input.contentHash != ZERO_HASH

  - name: its version exists
    proves: 8454.assert.subject
    expect: input.version > 0 and input.version <= latest

  - name: its validity, if it ends, ends after it starts
    proves: 8454.assert.validity
    expect: input.validUntil == 0 or input.validUntil > input.validFrom

  - name: only observations and valuations have a payload
    proves: 8454.payload.empty
    expect: input.kind in [2, 3] or input.payload == 0x

  - when: input.kind == 2
    steps:
      - name: an observation has a core
        proves: 8454.observation.core
        expect: not is_null(core)

      - name: its window does not run backwards
        proves: 8454.observation.window
        expect: is_null(core) or core.windowEnd >= core.windowStart

  - when: input.kind == 3
    steps:
      - name: a valuation has a core
        proves: 8454.valuation.core
        expect: not is_null(core)

      - name: its result is of one of the eleven kinds
        proves: 8454.valuation.kind
        expect: is_null(core) or (core.resultKind > 0 and core.resultKind <= 11)

      - name: its method is its profile
        proves: 8454.valuation.method
        expect: is_null(core) or core.methodId == input.profileId

  - when: input.supersedes != ZERO_HASH
    steps:
      - name: what it supersedes exists, and is Active
        proves: 8454.supersede.active
        expect: not is_null(superseded) and superseded.status == 'Active'

      - name: that has its kind, unit and asserter
        proves: 8454.supersede.match
        expect: is_null(superseded) or [superseded.kind, superseded.unitId, superseded.asserter] == [input.kind, input.unitId, asserter]
