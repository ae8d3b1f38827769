title: A swarm is aborted, or concluded and then dissolved
requires: dev-chain
vars:
  report: $keccak(utf8('report'))
steps:
  - id: usual
    use: usual

  - id: hasty
    use: swarm
    with: { workers: [$J1], active: false }

  - id: aborted
    name: the authority aborts at once
    proves: 8447.abort
    send: SwarmRegistry.abort
    args: [$hasty.id]
    emits:
      SwarmConcluded: { outcome: ABANDONED, reason: AUTHORITY, resultHash: $ZERO_HASH, by: $W }
      SwarmDissolved: { swarmId: $hasty.id, by: $W }
    expect:
      - event.SwarmDissolved.at == time
      - >-
        events.map(log, log.event).filter(name, name in ['SwarmConcluded', 'SwarmDissolved'])
        == ['SwarmConcluded', 'SwarmDissolved']

  - name: the swarm is abandoned and dissolved
    proves: 8447.abort
    call: SwarmRegistry.getSwarm
    args: [$hasty.id]
    returns:
      state: DISSOLVED
      outcome: ABANDONED
      reason: AUTHORITY
      concludedAt: $aborted.time
      dissolvedAt: $aborted.time

  - name: its member has exited
    proves: 8447.abort
    call: SwarmRegistry.memberStatus
    args: [$hasty.id, $J1]
    returns: { status: EXITED, exitReason: SWARM_DISSOLVED }

  - name: so its roster is no longer met
    proves: 8447.roster.active
    call: SwarmRegistry.rosterMet
    args: [$hasty.id]
    returns: false

  - id: idle
    use: swarm
    with: { active: false }

  # Activity does not prolong the recruitment.
  - wait: 10m

  - send: SwarmRegistry.join
    from: J1
    args: [$idle.id, $usual.worker, $usual.charter]

  - wait: { until: $idle.formedAt + usual.spec.recruitmentWindow }

  - name: a stranger cannot abort in the last second of recruitment
    proves: 8447.abort
    call: SwarmRegistry.abort
    from: E
    args: [$idle.id]
    reverts: SAI_WindowOpen

  - name: a second later it can
    proves: 8447.abort
    send: SwarmRegistry.abort
    from: E
    args: [$idle.id]
    emits:
      SwarmConcluded: { outcome: ABANDONED, reason: RECRUITMENT_EXPIRED, by: $E }

  # Concluding
  - id: judged
    use: swarm
    with: { objective: { acceptanceAuthority: $G.address } }

  - name: a stranger cannot conclude
    proves: 8447.conclude.who
    call: SwarmRegistry.conclude
    from: E
    args: [$judged.id, ACHIEVED, $report]
    reverts: SAI_NotAuthorized

  - name: the outcome is not one to choose
    proves: 8447.conclude.who
    each: [NONE, SUPERSEDED]
    call: SwarmRegistry.conclude
    args: [$judged.id, $item, $report]
    reverts: SAI_BadOutcome

  - name: any other is
    proves: 8447.conclude.who
    each: [ACHIEVED, PARTIAL, FAILED, ABANDONED]
    call: SwarmRegistry.conclude
    args: [$judged.id, $item, $report]

  - name: the acceptance authority has no other point
    proves: 8447.authority.guards
    call: SwarmRegistry.suspend
    from: G
    args: [$judged.id]
    reverts: SAI_NotAuthorized

  - wait: 10m

  - id: concluded
    name: the acceptance authority concludes
    proves: 8447.conclude.who
    send: SwarmRegistry.conclude
    from: G
    args: [$judged.id, PARTIAL, $report]
    emits:
      SwarmConcluded: { swarmId: $judged.id, outcome: PARTIAL, reason: ACCEPTANCE, resultHash: $report, by: $G }

  - name: the outcome is stored
    proves: 8447.conclude.who
    call: SwarmRegistry.getSwarm
    args: [$judged.id]
    returns:
      state: CONCLUDING
      outcome: PARTIAL
      reason: ACCEPTANCE
      resultHash: $report
      concludedAt: $concluded.time

  - id: own
    use: swarm

  - send: SwarmRegistry.suspend
    args: [$own.id]

  - name: the CONCLUDE authority does, even under suspension
    proves: 8447.conclude.who
    send: SwarmRegistry.conclude
    args: [$own.id, ACHIEVED, $report]
    emits:
      SwarmConcluded: { outcome: ACHIEVED, reason: AUTHORITY }

  - name: the authority dissolves at once
    proves: 8447.dissolve.window
    send: SwarmRegistry.dissolve
    args: [$own.id]
    emits:
      SwarmDissolved: { swarmId: $own.id, by: $W }

  - wait: { until: $concluded.time + usual.spec.settlementWindow }

  - name: a stranger cannot dissolve in the last second of settlement
    proves: 8447.dissolve.window
    call: SwarmRegistry.dissolve
    from: E
    args: [$judged.id]
    reverts: SAI_WindowOpen

  - id: dissolved
    send: SwarmRegistry.dissolve
    from: E
    args: [$judged.id]

  - name: a second later it can, and the outcome stands
    proves: 8447.dissolve.window
    call: SwarmRegistry.getSwarm
    args: [$judged.id]
    returns: { state: DISSOLVED, outcome: PARTIAL, resultHash: $report, dissolvedAt: $dissolved.time }

  - id: both
    use: swarm
    with: { objective: { acceptanceAuthority: $W.address } }

  - name: one who is both authorities concludes by acceptance
    proves: 8447.conclude.who
    send: SwarmRegistry.conclude
    args: [$both.id, ABANDONED, $report]
    emits:
      SwarmConcluded: { outcome: ABANDONED, reason: ACCEPTANCE }
