title: Retirement frees the agent and names a successor
steps:
  - id: alice
    use: erc-8434/new-anchor

  - id: bob
    use: new-role

  - name: a living anchor is not retired
    proves: 8434.retire.state
    call: AIDRegistry.isRetired
    args: [$alice.role]
    returns: false

  - name: the anchor unbinds as it retires
    proves: [8434.retire.state, 8434.retire.release]
    send: AIDRegistry.retire
    from: alice.role
    args: [$bob.role]
    emits:
      Unbound: { anchor: $alice.role, agentId: $alice.agentId }
      Retired: { anchor: $alice.role, successor: $bob.role }
    expect: events.map(e, e.event).filter(e, e in ['Unbound', 'Retired']) == ['Unbound', 'Retired']

  - name: it is RETIRED, and its successor gains nothing
    proves: 8434.retire.state
    each:
      RETIRED: $alice.role
      DORMANT: $bob.role
    call: AIDRegistry.state
    args: [$item]
    returns: $key

  - name: it reads as retired
    proves: 8434.retire.state
    call: AIDRegistry.isRetired
    args: [$alice.role]
    returns: true

  - name: its successor reads back
    proves: 8434.retire.state
    call: AIDRegistry.successorOf
    args: [$alice.role]
    returns: $bob.role

  - name: the agent has no anchor
    proves: 8434.retire.release
    call: AIDRegistry.anchorOf
    args: [$world.IdentityRegistry, $alice.agentId]
    returns: $ZERO_ADDRESS

  # The retired anchor still owns the agent, so only its release lets the wallet in.
  - use: erc-8004/set-wallet
    with: { agentId: $alice.agentId, holder: $alice.role, wallet: $bob.role }

  - name: another can bind to it
    proves: 8434.retire.release
    send: AIDRegistry.bind
    from: bob.role
    args: [$world.IdentityRegistry, $alice.agentId]
    emits:
      Bound: { anchor: $bob.role }

  - id: carol
    use: new-role

  - name: an address with no binding retires too, with no successor
    proves: 8434.retire.state
    send: AIDRegistry.retire
    from: carol.role
    args: [$ZERO_ADDRESS]
    emits:
      Retired: { anchor: $carol.role, successor: $ZERO_ADDRESS }
    expect: not events.any(e, e.event == 'Unbound')
