title: Each sub-question gets one finding, from its own method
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
    use: court

  - id: case
    use: case
    with:
      court: $court
      questions:
        - { qType: JUDGED }
        - { qType: FORMAL, inputsHash: $keccak(word(2)) }
        - { qType: EVIDENCED }
        - { qType: EVIDENCED }

  - name: a question that does not exist is refused
    proves: 8471.resolve.once
    call: ADRFDisputeRegistry.openJudgment
    args: [$case.id, 4]
    reverts: { ADRF_BadSubQuestions: [index] }

  - name: a question is not put to another type of method
    proves: 8471.resolve.once
    each:
      a verifier: { data: "$calldata('ADRFDisputeRegistry.resolveFormal', case.id, 0, word(2))", index: 0 }
      a rule: { data: "$calldata('ADRFDisputeRegistry.resolveEvidenced', case.id, 1, word(2))", index: 1 }
      a judge: { data: "$calldata('ADRFDisputeRegistry.openJudgment', case.id, 2)", index: 2 }
    call: { to: $world.ADRFDisputeRegistry, data: $item.data }
    reverts: { ADRF_WrongQuestionType: [$item.index] }

  - name: a verifier does not run on other inputs
    proves: 8471.formal.pinned
    call: ADRFDisputeRegistry.resolveFormal
    args: [$case.id, 1, $word(1)]
    reverts: { ADRF_InputsMismatch: [1] }

  - id: computed
    name: anyone runs it on the pinned ones
    proves: 8471.formal.pinned
    send: ADRFDisputeRegistry.resolveFormal
    from: E
    args: [$case.id, 1, $word(2)]
    emits:
      FindingRecorded:
        caseId: $case.id
        subQuestion: 1
        round: 1
        value: "FALSE"
        supportKinds: 2
        reason: NONE
        acceptedBy: $court.method

  - name: the finding is the verifier's
    proves: 8471.formal.pinned
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, 1]
    returns:
      resolved: true
      value: "FALSE"
      resultHash: $keccak(bytes(breach, word(1)))
      round: 1
      at: $computed.time

  - name: it is not made twice
    proves: 8471.resolve.once
    call: ADRFDisputeRegistry.resolveFormal
    args: [$case.id, 1, $word(2)]
    reverts: { ADRF_AlreadyResolved: [1] }

  - use: find
    with: { case: $case, question: 2, value: "TRUE", support: 15 }

  - name: a rule that claims every kind of support gets all but judged
    proves: 8471.evidenced.masked
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, 2]
    returns:
      value: "TRUE"
      supportKinds: 7
      resultHash: $keccak(bytes(case.id, word(2), breach, word(2)))
      acceptedBy: $court.method

  - use: find
    with: { case: $case, question: 3, value: UNDETERMINED, support: 1 }

  - name: a rule that cannot tell says so
    proves: 8471.evidenced.masked
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, 3]
    returns: { resolved: true, value: UNDETERMINED, supportKinds: 1, reason: METHOD_UNDETERMINED }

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

  - name: the claimant cannot record it
    proves: 8471.judged.method-only
    call: ADRFDisputeRegistry.recordJudgedFinding
    args: *judgment
    reverts: { ADRF_NotMethod: [$W] }

  - send: ADRFDisputeRegistry.recordJudgedFinding
    from: court.method
    args: *judgment

  - name: the method can, with where it was decided
    proves: 8471.judged.method-only
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, 0]
    returns: { value: "TRUE", supportKinds: 8, resultHash: $word(13), acceptedBy: $court.method, source: $provenance }

  - id: decided
    send: ADRFDisputeRegistry.decide
    args: [$case.id]

  - name: the round rests on the judgment alone, as the others are not its premises
    proves: 8471.support.provenance
    call: ADRFDisputeRegistry.getRound
    args: [$case.id, 1]
    returns: { supportKinds: 8, decisiveValue: "TRUE", judgment: $provenance, at: $decided.time, bySilence: false }
