title: Whether the registry takes both the spec and the call of an optional profile
params:
  point:    # the decision point that the call needs
  call:
steps:
  - id: usual
    use: usual

  - id: draft
    use: draft
    with: { authorities: "$put({}, point, usual.own)" }

  - id: formed
    send: SwarmRegistry.form
    args: $draft.args
    may_revert: true

  - let:
      taken: false

  - when: formed.success
    steps:
      - send: SwarmRegistry.activate
        args: [$formed.event.SwarmFormed.swarmId]

      - id: purse
        use: purse
        with: { id: $formed.event.SwarmFormed.swarmId }

      - id: calls
        use: calls
        with: { id: $formed.event.SwarmFormed.swarmId, account: $purse.address }

      - id: tried
        call: { to: $world.SwarmRegistry, data: "$calls[call]" }
        may_revert: true

      - let:
          taken: $tried.success
outputs:
  taken: $taken
