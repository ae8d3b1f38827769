title: A swarm of three workers, two of whom can order AMEND or RESUME in an hour's vote
params:
  spec: {}
steps:
  - id: usual
    use: usual

  - id: adapter
    deploy: SwarmDecisionAdapter
    args: [$world.SwarmRegistry, $world.ACDFRegistry, $usual.worker, 1, 2, 1h, 10m]

  - let:
      held: "$merge(usual.heldByG, { target: adapter.address })"

  - id: swarm
    use: swarm
    with: { spec: $spec, authorities: { AMEND: $held, RESUME: $held }, workers: [$J1, $J2, $J3] }
outputs:
  id: $swarm.id
  adapter: $adapter.address
  activatedAt: $swarm.activatedAt
  proposal:
    swarmId: $swarm.id
    dp: AMEND
    call: $calldata('SwarmRegistry.amend', swarm.id, usual.amended, '', ZERO_HASH, ZERO_HASH, false)
    roster: [$J1.address, $J2.address, $J3.address]
