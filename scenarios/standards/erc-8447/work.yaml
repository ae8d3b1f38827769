title: Contributions follow the spec's mode, and milestones decide which outcomes are open
vars:
  part: $keccak(utf8('part'))
steps:
  - id: usual
    use: usual

  - id: swarm
    name: a swarm whose contributions are
    each:
      DISABLED: DISABLED
      MEMBERS: MEMBERS
      OPEN: OPEN
    use: swarm
    with:
      spec: { contributions: $item, phases: [$usual.phase, "$merge(usual.phase, { admission: 'INHERIT' })"] }
      workers: [$J1, $J2]

  - name: disabled, not even a member contributes
    proves: 8447.contribution
    call: SwarmRegistry.recordContribution
    from: J1
    args: [$swarm.DISABLED.id, $part, ipfs://part]
    reverts: SAI_ContributionsDisabled

  - name: open, a stranger does
    proves: 8447.contribution
    send: SwarmRegistry.recordContribution
    from: E
    args: [$swarm.OPEN.id, $part, ipfs://part]
    emits:
      Contribution: { contributor: $E, phase: 0, charterVersion: 1, isMember: false, whileSuspended: false }

  - name: that gives it no seat
    proves: 8447.contribution
    call: SwarmRegistry.getMember
    args: [$swarm.OPEN.id, $E]
    returns: { status: NONE, lastActivity: 0 }

  - let:
      id: $swarm.MEMBERS.id

  - send: SwarmRegistry.applyToJoin
    from: J3
    args: [$id, $usual.worker, $usual.charter]

  - name: otherwise only members do
    proves: 8447.contribution
    each:
      stranger: $E
      candidate: $J3
    call: SwarmRegistry.recordContribution
    from: item
    args: [$id, $part, ipfs://part]
    reverts: SAI_NotMember

  - send: SwarmRegistry.suspendMember
    args: [$id, $J2]

  - send: SwarmRegistry.advance
    args: [$id, [], []]

  - send: SwarmRegistry.amend
    args: [$id, $usual.amended, "", $ZERO_HASH, $ZERO_HASH, false]

  - id: contributed
    name: a contribution carries its circumstances
    proves: 8447.contribution
    each:
      active: $J1
      suspended: $J2
    send: SwarmRegistry.recordContribution
    from: item
    args: [$id, $part, ipfs://part]
    emits:
      Contribution:
        swarmId: $id
        contributor: $item
        phase: 1
        contributionHash: $part
        uri: ipfs://part
        charterVersion: 2
        isMember: true
        whileSuspended: $key == 'suspended'

  - name: it is the member's latest activity
    proves: 8447.contribution
    call: SwarmRegistry.getMember
    args: [$id, $J1]
    returns: { lastActivity: $contributed.active.time }

  # Milestones
  - id: staged
    use: swarm
    with: { objective: { kind: MILESTONED, milestoneCount: 2, acceptanceAuthority: $G.address } }

  - name: the initiator cannot record a milestone
    proves: 8447.milestone.record
    call: SwarmRegistry.recordMilestone
    args: [$staged.id, 0, ACCEPTED, $part]
    reverts: SAI_NotAuthorized

  - name: there is no third milestone
    proves: 8447.milestone.record
    call: SwarmRegistry.recordMilestone
    from: G
    args: [$staged.id, 2, ACCEPTED, $part]
    reverts: SAI_MilestoneIndex

  - name: pending is no judgment
    proves: 8447.milestone.record
    call: SwarmRegistry.recordMilestone
    from: G
    args: [$staged.id, 0, PENDING, $part]
    reverts: SAI_MilestoneStatus

  - name: the acceptance authority rejects one
    proves: 8447.milestone.record
    send: SwarmRegistry.recordMilestone
    from: G
    args: [$staged.id, 1, REJECTED, $part]
    emits:
      MilestoneRecorded: { swarmId: $staged.id, index: 1, status: REJECTED, resultHash: $part, by: $G }

  - name: with none accepted the outcome is not partial
    proves: 8447.milestone.outcome
    call: SwarmRegistry.conclude
    args: [$staged.id, PARTIAL, $part]
    reverts: SAI_MilestonesIncomplete

  - id: accepted
    send: SwarmRegistry.recordMilestone
    from: G
    args: [$staged.id, 1, ACCEPTED, $part]

  - name: a rejected milestone can still be accepted
    proves: 8447.milestone.record
    call: SwarmRegistry.milestoneOf
    args: [$staged.id, 1]
    returns: { status: ACCEPTED, resultHash: $part, at: $accepted.time }

  - name: an accepted one is final
    proves: 8447.milestone.record
    call: SwarmRegistry.recordMilestone
    from: G
    args: [$staged.id, 1, REJECTED, $part]
    reverts: SAI_MilestoneFinal

  - name: it is counted
    proves: 8447.milestone.record
    call: SwarmRegistry.objectiveOf
    args: [$staged.id]
    returns: { milestonesAccepted: 1 }

  - name: with one of two the outcome can be partial
    proves: 8447.milestone.outcome
    call: SwarmRegistry.conclude
    args: [$staged.id, PARTIAL, $part]

  - name: but not achieved
    proves: 8447.milestone.outcome
    call: SwarmRegistry.conclude
    args: [$staged.id, ACHIEVED, $part]
    reverts: SAI_MilestonesIncomplete

  - send: SwarmRegistry.recordMilestone
    from: G
    args: [$staged.id, 0, ACCEPTED, $part]

  - name: with both it is achieved
    proves: 8447.milestone.outcome
    send: SwarmRegistry.conclude
    args: [$staged.id, ACHIEVED, $part]
    emits:
      SwarmConcluded: { outcome: ACHIEVED }
