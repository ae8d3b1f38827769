title: Anyone closes a case that has outlasted its hard deadline
requires: [dev-chain]
steps:
  - id: court
    use: court

  - id: found
    use: case
    with: { court: $court }

  - use: find
    with: { case: $found, value: "TRUE" }

  - id: case
    use: case
    with: { court: $court }

  - wait: { until: $case.time + 1d }

  - name: at the hard deadline it is too early to close a case
    proves: 8471.deadline.hard
    call: ADRFDisputeRegistry.enforceDeadline
    args: [$case.id]
    reverts: { ADRF_WindowOpen: [hard deadline] }

  - id: closed
    name: a second after the hard deadline, a case without any result expires
    proves: 8471.deadline.hard
    send: ADRFDisputeRegistry.enforceDeadline
    from: E
    args: [$case.id]
    emits:
      FindingRecorded: { value: UNDETERMINED, reason: TIMEOUT }
      CaseFinalized: { state: Expired, result: NoDecision, reason: TIMEOUT }

  - name: the decisive question is on record as timed out
    proves: 8471.deadline.hard
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, 0]
    returns: { resolved: true, value: UNDETERMINED, reason: TIMEOUT, round: 1, at: $closed.time }

  - name: an Expired case takes the report of a procedural effect
    proves: 8471.enact.guard
    send: ADRFDisputeRegistry.reportEnactment
    from: J1
    args: [$case.id, $court.effects.fee, Enacted, $ZERO_HASH]
    emits:
      EnactmentReported: { effectId: $court.effects.fee }

  - name: an Expired case takes no report of its empty remedy
    proves: 8471.enact.guard
    call: ADRFDisputeRegistry.reportEnactment
    from: J1
    args: [$case.id, $ZERO_HASH, Enacted, $ZERO_HASH]
    reverts: { ADRF_EffectNotAllowed: [$ZERO_HASH] }

  - name: an overdue case with a decisive finding becomes Final
    proves: 8471.deadline.hard
    send: ADRFDisputeRegistry.enforceDeadline
    args: [$found.id]
    emits:
      CaseFinalized: { state: Final, result: Sustained }
