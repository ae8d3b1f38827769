title: W forms a swarm, in the shape that `attempt` takes
params:
  args:
steps:
  - id: formed
    name: the formation is logged
    proves: 8447.form.record
    send: SwarmRegistry.form
    args: $args
    emits:
      SwarmFormed: { initiator: $W, parentId: $args.parentId, charterHash: $args.charterHash, commitmentHash: $args.commitmentHash }

  - id: stored
    name: it is FORMING, at version 1
    proves: 8447.form.record
    call: SwarmRegistry.getSwarm
    args: [$formed.event.SwarmFormed.swarmId]
    returns: >-
      $merge(without(args, 'spec', 'objective'),
      { state: 'FORMING', initiator: W, charterVersion: 1, commitmentVersion: 1, phase: 0, formedAt: formed.time })
outputs:
  id: $formed.event.SwarmFormed.swarmId
  record: $stored.result
  state: $stored.result.state
  changed: true
  events: $formed.events
