title: After the genesis, each section of a probe says what the contracts say
needs: [t9-succession]
steps:
  - id: end
    read: block
  - id: issues
    logs: ACDFRegistry.IssueFiled
  - id: probes
    each: { A: $A.account, C: $C.account, stranger: $G.address, filer: "$issues.result[0].filer" }
    skill:
      run: foga-probe
      input: { subject: $item, block: $end.block, kya: { schemeId: $S_att, issuers: [$W.address] } }
  - let:
      a: $probes.A.report.checks
      c: $probes.C.report.checks
      stranger: $probes.stranger.report.checks

  - name: the answer is the canonical report of that block
    expect:
      - utf8(probes.A.answer) == jcs(probes.A.report)
      - probes.A.answerHash == sha256(utf8(probes.A.answer))
      - probes.A.report.world.blockHash == end.result.hash
      - probes.A.report.subject == A.ref

  - name: C's identity, standing, safety and record
    expect:
      - c.erc8004.owner == C.account and c.erc8004.agentId == C.agentId
      - c.erc8419.level == 2
      - c.erc8434.agentId == C.agentId and c.erc8434.registry == c.erc8004.registry
      - c.erc8444.agentRecord.recordId == C.recordId and c.erc8444.agentRecord.status == 1
      - c.erc8468.bindingsAsSubject == 1
      - c.erc8468.status.verdict == 'Satisfied' and c.erc8468.status.reasons == ['None']
      - c.erc8454.unitsControlled == [C.unitId]

  - name: A's history
    expect:
      - a.erc8434.state == 'RETIRED' and not a.erc8004.bound
      - a.erc8338.held == 1 and a.erc8338.tokens.map(token, token.packageHash) == [probe_skill.packageHash]
      - a.erc8414.accepted == 2 and a.erc8414.submissions == 2 and a.erc8414.held == 0
      - a.erc8447.memberships.one(seat, seat.swarmId == swarm.id).status == '2,0'
      - a.erc8471.casesAsParty == 1 and c.erc8471.casesAsParty == 1

  - name: issues count for their filer
    expect: probes.filer.report.checks.erc8436.issuesFiled == issues.result.count(i, i.filer == issues.result[0].filer)

  - name: a plain key has no history and no status
    expect:
      - stranger.erc8434.state == 'DORMANT' and not stranger.erc8004.bound
      - is_null(stranger.erc8468.status) and is_null(stranger.erc8444.agentRecord)
      - stranger.erc8436.issuesFiled == 0 and stranger.erc8471.casesAsParty == 0
      - len(stranger.erc8447.memberships) + len(stranger.erc8454.unitsControlled) + len(stranger.erc8338.tokens) == 0

  - id: recent
    skill: { run: foga-probe, input: { subject: $A.account, block: $end.block, lookback: 1 } }
  - name: a short lookback sees no old logs, and without kya only that section is null
    expect:
      - recent.report.checks.erc8414.submissions == 0
      - recent.report.checks.erc8338.held == 1
      - values(recent.report.checks).count(section, is_null(section)) == 1
      - is_null(recent.report.checks.erc8419)
