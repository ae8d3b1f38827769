# Unless told otherwise it uses no optional profile: formal questions only, no reviews, no acceptance, no silence.
title: A well-formed spec in a family of its own, with one obliging contract as every method
params:
  types: [FORMAL]
  burden: NO_DECISION
  track: {}
  change: {}
steps:
  - id: family
    random: nonce

  - id: method
    deploy: ADRFTestMethod

  - let:
      effects:
        refund: $keccak(utf8('refund'))
        release: $keccak(utf8('release'))
        fine: $keccak(utf8('fine'))
        fee: $keccak(utf8('fee'))
        bond: $keccak(utf8('bond'))
      any_kind: { obligationKind: 0, method: $method.address, onUndetermined: $burden }
      params: { FORMAL: $word(1), EVIDENCED: $word(2), JUDGED: $word(1h) }
      timetable:
        filingWindow: 1h
        acceptanceWindow: 0
        evidenceWindow: 20m
        decisionWindow: 2h
        reviewWindow: 10m
        maxReviews: 0
        reviewTypes: 5          # of fact, and of the rule's application
        reviewMode: PRESERVE_UNLESS_OVERTURNED
        maxTotalDuration: 1d
        enactmentMargin: 3h
        optimistic: false
        answerWindow: 0
        silenceRule: NONE
      plain:
        family: $family.result
        version: 1
        previous: $ZERO_HASH
        updateAuthority: $W
        objectKind: $keccak(utf8('object'))
        methods: "$types.map(t, merge(any_kind, { qType: t, params: params[t] }))"
        effects:
          - { id: $effects.refund, category: SUBSTANTIVE }
          - { id: $effects.release, category: SUBSTANTIVE }
          - { id: $effects.fine, category: SUBSTANTIVE }
          - { id: $effects.fee, category: PROCEDURAL_ECONOMIC }
          - { id: $effects.bond, category: PROCEDURAL_ECONOMIC }
        track: $merge(timetable, track)
        standing: PARTIES
        resultProfile: $keccak(utf8('adrf:result/v1'))
        economicDeclaration: $keccak(utf8('economics'))
        descriptorHash: $keccak(utf8('descriptor'))
outputs:
  spec: $merge(plain, change)
  effects: $effects
  method: { account: $method.address, operator: $W }
