title: What a signature grants, rule by rule
needs: [00-node]
requires: own-node
steps:
  - id: who
    each: { listed: 1, holder: 1, reputable: 1, stranger: 1 }
    random: role

  - send: { to: $who.holder, value: 0.01 ether }

  - id: registered
    send: IdentityRegistry.register
    from: who.holder
    args: []

  - let:
      agentId: $registered.event.Registered.agentId

  - node: configure
    at: granting
    like: main
    config:
      access:
        signers:
          default: read
          allow:
            - { address: $who.listed, level: act }
            - { agentId: $agentId, level: build, visibility: operator }
          standing: { minLevel: 2, level: build }

  - node: start
    at: granting
    args: [--no-watch]

  - name: the cell's own signers may act and see everything
    proves: signed.grant.roles
    each: [operator, owner]
    http: { path: /api/capabilities }
    at: granting
    as: roles[item]
    expect: body.caller.level == 'act' and body.caller.visibility == 'operator'

  - name: its guardian gets the default
    proves: signed.grant.roles
    http: { path: /api/capabilities }
    at: granting
    as: roles.guardian
    expect: body.caller.level == 'read' and body.caller.visibility == 'caller'

  - name: a listed address may act
    proves: [signed.grant.address, signed.session-no-act]
    invoke: aid_heartbeat
    at: granting
    as: who.listed
    expect: ok and len(operations) > 0

  - name: an unlisted one may not
    proves: signed.grant.address
    invoke: aid_heartbeat
    at: granting
    as: who.stranger
    expect: gate == 'permission'

  - let:
      listed_session: { signer: $who.listed, session: true }

  - name: under a Session the listed address is lowered to build
    proves: signed.session-no-act
    http: { path: /api/capabilities }
    at: granting
    as: listed_session
    expect: body.caller.level == 'build' and body.caller.id == who.listed.address

  - name: and its act is 403
    proves: signed.session-no-act
    http: { path: /api/aid_heartbeat, json: {} }
    at: granting
    as: listed_session
    expect: status == 403 and body.gate == 'permission'

  - name: an agent's grant goes only to its owner, and only when claimed
    proves: signed.grant.agent
    each:
      the owner: { level: build, caller: { signer: $who.holder, agentId: $agentId } }
      the owner without the claim: { level: read, caller: { signer: $who.holder } }
      a stranger with the claim: { level: read, caller: { signer: $who.stranger, agentId: $agentId } }
    http: { path: /api/capabilities }
    at: granting
    as: item.caller
    expect: body.caller.level == item.level

  - id: low
    use: node/attest
    with: { account: $who.reputable, scheme: $scheme.id, level: 1 }

  - http: { path: /healthz }
    at: granting

  - name: standing below the threshold grants nothing more
    proves: signed.grant.standing
    http: { path: /api/capabilities }
    at: granting
    as: who.reputable
    expect: body.caller.level == 'read'

  - id: enough
    use: node/attest
    with: { account: $who.reputable, scheme: $scheme.id, level: 2 }

  - http: { path: /healthz }
    at: granting

  - name: standing at the threshold gets its grant
    proves: signed.grant.standing
    http: { path: /api/capabilities }
    at: granting
    as: who.reputable
    expect: body.caller.level == 'build' and body.caller.visibility == 'caller'

  - node: configure
    at: granting
    config:
      access:
        signers: { default: none, actsNeedRequestBinding: false }

  - node: restart
    at: granting

  - name: with no default, a stranger's signature is 403
    proves: signed.grant.none
    http: { path: /api/cell_status }
    at: granting
    as: who.stranger
    expect: status == 403 and body.gate == 'permission'

  - name: the public is still answered
    proves: signed.grant.none
    http: { path: /api/cell_status }
    at: granting
    expect: status == 200

  - name: the listed address still gets in, and now keeps its level under a Session
    proves: [signed.grant.none, signed.session-no-act]
    http: { path: /api/capabilities }
    at: granting
    as: listed_session
    expect: body.caller.level == 'act'

  - node: stop
    at: granting
