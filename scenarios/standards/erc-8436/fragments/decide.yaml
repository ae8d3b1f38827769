title: Two of the three judges vote the same way
params:
  issue:
  approve: true
  round: 1
  body: 0
steps:
  - id: ballots
    each: [$J1, $J2]
    send: ACDFRegistry.castBallot
    from: item
    args: [$issue.id, $round, $body, $approve]
outputs:
  time: $ballots[1].time
