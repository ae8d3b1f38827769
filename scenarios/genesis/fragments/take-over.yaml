title: In one AID registry, an heir binds the agent it was given and its predecessor retires
params:
  registry:
  predecessor:
  heir:
steps:
  - send: AIDRegistry.bind
    at: $registry
    from: heir
    args: [$world.IdentityRegistry, $predecessor.agentId]

  - name: the heir is the agent's anchor
    proves: 8434.bind.takeover
    call: AIDRegistry.anchorOf
    at: $registry
    args: [$world.IdentityRegistry, $predecessor.agentId]
    returns: $heir

  - name: the heir is active
    proves: 8434.state.active
    call: AIDRegistry.state
    at: $registry
    args: [$heir]
    returns: ACTIVE

  - name: the predecessor's binding is gone
    proves: 8434.bind.takeover
    call: AIDRegistry.bindingOf
    at: $registry
    args: [$predecessor]
    returns: { registry: $ZERO_ADDRESS, agentId: 0 }

  # Retirement is final, so the one who tries this is made for the purpose.
  - id: meddler
    random: role

  - send: { to: $meddler, value: "$if(run.dev, 0.01 ether, 0.0005 ether)" }

  - name: whoever calls retire retires only itself
    proves: 8434.retire.state
    send: AIDRegistry.retire
    at: $registry
    from: meddler
    args: [$predecessor]
    expect: events.filter(e, e.event == 'Retired').map(e, e.anchor) == [meddler.address]

  - send: AIDRegistry.retire
    at: $registry
    from: predecessor
    args: [$heir]

  - name: the predecessor is retired
    proves: 8434.retire.state
    call: AIDRegistry.state
    at: $registry
    args: [$predecessor]
    returns: RETIRED

  - name: one pointer, in one direction, links the two
    proves: 8434.retire.state
    each:
      predecessor: { anchor: $predecessor.account, successor: $heir.account }
      heir: { anchor: $heir.account, successor: $ZERO_ADDRESS }
    call: AIDRegistry.successorOf
    at: $registry
    args: [$item.anchor]
    returns: $item.successor

  - name: no heartbeat brings the predecessor back
    proves: 8434.retire.final
    call: AIDRegistry.heartbeat
    at: $registry
    from: predecessor
    reverts: { AIDRetired: [$predecessor] }
    refused_by: target
