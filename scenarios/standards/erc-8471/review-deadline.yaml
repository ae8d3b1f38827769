title: No review outlasts the hard deadline
requires: [dev-chain]
steps:
  - id: court
    proves: 8471.policy.profiles
    use: court
    with:
      track: { maxReviews: 1, reviewMode: REQUIRE_FRESH_DECISION }

  - id: cases
    each: { provisional: {}, vacated: {}, late: {}, last: {} }
    use: case
    with: { court: $court }

  - each: [provisional, vacated, late, last]
    use: find
    with: { case: "$cases[item]", value: "TRUE" }

  - id: decided
    each: { provisional: {}, vacated: {} }
    send: ADRFDisputeRegistry.decide
    args: ["$cases[key].id"]

  - send: ADRFDisputeRegistry.requestReview
    args: [$cases.vacated.id, 1, [0]]

  - let:
      limit: $cases.late.time + 1d

  - wait: { until: $limit - 5m }

  - name: a late decision's review window ends at the hard deadline
    proves: 8471.deadline.hard
    send: ADRFDisputeRegistry.decide
    args: [$cases.late.id]
    emits:
      RoundDecided: { reviewOpenUntil: $limit }

  - send: ADRFDisputeRegistry.requestReview
    args: [$cases.late.id, 1, [0]]

  - name: a late review's windows end at the hard deadline
    proves: 8471.review.reset
    call: ADRFDisputeRegistry.getClock
    args: [$cases.late.id]
    returns: { evidenceCloseAt: $limit, decisionDeadline: $limit }

  - wait: { until: $cases.last.time + 1d - 1 }

  - name: a decision at the hard deadline leaves no review
    proves: 8471.deadline.hard
    send: ADRFDisputeRegistry.decide
    args: [$cases.last.id]
    emits:
      CaseFinalized: { state: Final, result: Sustained }

  - send: ADRFDisputeRegistry.enforceDeadline
    args: [$cases.provisional.id]

  - name: a provisional result becomes Final
    proves: 8471.deadline.hard
    call: ADRFDisputeRegistry.getRuling
    args: [$cases.provisional.id]
    returns: { state: Final, result: Sustained, closure: TIMEOUT, decidedAt: $decided.provisional.time }

  - name: a case whose result was vacated expires
    proves: 8471.deadline.vacated
    send: ADRFDisputeRegistry.enforceDeadline
    args: [$cases.vacated.id]
    emits:
      CaseFinalized: { state: Expired, result: NoDecision, sourceRound: 2 }
