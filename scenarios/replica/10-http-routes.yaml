title: The HTTP entrance's routes and status codes
needs: [00-node]
steps:
  - id: before
    read: block

  - id: alive
    http: { path: /healthz }

  - id: after
    read: block

  - id: described_world
    invoke: world_describe

  - name: the health check names the cell and the chain's head
    proves: http.health
    expect:
      - alive.status == 200 and alive.body.ok
      - alive.body.cell == cell.name and alive.body.account == cell.account
      - alive.body.chainId == run.chainId
      - alive.body.worldId == described_world.result.worldId
      - alive.body.block >= before.block and alive.body.block <= after.block
      - len(alive.body.version) > 0

  - name: the front page gives the status, the counts and the entrances
    proves: http.front
    http: { path: / }
    expect:
      - status == 200 and body.foga == alive.body.version and body.cell == cell.name
      - body.status.account == cell.account and is_null(body.status.budget)
      - type(body.decisions.allowed) == 'int' and type(body.decisions.refused) == 'int'
      - body.endpoints.mcp == '/mcp' and body.endpoints.a2a == '/a2a' and body.endpoints.health == '/healthz'
      - body.endpoints.api == '/api/<capability>' and body.endpoints.documents == '/documents/<file>'
      - body.endpoints.agentCard == '/.well-known/agent-card.json'
      - body.endpoints.manifest == '/.well-known/foga-cell.json'

  - name: the public is told what it is
    proves: http.caller
    http: { path: /api/capabilities }
    expect: "body.caller == { id: 'anonymous', level: 'build', visibility: 'public', via: 'anonymous' }"

  - name: a key is told its grant
    proves: http.caller
    http: { path: /api/capabilities }
    as: agent
    expect:
      - body.caller.via == 'key' and body.caller.id != 'anonymous'
      - body.caller.level == 'act' and body.caller.visibility == 'caller'

  - id: posted
    http:
      path: /api/identity_resolve
      json: { address: $cell.account }

  - name: a read by GET answers as by POST
    proves: http.read.get
    http:
      path: $concat('/api/identity_resolve?address=', cell.account)
    expect:
      - status == 200 and body.ok and body.output.address == cell.account
      - json(body) == json(posted.body)

  - name: a write with no mode is an act, which the public may not ask for
    proves: [http.mode.default, http.status.permission]
    http: { path: /api/tender_precheck, json: { tokenId: "1" } }
    expect:
      - status == 403 and not body.ok and body.gate == 'permission'

  - name: an unknown mode is bad input
    proves: http.mode.default
    http: { path: "/api/cell_status?mode=x", json: {} }
    expect: status == 400 and body.gate == 'input'

  - name: a known mode is not
    proves: http.mode.default
    http: { path: "/api/cell_status?mode=simulate", json: {} }
    expect: status == 200 and body.ok

  - name: the public may not list decisions
    proves: [http.status.permission, http.alias]
    http: { path: /api/decisions }
    expect: status == 403 and body.gate == 'permission'

  - name: input that breaks the schema is 400
    proves: http.status.input
    http: { path: /api/tender_inspect, json: { tokenId: x } }
    expect: status == 400 and not body.ok and body.gate == 'input'

  - name: a body that is not JSON is 400
    proves: http.status.input
    http: { path: /api/cell_status, body: "{", headers: { Content-Type: application/json } }
    expect: status == 400 and body.gate == 'input'

  - name: an empty body is empty input
    proves: http.status.input
    http: { path: /api/cell_status, body: "", headers: { Content-Type: application/json } }
    expect: status == 200 and body.output.account == cell.account

  - name: an unknown capability is 404
    proves: http.status.unknown
    http: { path: /api/no_such_capability, json: {} }
    expect: status == 404 and not body.ok and body.gate == 'input'

  - name: an unknown path is 404, at no gate
    proves: http.status.unknown
    http: { path: /no/such/path }
    expect:
      - status == 404 and not body.ok
      - "'gate' not in body"

  - name: a write by GET is 405
    proves: http.status.method
    http: { path: "/api/tender_precheck?mode=simulate&tokenId=1" }
    expect: status == 405 and body.gate == 'input'

  - name: JSON sent as plain text is 415
    proves: http.status.media
    http: { path: /api/cell_status, body: "{}", headers: { Content-Type: text/plain } }
    expect: status == 415 and body.gate == 'input'

  - id: foreign_skill
    use: node/tender
    with: { skill: no-such-skill, fund: false, commit: false }

  - name: a refusal on business grounds is an ordinary answer
    proves: http.status.business
    http:
      path: /api/tender_precheck?mode=simulate
      json: { tokenId: $foreign_skill.id }
    expect:
      - status == 200 and not body.ok and body.gate == 'skill'
      - len(body.reason) > 0 and body.decisionId > 0

  - id: beat
    invoke: aid_heartbeat
    as: agent
    input:
      jobId: $concat('alias:', run.id)

  - name: a job is at its path
    proves: http.alias
    http:
      path: $concat('/api/jobs/', replace(beat.jobId, ':', '%3A'))
    as: agent
    expect: status == 200 and body.output.id == beat.jobId and body.output.status == 'done'

  - name: an operation is at its path
    proves: http.alias
    http:
      path: $concat('/api/operations/', beat.operations[0])
    as: agent
    expect: status == 200 and body.output.key == beat.operations[0] and body.output.status == 'confirmed'

  - name: decisions are at their path, and can be filtered
    proves: http.alias
    http: { path: "/api/decisions?capability=aid_heartbeat&verdict=allowed&limit=1000" }
    as: agent
    expect:
      - body.output.decisions.any(d, d.id == beat.decisionId)
      - body.output.decisions.all(d, d.capability == 'aid_heartbeat' and d.verdict == 'allowed')

  - name: an unknown id is null, not 404
    proves: http.alias
    each: [jobs, operations]
    http:
      path: $concat('/api/', item, '/no-such-id')
    as: agent
    expect: status == 200 and body.ok and is_null(body.output)
