title: The bodies of a round open together, and each keeps its own ballots and its own window
requires: [dev-chain]
steps:
  - id: policy
    proves: 8436.policy.profiles
    use: policy
    with:
      bodies: [{ window: 1h }, { window: 2h }]
      nodes: [{ op: ANY, children: [1, 2] }, { body: 0 }, { body: 1 }]

  - id: issue
    use: issue
    with: { policy: $policy }

  - name: a member of two bodies votes in each
    proves: 8436.ballot.once
    each: [0, 1]
    send: ACDFRegistry.castBallot
    from: J1
    args: [$issue.id, 1, $item, true]
    emits:
      BallotCast: { body: $item, voter: $J1 }

  - wait: 1h

  - name: the quicker body closes while the round goes on
    proves: 8436.ballot.window
    call: ACDFRegistry.castBallot
    from: J2
    args: [$issue.id, 1, 0, true]
    reverts: "ACDF: body window closed"

  - name: the slower body still takes ballots
    proves: 8436.ballot.window
    call: ACDFRegistry.castBallot
    from: J2
    args: [$issue.id, 1, 1, true]
