title: An event that the source has just attested, and W's claim against G about it
params:
  court:
  info: {}          # laid over what the source attests
  questions: [{}]   # each is laid over a FORMAL question whose truth is a breach
  change: {}
steps:
  - id: event
    random: nonce

  - id: head
    read: block

  - let:
      attested:
        known: true
        eventAt: $head.time
        adoptionDeadline: 0
        obligationRef: $keccak(event.result)
        normRef: $keccak(utf8('norm'))
        normDeclaredAt: $head.time
        obligationKind: 1
      question:
        proposition: $keccak(utf8('breach'))
        qType: FORMAL
        obligationKind: 1
        inputsHash: $keccak(0x)
        dependsOn: []
        requiredValues: []
      plain:
        object: { chainId: $run.chainId, target: $E, id: 7, versionHash: $keccak(utf8('version')) }
        eventRef: $event.result
        proposition: $keccak(utf8('headline'))
        normRef: $attested.normRef
        clause: $keccak(utf8('clause'))
        obligationKind: 1
        respondent: $G
        actorRef: $keccak(utf8('actor'))
        requestedEffects: [$court.effects.refund, $court.effects.release]
        effectOnSustained: $court.effects.refund
        effectOnNotSustained: $court.effects.release
        fallbackRef: $keccak(utf8('fallback'))
        evidenceScopeHash: $keccak(utf8('scope'))
        documentHash: $keccak(utf8('document'))
        decisive: 0
        supportsWhen: "TRUE"
        subQuestions: $questions.map(given, merge(question, given))

  - send: ADRFTestSource.attest
    at: $court.source
    args: [$event.result, "$merge(attested, info)"]
outputs:
  input: $merge(plain, change)
  info: $merge(attested, info)
  question: $question
