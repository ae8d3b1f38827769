title: Only a final yes performs a proposed call, once, and only on the terms it was voted under
requires: dev-chain
vars:
  enact: $keccak(utf8('sai.enact'))
  refuse: $keccak(utf8('sai.refuse'))
steps:
  - id: usual
    use: usual

  - id: swarm
    use: voting-swarm
    with: { spec: { phases: [$usual.phase, "$merge(usual.phase, { admission: 'INHERIT' })"] } }

  - let:
      adapter: $swarm.adapter

  - name: an unknown issue cannot be executed
    proves: 8447.decision.enact
    call: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$usual.unknown]
    reverts: "SAIDecision: unknown issue"

  - id: opened
    send: SwarmDecisionAdapter.open
    at: $adapter
    args: $swarm.proposal

  - let:
      ignored: $opened.event.ProposalOpened.issueId

  - name: nor an open one
    proves: 8447.decision.enact
    call: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$ignored]
    reverts: "SAIDecision: not final"

  - wait: 1h

  - send: ACDFRegistry.settleRound
    args: [$ignored]

  - name: nor one that nobody decided
    proves: 8447.decision.enact
    call: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$ignored]
    reverts: "SAIDecision: no decision; status quo"

  - id: refused
    use: vote
    with: { swarm: $swarm, approve: false }

  - name: a no is recorded and changes nothing
    proves: 8447.decision.enact
    send: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$refused.issue]
    emits:
      ProposalEnacted: { issueId: $refused.issue, effectId: $refuse }
      EnactmentRecorded: { effectId: $refuse, status: Enacted, ref: $ZERO_HASH }
    expect: events.count(log, log.event == 'Changed') == 0

  - id: approved
    use: vote
    with: { swarm: $swarm }

  - name: anyone enacts a yes
    proves: 8447.decision.enact
    send: SwarmDecisionAdapter.execute
    at: $adapter
    from: E
    args: [$approved.issue]
    emits:
      CharterAmended: { swarmId: $swarm.id, charterHash: $usual.amended, by: $adapter }
      ProposalEnacted: { issueId: $approved.issue, effectId: $enact }
      EnactmentRecorded: { effectId: $enact, status: Enacted, ref: $word(E.address) }

  - name: neither is enacted twice
    proves: 8447.decision.enact
    each:
      refused: $refused.issue
      approved: $approved.issue
    call: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$item]
    reverts: "SAIDecision: already enacted"

  # A call that the registry refuses
  - id: resumption
    use: vote
    with: { swarm: $swarm, change: { dp: RESUME, call: "$calldata('SwarmRegistry.resume', swarm.id)" } }

  - name: the refusal is recorded
    proves: 8447.decision.enact
    send: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$resumption.issue]
    emits:
      ProposalEnactmentFailed: { issueId: $resumption.issue, effectId: $enact, reason: $selector('SAI_WrongState()') }
      EnactmentRecorded: { status: Failed, ref: $keccak(selector('SAI_WrongState()')) }

  - send: SwarmRegistry.suspend
    args: [$swarm.id]

  - name: and the call can be tried again
    proves: 8447.decision.enact
    send: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$resumption.issue]
    emits:
      SwarmResumed: { by: $adapter }

  # Decisions that are overtaken
  - let:
      moving: { call: "$calldata('SwarmRegistry.setCharterURI', swarm.id, 'ipfs://moved')" }
      material: { call: "$calldata('SwarmRegistry.amend', swarm.id, word(3), '', ZERO_HASH, ZERO_HASH, true)" }
      minor: { call: "$calldata('SwarmRegistry.amend', swarm.id, word(4), '', ZERO_HASH, ZERO_HASH, false)" }

  - id: passed
    name: a call is approved
    each:
      moving: $moving
      minor: $minor
      material: $material
    use: vote
    with: { swarm: $swarm, change: $item }

  - name: a yes outlives a minor amendment
    proves: 8447.decision.stale
    each: [minor, material]
    send: SwarmDecisionAdapter.execute
    at: $adapter
    args: ["$passed[item].issue"]
    emits:
      CharterAmended: { material: $item == 'material' }

  - name: but not a material one
    proves: 8447.decision.stale
    call: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$passed.moving.issue]
    reverts: "SAIDecision: commitments changed"

  - id: outdated
    use: vote
    with: { swarm: $swarm, change: $moving }

  - send: SwarmRegistry.advance
    args: [$swarm.id, [], []]

  - name: nor its phase
    proves: 8447.decision.stale
    call: SwarmDecisionAdapter.execute
    at: $adapter
    args: [$outdated.issue]
    reverts: "SAIDecision: phase changed"
