title: A body's one submitter reports once, in time
needs: [00-profiles]
requires: [dev-chain]
steps:
  - id: policy
    when: offers.submitters
    use: policy
    with:
      bodies: [{ kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$G], k: 1 }]
      change: { maxAppeals: "$if(offers.appeals, 1, 0)", appealWindow: 1h, appealable: 1 }

  - each: ["Yes", "No", NoDecision]
    steps:
      - id: issue
        use: issue
        with: { policy: $policy }

      - id: report
        name: the submitter reports
        proves: 8436.submitter
        send: ACDFRegistry.submitBodyResult
        from: G
        args: [$issue.id, 1, 0, $item]
        emits:
          BodyResultSubmitted: { issueId: $issue.id, round: 1, body: 0, submitter: $G, status: $item }

      - name: the report is the body's value
        proves: 8436.submitter
        call: ACDFRegistry.bodyStatus
        args: [$issue.id, 1, 0]
        returns: { status: $item, at: $report.time }

      - name: it is on the body's record
        proves: 8436.submitter
        call: ACDFRegistry.getBodyState
        args: [$issue.id, 1, 0]
        returns: { submitted: true, submitted_: $item }

      - name: a report cannot be replaced
        proves: 8436.submitter
        call: ACDFRegistry.submitBodyResult
        from: G
        args: [$issue.id, 1, 0, "Yes"]
        reverts: "ACDF: already submitted"

  - id: silent
    use: issue
    with: { policy: $policy }

  - name: a report is refused
    proves: 8436.submitter
    each:
      from a stranger: { sender: $E, round: 1, status: "Yes", error: not the submitter }
      from the consumer: { sender: $W, round: 1, status: "Yes", error: not the submitter }
      for no round: { sender: $G, round: 0, status: "Yes", error: round mismatch }
      for another round: { sender: $G, round: 2, status: "Yes", error: round mismatch }
      that says nothing: { sender: $G, round: 1, status: Pending, error: status required }
    call: ACDFRegistry.submitBodyResult
    from: item.sender
    args: [$silent.id, $item.round, 0, $item.status]
    reverts: "$concat('ACDF: ', item.error)"

  - name: the submitter casts no ballot
    proves: 8436.ballot.channel
    call: ACDFRegistry.castBallot
    from: G
    args: [$silent.id, 1, 0, true]
    reverts: "ACDF: body not on-chain tally"

  - wait: { until: $silent.time + 1h }

  - name: a report would be taken in the last second
    proves: 8436.submitter
    call: ACDFRegistry.submitBodyResult
    from: G
    args: [$silent.id, 1, 0, "Yes"]
    expect: time == silent.time + 1h

  - wait: 1s

  - name: a report a second after the window is refused
    proves: 8436.submitter
    call: ACDFRegistry.submitBodyResult
    from: G
    args: [$silent.id, 1, 0, "Yes"]
    reverts: "ACDF: body window closed"

  - name: a silent submitter is undecided from its window's close
    proves: 8436.submitter
    call: ACDFRegistry.bodyStatus
    args: [$silent.id, 1, 0]
    returns: { status: NoDecision, reason: SUBMITTER_SILENT, at: $silent.time + 1h }

  - send: ACDFRegistry.settleRound
    args: [$silent.id]

  - name: silence ends the issue without a decision
    proves: [8436.submitter, 8436.settle.final]
    call: ACDFRegistry.getResult
    args: [$silent.id]
    returns:
      state: Final
      outcomeType: NoDecision
      outcomeYes: false
      reason: SUBMITTER_SILENT

  - name: and is the round's reason
    proves: [8436.submitter, 8436.settle.final]
    call: ACDFRegistry.getRound
    args: [$silent.id, 1]
    returns: { settled: true, status: NoDecision, reason: SUBMITTER_SILENT, at: $silent.time + 1h }

  - name: on appeal
    when: offers.appeals
    steps:
      - id: appealed
        use: issue
        with: { policy: $policy }

      - send: ACDFRegistry.submitBodyResult
        from: G
        args: [$appealed.id, 1, 0, "Yes"]

      - wait: 30m

      - send: ACDFRegistry.settleRound
        args: [$appealed.id]

      - send: ACDFRegistry.appeal
        args: [$appealed.id]

      - name: a report for the round before is refused
        proves: 8436.submitter
        call: ACDFRegistry.submitBodyResult
        from: G
        args: [$appealed.id, 1, 0, "No"]
        reverts: "ACDF: round mismatch"

      - wait: 45m

      - name: the submitter reports again, within the new round's window
        proves: [8436.submitter, 8436.appeal.fresh]
        send: ACDFRegistry.submitBodyResult
        from: G
        args: [$appealed.id, 2, 0, "No"]
        emits:
          BodyResultSubmitted: { round: 2, status: "No" }
