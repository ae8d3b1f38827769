title: Each member votes once, in the current round, until the body has decided
steps:
  - id: policy
    use: policy

  - id: issue
    use: issue
    with: { policy: $policy }

  - name: only a member has a vote
    proves: 8436.ballot.member
    each: { a stranger: $E, the consumer: $W }
    call: ACDFRegistry.castBallot
    from: item
    args: [$issue.id, 1, 0, true]
    reverts: "ACDF: not a member"

  - name: a ballot for another round is refused
    proves: 8436.ballot.round
    each: [0, 2]
    call: ACDFRegistry.castBallot
    from: J3
    args: [$issue.id, $item, 0, true]
    reverts: "ACDF: round mismatch"

  - name: a ballot for a body that does not exist is refused
    proves: 8436.policy.unknown
    call: ACDFRegistry.castBallot
    from: J3
    args: [$issue.id, 1, 1, true]
    reverts: "ACDF: body index"

  - id: sound
    use: signed-ballot
    with: { issue: $issue, signer: $J3 }

  - name: a tallied body takes no signed ballots
    proves: 8436.ballot.channel
    call: ACDFRegistry.submitSignedBallots
    args: [$issue.id, 0, [$J3], [true], [$sound.signature]]
    reverts: "ACDF: body not signed ballots"

  - name: a tallied body takes no report
    proves: 8436.ballot.channel
    call: ACDFRegistry.submitBodyResult
    from: J1
    args: [$issue.id, 1, 0, "Yes"]
    reverts: "ACDF: body not submitter"

  - name: a member votes
    proves: [8436.ballot.member, 8436.ballot.round]
    send: ACDFRegistry.castBallot
    from: J3
    args: [$issue.id, 1, 0, true]
    emits:
      BallotCast: { issueId: $issue.id, round: 1, body: 0, voter: $J3, approve: true, signed: false }

  - name: only that member is marked
    proves: 8436.ballot.once
    each: [$J3, $J1]
    call: ACDFRegistry.hasVoted
    args: [$issue.id, 1, 0, $item]
    returns: $item.address == J3.address

  - id: other
    use: issue
    with: { policy: $policy }

  - name: the member still has its ballot on another issue
    proves: 8436.ballot.once
    send: ACDFRegistry.castBallot
    from: J3
    args: [$other.id, 1, 0, false]
    emits:
      BallotCast: { issueId: $other.id, voter: $J3, approve: false }

  - name: a ballot against is its one ballot too
    proves: 8436.ballot.once
    each: [true, false]
    call: ACDFRegistry.castBallot
    from: J3
    args: [$other.id, 1, 0, $item]
    reverts: "ACDF: already voted"

  - name: a member cannot vote again, either way
    proves: 8436.ballot.once
    each: [true, false]
    call: ACDFRegistry.castBallot
    from: J3
    args: [$issue.id, 1, 0, $item]
    reverts: "ACDF: already voted"

  - name: one approval is not enough to settle
    proves: 8436.settle.pending
    call: ACDFRegistry.settleRound
    args: [$issue.id]
    reverts: "ACDF: pending"

  - id: second
    send: ACDFRegistry.castBallot
    from: J1
    args: [$issue.id, 1, 0, true]

  - name: the second approval decides the body
    proves: 8436.tally.threshold
    call: ACDFRegistry.getBodyState
    args: [$issue.id, 1, 0]
    returns: { yes: 2, no: 0, submitted: false, decidedAt: $second.time }

  - name: the third member is too late
    proves: 8436.ballot.decided
    call: ACDFRegistry.castBallot
    from: J2
    args: [$issue.id, 1, 0, false]
    reverts: "ACDF: body decided"

  - name: a round that is not settled is not finalized
    proves: 8436.state
    call: ACDFRegistry.finalize
    args: [$issue.id]
    reverts: "ACDF: not provisional"

  - name: there is no outcome until the round is settled
    proves: 8436.settle.final
    call: ACDFRegistry.getResult
    args: [$issue.id]
    returns: { state: Deciding, outcomeType: None, outcomeYes: false, sourceRound: 0, adoptedFromEarlierRound: false }

  - id: settled
    name: with no appeal in the policy, settling is final
    proves: 8436.settle.final
    send: ACDFRegistry.settleRound
    from: E
    args: [$issue.id]
    emits:
      RoundSettled: { issueId: $issue.id, round: 1, status: "Yes", reason: NONE, at: $second.time }
      Finalized: { issueId: $issue.id, outcomeType: Decided, outcomeYes: true, reason: NONE, sourceRound: 1 }

  - name: the result has everything that a consumer needs
    proves: 8436.settle.final
    call: ACDFRegistry.getResult
    args: [$issue.id]
    returns:
      state: Final
      outcomeType: Decided
      outcomeYes: true
      reason: NONE
      decidedAt: $second.time
      finalAt: $settled.time
      policyId: $policy.id
      roundCount: 1
      sourceRound: 1
      effectClass: Binding
      consumer: $W
      effectYes: $issue.input.effectYes
      effectNo: $issue.input.effectNo
      disposition: $issue.input.disposition
      obligationId: $issue.input.obligationId
      adoptedFromEarlierRound: false

  - name: the round is on record
    proves: 8436.settle.final
    call: ACDFRegistry.getRound
    args: [$issue.id, 1]
    returns: { startedAt: $issue.time, settled: true, status: "Yes", reason: NONE, at: $second.time }

  - name: the other issue is as it was
    proves: 8436.tally.threshold
    call: ACDFRegistry.getBodyState
    args: [$other.id, 1, 0]
    returns: { yes: 0, no: 1 }
