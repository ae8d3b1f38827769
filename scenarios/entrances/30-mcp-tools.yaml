title: Which tools each MCP caller is offered, in both eras
needs: [00-node]
vars:
  public_tools:
    - cell_status
    - docs_status
    - identity_resolve
    - kya_check
    - propagation_kit
    - safety_status
    - skill_inspect
    - skill_list
    - spec_read
    - tender_inspect
    - tender_list
    - tender_precheck_simulate
    - world_describe
  admin:
    [operator_rotate, guardian_suspend, guardian_resume, binding_present, identity_transfer, owner_withdraw, operator_allow]
  # Ours alone, and only the operator sees them. A node is not asked to have them.
  additions: [tender_cancel, inbox_list, inbox_mark]
  handshake:
    protocolVersion: "2025-11-25"
    capabilities: {}
    clientInfo: { name: scenario, version: "1" }
steps:
  - name: a modern client discovers the server with no handshake
    proves: mcp.era.modern
    http: { mcp: server/discover }
    expect:
      - status == 200 and 'mcp-session-id' not in headers
      - "'2026-07-28' in body.result.supportedVersions"
      - "['tools', 'resources', 'prompts'].all(kind, kind in body.result.capabilities)"

  - id: modern
    name: the public is offered exactly its tools
    proves: [mcp.tools.public, mcp.era.modern]
    http: { mcp: tools/list }
    expect: sort(body.result.tools.map(t, t.name)) == sort(public_tools)

  - name: a 2025 client gets its handshake, and no session
    proves: mcp.era.legacy
    http: { mcp: initialize, era: legacy, params: $handshake }
    expect:
      - body.result.protocolVersion == '2025-11-25' and body.result.serverInfo.name == 'foga'
      - status == 200 and 'mcp-session-id' not in headers

  - name: it is offered the same tools
    proves: mcp.era.legacy
    http: { mcp: tools/list, era: legacy }
    expect: body.result.tools.map(t, t.name) == modern.body.result.tools.map(t, t.name)

  - name: the public's reads say that they only read
    proves: mcp.tools.annotations
    expect: >-
      modern.body.result.tools.all(t, t.annotations.readOnlyHint == (t.name != 'tender_precheck_simulate')
      and not t.annotations.destructiveHint and t.annotations.idempotentHint and t.annotations.openWorldHint)

  - id: keyed
    name: a key is offered 38 tools
    proves: mcp.tools.counts
    http: { mcp: tools/list }
    as: agent
    expect: len(body.result.tools) == 38 and len(unique(body.result.tools.map(t, t.name))) == 38

  - let:
      tools: $keyed.body.result.tools
      risky: [skill_run, tender_submit, tender_settle, credit_withdraw, tender_mint, tender_fund]
      harmless: [tender_precheck, aid_heartbeat]

  - name: each tool's hints follow its kind
    proves: mcp.tools.annotations
    expect:
      - tools.all(t, t.annotations.destructiveHint == (t.name in risky))
      - >-
        tools.all(t, t.annotations.readOnlyHint
        == (t.name not in risky + harmless and not ends_with(t.name, '_simulate')))
      - tools.all(t, t.annotations.openWorldHint == (not ends_with(t.name, '_build')))
      - tools.all(t, t.annotations.idempotentHint)
      - tools.all(t, len(t.title) > 0 and len(t.description) > 0)
      - tools.all(t, t.inputSchema.type == 'object' and t.outputSchema.type == 'object')

  - name: the operator is offered 45, none of them an admin's or an empty build
    proves: [mcp.tools.counts, mcp.tools.no-admin]
    http: { mcp: tools/list }
    as: chief
    expect:
      - body.result.tools.count(t, not additions.any(name, starts_with(t.name, name))) == 45
      - body.result.tools.all(t, not admin.any(name, starts_with(t.name, name)))
      - body.result.tools.all(t, t.name not in ['tender_precheck_build', 'skill_run_build'])

  - id: before
    read: nonce
    of: $cell.operator

  - name: a tool that is not offered cannot be called
    proves: mcp.tools.hidden
    http:
      mcp: tools/call
      params: { name: aid_heartbeat, arguments: {} }
    expect:
      - "'result' not in body and 'aid_heartbeat' in body.error.message"

  - id: meanwhile
    use: node/sent
    with: { cell: $cell, before: $before, unasked: [settleFulfillment, withdrawCredit] }

  - name: and nothing is sent for it
    proves: mcp.tools.hidden
    expect: meanwhile.count == 0

  - let:
      conversation:
        - { jsonrpc: "2.0", id: 1, method: initialize, params: $handshake }
        - { jsonrpc: "2.0", method: notifications/initialized }
        - { jsonrpc: "2.0", id: 2, method: tools/list }

  - name: over standard input, the tools follow the key, and only messages are printed
    proves: [mcp.tools.counts, mcp.stdio.clean]
    requires: own-node
    each:
      without a key: { keys: [], tools: 35 }
      with the operator's: { keys: [operator], tools: 45 }
    foga: [mcp]
    at: main
    keys: $item.keys
    stdin: $conversation
    expect:
      - exit == 0 and leaked == []
      - lines.map(line, parse_json(line).id) == [1, 2]
      - parse_json(lines[1]).result.tools.count(t, not additions.any(name, starts_with(t.name, name))) == item.tools
