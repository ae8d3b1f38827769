title: A roster says No as soon as a Yes is out of reach, and nothing if it stays silent
requires: [dev-chain]
steps:
  # Two of four approve, so it takes three to refuse.
  - id: policy
    use: policy
    with:
      bodies: [{ members: [$J1, $J2, $J3, $G] }]

  - id: refused
    use: issue
    with: { policy: $policy }

  - use: decide
    with: { issue: $refused, approve: false }

  - send: ACDFRegistry.castBallot
    from: J3
    args: [$refused.id, 1, 0, true]

  - name: two against and one for is still open
    proves: 8436.tally.threshold
    call: ACDFRegistry.bodyStatus
    args: [$refused.id, 1, 0]
    returns: { status: Pending, reason: NONE, at: 0 }

  - id: third
    name: a ballot against is announced as one
    proves: 8436.tally.threshold
    send: ACDFRegistry.castBallot
    from: G
    args: [$refused.id, 1, 0, false]
    emits:
      BallotCast: { voter: $G, approve: false }

  - id: silent
    use: issue
    with: { policy: $policy }

  - wait: { until: $silent.time + 1h - 1 }

  - name: a ballot counts in the window's last second
    proves: 8436.ballot.window
    send: ACDFRegistry.castBallot
    from: J1
    args: [$silent.id, 1, 0, true]
    expect: time == silent.time + 1h

  - name: a body is still open in its window's last second
    proves: 8436.tally.silence
    call: ACDFRegistry.bodyStatus
    args: [$silent.id, 1, 0]
    returns: { status: Pending }

  - wait: 1s

  - name: a ballot a second after the window is refused
    proves: 8436.ballot.window
    call: ACDFRegistry.castBallot
    from: J2
    args: [$silent.id, 1, 0, true]
    reverts: "ACDF: body window closed"

  - name: a body without a quorum is undecided from its close
    proves: 8436.tally.silence
    call: ACDFRegistry.bodyStatus
    args: [$silent.id, 1, 0]
    returns: { status: NoDecision, reason: QUORUM_NOT_MET, at: $silent.time + 1h }

  - name: three against made a No, at the time of the third
    proves: 8436.tally.threshold
    call: ACDFRegistry.bodyStatus
    args: [$refused.id, 1, 0]
    returns: { status: "No", reason: NONE, at: $third.time }
