title: Observations and valuations carry a core that the registry checks and keeps
vars:
  method: $keccak(utf8('a method'))
  observed: { snapshotHash: $keccak(utf8('snapshot')), windowStart: 1000, windowEnd: 2000 }
  valued:
    methodId: $method
    interestId: $keccak(utf8('equity'))
    assessmentBoundaryHash: $keccak(utf8('assessed boundary'))
    snapshotHash: $keccak(utf8('snapshot'))
    resultKind: 1
    decimals: 2
    value: -12345
    denominationId: $keccak(utf8('EUR'))
    asOf: 3000
    horizonEnd: 4000
steps:
  - id: unit
    use: unit

  - let:
      observation: "$merge(unit.statement, { kind: 'Observation', payload: abi_encode('ObservationCore', observed) })"
      valuation: >-
        $merge(unit.statement, { kind: 'Valuation', profileId: method, payload: abi_encode('ValuationCore', valued) })

  - id: observation_made
    name: an observation's core is announced before the assertion
    proves: 8454.observation.core
    send: AUFAssertionRegistry.assertStatement
    args: [$observation]
    emits:
      ObservationAsserted: "$merge(observed, { unitId: unit.id })"
    expect:
      - events.map(e, e.event) == ['ObservationAsserted', 'Asserted']
      - event.ObservationAsserted.assertionId == event.Asserted.assertionId

  - name: an observation's core is kept
    proves: 8454.observation.core
    call: AUFAssertionRegistry.observationCoreOf
    args: [$observation_made.event.Asserted.assertionId]
    returns: $observed

  - name: an observation's payload cannot be a word too
    proves: 8454.observation.core
    each:
      short: $slice(observation.payload, 0, 64)
      long: $bytes(observation.payload, ZERO_HASH)
    call: AUFAssertionRegistry.assertStatement
    args: ["$merge(observation, { payload: item })"]
    reverts: AUF_InvalidPayload

  - name: its window can be one instant
    proves: 8454.observation.window
    call: AUFAssertionRegistry.assertStatement
    args: ["$merge(observation, { payload: abi_encode('ObservationCore', merge(observed, { windowEnd: 1000 })) })"]
    expect: result != ZERO_HASH

  - name: but cannot run backwards
    proves: 8454.observation.window
    call: AUFAssertionRegistry.assertStatement
    args: ["$merge(observation, { payload: abi_encode('ObservationCore', merge(observed, { windowEnd: 999 })) })"]
    reverts: AUF_InvalidWindow

  - id: valuation_made
    name: a valuation's core is announced before the assertion
    proves: [8454.valuation.core, 8454.valuation.method]
    send: AUFAssertionRegistry.assertStatement
    args: [$valuation]
    emits:
      ValuationAsserted:
        unitId: $unit.id
        methodId: $method
        interestId: $valued.interestId
        resultKind: 1
        value: $valued.value
        denominationId: $valued.denominationId
        asOf: $valued.asOf
    expect:
      - events.map(e, e.event) == ['ValuationAsserted', 'Asserted']
      - event.ValuationAsserted.assertionId == event.Asserted.assertionId

  - name: a valuation's core is kept, negative value and all
    proves: 8454.valuation.core
    call: AUFAssertionRegistry.valuationCoreOf
    args: [$valuation_made.event.Asserted.assertionId]
    returns: $valued

  - name: a valuation has no observation core
    proves: 8454.observation.core
    call: AUFAssertionRegistry.observationCoreOf
    args: [$valuation_made.event.Asserted.assertionId]
    reverts: AUF_AssertionNotFound

  - name: an observation has no valuation core
    proves: 8454.valuation.core
    call: AUFAssertionRegistry.valuationCoreOf
    args: [$observation_made.event.Asserted.assertionId]
    reverts: AUF_AssertionNotFound

  - name: a valuation's payload cannot be a word too
    proves: 8454.valuation.core
    each:
      short: $slice(valuation.payload, 0, 288)
      long: $bytes(valuation.payload, ZERO_HASH)
    call: AUFAssertionRegistry.assertStatement
    args: ["$merge(valuation, { payload: item })"]
    reverts: AUF_InvalidPayload

  - name: its profile has to be its method
    proves: 8454.valuation.method
    call: AUFAssertionRegistry.assertStatement
    args: ["$merge(valuation, { profileId: word(1) })"]
    reverts: { AUF_MethodMismatch: [$word(1), $method] }

  - name: without a value it can have result kind
    proves: 8454.valuation.kind
    each: [1, 3, 11]
    <<: &without_value
      call: AUFAssertionRegistry.assertStatement
      args:
        - >-
          $merge(valuation, { payload: abi_encode('ValuationCore', merge(valued, { resultKind: item, value: 0 })) })
    expect: result != ZERO_HASH

  - name: there is no result kind
    proves: 8454.valuation.kind
    each: [0, 12]
    <<: *without_value
    reverts: { AUF_InvalidResultKind: [$item] }

  - name: a value goes with result kind
    proves: 8454.valuation.value
    each: [1, 2, 4, 6]
    <<: &with_value
      call: AUFAssertionRegistry.assertStatement
      args: ["$merge(valuation, { payload: abi_encode('ValuationCore', merge(valued, { resultKind: item })) })"]
    expect: result != ZERO_HASH

  - name: no value goes with result kind
    proves: 8454.valuation.value
    each: [3, 5, 7, 8, 9, 10, 11]
    <<: *with_value
    reverts: { AUF_ValueNotAllowed: [$item] }
