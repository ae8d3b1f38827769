title: The time to appeal runs from the deciding ballot, not from the settling
requires: [dev-chain]
steps:
  - id: policy
    proves: 8436.policy.profiles
    use: policy
    with:
      change: { maxAppeals: 1, appealWindow: 10m, appealable: 1 }

  - id: issue
    use: issue
    with: { policy: $policy }

  - name: an undecided round cannot be appealed
    proves: 8436.appeal.window
    call: ACDFRegistry.appeal
    args: [$issue.id]
    reverts: "ACDF: not provisional"

  - id: vote
    use: decide
    with: { issue: $issue }

  - wait: { until: $vote.time + 10m - 1 }

  - name: settling in the window's last second leaves just that second
    proves: 8436.appeal.window
    send: ACDFRegistry.settleRound
    args: [$issue.id]
    emits:
      RoundSettled: { at: $vote.time, appealOpenUntil: $vote.time + 10m }
    expect: not ('Finalized' in event)

  - name: the round holds the provisional value
    proves: 8436.appeal.window
    call: ACDFRegistry.getRound
    args: [$issue.id, 1]
    returns: { settled: true, status: "Yes", reason: NONE, at: $vote.time, appealOpenUntil: $vote.time + 10m }

  - name: the result shows no provisional outcome
    proves: 8436.appeal.window
    call: ACDFRegistry.getResult
    args: [$issue.id]
    returns: { state: Provisional, outcomeType: None, outcomeYes: false }

  - name: a Provisional issue still holds its obligation
    proves: 8436.obligation.single
    call: ACDFRegistry.file
    args: [$issue.input]
    reverts: "ACDF: obligation active"

  - name: anyone can appeal in the window's last second
    proves: [8436.appeal.window, 8436.appeal.standing]
    call: ACDFRegistry.appeal
    from: E
    args: [$issue.id]
    expect: time == vote.time + 10m

  - name: nobody finalizes in the appeal window's last second
    proves: 8436.appeal.window
    call: ACDFRegistry.finalize
    args: [$issue.id]
    reverts: "ACDF: appeal window open"

  - wait: 1s

  - name: an appeal a second after the window is refused
    proves: 8436.appeal.window
    call: ACDFRegistry.appeal
    args: [$issue.id]
    reverts: "ACDF: appeal window closed"

  - name: anyone finalizes after the appeal window
    proves: 8436.appeal.window
    send: ACDFRegistry.finalize
    from: E
    args: [$issue.id]
    emits:
      Finalized: { issueId: $issue.id, outcomeType: Decided, outcomeYes: true, sourceRound: 1 }

  - id: neglected
    use: issue
    with: { policy: $policy }

  - id: old_vote
    use: decide
    with: { issue: $neglected }

  - wait: { until: $old_vote.time + 10m }

  - name: settling after the window is final at once
    proves: 8436.appeal.window
    send: ACDFRegistry.settleRound
    args: [$neglected.id]
    emits:
      RoundSettled: { appealOpenUntil: $old_vote.time + 10m }
      Finalized: { outcomeYes: true }
