title: T5, governance. A council judges the swarm's work, its workers amend the charter, and silence has a price
needs: [t4-organization]
vars:
  council: $courts.council
steps:
  - id: bench
    call: ACDFPolicyRegistry.bodyOf
    args: [$council.id, 0]

  - let:
      members: $flatten([A, B, C].map(cell, [cell.account, cell.owner.address, cell.operator.address]))
      interested: $members + [W.address, swarm.account]

  - name: no judge has a stake in the tender
    proves: 8436.policy.readback
    expect:
      - bench.result.members == [J1.address, J2.address, J3.address]
      - bench.result.members.all(judge, judge not in interested)

  # The swarm hands in its report.

  - id: extraction
    skill: { run: $extract_skill.name, input: $filing }

  - let:
      reportHash: $sha256(utf8(extraction.answer))
      reportURI: $data_uri(utf8(extraction.answer), 'application/json')
      hand_in: $calldata('TaskToken.submitFulfillment', swarm_tender.tokenId, reportHash, reportURI)

  # By A's owner: A's operator would be stopped earlier, by its own scope.
  - name: a worker cannot act for the swarm
    proves: 8447.account.represent
    call: SwarmAccount.execute
    at: $swarm.account
    from: A
    by: owner
    args: [$world.TaskToken, 0, $hand_in]
    reverts: SwarmAccount_NotRepresentative
    refused_by: target

  - id: handed_in
    send: SwarmAccount.execute
    at: $swarm.account
    from: B
    args: [$world.TaskToken, 0, $hand_in]

  - let:
      reportId: $handed_in.event.FulfillmentSubmitted.submissionId

  - name: the fulfiller is the swarm account, and judgment is due
    proves: [8414.submit.record, 8447.account.represent]
    call: TaskToken.submissionOf
    args: [$swarm_tender.tokenId, $reportId]
    returns: { fulfiller: $swarm.account, resultHash: $reportHash, machineSettled: false, status: Pending }

  # The council accepts it.

  - id: hearing
    send: ACDFTaskTenderAdapter.open
    at: $council.adapter
    args: [$swarm_tender.tokenId, $reportId]

  - let:
      issue: $hearing.event.CaseOpened.issueId

  - name: a ballot for another round is refused
    proves: 8436.ballot.round
    call: ACDFRegistry.castBallot
    from: J3
    args: [$issue, 2, 0, true]
    reverts: "ACDF: round mismatch"

  - name: a stranger has no vote
    proves: 8436.ballot.member
    call: ACDFRegistry.castBallot
    from: E
    args: [$issue, 1, 0, true]
    reverts: "ACDF: not a member"

  - name: the judge approves
    each: [$J1, $J2]
    send: ACDFRegistry.castBallot
    from: item
    args: [$issue, 1, 0, true]

  - id: round
    send: ACDFRegistry.settleRound
    args: [$issue]

  - name: the decision is provisional while it can be appealed
    proves: 8436.appeal.window
    call: ACDFRegistry.getResult
    args: [$issue]
    returns: { state: Provisional }

  - name: a provisional decision cannot be executed
    proves: 8436.adapter.execute
    call: ACDFTaskTenderAdapter.execute
    at: $council.adapter
    args: [$issue]
    reverts: "ACDFTender: not final"

  - wait: { until: $round.event.RoundSettled.appealOpenUntil + 1 }

  - send: ACDFRegistry.finalize
    args: [$issue]

  - name: unappealed, the first round's yes is final
    proves: [8436.tally.threshold, 8436.appeal.window]
    call: ACDFRegistry.getResult
    args: [$issue]
    returns: { state: Final, outcomeType: Decided, outcomeYes: true, sourceRound: 1 }

  - id: held
    name: what each account holds before the payout
    each: { swarm: $swarm.account, A: $A.account, B: $B.account, C: $C.account }
    balance: $item

  - id: accepted
    send: ACDFTaskTenderAdapter.execute
    at: $council.adapter
    args: [$issue]

  - name: the report is accepted
    proves: [8414.accept.authority, 8436.adapter.execute]
    call: TaskToken.submissionOf
    args: [$swarm_tender.tokenId, $reportId]
    returns: { status: Accepted }

  - name: the adapter recorded the enactment
    proves: 8436.adapter.execute
    call: ACDFRegistry.getEnactment
    args: [$issue, $council.adapter, $keccak(utf8('task-tender.acceptFulfillment'))]
    returns: { status: Enacted }

  - name: the swarm account gained the reward
    proves: [8414.settle.effects, 8447.account.represent]
    balance: $swarm.account
    expect: result == held.swarm.result + swarm_tender.reward
    pin: result - held.swarm.result

  - name: the member gained nothing
    proves: 8414.settle.effects
    each: [$A, $B, $C]
    balance: $item.account
    expect: result == held[item.name].result

  - name: the decision cannot be executed twice
    proves: 8436.adapter.execute
    call: ACDFTaskTenderAdapter.execute
    at: $council.adapter
    args: [$issue]
    reverts: "ACDFTender: already enacted"

  # The workers amend the charter.

  - let:
      second_charter: Three cells fulfil judged tenders and share their rewards.
      revised:
        version: 2
        prev: $replace(str(rules.charterHash), '0x', 'sha256:')
        charter:
          path: charter.md
          digest: $replace(str(sha256(utf8(second_charter))), '0x', 'sha256:')
      second_pack: $merge(rules.pack, revised)
      second_hash: $sha256(jcs(second_pack))

  - id: proposed
    send: SwarmDecisionAdapter.open
    at: $amender
    from: B
    args:
      swarmId: $swarm.id
      dp: AMEND
      call: $calldata('SwarmRegistry.amend', swarm.id, second_hash, data_uri(second_pack), ZERO_HASH, ZERO_HASH, false)
      roster: [$A, $C]

  - let:
      proposal: $proposed.event.ProposalOpened.issueId

  - name: the coordinator has no vote
    proves: 8436.ballot.member
    call: ACDFRegistry.castBallot
    from: B
    args: [$proposal, 1, 0, true]
    reverts: "ACDF: not a member"
    refused_by: target

  - name: the worker approves
    each: [$A, $C]
    send: ACDFRegistry.castBallot
    from: item
    args: [$proposal, 1, 0, true]

  - name: with no appeal, settling the vote is final
    proves: 8436.settle.final
    send: ACDFRegistry.settleRound
    args: [$proposal]
    emits:
      Finalized: { issueId: $proposal, outcomeType: Decided, outcomeYes: true }

  - send: SwarmDecisionAdapter.execute
    at: $amender
    args: [$proposal]

  - name: the charter is amended and the commitments are not
    proves: [8447.amend.minor, 8447.decision.enact]
    call: SwarmRegistry.getSwarm
    args: [$swarm.id]
    returns: { charterHash: $second_hash, charterVersion: 2, commitmentVersion: 1 }

  - use: charter
    with: { swarmId: $swarm.id }

  - name: the proposal is enacted
    proves: 8447.decision.enact
    call: SwarmDecisionAdapter.proposalOf
    at: $amender
    args: [$proposal]
    returns: { exists: true, enacted: true }

  # On a second tender the council fails to decide, and the judgment clock pays the swarm.

  - id: silent_tender
    use: judged-tender
    with:
      council: $council
      skill: $extract_skill
      input: $filing
      reward: 0.001 ether
      judgmentWindow: $if(run.dev, 3d, 600s)

  - id: handed_in_again
    send: SwarmAccount.execute
    at: $swarm.account
    from: B
    args:
      target: $world.TaskToken
      value: 0
      data: $calldata('TaskToken.submitFulfillment', silent_tender.tokenId, reportHash, reportURI)

  - let:
      unjudgedId: $handed_in_again.event.FulfillmentSubmitted.submissionId

  - id: silent_hearing
    send: ACDFTaskTenderAdapter.open
    at: $council.adapter
    args: [$silent_tender.tokenId, $unjudgedId]

  - let:
      silent_issue: $silent_hearing.event.CaseOpened.issueId

  - send: ACDFRegistry.castBallot
    from: J1
    args: [$silent_issue, 1, 0, true]

  - wait: { until: $silent_hearing.time + council.window + 1 }

  - send: ACDFRegistry.settleRound
    args: [$silent_issue]

  - name: one ballot of three decides nothing
    proves: 8436.tally.silence
    call: ACDFRegistry.getResult
    args: [$silent_issue]
    returns: { state: Final, outcomeType: NoDecision, reason: QUORUM_NOT_MET }

  - name: the adapter has nothing to execute
    proves: 8436.adapter.execute
    call: ACDFTaskTenderAdapter.execute
    at: $council.adapter
    args: [$silent_issue]
    reverts: "ACDFTender: no decision; judgment clock governs"

  - wait: { until: $handed_in_again.time + silent_tender.judgmentWindow + 1 }

  - id: held_again
    balance: $swarm.account

  - id: claimed
    send: TaskToken.claimUnjudged
    args: [$silent_tender.tokenId, $unjudgedId]

  - name: the unjudged report is accepted by default
    proves: 8414.claim.default
    call: TaskToken.submissionOf
    args: [$silent_tender.tokenId, $unjudgedId]
    returns: { status: Accepted }

  - name: the swarm account gained the second reward
    proves: 8414.claim.default
    balance: $swarm.account
    expect: result == held_again.result + silent_tender.reward
    pin: result - held_again.result

  # The first tender was the swarm's objective.

  - send: SwarmTenderAdapter.settle
    args: [$swarm.id, $reportId]

  - name: the swarm concludes as achieved, with its report
    proves: [8447.tender.settle, 8447.conclude.who]
    call: SwarmRegistry.getSwarm
    args: [$swarm.id]
    returns: { state: CONCLUDING, outcome: ACHIEVED, reason: ACCEPTANCE, resultHash: $reportHash }

  - let:
      judged: { tokenId: $swarm_tender.tokenId, submissionId: $reportId, tx: $accepted.tx }
      unjudged: { tokenId: $silent_tender.tokenId, submissionId: $unjudgedId, tx: $claimed.tx }
      t5_end: $claimed.time
