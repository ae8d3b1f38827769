title: A swarm is recorded as it was formed
steps:
  - id: usual
    use: usual

  - id: parent
    use: swarm
    with: { active: false }

  - id: module
    deploy: AllowlistEligibility
    args: [$W]

  - let:
      initiators: "$merge(usual.role, { roleId: usual.initiator, eligibility: module.address })"
      leads: { roleId: $usual.lead, min: 1, max: 2, eligibility: $ZERO_ADDRESS, selfJoin: false }
      review: "$merge(usual.phase, { boundary: 'GATED', admission: 'SELECT', inputWindow: 7 })"

  - id: draft
    use: draft
    with:
      spec:
        roles: [$initiators, $leads, $usual.role]
        phases: [$usual.phase, $review]
        activation: BOTH
        contributions: OPEN
        minMembers: 2
        maxMembers: 9
        inactivityTimeout: 5h
      authorities: { AMEND: $usual.heldByG, REPRESENT: $usual.heldByLead }
      objective:
        kind: MILESTONED
        acceptanceAuthority: $J3.address
        obligation: { chainId: 5, target: $J2.address, id: 6 }
        milestoneCount: 2
      parent: $parent.id

  - let:
      spec: $draft.args.spec
      founded:
        specHash: $keccak(abi_encode('SwarmSpec', spec))
        initiator: $G.address
        parentId: $parent.id
        predecessorId: $ZERO_HASH
        charterHash: $usual.charter
        commitmentHash: $usual.commitment
        charterURI: ipfs://charter

  - name: the initiator role's module has to pass the initiator
    proves: 8447.form.initiator
    call: SwarmRegistry.form
    from: G
    args: $draft.args
    reverts: SAI_Ineligible

  - send: AllowlistEligibility.setAllowed
    at: $module
    args: [$G, true]

  - id: formed
    name: an eligible initiator forms the swarm
    proves: [8447.form.record, 8447.form.initiator, 8447.form.parent]
    send: SwarmRegistry.form
    from: G
    args: $draft.args
    emits:
      SwarmFormed: "$merge(founded, { originKind: usual.origin.kind, originRef: usual.origin.ref })"
      Changed: { revision: 1, selector: $selector('SwarmRegistry.form'), by: $G }

  - let:
      id: $formed.event.SwarmFormed.swarmId
      begun:
        state: FORMING
        origin: $usual.origin
        charterVersion: 1
        commitmentVersion: 1
        revision: 1
        phase: 0
        formedAt: $formed.time
        lastActivity: $formed.time
        activatedAt: 0

  - name: the swarm is stored
    proves: [8447.form.record, 8447.spec.hash]
    call: SwarmRegistry.getSwarm
    args: [$id]
    returns: $merge(founded, begun)

  - name: the same input again gets another id
    proves: 8447.form.record
    call: SwarmRegistry.form
    from: G
    args: $draft.args
    expect: result != id

  - name: the spec hash can be asked for
    proves: 8447.spec.hash
    call: SwarmRegistry.specHashOf
    args: [$spec]
    returns: $founded.specHash

  - name: the whole spec is stored
    proves: 8447.spec.readable
    call: SwarmRegistry.specOf
    args: [$id]
    returns: $spec

  - name: a phase can be read
    proves: 8447.spec.readable
    call: SwarmRegistry.phaseSpecOf
    args: [$id, 1]
    returns: $review

  - name: a role can be read
    proves: 8447.spec.readable
    call: SwarmRegistry.roleSpecOf
    args: [$id, $usual.lead]
    returns: $leads

  - name: an unknown role cannot
    proves: 8447.spec.shape
    call: SwarmRegistry.roleSpecOf
    args: [$id, $usual.unknown]
    reverts: SAI_UnknownRole

  - name: the objective is stored
    proves: 8447.form.record
    call: SwarmRegistry.objectiveOf
    args: [$id]
    returns: "$merge(draft.args.objective, { version: 1, milestonesAccepted: 0 })"

  - name: the initiator has no seat
    proves: 8447.form.initiator
    call: SwarmRegistry.memberStatus
    args: [$id, $G]
    returns: { status: NONE }

  - name: nobody joins the initiator role
    proves: 8447.form.initiator
    call: SwarmRegistry.join
    from: G
    args: [$id, $usual.initiator, $usual.charter]
    reverts: SAI_InitiatorRoleSeated

  - name: nobody is admitted to it
    proves: 8447.form.initiator
    call: SwarmRegistry.admit
    from: G
    args: [$id, $G, $usual.initiator]
    reverts: SAI_InitiatorRoleSeated

  # Parents
  - send: SwarmRegistry.activate
    args: [$parent.id]

  - name: an active swarm can be a parent
    proves: 8447.form.parent
    call: SwarmRegistry.form
    from: G
    args: $draft.args

  - send: SwarmRegistry.suspend
    args: [$parent.id]

  - name: no other can
    proves: 8447.form.parent
    each:
      suspended: $parent.id
      unknown: $usual.unknown
    call: SwarmRegistry.form
    from: G
    args: "$merge(draft.args, { parentId: item })"
    reverts: SAI_ParentUnavailable
