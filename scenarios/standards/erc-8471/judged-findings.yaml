title: A judged question is handed to its method once, and only that method answers it
needs: [00-profiles]
vars:
  breach: $keccak(utf8('breach'))
  provenance:
    registry: $J3
    issueId: $word(11)
    policyId: $word(12)
    sourceRound: 1
    roundCount: 2
    adoptedFromEarlierRound: true
    reason: 3
steps:
  - id: court
    when: offers.judged
    use: court
    with: { types: [FORMAL, JUDGED] }

  - id: case
    use: case
    with: { court: $court, questions: [{ qType: JUDGED }, {}] }

  - use: find
    with: { case: $case, question: 1, value: "TRUE" }

  - name: a judged question is not put to a verifier
    proves: 8471.resolve.once
    call: ADRFDisputeRegistry.resolveFormal
    args: [$case.id, 0, 0x]
    reverts: { ADRF_WrongQuestionType: [0] }

  - name: a judgment is not recorded before it is opened
    proves: 8471.judged.method-only
    call: ADRFDisputeRegistry.recordJudgedFinding
    from: court.method
    args: &judgment [$case.id, 0, "TRUE", $word(13), $provenance]
    reverts: { ADRF_JudgmentNotOpened: [0] }

  - send: ADRFTestMethod.setDeclining
    at: $court.method
    args: [true]

  - name: a method that gives no handle has opened nothing
    proves: 8471.judged.method-only
    call: ADRFDisputeRegistry.openJudgment
    args: [$case.id, 0]
    reverts: { ADRF_JudgmentNotOpened: [0] }

  - send: ADRFTestMethod.setDeclining
    at: $court.method
    args: [false]

  - name: the method is given the question and the decision deadline
    proves: 8471.judged.method-only
    send: ADRFDisputeRegistry.openJudgment
    from: E
    args: [$case.id, 0]
    emits:
      JudgmentOpened:
        caseId: $case.id
        subQuestion: 0
        method: $court.method
        handle: $keccak(bytes(case.id, word(0), breach, word(1h), word(case.time + 2h)))

  - name: a judgment is opened once
    proves: 8471.judged.method-only
    call: ADRFDisputeRegistry.openJudgment
    args: [$case.id, 0]
    reverts: { ADRF_JudgmentAlreadyOpened: [0] }

  - name: the claimant cannot record a judgment
    proves: 8471.judged.method-only
    call: ADRFDisputeRegistry.recordJudgedFinding
    args: *judgment
    reverts: { ADRF_NotMethod: [$W] }

  - send: ADRFDisputeRegistry.recordJudgedFinding
    from: court.method
    args: *judgment

  - name: the method records its finding, with where it was decided
    proves: 8471.judged.method-only
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, 0]
    returns: { value: "TRUE", supportKinds: 8, resultHash: $word(13), acceptedBy: $court.method, source: $provenance }

  - name: a judgment is recorded once
    proves: 8471.resolve.once
    call: ADRFDisputeRegistry.recordJudgedFinding
    from: court.method
    args: [$case.id, 0, "FALSE", $word(13), $provenance]
    reverts: { ADRF_AlreadyResolved: [0] }

  - id: decided
    send: ADRFDisputeRegistry.decide
    args: [$case.id]

  - name: the round rests on the judgment alone, as the other question is not its premise
    proves: 8471.support.provenance
    call: ADRFDisputeRegistry.getRound
    args: [$case.id, 1]
    returns: { supportKinds: 8, decisiveValue: "TRUE", judgment: $provenance, at: $decided.time, bySilence: false }

  - name: the ruling cites the judgment too
    proves: 8471.support.provenance
    call: ADRFDisputeRegistry.getRuling
    args: [$case.id]
    returns: { supportKinds: 8, judgment: $provenance }

  - id: doomed
    use: case
    with:
      court: $court
      questions: [{ qType: JUDGED, dependsOn: [1], requiredValues: ["TRUE"] }, {}]

  - name: a judgment waits for its premises
    proves: 8471.resolve.premises
    call: ADRFDisputeRegistry.openJudgment
    args: [$doomed.id, 0]
    reverts: { ADRF_PremisePending: [0, 1] }

  - name: a method records no judgment on a formal question
    proves: 8471.judged.method-only
    call: ADRFDisputeRegistry.recordJudgedFinding
    from: court.method
    args: [$doomed.id, 1, "TRUE", $word(13), $provenance]
    reverts: { ADRF_WrongQuestionType: [1] }

  - use: find
    with: { case: $doomed, question: 1, value: "FALSE" }

  - name: a failed premise makes the finding, without the judge
    proves: 8471.resolve.premises
    send: ADRFDisputeRegistry.openJudgment
    args: [$doomed.id, 0]
    emits:
      FindingRecorded: { value: UNDETERMINED, reason: PREMISE_NOT_ESTABLISHED, supportKinds: 0 }
    expect: not ('JudgmentOpened' in event)

  # Its number is neither 0 nor that of the round.
  - id: third
    use: case
    with: { court: $court, questions: [{}, {}, { qType: JUDGED }] }

  - name: a later question is opened under its own number
    proves: 8471.judged.method-only
    send: ADRFDisputeRegistry.openJudgment
    args: [$third.id, 2]
    emits:
      JudgmentOpened:
        subQuestion: 2
        handle: $keccak(bytes(third.id, word(2), breach, word(1h), word(third.time + 2h)))

  - name: and its finding is announced under it
    proves: 8471.judged.method-only
    send: ADRFDisputeRegistry.recordJudgedFinding
    from: court.method
    args: [$third.id, 2, "FALSE", $word(13), $provenance]
    emits:
      FindingRecorded:
        caseId: $third.id
        subQuestion: 2
        round: 1
        value: "FALSE"
        supportKinds: 8
        reason: NONE
        acceptedBy: $court.method
