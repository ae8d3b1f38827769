title: Sound and faulty statements of each kind, with the kind as a number
steps:
  - let:
      method: $keccak(utf8('a method'))
      observed: { snapshotHash: $keccak(utf8('snapshot')), windowStart: 1000, windowEnd: 2000 }
      valued:
        methodId: $method
        interestId: $keccak(utf8('auf:interest:net-equity@1'))
        assessmentBoundaryHash: $keccak(utf8('assessed boundary'))
        snapshotHash: $keccak(utf8('snapshot'))
        resultKind: 1
        decimals: 2
        value: $-(2 ** 200) - 12345
        denominationId: $keccak(utf8('EUR'))
        asOf: 3000
        horizonEnd: 4000
      observations: >-
        $[2000, 1000, 999].map(end, put(observed, 'windowEnd', end))
        .map(core, { kind: 2, profileId: keccak(utf8('auf:observation:v1@1')), payload: abi_encode('ObservationCore', core), core: core })
      valuations: >-
        $[{}, { resultKind: 6, value: 7 }, { resultKind: 11, value: 0 }, { resultKind: 0, value: 0 }, { resultKind: 12, value: 0 }, { methodId: word(1) }]
        .map(change, merge(valued, change)).map(core, { kind: 3, profileId: method, payload: abi_encode('ValuationCore', core), core: core })
      characterization: { kind: 1, profileId: $keccak(utf8('auf:characterization:v1@1')), payload: 0x, core: null }
      extension: { kind: 4, profileId: $keccak(utf8('x:example.org:rating:stars@1')), payload: 0x, core: null }
outputs:
  sound: $[characterization, extension] + slice(observations, 0, 2) + slice(valuations, 0, 3)
  faulty:
    - $put(characterization, 'kind', 0)
    - $put(characterization, 'payload', 0x00)
    - $put(extension, 'payload', observations[0].payload)
    - "$merge(observations[0], { payload: 0x, core: null })"
    - $observations[2]
    - "$merge(valuations[0], { payload: 0x, core: null })"
    - "$merge(valuations[0], { payload: observations[0].payload, core: null })"
    - $valuations[3]
    - $valuations[4]
    - $valuations[5]
