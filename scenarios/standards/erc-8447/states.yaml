title: Each state takes only its own calls
steps:
  - id: usual
    use: usual

  - id: module
    deploy: AllowlistEligibility
    args: [$W]

  - send: AllowlistEligibility.setAllowed
    at: $module
    args: [$J1, true]

  - send: AllowlistEligibility.setAllowed
    at: $module
    args: [$J2, true]

  # Everything is set up for W's calls to pass, so that only the state stands in their way.
  - id: swarm
    use: swarm
    with:
      spec:
        roles: ["$merge(usual.role, { eligibility: module.address })"]
        phases: [$usual.phase, $usual.phase]
        contributions: OPEN
        inactivityTimeout: 1d
      authorities: { REPRESENT: "$merge(usual.heldByG, { target: W.address })" }
      objective: { kind: MILESTONED, milestoneCount: 1, acceptanceAuthority: $W.address }
      workers: [$J1]
      active: false

  - send: AllowlistEligibility.setAllowed
    at: $module
    args: [$W, true]

  - id: purse
    deploy: SwarmAccount
    args: [$world.SwarmRegistry, $swarm.id, $W]

  - id: attached
    send: SwarmRegistry.attach
    args: [$swarm.id, $usual.resource]

  - id: calls
    use: calls
    with: { id: $swarm.id, account: $purse.address, resourceId: $attached.event.ResourceAttached.resourceId }

  - let:
      registry: $world.SwarmRegistry
      intake: [applyToJoin, join, admit]
      work: [advance, recordContribution, recordMilestone]
      fallbacks: [enforceRoster, enforceInactivity, enforceDeadline]
      judgments: [suspendMember, reinstate, remove, substitute, challenge, expel]

  - name: a forming swarm refuses the call
    proves: 8447.activate.rule
    each: $work + fallbacks + ['suspend', 'resume', 'conclude', 'dissolve', 'succeed']
    call: { to: $registry, data: "$calls[item]" }
    reverts: SAI_WrongState

  - name: a forming swarm takes the call
    proves: 8447.activate.rule
    each: $intake + ['abort', 'amend', 'setAccount', 'suspendMember', 'remove', 'substitute']
    call: { to: $registry, data: "$calls[item]" }

  - send: SwarmRegistry.activate
    args: [$swarm.id]

  - name: an active swarm refuses the call
    proves: 8447.activate.rule
    each: [activate, abort, resume, dissolve]
    call: { to: $registry, data: "$calls[item]" }
    reverts: SAI_WrongState

  - name: an active swarm takes the call
    proves: 8447.suspend.blocks
    each: $intake + work + ['setAccount']
    call: { to: $registry, data: "$calls[item]" }

  - send: SwarmRegistry.suspend
    args: [$swarm.id]

  - name: a suspended swarm refuses the call
    proves: 8447.suspend.blocks
    each: $intake + work + ['suspend', 'enforceRoster', 'attach', 'setAccount']
    call: { to: $registry, data: "$calls[item]" }
    reverts: SAI_WrongState

  - name: a suspended swarm takes the call
    proves: 8447.suspend.blocks
    each: [resume, conclude, amend, suspendMember, remove, substitute, detach]
    call: { to: $registry, data: "$calls[item]" }

  - name: its input is closed
    proves: 8447.suspend.blocks
    call: SwarmRegistry.inputOpen
    args: [$swarm.id]
    returns: false

  - send: SwarmRegistry.conclude
    args: [$swarm.id, FAILED, $ZERO_HASH]

  - name: a concluding swarm refuses the call
    proves: 8447.concluding.frozen
    each: $intake + work + fallbacks + judgments + ['suspend', 'resume', 'conclude', 'succeed', 'amend', 'attach']
    call: { to: $registry, data: "$calls[item]" }
    reverts: SAI_WrongState

  - name: a concluding swarm takes the call
    proves: 8447.concluding.frozen
    each: [setCharterURI, transferAuthority, detach, dissolve]
    call: { to: $registry, data: "$calls[item]" }

  - name: its member can still make the call
    proves: 8447.leave.always
    each: [acceptCharter, leave]
    call: { to: $registry, data: "$calls[item]" }
    from: J1

  - name: it still has its member
    use: counts
    with: { swarm: $swarm, active: 1 }

  - send: SwarmRegistry.dissolve
    args: [$swarm.id]

  - name: a dissolved swarm refuses the call
    proves: 8447.dissolved.final
    each: $without(calls, 'admit')
    call: { to: $registry, data: $item }
    reverts: SAI_WrongState

  - name: it admits nobody
    proves: 8447.dissolved.final
    call: SwarmRegistry.admit
    args: [$swarm.id, $J2, $usual.worker]
    reverts: SAI_NotAuthorized

  - name: its former member cannot apply again
    proves: 8447.dissolved.final
    call: SwarmRegistry.applyToJoin
    from: J1
    args: [$swarm.id, $usual.worker, $usual.charter]
    reverts: SAI_WrongState

  - name: its member has exited
    proves: 8447.dissolved.final
    call: SwarmRegistry.memberStatus
    args: [$swarm.id, $J1]
    returns: { status: EXITED, exitReason: SWARM_DISSOLVED }

  - name: one who never had a seat has not
    proves: 8447.dissolved.final
    call: SwarmRegistry.memberStatus
    args: [$swarm.id, $J2]
    returns: { status: NONE, exitReason: NONE }

  - name: it has no members
    use: counts
    with: { swarm: $swarm }

  - name: nobody holds its authority
    proves: 8447.dissolved.final
    each: [AMEND, REPRESENT]
    call: SwarmRegistry.isAuthorized
    args: [$swarm.id, $item, $W]
    returns: false
