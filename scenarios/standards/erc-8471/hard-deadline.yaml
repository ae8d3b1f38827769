title: Nothing outlasts the hard deadline
requires: [dev-chain]
steps:
  - id: court
    use: court
    with:
      track: { reviewMode: REQUIRE_FRESH_DECISION }

  - id: cases
    each: { provisional: {}, vacated: {}, late: {}, last: {}, abandoned: {} }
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

  - name: and so do the windows of its review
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

  - wait: { until: $cases.abandoned.time + 1d }

  - name: at the hard deadline it is too early to close a case
    proves: 8471.deadline.hard
    call: ADRFDisputeRegistry.enforceDeadline
    args: [$cases.abandoned.id]
    reverts: { ADRF_WindowOpen: [hard deadline] }

  - name: a second later, one without any result expires
    proves: 8471.deadline.hard
    send: ADRFDisputeRegistry.enforceDeadline
    from: E
    args: [$cases.abandoned.id]
    emits:
      FindingRecorded: { value: UNDETERMINED, reason: TIMEOUT }
      CaseFinalized: { state: Expired, result: NoDecision, reason: TIMEOUT }

  - name: an Expired case takes the report of a procedural effect
    proves: 8471.enact.guard
    send: ADRFDisputeRegistry.reportEnactment
    from: J1
    args: [$cases.abandoned.id, $court.effects.fee, Enacted, $ZERO_HASH]
    emits:
      EnactmentReported: { effectId: $court.effects.fee }

  - name: but not of its empty remedy
    proves: 8471.enact.guard
    call: ADRFDisputeRegistry.reportEnactment
    from: J1
    args: [$cases.abandoned.id, $ZERO_HASH, Enacted, $ZERO_HASH]
    reverts: { ADRF_EffectNotAllowed: [$ZERO_HASH] }

  - send: ADRFDisputeRegistry.enforceDeadline
    args: [$cases.provisional.id]

  - name: a provisional result becomes Final
    proves: 8471.deadline.hard
    call: ADRFDisputeRegistry.getRuling
    args: [$cases.provisional.id]
    returns: { state: Final, result: Sustained, closure: TIMEOUT, decidedAt: $decided.provisional.time }

  - name: a vacated one expires
    proves: 8471.deadline.vacated
    send: ADRFDisputeRegistry.enforceDeadline
    args: [$cases.vacated.id]
    emits:
      CaseFinalized: { state: Expired, result: NoDecision, sourceRound: 2 }
