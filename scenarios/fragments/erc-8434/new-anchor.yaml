title: A new role that owns a new agent, and is bound to it unless told otherwise
params:
  bound: true
steps:
  - id: fresh
    use: new-role

  - id: agent
    use: erc-8004/register
    with: { holder: $fresh.role }

  - when: bound
    send: AIDRegistry.bind
    from: fresh.role
    args: [$world.IdentityRegistry, $agent.id]
outputs:
  role: $fresh.role
  agentId: $agent.id
