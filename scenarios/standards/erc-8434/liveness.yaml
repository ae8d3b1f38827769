title: An anchor stays ACTIVE for one window after each write
steps:
  - id: alice
    use: erc-8434/new-anchor

  - id: default
    call: AIDRegistry.defaultLivenessWindow

  - id: longest
    call: AIDRegistry.maxLivenessWindow

  - name: a new anchor has the default window
    proves: 8434.window.reset
    call: AIDRegistry.livenessWindow
    args: [$alice.role]
    returns: $default.result

  - name: a window above the maximum is refused
    proves: 8434.window.max
    call: AIDRegistry.setLivenessWindow
    from: alice.role
    args: [$longest.result + 1]
    reverts: { InvalidWindow: [$longest.result + 1] }

  - each:
      the maximum: { asked: $longest.result, effective: $longest.result }
      zero: { asked: 0, effective: $default.result }
      two minutes: { asked: 2m, effective: 2m }
    steps:
      - name: the effective window is logged
        proves: [8434.window.max, 8434.window.reset]
        send: AIDRegistry.setLivenessWindow
        from: alice.role
        args: [$item.asked]
        emits:
          LivenessWindowSet: { anchor: $alice.role, window: $item.effective }

      - name: the effective window reads back
        proves: [8434.window.max, 8434.window.reset]
        call: AIDRegistry.livenessWindow
        args: [$alice.role]
        returns: $item.effective

  - id: bob
    use: new-role

  - use: erc-8004/set-wallet
    with: { agentId: $alice.agentId, holder: $alice.role, wallet: $bob.role }

  - id: beat
    send: AIDRegistry.heartbeat
    from: alice.role

  - wait: { until: $beat.time + 2m }

  - name: in the window's last second it is ACTIVE
    proves: 8434.state.boundary
    requires: [dev-chain]
    call: AIDRegistry.state
    args: [$alice.role]
    returns: ACTIVE
    expect: time == beat.time + 2m

  - wait: 1s

  - name: a second later it is STALE
    proves: 8434.state.lapse
    call: AIDRegistry.state
    args: [$alice.role]
    returns: STALE

  - name: silence does not let the wallet displace it
    proves: 8434.bind.one-anchor
    call: AIDRegistry.bind
    from: bob.role
    args: [$world.IdentityRegistry, $alice.agentId]
    reverts: AgentAlreadyBound

  - send: AIDRegistry.heartbeat
    from: alice.role

  - name: a heartbeat makes it ACTIVE again
    proves: 8434.state.lapse
    call: AIDRegistry.state
    args: [$alice.role]
    returns: ACTIVE
