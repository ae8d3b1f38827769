title: A member leaves, or is suspended, reinstated, removed or replaced
steps:
  - id: usual
    use: usual

  - id: swarm
    use: swarm
    with:
      spec: { phases: [$usual.phase, "$merge(usual.phase, { boundary: 'CLOSED', admission: 'INHERIT' })"] }
      authorities: { ADMIT: $usual.heldByG }
      workers: [$J1, $J2, $J3]

  - let:
      id: $swarm.id

  - name: a stranger is no member to suspend
    proves: 8447.member.judgment
    call: SwarmRegistry.suspendMember
    args: [$id, $E]
    reverts: SAI_NotMember

  - name: or to remove
    proves: 8447.member.judgment
    call: SwarmRegistry.remove
    args: [$id, $E]
    reverts: SAI_NoSeat

  - name: and has no seat to leave
    proves: 8447.leave.always
    call: SwarmRegistry.leave
    from: E
    args: [$id]
    reverts: SAI_NoSeat

  - name: an active member cannot be reinstated
    proves: 8447.member.judgment
    call: SwarmRegistry.reinstate
    args: [$id, $J1]
    reverts: SAI_NotSuspended

  - id: suspended
    name: the authority suspends a member
    proves: 8447.member.judgment
    send: SwarmRegistry.suspendMember
    args: [$id, $J1]
    emits:
      MemberSuspended: { swarmId: $id, account: $J1, cause: AUTHORITY, by: $W }

  - name: the suspension is stored
    proves: 8447.member.judgment
    call: SwarmRegistry.getMember
    args: [$id, $J1]
    returns: { status: SUSPENDED, suspension: AUTHORITY, suspendedAt: $suspended.time }

  - name: the suspension is counted
    use: counts
    with: { swarm: $swarm, active: 2, suspended: 1 }

  - name: it cannot be suspended twice
    proves: 8447.member.judgment
    call: SwarmRegistry.suspendMember
    args: [$id, $J1]
    reverts: SAI_NotMember

  - id: reinstated
    name: the authority reinstates it
    proves: 8447.member.judgment
    send: SwarmRegistry.reinstate
    args: [$id, $J1]
    emits:
      MemberReinstated: { swarmId: $id, account: $J1, by: $W }

  - name: the suspension is cleared
    proves: 8447.member.judgment
    call: SwarmRegistry.getMember
    args: [$id, $J1]
    returns: { status: ACTIVE, suspension: NONE, suspendedAt: 0, lastActivity: $reinstated.time }

  - name: the reinstatement is counted
    use: counts
    with: { swarm: $swarm, active: 3 }

  # Leaving and removal
  - send: SwarmRegistry.suspendMember
    args: [$id, $J1]

  - send: SwarmRegistry.applyToJoin
    from: E
    args: [$id, $usual.worker, $usual.charter]

  - id: left
    name: the holder of a seat leaves
    proves: 8447.leave.always
    each:
      suspended: $J1
      active: $J2
      candidate: $E
    send: SwarmRegistry.leave
    from: item
    args: [$id]
    emits:
      MemberExited: { swarmId: $id, account: $item, reason: LEFT, onAmendment: false, by: $item }

  - name: the exit is stored
    proves: 8447.leave.always
    call: SwarmRegistry.getMember
    args: [$id, $J1]
    returns: { status: EXITED, exitReason: LEFT, exitedAt: $left.suspended.time }

  - name: the exits are counted
    use: counts
    with: { swarm: $swarm, active: 1 }

  - send: SwarmRegistry.applyToJoin
    from: J1
    args: [$id, $usual.worker, $usual.charter]

  - name: a new seat keeps nothing of the old
    proves: 8447.admit.two-sided
    call: SwarmRegistry.getMember
    args: [$id, $J1]
    returns: { status: CANDIDATE, admitted: false, suspension: NONE, exitReason: NONE, exitedAt: 0 }

  - send: SwarmRegistry.admit
    from: G
    args: [$id, $J2, $usual.worker]

  - name: nor does an old acceptance complete it
    proves: 8447.admit.two-sided
    call: SwarmRegistry.getMember
    args: [$id, $J2]
    returns:
      status: CANDIDATE
      accepted: false
      admittedAt: 0
      acceptedCharter: $ZERO_HASH
      acceptedVersion: 0
      acceptedCommitment: 0

  - send: SwarmRegistry.leave
    from: J2
    args: [$id]

  - name: REMOVE does not drop a candidate
    proves: 8447.member.judgment
    call: SwarmRegistry.remove
    args: [$id, $J1]
    reverts: SAI_NotAuthorized

  - name: ADMIT does
    proves: 8447.member.judgment
    send: SwarmRegistry.remove
    from: G
    args: [$id, $J1]
    emits:
      MemberExited: { account: $J1, reason: REMOVED, onAmendment: false, by: $G }

  - name: ADMIT does not remove a member
    proves: 8447.member.judgment
    call: SwarmRegistry.remove
    from: G
    args: [$id, $J3]
    reverts: SAI_NotAuthorized

  - name: REMOVE does
    proves: 8447.member.judgment
    send: SwarmRegistry.remove
    args: [$id, $J3]
    emits:
      MemberExited: { account: $J3, reason: REMOVED, by: $W }

  # Substitution, in a closed phase
  - send: SwarmRegistry.join
    from: J1
    args: [$id, $usual.lead, $usual.charter]

  - send: SwarmRegistry.applyToJoin
    from: J3
    args: [$id, $usual.worker, $usual.charter]

  - send: SwarmRegistry.advance
    args: [$id, [], []]

  - name: a candidate cannot be replaced
    proves: 8447.substitute
    call: SwarmRegistry.substitute
    from: G
    args: [$id, $J3, $J2]
    reverts: SAI_NotMember

  - name: nor be the replacement
    proves: 8447.substitute
    call: SwarmRegistry.substitute
    from: G
    args: [$id, $J1, $J3]
    reverts: SAI_SuccessorHasSeat

  - name: a member is replaced
    proves: 8447.substitute
    send: SwarmRegistry.substitute
    from: G
    args: [$id, $J1, $J2]
    emits:
      MemberExited: { account: $J1, reason: REPLACED, onAmendment: false }
      MemberSubstituted: { swarmId: $id, previous: $J1, next: $J2, roleId: $usual.lead, by: $G }
      MemberAdmitted: { account: $J2, roleId: $usual.lead }

  - name: the substitute is a candidate for its role
    proves: 8447.substitute
    call: SwarmRegistry.getMember
    args: [$id, $J2]
    returns: { roleId: $usual.lead, status: CANDIDATE, admitted: true, substituted: true, carriedPhase: 1 }

  - send: SwarmRegistry.suspend
    args: [$id]

  - name: it cannot take the seat while the swarm is suspended
    proves: 8447.strict
    call: SwarmRegistry.acceptCharter
    from: J2
    args: [$id, $usual.charter]
    reverts: SAI_WrongState

  - send: SwarmRegistry.resume
    args: [$id]

  - send: SwarmRegistry.acceptCharter
    from: J2
    args: [$id, $usual.charter]

  - name: on accepting it is a member
    proves: 8447.substitute
    call: SwarmRegistry.getMember
    args: [$id, $J2]
    returns: { status: ACTIVE, admittedPhase: 1 }
