title: Each call is guarded by its own decision point
steps:
  - id: usual
    use: usual

  - let:
      spec:
        phases: [$usual.phase, "$merge(usual.phase, { admission: 'INHERIT' })"]
        authorities: "$range(16).map(point, merge(usual.heldByG, { target: W.address }))"

  - id: swarm
    use: swarm
    with: { spec: $spec, workers: [$J1], active: false }

  - id: purse
    deploy: SwarmAccount
    args: [$world.SwarmRegistry, $swarm.id, $W]

  - id: attached
    send: SwarmRegistry.attach
    args: [$swarm.id, $usual.resource]

  - id: calls
    use: calls
    with: { id: $swarm.id, account: $purse.address, resourceId: $attached.event.ResourceAttached.resourceId }

  - name: the call
    each:
      activate: ACTIVATE
      suspend: SUSPEND
      resume: RESUME
      advance: ADVANCE
      suspendMember: REMOVE
      reinstate: REINSTATE
      substitute: ADMIT
      admit: ADMIT
      attach: ATTACH
      detach: DETACH
      setAccount: SET_ACCOUNT
      setCharterURI: AMEND
      amend: AMEND
      succeed: SUCCEED
    use: guarded-call
    with: { id: $swarm.id, point: $item, data: "$calls[key]", error: SAI_NotAuthorized }

  - id: second
    use: swarm
    with: { spec: $spec, workers: [$J1] }

  - id: later
    use: calls
    with: { id: $second.id }

  - name: the later call
    each:
      remove: REMOVE
      conclude: CONCLUDE
    use: guarded-call
    with: { id: $second.id, point: $item, data: "$later[key]", error: SAI_NotAuthorized }

  - id: unstarted
    use: swarm
    with: { spec: $spec, active: false }

  - name: G is given the point that ends a swarm
    each:
      dissolve: { id: $second.id, point: DISSOLVE }
      abort: { id: $unstarted.id, point: ABORT }
    send: SwarmRegistry.transferAuthority
    args: [$item.id, $item.point, $G]

  - let:
      endings: { dissolve: $later.dissolve, abort: "$calldata('SwarmRegistry.abort', unstarted.id)" }

  - name: an early ending is refused without its point
    proves: 8447.authority.guards
    each: $endings
    call: { to: $world.SwarmRegistry, data: $item }
    reverts: SAI_WindowOpen

  - name: an early ending passes with it
    proves: 8447.authority.guards
    each: $endings
    send: { to: $world.SwarmRegistry, data: $item }
    from: G
    emits:
      SwarmDissolved: { by: $G }
