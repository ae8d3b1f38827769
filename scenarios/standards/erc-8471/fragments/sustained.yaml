title: A claim for a refund, found well-founded and ruled on
params:
  binding:
  call:
  event: $keccak(utf8('delivery'))
  kind: 1
  proposition:
  when: "FALSE"
  found: $when
steps:
  - id: filed
    send: ADRFDisputeRegistry.file
    args:
      - $binding
      - object: $call.object
        eventRef: $event
        proposition: $keccak(utf8('headline'))
        normRef: $keccak(utf8('terms'))
        clause: $ZERO_HASH
        obligationKind: $kind
        respondent: $G
        actorRef: $ZERO_HASH
        requestedEffects: [$keccak(utf8('adrf:effect/refund'))]
        effectOnSustained: $keccak(utf8('adrf:effect/refund'))
        effectOnNotSustained: $ZERO_HASH
        fallbackRef: $ZERO_HASH
        evidenceScopeHash: $ZERO_HASH
        documentHash: $keccak(utf8('document'))
        decisive: 0
        supportsWhen: $when
        subQuestions:
          - [$proposition, FORMAL, $kind, $keccak(0x), [], []]

  - use: decide
    with:
      case: { id: $filed.event.CaseFiled.caseId }
      value: $found
outputs:
  id: $filed.event.CaseFiled.caseId
