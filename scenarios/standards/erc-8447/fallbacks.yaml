title: Anyone can move a swarm on that has lost its roster, gone quiet or run out of time
requires: dev-chain
steps:
  - id: usual
    use: usual

  - id: small
    use: swarm
    with: { workers: [$J1] }

  - name: a met roster cannot be enforced
    proves: 8447.fallback.roster
    call: SwarmRegistry.enforceRoster
    from: E
    args: [$small.id]
    reverts: SAI_RosterMet

  - send: SwarmRegistry.leave
    from: J1
    args: [$small.id]

  - id: suspended
    name: a lost roster lets anyone suspend
    proves: 8447.fallback.roster
    send: SwarmRegistry.enforceRoster
    from: E
    args: [$small.id]
    emits:
      SwarmSuspended: { swarmId: $small.id, reason: ROSTER_LOST, by: $E }

  - name: the suspension is stored
    proves: 8447.fallback.roster
    call: SwarmRegistry.getSwarm
    args: [$small.id]
    returns: { state: SUSPENDED, reason: ROSTER_LOST, suspendedAt: $suspended.time }

  - name: while the roster is lost a stranger cannot resume
    proves: 8447.fallback.roster
    call: SwarmRegistry.resume
    from: E
    args: [$small.id]
    reverts: SAI_NotAuthorized

  - id: shaken
    use: swarm
    with: { workers: [$J1] }

  - send: SwarmRegistry.suspendMember
    args: [$shaken.id, $J1]

  - send: SwarmRegistry.enforceRoster
    from: E
    args: [$shaken.id]

  - send: SwarmRegistry.reinstate
    args: [$shaken.id, $J1]

  - name: once it is back anyone resumes
    proves: 8447.fallback.roster
    send: SwarmRegistry.resume
    from: E
    args: [$shaken.id]
    emits:
      SwarmResumed: { swarmId: $shaken.id, by: $E }

  - name: the reason is cleared
    proves: 8447.fallback.roster
    call: SwarmRegistry.getSwarm
    args: [$shaken.id]
    returns: { state: ACTIVE, reason: NONE }

  - name: the authority suspends it
    proves: 8447.suspend.blocks
    send: SwarmRegistry.suspend
    args: [$shaken.id]
    emits:
      SwarmSuspended: { reason: AUTHORITY, by: $W }

  - name: a met roster does not lift the authority's suspension
    proves: 8447.fallback.roster
    call: SwarmRegistry.resume
    from: E
    args: [$shaken.id]
    reverts: SAI_NotAuthorized

  # Inactivity
  - id: quiet
    use: swarm
    with: { spec: { maxDuration: 0, inactivityTimeout: 1h } }

  - wait: { until: $quiet.activatedAt + 1h }

  - name: in the timeout's last second it is not inactive
    proves: 8447.fallback.inactivity
    call: SwarmRegistry.enforceInactivity
    from: E
    args: [$quiet.id]
    reverts: SAI_NotInactive

  - id: paused
    name: a second later anyone suspends it
    proves: 8447.fallback.inactivity
    send: SwarmRegistry.enforceInactivity
    from: E
    args: [$quiet.id]
    emits:
      SwarmSuspended: { reason: INACTIVITY }

  - name: a swarm without a timeout is never inactive
    proves: 8447.fallback.inactivity
    call: SwarmRegistry.enforceInactivity
    from: E
    args: [$small.id]
    reverts: SAI_NotInactive

  - name: a swarm without a maximum duration has no deadline
    proves: 8447.fallback.deadline
    call: SwarmRegistry.enforceDeadline
    from: E
    args: [$quiet.id]
    reverts: SAI_BeforeDeadline

  - name: and reports none
    proves: 8447.fallback.deadline
    call: SwarmRegistry.hardDeadlineOf
    args: [$quiet.id]
    returns: 0

  - wait: { until: $paused.time + 1h }

  - name: the timeout runs again from the suspension
    proves: 8447.fallback.inactivity
    call: SwarmRegistry.enforceInactivity
    from: E
    args: [$quiet.id]
    reverts: SAI_NotInactive

  - name: after it anyone abandons the swarm
    proves: 8447.fallback.inactivity
    send: SwarmRegistry.enforceInactivity
    from: E
    args: [$quiet.id]
    emits:
      SwarmConcluded: { outcome: ABANDONED, reason: INACTIVITY }

  # The hard deadline
  - id: slow
    use: swarm
    with: { spec: { maxDuration: 1h } }

  - name: the deadline runs from activation
    proves: 8447.fallback.deadline
    call: SwarmRegistry.hardDeadlineOf
    args: [$slow.id]
    returns: $slow.activatedAt + 1h

  - wait: { until: $slow.activatedAt + 1h }

  - name: in its last second it cannot be enforced
    proves: 8447.fallback.deadline
    call: SwarmRegistry.enforceDeadline
    from: E
    args: [$slow.id]
    reverts: SAI_BeforeDeadline

  - name: a second later anyone abandons the swarm
    proves: 8447.fallback.deadline
    send: SwarmRegistry.enforceDeadline
    from: E
    args: [$slow.id]
    emits:
      SwarmConcluded: { outcome: ABANDONED, reason: TIMEOUT }
