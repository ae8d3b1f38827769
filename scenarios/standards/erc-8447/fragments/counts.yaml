title: Count the seats of a swarm whose members are all workers
params:
  swarm:
  active: 0
  suspended: 0
  candidates: 0
steps:
  - name: in the swarm
    proves: 8447.roster.active
    call: SwarmRegistry.memberCount
    args: [$swarm.id]
    returns: { active: $active, suspended: $suspended, candidates: $candidates }

  - name: in the role
    proves: 8447.roster.active
    call: SwarmRegistry.roleCount
    args: [$swarm.id, $keccak(utf8('sai.role.worker'))]
    returns: { active: $active, suspended: $suspended }
