title: An issue that is approved, appealed, and settled after a round in which nobody votes
params:
  mode:
steps:
  - id: policy
    proves: 8436.policy.profiles
    use: policy
    with:
      change: { maxAppeals: 1, appealWindow: 10m, appealable: 1, appealMode: $mode }

  - id: issue
    use: issue
    with: { policy: $policy }

  - id: vote
    use: decide
    with: { issue: $issue }

  - send: ACDFRegistry.settleRound
    args: [$issue.id]

  - id: appealed
    send: ACDFRegistry.appeal
    args: [$issue.id]

  - wait: 1h

  - send: ACDFRegistry.settleRound
    args: [$issue.id]
outputs:
  id: $issue.id
  voted: $vote.time
  closed: $appealed.time + 1h
