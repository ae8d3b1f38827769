title: A charter can be amended, and a material amendment binds nobody who has not accepted it
requires: dev-chain
vars:
  objective: $keccak(utf8('new objective'))
  commitment: $keccak(utf8('new commitment'))
  last: $keccak(utf8('last charter'))
steps:
  - id: usual
    use: usual

  - id: swarm
    use: swarm
    with: { workers: [$J1, $J2, $J3] }

  - let:
      id: $swarm.id
      first_objective: $usual.objective.objectiveHash

  - name: an amendment needs a new charter
    proves: 8447.amend.minor
    each:
      zero: $ZERO_HASH
      unchanged: $usual.charter
    call: SwarmRegistry.amend
    args: [$id, $item, "", $ZERO_HASH, $ZERO_HASH, false]
    reverts: SAI_SameCharter

  - send: SwarmRegistry.applyToJoin
    from: G
    args: [$id, $usual.worker, $usual.charter]

  - send: SwarmRegistry.applyToJoin
    from: E
    args: [$id, $usual.worker, $usual.charter]

  - id: minor
    name: a minor amendment announces the hashes that stand
    proves: 8447.amend.minor
    send: SwarmRegistry.amend
    args: [$id, $usual.amended, ipfs://amended, $ZERO_HASH, $ZERO_HASH, false]
    emits:
      CharterAmended:
        swarmId: $id
        charterVersion: 2
        commitmentVersion: 1
        material: false
        charterHash: $usual.amended
        objectiveHash: $first_objective
        commitmentHash: $usual.commitment
        charterURI: ipfs://amended
        exitUntil: 0
        by: $W

  - name: it moves only the charter
    proves: 8447.amend.minor
    call: SwarmRegistry.getSwarm
    args: [$id]
    returns:
      charterHash: $usual.amended
      charterURI: ipfs://amended
      charterVersion: 2
      commitmentVersion: 1
      lastAmendedAt: $minor.time
      exitWindowUntil: 0

  - name: an acceptance from before it still completes a seat
    proves: 8447.amend.consent
    send: SwarmRegistry.admit
    args: [$id, $G, $usual.worker]
    emits:
      MemberActivated: { account: $G }

  - name: repeating the present hashes is minor too
    proves: 8447.amend.minor
    send: SwarmRegistry.amend
    args: [$id, $word(3), "", $first_objective, $usual.commitment, false]
    emits:
      CharterAmended: { material: false }

  - name: the charter can be moved without an amendment
    proves: 8447.amend.minor
    send: SwarmRegistry.setCharterURI
    args: [$id, ipfs://moved]
    emits:
      CharterURIUpdated: { swarmId: $id, charterURI: ipfs://moved }

  - name: only its URI changes
    proves: 8447.amend.minor
    call: SwarmRegistry.getSwarm
    args: [$id]
    returns: { charterURI: ipfs://moved, charterVersion: 3 }

  # Material amendments
  - id: material
    name: the amendment is material
    proves: 8447.amend.material
    each:
      by its flag: { charter: $word(4), objective: $ZERO_HASH, commitment: $ZERO_HASH, flag: true, version: 2 }
      by its objective: { charter: $word(5), objective: $objective, commitment: $ZERO_HASH, flag: false, version: 3 }
      by its commitment: { charter: $word(6), objective: $ZERO_HASH, commitment: $commitment, flag: false, version: 4 }
    send: SwarmRegistry.amend
    args: [$id, $item.charter, "", $item.objective, $item.commitment, $item.flag]
    emits:
      CharterAmended: { material: true, commitmentVersion: $item.version }
    expect: event.CharterAmended.exitUntil == time + usual.spec.amendmentExitWindow

  - let:
      exit_until: $material['by its commitment'].time + usual.spec.amendmentExitWindow

  - name: a later minor one opens no window
    proves: 8447.amend.minor
    send: SwarmRegistry.amend
    args: [$id, $last, "", $ZERO_HASH, $ZERO_HASH, false]
    emits:
      CharterAmended: { exitUntil: 0 }

  - name: the commitment and the exit window are stored
    proves: 8447.amend.material
    call: SwarmRegistry.getSwarm
    args: [$id]
    returns: { commitmentHash: $commitment, commitmentVersion: 4, exitWindowUntil: $exit_until }

  - name: the objective has the version that changed it
    proves: 8447.amend.material
    call: SwarmRegistry.objectiveOf
    args: [$id]
    returns: { objectiveHash: $objective, version: 5 }

  - name: a member keeps its seat
    proves: 8447.amend.consent
    call: SwarmRegistry.memberStatus
    args: [$id, $J1]
    returns: { status: ACTIVE }

  - name: and its old acceptance
    proves: 8447.amend.consent
    call: SwarmRegistry.acceptedCharterOf
    args: [$id, $J1]
    returns: { charterHash: $usual.charter, charterVersion: 1, commitmentVersion: 1 }

  - send: SwarmRegistry.admit
    args: [$id, $E, $usual.worker]

  - name: a candidate's old acceptance completes no seat
    proves: 8447.amend.consent
    call: SwarmRegistry.memberStatus
    args: [$id, $E]
    returns: { status: CANDIDATE }

  - name: the old charter can no longer be accepted
    proves: 8447.charter.current
    call: SwarmRegistry.acceptCharter
    from: E
    args: [$id, $usual.charter]
    reverts: SAI_StaleCharter

  - name: a new acceptance completes it
    proves: 8447.amend.consent
    send: SwarmRegistry.acceptCharter
    from: E
    args: [$id, $last]
    emits:
      CharterAccepted: { charterHash: $last, charterVersion: 7, commitmentVersion: 4 }
      MemberActivated: { account: $E }

  - name: a member's acceptance does not seat it again
    proves: 8447.amend.consent
    send: SwarmRegistry.acceptCharter
    from: J3
    args: [$id, $last]
    expect: events.map(log, log.event) == ['CharterAccepted', 'Changed']

  - name: leaving after accepting is not flagged
    proves: 8447.amend.consent
    send: SwarmRegistry.leave
    from: J3
    args: [$id]
    emits:
      MemberExited: { onAmendment: false }

  - wait: { until: $exit_until - 1 }

  - name: leaving in the window's last second is
    proves: 8447.amend.consent
    send: SwarmRegistry.leave
    from: J1
    args: [$id]
    emits:
      MemberExited: { onAmendment: true }

  - name: leaving a second later is not
    proves: 8447.amend.consent
    send: SwarmRegistry.leave
    from: J2
    args: [$id]
    emits:
      MemberExited: { onAmendment: false }
