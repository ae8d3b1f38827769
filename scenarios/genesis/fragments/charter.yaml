title: A swarm's data URI holds the pack that it committed to
params:
  swarmId:
steps:
  - id: swarm
    call: SwarmRegistry.getSwarm
    args: [$swarmId]

  - id: objective
    call: SwarmRegistry.objectiveOf
    args: [$swarmId]

  - name: pack
    use: documents/swarm-pack
    with:
      bytes: $from_data_uri(swarm.result.charterURI)
      hash: $swarm.result.charterHash
      version: $swarm.result.charterVersion
      specHash: $swarm.result.specHash
      objectiveHash: $objective.result.objectiveHash
      commitmentHash: $swarm.result.commitmentHash
