title: A submission that never brings its proof is released after the deadline
requires: [dev-chain]
steps:
  - id: tender
    use: erc-8414/mint-hashlocked
    with: { funds: 2000 }

  - id: work
    use: erc-8414/submit
    with: { tender: $tender }

  - id: slow
    use: erc-8414/submit
    with: { tender: $tender, fulfiller: $J3 }

  - wait: { until: $work.deadline }

  - name: at the deadline there is no release
    proves: 8414.release.expired
    call: TaskToken.releaseExpired
    args: [$tender.id, $work.id]
    reverts: "TaskToken: window open"

  - wait: 1s

  - name: a second later a release is possible
    proves: 8414.release.expired
    call: TaskToken.releaseExpired
    args: [$tender.id, $work.id]
    expect: time == work.deadline + 1

  - name: the submission cannot be claimed instead
    proves: 8414.claim.judged-only
    call: TaskToken.claimUnjudged
    args: [$tender.id, $work.id]
    reverts: "TaskToken: machine-path delivery"

  - name: a stranger releases it
    proves: 8414.release.expired
    send: TaskToken.releaseExpired
    from: E
    args: [$tender.id, $work.id]
    emits:
      SubmissionReleased: { tokenId: $tender.id, submissionId: $work.id, deadline: $work.deadline }
    expect: >-
      events.map(e, e.event).filter(e, e in ['SubmissionReleased', 'FulfillmentRejected'])
      == ['SubmissionReleased', 'FulfillmentRejected']

  - name: it is Rejected
    proves: 8414.release.expired
    call: TaskToken.submissionOf
    args: [$tender.id, $work.id]
    returns: { machineSettled: true, status: Rejected }

  - name: its reward is free again
    proves: 8414.release.expired
    call: TaskToken.lockedEscrowOf
    args: [$tender.id]
    returns: 1000

  - name: it cannot be released twice
    proves: 8414.release.expired
    call: TaskToken.releaseExpired
    args: [$tender.id, $work.id]
    reverts: "TaskToken: not pending"

  - wait: 1h

  - name: one that nobody released can still be proved
    proves: 8414.machine.open
    send: TaskToken.settleFulfillment
    args: [$tender.id, $slow.id, $tender.answer]
    emits:
      FulfillmentAccepted: { fulfiller: $J3 }
    expect: time > slow.deadline
