title: A review reopens what it targets and all that rests on it, and nothing else
vars:
  somewhere: [$J3, $word(11), $word(12), 1, 2, true, 3]
  nowhere: [$ZERO_ADDRESS, $ZERO_HASH, $ZERO_HASH, 0, 0, false, 0]
steps:
  - id: court
    proves: 8471.policy.profiles
    use: court
    with:
      types: [FORMAL, JUDGED]
      track: { maxReviews: 1 }

  # Question 0 rests on the judged question 1, that on 2, and that on 3. Question 4 stands apart.
  - id: case
    use: case
    with:
      court: $court
      questions:
        - { dependsOn: [1], requiredValues: ["TRUE"] }
        - { dependsOn: [2], requiredValues: ["TRUE"], qType: JUDGED }
        - { dependsOn: [3], requiredValues: ["TRUE"] }
        - {}
        - {}

  - each: [4, 3, 2]
    use: find
    with: { case: $case, question: $item, value: "TRUE" }

  - id: opened
    send: ADRFDisputeRegistry.openJudgment
    args: [$case.id, 1]

  - send: ADRFDisputeRegistry.recordJudgedFinding
    from: court.method
    args: &judgment [$case.id, 1, "TRUE", $word(13), $somewhere]

  - use: decide
    with: { case: $case, value: "TRUE" }

  - id: reviewed
    name: the review is announced, and the judge alone is told
    proves: 8471.review.reset
    send: ADRFDisputeRegistry.requestReview
    from: G
    args: [$case.id, 4, [2]]
    emits:
      ReviewRequested: { caseId: $case.id, newRound: 2, reviewType: 4, by: $G }
      TestJudgmentReviewed: { caseId: $case.id, subQuestion: 1 }
    expect: len(events) == 2

  - name: the target and what rests on it are open again
    proves: 8471.review.reset
    each: [0, 1, 2, 3, 4]
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, $item]
    returns: { resolved: $item > 2 }

  - name: nothing is left of a reopened finding
    proves: 8471.review.reset
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, 1]
    returns: [false, UNDETERMINED, 0, $ZERO_HASH, $ZERO_ADDRESS, NONE, 0, 0, $nowhere]

  - name: the judgment keeps its handle
    proves: 8471.review.reset
    call: ADRFDisputeRegistry.getSubQuestion
    args: [$case.id, 1]
    returns: { handle: $opened.event.JudgmentOpened.handle }

  - name: the round's clocks start again, but not the hard deadline
    proves: 8471.review.reset
    call: ADRFDisputeRegistry.getClock
    args: [$case.id]
    returns:
      evidenceCloseAt: $reviewed.time + 20m
      decisionDeadline: $reviewed.time + 2h
      hardDeadline: $case.time + 1d
      reviewOpenUntil: 0
      roundCount: 2
      reviewsUsed: 1

  - use: find
    with: { case: $case, question: 2, value: "FALSE" }

  - name: a judgment does not outlive its premise
    proves: 8471.resolve.overturned
    send: ADRFDisputeRegistry.recordJudgedFinding
    from: court.method
    args: *judgment
    emits:
      FindingRecorded: { subQuestion: 1, round: 2, value: UNDETERMINED, reason: PREMISE_NOT_ESTABLISHED }
    expect: len(events) == 1
