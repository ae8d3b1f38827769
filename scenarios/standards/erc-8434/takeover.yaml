title: An agent's next owner displaces the anchor that lost it
steps:
  - id: alice
    use: erc-8434/new-anchor

  - id: bob
    use: new-role

  - id: carol
    use: new-role

  - send: IdentityRegistry.transferFrom
    from: alice.role
    args: [$alice.role, $bob.role, $alice.agentId]

  - send: AIDRegistry.heartbeat
    from: alice.role

  - name: the old owner is STALE, heartbeat or not
    proves: 8434.state.drift
    call: AIDRegistry.state
    args: [$alice.role]
    returns: STALE

  - name: its stale binding still bars another
    proves: 8434.bind.one-agent
    call: AIDRegistry.bind
    from: alice.role
    args: [$world.IdentityRegistry, $alice.agentId]
    reverts: AlreadyBound

  - name: a stranger cannot displace it
    proves: 8434.bind.takeover-qualified
    call: AIDRegistry.bind
    from: carol.role
    args: [$world.IdentityRegistry, $alice.agentId]
    reverts: NotAgentOfAnchor

  - name: the new owner can
    proves: [8434.bind.takeover, 8434.bind.takeover-qualified]
    send: AIDRegistry.bind
    from: bob.role
    args: [$world.IdentityRegistry, $alice.agentId]
    emits:
      Unbound: { anchor: $alice.role, agentId: $alice.agentId }
      Bound: { anchor: $bob.role, agentId: $alice.agentId }

  - name: the two have changed places
    proves: 8434.bind.takeover
    each:
      DORMANT: $alice.role
      ACTIVE: $bob.role
    call: AIDRegistry.state
    args: [$item]
    returns: $key

  - name: the agent names its new anchor
    proves: 8434.bind.takeover
    call: AIDRegistry.anchorOf
    args: [$world.IdentityRegistry, $alice.agentId]
    returns: $bob.role
