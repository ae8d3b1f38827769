title: Four decision points have one authority, which only its holders can use
params:
  authority:
  holder:
  refused:
steps:
  - id: usual
    use: usual

  - id: swarm
    use: swarm
    with:
      spec: { phases: [$usual.phase, "$merge(usual.phase, { admission: 'SELECT' })"] }
      authorities: { SUSPEND: $authority, ADMIT: $authority, ATTACH: $authority, AMEND: $authority }
      workers: [$J1, $J3, $G, $owner.A]

  - send: SwarmRegistry.advance
    args: [$swarm.id, [$J1, $J3, $G], [$usual.worker, $usual.lead, $usual.lead]]

  - send: SwarmRegistry.suspendMember
    args: [$swarm.id, $G]

  - id: calls
    use: calls
    with: { id: $swarm.id }

  - let:
      guarded: [suspend, admit, attach, amend]

  - name: its holder makes the call
    proves: 8447.authority.resolve
    each: $guarded
    call: { to: $world.SwarmRegistry, data: "$calls[item]" }
    from: holder

  - name: a caller who is not its holder
    each: $refused
    use: unauthorized
    with: { calls: $calls, guarded: $guarded, caller: $item }
