title: The source, not the claimant, says what happened and what would be a breach
steps:
  - id: court
    use: court

  - id: head
    read: block

  - each:
      an unknown event: { known: false }
      an event at time zero: { eventAt: 0 }
      an event to come: { eventAt: $head.time + 1d }
    steps:
      - &attest
        id: attested
        use: claim
        with: { court: $court, info: "$without(item, 'error')" }

      - name: an event that has not happened is refused
        proves: 8471.file.identifiable
        call: ADRFDisputeRegistry.file
        args: [$court.bindingId, $attested.input]
        reverts: { ADRF_NotIdentifiable: [event] }

  - each:
      no obligation: { obligationRef: $ZERO_HASH, error: obligation }
      no norm: { normRef: $ZERO_HASH, error: norm }
      no time for the norm: { normDeclaredAt: 0, error: norm }
    steps:
      - *attest

      - name: an incomplete attestation is refused
        proves: 8471.file.norm
        call: ADRFDisputeRegistry.file
        args: [$court.bindingId, $attested.input]
        reverts: { ADRF_MissingElement: [$item.error] }

  - each:
      another norm: { normRef: $word(1), error: norm not recognised by source }
      a later norm: { eventAt: $head.time, normDeclaredAt: $head.time + 1, error: norm declared after event }
      another kind: { obligationKind: 2, error: obligation kind }
    steps:
      - *attest

      - name: a norm that does not apply is refused
        proves: 8471.file.norm
        call: ADRFDisputeRegistry.file
        args: [$court.bindingId, $attested.input]
        reverts: { ADRF_NormNotApplicable: [$item.error] }

  - each:
      a norm as old as the event: { eventAt: $head.time, normDeclaredAt: $head.time }
      no kind attested: { obligationKind: 0 }
    steps:
      - *attest

      - name: a norm that applies is taken
        proves: [8471.file.norm, 8471.file.identifiable]
        call: ADRFDisputeRegistry.file
        args: [$court.bindingId, $attested.input]

  - id: claim
    use: claim
    with:
      court: $court
      questions:
        - { proposition: $keccak(utf8('a mere fact')) }
        - { proposition: $keccak(utf8('duty')) }
        - { proposition: $keccak(utf8('duty')), obligationKind: 2 }
      change: { decisive: 1, supportsWhen: "FALSE" }

  - name: only the decisive question has to be a breach
    proves: 8471.file.breach
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, $claim.input]

  - name: a decisive question that shows no breach is refused
    proves: 8471.file.breach
    each:
      the other way round: { supportsWhen: "TRUE" }
      another proposition: { decisive: 0 }
      another kind: { decisive: 2 }
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, "$merge(claim.input, item)"]
    reverts: { ADRF_NormNotApplicable: [claim not recognised by source] }

  - id: beyond
    use: claim
    with:
      court: $court
      questions: [{}, { qType: JUDGED }]

  - name: a question for which the policy has no method is refused
    proves: 8471.file.decidable
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, $beyond.input]
    reverts: { ADRF_NotDecidable: [1] }

  - name: a claim whose every question has a method is taken
    proves: 8471.file.decidable
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, "$merge(beyond.input, { subQuestions: [beyond.question] })"]
