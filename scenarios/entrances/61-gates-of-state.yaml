title: A good tender is refused while the cell itself is in no state to take it
needs: [00-node]
requires: own-node
vars:
  why: $keccak(utf8('a conformance test'))
steps:
  - id: strict
    use: node/cell
    with:
      at: strict
      name: S
      callers: { agent: {} }
      config:
        identity:
          livenessWindow: 1h
          standing: { schemeId: $scheme.id, issuers: [$W] }
        policy:
          tenders: { counterpartyMinLevel: 1 }

  - id: home
    node: start
    at: strict
    args: [--no-watch]

  - id: demander
    use: new-role

  - id: tender
    use: node/tender
    with: { at: strict, demander: $demander.role }

  - use: precheck
    name: a demander without standing
    proves: node.gate.counterparty
    with: { at: strict, tender: $tender, wanted: policy }

  - use: node/attest
    with: { account: $demander.role, scheme: $scheme.id, level: 1 }

  - use: precheck
    name: the same demander with standing
    proves: node.gate.counterparty
    with: { at: strict, tender: $tender }

  - send: ASFBindingRegistry.suspend
    from: strict.guardian
    args: [$strict.bindingId, 9, $why, $why]

  - use: precheck
    name: while suspended
    proves: node.gate.safety
    with: { at: strict, tender: $tender, wanted: safety }

  - name: a withdrawal gets past the suspension, to find that nothing is owed
    proves: node.gate.derisk
    invoke: credit_withdraw
    at: strict
    as: home.callers.agent
    input: { tokenId: $tender.id }
    expect: gate == 'policy'

  - name: a mint does not
    proves: node.gate.derisk
    invoke: tender_mint
    at: strict
    as: home.callers.agent
    input: { skill: any, packageHash: $why, input: {}, answerHash: $why, rewardWei: "1", submitIn: 60, settleIn: 120 }
    expect: gate == 'safety'

  - send: ASFBindingRegistry.resume
    from: strict.guardian
    args: [$strict.bindingId, $why]

  - use: precheck
    name: once resumed
    proves: node.gate.safety
    with: { at: strict, tender: $tender }

  - requires: dev-chain
    steps:
      - wait: 2h

      - use: precheck
        name: with a stale anchor
        proves: node.gate.stale
        with: { at: strict, tender: $tender, wanted: safety }

      - name: a stale cell may send a heartbeat
        proves: node.gate.stale
        invoke: aid_heartbeat
        at: strict
        as: home.callers.agent
        expect: ok and result.registries[0].state == 'ACTIVE'

      - use: precheck
        name: after the heartbeat
        proves: node.gate.stale
        with: { at: strict, tender: $tender }

  - send: FogaCellAccount.setOperatorAllowed
    at: $strict.account
    from: strict.owner
    args: [$world.AIDRegistry, "$selector('heartbeat()')", false]

  - id: before
    read: nonce
    of: $strict.operator

  - name: a call that is off the allow-list is refused at the wallet
    proves: node.gate.wallet
    invoke: aid_heartbeat
    at: strict
    as: home.callers.agent
    input: { jobId: barred }
    expect: gate == 'wallet' and 'OperatorNotAllowed' in reason

  - name: and nothing is sent
    proves: node.gate.wallet
    read: nonce
    of: $strict.operator
    returns: $before.result

  - id: fuel
    balance: $strict.operator

  - each:
      at a quarter of the gas cap: { cap: $4 * fuel.result, gate: $null }
      one wei short of it: { cap: $4 * (fuel.result + 1), gate: budget }
    steps:
      - node: configure
        at: strict
        config:
          policy:
            budget: { dailyGasWei: $item.cap }

      - node: restart
        at: strict

      - use: precheck
        name: the operator's balance
        proves: node.gate.gas-floor
        with: { at: strict, tender: $tender, wanted: $item.gate }

  - node: stop
    at: strict
