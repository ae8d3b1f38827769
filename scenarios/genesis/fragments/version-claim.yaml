title: A client's claim that a service call did not run the committed version
params:
  claimant:
  respondent:
  object:       # the call, as the escrow names it
  terms:        # the call's terms document
  declared:     # the proposition that the declared version differs
  actual:       # the proposition that the committed version ran
  refund:
steps:
  - let:
      statement: The call was served by another version than the committed one.
      evidence:
        scope: The escrow's record of the call, and the skill token's history.
        provision: on chain
        verifiers: FOGA-Council
      document:
        kind: adrf-case
        object:
          ref:
            chainId: $str(object.chainId)
            target: $object.target
            id: $str(object.id)
            versionHash: $object.versionHash
        event: { eventRef: delivery }
        claim: { statement: $statement, decisive: 1, supportsWhen: "FALSE" }
        rules: { normRef: $keccak(jcs(terms)), clause: $terms.clause, obligationKind: result, policy: FOGA-Service-v1 }
        aiRelation: An agent's skill did the work, and its version is in question.
        subjects: { claimant: $claimant.ref, respondent: $respondent.ref }
        authorization: { effectClass: Binding, acceptanceMode: PRE_COMMIT }
        evidence: $evidence
        context: { committed: [$terms.committedVersion] }
        effects:
          requested: ["adrf:effect/refund"]
          onSustained: "adrf:effect/refund"
          onNotSustained: $null
          fallbackRef: "adrf:disposition/status-quo"
        subQuestions:
          - { index: 0, statement: The provider declared another version., qType: FORMAL }
          - { index: 1, statement: The committed version is the one that ran., qType: JUDGED }
outputs:
  input:
    object: $object
    eventRef: $keccak(utf8('delivery'))
    proposition: $keccak(utf8(statement))
    normRef: $keccak(jcs(terms))
    clause: $keccak(utf8(terms.clause))
    obligationKind: 1         # an obligation of result
    respondent: $respondent.account
    actorRef: $ZERO_HASH
    requestedEffects: [$refund]
    effectOnSustained: $refund
    effectOnNotSustained: $ZERO_HASH
    fallbackRef: $keccak(utf8('adrf:disposition/status-quo'))
    evidenceScopeHash: "$keccak(jcs({ scope: evidence }))"
    documentHash: $keccak(jcs(document))
    decisive: 1
    supportsWhen: "FALSE"
    subQuestions:
      - [$declared, FORMAL, 1, $keccak(word(object.id)), [], []]
      - [$actual, JUDGED, 1, $ZERO_HASH, [], []]
