title: A call passes for the holder of its decision point, and for no holder of all the others
params:
  id:
  point:
  data:
  error:
steps:
  - send: SwarmRegistry.transferAuthority
    args: [$id, $point, $G]

  - name: is refused without its point
    proves: 8447.authority.guards
    call: { to: $world.SwarmRegistry, data: $data }
    reverts: $error

  - name: passes with it
    proves: 8447.authority.guards
    send: { to: $world.SwarmRegistry, data: $data }
    from: G
    emits:
      Changed: { swarmId: $id, by: $G }

  - send: SwarmRegistry.transferAuthority
    from: G
    args: [$id, $point, $W]
