title: A wallet signs its calls, and an envelope is good for exactly what it says
needs: [00-node]
vars:
  request: { method: POST, path: "/api/decision_list?mode=act", body: '{"limit":1}' }
  json_type: { Content-Type: application/json }
steps:
  - id: wallet
    random: role

  - id: stranger
    random: role

  - id: session
    use: node/envelope
    with: { signer: $wallet, cell: $cell, lifetime: 600s }

  - name: a Session makes its signer the caller, each time
    proves: [signed.session, signed.lifetime]
    each: [first, second]
    http: { path: /api/capabilities, headers: { Authorization: $session.header } }
    expect:
      - body.caller.via == 'signature' and body.caller.visibility == 'caller' and body.caller.level == 'build'
      # Hex compares without case, and the id has to carry its checksum.
      - utf8(body.caller.id) == utf8(checksum(wallet.address))

  - name: a Request envelope opens what the public cannot see
    proves: signed.request
    each: [http, mcp]
    invoke: decision_list
    via: $item
    as: wallet
    expect: ok and result.decisions == []

  - name: over A2A it makes the signer the task's owner
    proves: signed.request
    http:
      a2a: SendMessage
      params:
        message: { messageId: $run.id, role: ROLE_USER, parts: [{ text: hello }] }
    as: wallet
    expect: body.result.task.metadata.caller == wallet.address

  - id: once
    use: node/envelope
    with: { signer: $wallet, cell: $cell, request: $request, lifetime: 120s }

  - let:
      sent: "$merge(request, { headers: merge(json_type, { Authorization: once.header }) })"

  - name: an envelope is refused for any other request
    proves: signed.binding
    each:
      method: { method: PUT }
      path: { path: "/api/operation_list?mode=act" }
      query: { path: /api/decision_list }
      body: { body: '{"limit":2}' }
    http: $merge(sent, item)
    expect: status == 401 and body.gate == 'permission' and starts_with(body.reason, 'signature refused')

  - name: it is accepted for its own
    proves: [signed.binding, signed.replay, signed.lifetime]
    http: $sent
    expect: status == 200 and body.ok

  - name: but not twice
    proves: signed.replay
    http: $sent
    expect: status == 401 and body.gate == 'permission' and starts_with(body.reason, 'signature refused')

  # Each of these differs from a good envelope in one way.

  - let:
      listing: { method: GET, path: /api/capabilities, body: "" }
      another_cell: { account: $stranger.address, chainId: $cell.chainId }
      another_chain: { account: $cell.account, chainId: $cell.chainId + 1 }

  - id: prompt
    use: node/envelope
    with: { signer: $wallet, cell: $cell, issuedIn: 30s }

  - name: a good envelope is accepted, even from a clock that is a little ahead
    proves: [signed.clock, signed.domain, signed.signer]
    http: { path: /api/capabilities, headers: { Authorization: $prompt.header } }
    expect: body.caller.id == wallet.address

  - id: other_cell
    use: node/envelope
    with: { signer: $wallet, cell: $another_cell }

  - id: other_chain
    use: node/envelope
    with: { signer: $wallet, cell: $another_chain }

  - name: a signature for another domain is refused
    proves: signed.domain
    each: { cell: $other_cell.header, chain: $other_chain.header }
    http: { path: /api/capabilities, headers: { Authorization: $item } }
    expect: status == 401 and starts_with(body.reason, 'signature refused')

  - id: impostor
    use: node/envelope
    with:
      signer: $wallet
      cell: $cell
      overrides: { signer: $checksum(cell.operator) }

  - name: naming the operator as the signer does not make it so
    proves: signed.signer
    http: { path: /api/capabilities, headers: { Authorization: $impostor.header } }
    expect: status == 401 and starts_with(body.reason, 'signature refused')

  - id: overlong
    each:
      a Request of 121 s: { request: $listing, lifetime: 121s }
      a Session of 601 s: { request: $null, lifetime: 601s }
      a Session of 0 s: { request: $null, lifetime: 0 }
    use: node/envelope
    # Issued ahead, so that the one with no lifetime has not expired as well.
    with: { signer: $wallet, cell: $cell, request: $item.request, lifetime: $item.lifetime, issuedIn: 50s }

  - name: a lifetime outside the limits is refused
    proves: signed.lifetime
    each: $overlong
    http: { path: /api/capabilities, headers: { Authorization: $item.header } }
    expect: status == 401 and starts_with(body.reason, 'signature refused')

  - id: mistimed
    each: { expired: -70, early: 180 }
    use: node/envelope
    with: { signer: $wallet, cell: $cell, issuedIn: $item }

  - name: an envelope outside its time is refused
    proves: signed.clock
    each: $mistimed
    http: { path: /api/capabilities, headers: { Authorization: $item.header } }
    expect: status == 401 and starts_with(body.reason, 'signature refused')

  - id: malformed
    each:
      another version: { v: 2 }
      a short nonce: { nonce: 0x11 }
      a time as text: { issuedAt: "1800000000" }
      a short signature: { signature: 0x1234 }
    use: node/envelope
    with: { signer: $wallet, cell: $cell, overrides: $item }

  - name: a malformed envelope is refused
    proves: signed.malformed
    each: "$merge(malformed, { garbage: { header: concat('FOGA-EIP712 ', base64url(utf8('not JSON'))) } })"
    http: { path: /api/capabilities, headers: { Authorization: $item.header } }
    expect: status == 401 and body.gate == 'permission' and starts_with(body.reason, 'signature refused')

  - id: tried
    invoke: tender_precheck
    mode: simulate
    as: wallet
    input: { tokenId: "999999999999" }

  - name: the signer finds its own decision
    proves: signed.records
    invoke: decision_list
    as: wallet
    expect:
      - result.decisions.map(d, d.id) == [tried.decisionId]
      - result.decisions[0].caller == wallet.address

  - name: another signer does not
    proves: signed.records
    invoke: decision_list
    as: stranger
    expect: ok and result.decisions == []

  - requires: own-node
    steps:
      - id: pair
        each: [used, unused]
        use: node/envelope
        with: { signer: $wallet, cell: $cell, request: $listing, lifetime: 120s }

      - name: an envelope is used before a restart
        proves: signed.replay.restart
        http: { path: /api/capabilities, headers: { Authorization: "$pair[0].header" } }
        expect: status == 200

      - node: kill

      - node: restart

      - name: after it, the used one is refused
        proves: signed.replay.restart
        http: { path: /api/capabilities, headers: { Authorization: "$pair[0].header" } }
        expect: status == 401 and starts_with(body.reason, 'signature refused')

      - name: and its unused twin is accepted
        proves: signed.replay.restart
        http: { path: /api/capabilities, headers: { Authorization: "$pair[1].header" } }
        expect: status == 200
