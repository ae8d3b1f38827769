title: Every change is counted and announced, and work counts as activity
requires: dev-chain
steps:
  - id: usual
    use: usual

  - id: module
    deploy: AllowlistEligibility
    args: [$W]

  - name: the module passes the account
    each: [$J1, $J2, $J3]
    send: AllowlistEligibility.setAllowed
    at: $module
    args: [$item, true]

  - id: swarm
    use: swarm
    with:
      spec:
        roles: ["$merge(usual.role, { eligibility: module.address })"]
        phases: [$usual.phase, "$merge(usual.phase, { admission: 'INHERIT' })"]
        ineligibleGrace: 0
      authorities: { REPRESENT: $usual.heldByG }
      objective: { kind: MILESTONED, milestoneCount: 1, acceptanceAuthority: $W.address }
      active: false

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
      activate: { activity: true }
      enforceRoster: { sender: $E }
      resume: { activity: true }
      join: { sender: $J1, activity: true }
      applyToJoin: { sender: $J3, activity: true }
      acceptCharter: { sender: $J1, activity: true }
      recordContribution: { sender: $J1, activity: true }
      recordMilestone: { activity: true }
      attach: { activity: true }
      detach: {}
      setAccount: {}
      setCharterURI: {}
      transferAuthority: { sender: $G }
      advance: { activity: true }
      challenge: { sender: $E }
      suspendMember: {}
      reinstate: {}
      substitute: {}
      admit: { activity: true }
      leave: { sender: $J2 }
      amend: { activity: true }
      suspend: {}
      conclude: {}
      dissolve: {}
    use: change
    with:
      id: $swarm.id
      data: $calls[key]
      sender: $get(item, 'sender', W)
      activity: $get(item, 'activity', false)

  # The calls that end a seat or a swarm need one each.
  - id: other
    name: another swarm
    each:
      remove: {}
      expel: {}
      enforceInactivity: {}
      enforceDeadline: {}
    use: swarm
    with: { spec: "$merge(swarm.spec, { maxDuration: 1h, inactivityTimeout: 1h })", workers: [$J1] }

  - id: unstarted
    use: swarm
    with: { active: false }

  - send: AllowlistEligibility.setAllowed
    at: $module
    args: [$J1, false]

  - send: SwarmRegistry.challenge
    args: [$other.expel.id, $J1]
    gas: 1_000_000

  - wait: 2h

  - id: ending
    name: its calls
    each: "$merge(other, { abort: unstarted })"
    use: calls
    with: { id: $item.id }

  - name: the last call
    each: "$merge(other, { abort: unstarted })"
    use: change
    with: { id: $item.id, data: "$ending[key][key]" }
