title: The call that forms an ordinary swarm with some things changed. Its initiator holds every decision point
params:
  spec: {}
  authorities: {}
  objective: {}
  parent: $ZERO_HASH
steps:
  - id: usual
    use: usual

  - let:
      held: { authorities: "$values(merge(usual.authorities, authorities))" }
      args:
        spec: $merge(usual.spec, held, spec)
        charterHash: $usual.charter
        commitmentHash: $usual.commitment
        charterURI: ipfs://charter
        parentId: $parent
        origin: $usual.origin
        objective: $merge(usual.objective, objective)
outputs:
  args: $args
  worker: $usual.worker
