title: The bridge mirrors what resolves under its present configuration
vars:
  holders: [$G, $G]
  configs: [null, null, null]
  requested: []
  # By level, for a scheme of the levels 0, 1 and 3.
  soundMaps: [[0, 10, 40, 100], [0, 0, 70, 70], [0, 25, 25, 99]]
  faultyMaps: [[], [0, 10, 40], [1, 10, 40, 100], [0, 41, 40, 100], [0, 10, 40, 39], [0, 10, 40, 101]]
steps:
  - id: agents
    each: [first, second]
    use: agent
    with: { owner: $G }

  - id: schemes
    each:
      - { name: controller-bound, binding: 1, resultKind: 0 }
      - { name: identity-bound, binding: 0, resultKind: 0 }
      - { name: categorical, binding: 0, resultKind: 1 }
    use: scheme
    with: { controller: $J3, binding: $item.binding, resultKind: $item.resultKind, levelMask: 11 }

  - id: probe
    use: erc-8419/configure-call
    with: { schemeId: "$schemes[0].id", issuers: [$J1.address], responseMap: "$soundMaps[0]" }

  # On a shared chain the bridge may be someone else's to configure.
  - id: operated
    call: { to: $world.KYABridge8004, data: $probe.data }
    from: probe.sender
    may_revert: true
actions:
  - name: configure
    weight: 3
    draw:
      s: [0, 0, 0, 1, 1, 2]
      trusted: [[$J1.address], [$J2.address], [$J1.address, $J2.address]]
      responseMap: $repeat(soundMaps, 3) + faultyMaps
      outsider: [null, null, null, null, $E, $J3]
    steps:
      - id: configuring
        use: erc-8419/configure-call
        with: { schemeId: "$schemes[s].id", issuers: $trusted, responseMap: $responseMap }

      - id: sent
        name: nobody but the operator configures it
        proves: 8419.bridge.operator
        send: { to: $world.KYABridge8004, data: $configuring.data }
        from: if(is_null(outsider), configuring.sender, outsider)
        may_revert: true
        expect: not success or is_null(outsider) or outsider.address == configuring.sender.address

      - name: the operator's map is taken exactly if it is sound, and for an ordered scheme
        proves: 8419.bridge.map
        when: operated.success and is_null(outsider)
        expect: sent.success == (responseMap in soundMaps and s < 2)

      - when: sent.success
        let:
          configHash: $keccak(abi_encode('bytes32,address[],uint8[]', schemes[s].id, trusted, responseMap))
          configs: "$put(configs, s, { trustedIssuers: trusted, responseMap: responseMap, configHash: configHash, configured: true })"

  - name: request
    draw:
      pair: "$[[0, 0], [0, 1], [1, 0], [1, 1]].filter(it, it not in requested.map(request, request.pair))"
      validator: [$world.KYABridge8004, $world.KYABridge8004, $world.KYABridge8004, $J3.address]
    steps:
      - id: request
        use: request
        with:
          bridge: $world.KYABridge8004
          agentId: $agents[pair[0]].id
          scheme: $schemes[pair[1]].id
          owner: $holders[pair[0]]
          validator: $validator

      - let:
          requested: "$requested + [{ pair: pair, hash: request.hash, validator: validator }]"

  - name: change what is known of an agent
    weight: 5
    draw:
      change: [attest, attest, attest, attest, revoke, sell, wait]
      n: &any-agent [0, 0, 0, 1]
      s: &any-scheme [0, 0, 1]
      issuer: [$J1, $J2]
      level: [0, 1, 3]
    steps:
      - id: stirred
        use: stir
        with: { change: $change, agent: "$agents[n]", holder: "$holders[n]", scheme: "$schemes[s].id", issuer: $issuer, level: $level }

      - let:
          holders: $put(holders, n, stirred.holder)

  - name: sync
    weight: 5
    draw: { n: *any-agent, s: *any-scheme }
    steps:
      - let:
          config: $configs[s]
          open: $requested.filter(it, it.pair == [n, s] and it.validator == world.KYABridge8004)
          ready: $len(open) == 1 and not is_null(config)

      - name: nothing is synced without a configuration, and a request to the bridge
        proves: 8419.bridge.sync
        when: not ready
        call: { to: $world.KYABridge8004, data: "$calldata('KYABridge8004.sync', agents[n].id, schemes[s].id)" }
        may_revert: true
        expect: not success

      - when: ready
        steps:
          - id: resolved
            call: KYARegistry.resolve
            args: ["$agents[n].subject", "$schemes[s].id", $config.trustedIssuers]

          # The sync is a second later, and must not straddle an expiry.
          - when: resolved.result.expiresAt != resolved.time + 1
            use: sync
            with:
              bridge: $world.KYABridge8004
              agentId: $agents[n].id
              scheme: $schemes[s].id
              request: $open[0].hash
              configHash: $config.configHash
              assertion: $resolved.result.assertionId
              level: $resolved.result.level
              response: $config.responseMap[resolved.result.level]

  - name: read a configuration
    draw: { s: [0, 1, 2] }
    steps:
      - name: it is the last that was taken
        proves: 8419.bridge.view
        call: KYABridge8004.getSchemeConfig
        args: ["$schemes[s].id"]
        returns: "$if(is_null(configs[s]), { configured: false }, configs[s])"
