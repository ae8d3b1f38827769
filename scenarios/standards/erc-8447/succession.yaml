title: A swarm hands over to a successor, whose members have to accept anew
steps:
  - id: usual
    use: usual

  - id: parent
    use: swarm

  - id: swarm
    use: swarm
    with: { authorities: { SUCCEED: $usual.heldByG }, parent: $parent.id, workers: [$J1, $J2, $J3] }

  - send: SwarmRegistry.suspendMember
    args: [$swarm.id, $J3]

  - let:
      args:
        swarmId: $swarm.id
        newSpec: "$merge(usual.spec, { roles: usual.spec.roles + [merge(usual.role, { roleId: usual.initiator })] })"
        charterHash: $usual.amended
        commitmentHash: $usual.commitment
        charterURI: ipfs://successor
        objective: $usual.objective
        carried: [$J1.address, $J2.address]
        roles: [$usual.lead, $usual.worker]

  - name: a faulty succession is refused
    proves: 8447.succeed
    each:
      no roles: { change: { roles: [] }, error: SAI_CarriedShape }
      a malformed spec: { change: { newSpec: "$merge(usual.spec, { minMembers: 0 })" }, error: SAI_MinMembers }
      a suspended member: { change: { carried: [$J1, $J3] }, error: SAI_NotCarriedMember }
      an unknown role: { change: { roles: [$usual.lead, $usual.unknown] }, error: SAI_UnknownRole }
      the initiator role: { change: { roles: [$usual.lead, $usual.initiator] }, error: SAI_InitiatorRoleSeated }
    call: SwarmRegistry.succeed
    from: G
    args: $merge(args, item.change)
    reverts: $item.error

  - name: a member cannot be carried twice
    proves: 8447.strict
    call: SwarmRegistry.succeed
    from: G
    args: "$merge(args, { carried: [J1.address, J1.address] })"
    reverts: SAI_NotCarriedMember

  - id: foreseen
    call: SwarmRegistry.succeed
    from: G
    args: $args

  - let:
      next: $foreseen.result

  - id: succeeded
    name: the authority names a successor
    proves: [8447.succeed, 8447.revision]
    send: SwarmRegistry.succeed
    from: G
    args: $args
    emits:
      SwarmFormed: { swarmId: $next, initiator: $G, predecessorId: $swarm.id }
      MemberAdmitted: { swarmId: $next, account: $J2, roleId: $usual.worker }
      SwarmConcluded: { swarmId: $swarm.id, outcome: SUPERSEDED, reason: SUCCESSION }
      SwarmSucceeded: { swarmId: $swarm.id, successorId: $next, by: $G }
    expect: events.filter(log, log.event == 'Changed').map(log, log.swarmId) == [swarm.id, next]

  - name: the old swarm is superseded
    proves: 8447.succeed
    call: SwarmRegistry.getSwarm
    args: [$swarm.id]
    returns: { state: CONCLUDING, outcome: SUPERSEDED, reason: SUCCESSION, successorId: $next }

  - name: the new one is forming, under the same parent
    proves: 8447.succeed
    call: SwarmRegistry.getSwarm
    args: [$next]
    returns:
      state: FORMING
      initiator: $G
      predecessorId: $swarm.id
      parentId: $parent.id
      origin: { kind: $keccak(utf8('sai.origin.succession')), ref: $swarm.id }
      charterHash: $usual.amended
      commitmentHash: $usual.commitment
      charterURI: ipfs://successor
      revision: 1

  - name: a carried member is an admitted candidate
    proves: 8447.succeed
    call: SwarmRegistry.getMember
    args: [$next, $J1]
    returns: { status: CANDIDATE, roleId: $usual.lead, admitted: true, accepted: false, lastActivity: $succeeded.time }

  - name: both candidates are counted
    use: counts
    with: { swarm: { id: $next }, candidates: 2 }

  - name: it is a member once it accepts
    proves: 8447.succeed
    send: SwarmRegistry.acceptCharter
    from: J1
    args: [$next, $usual.amended]
    emits:
      MemberActivated: { swarmId: $next, account: $J1 }
