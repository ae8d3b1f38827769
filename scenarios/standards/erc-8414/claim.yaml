title: A judge who lets the deadline pass has accepted
requires: [dev-chain]
steps:
  - id: now
    read: block

  - id: tender
    use: erc-8414/mint
    with:
      terms: { settleBy: $now.time + 10m }
      funds: 2000

  - id: work
    use: erc-8414/submit
    with: { tender: $tender, fulfiller: $J2 }

  - use: erc-8414/submit
    with: { tender: $tender, fulfiller: $J3 }

  - send: TaskToken.cancelTask
    from: G
    args: [$tender.id]

  - wait: { until: $work.deadline }

  - name: at the deadline the judge can still reject
    proves: 8414.reject.window
    call: TaskToken.rejectFulfillment
    from: J1
    args: [$tender.id, $work.id]
    expect: time == work.deadline

  - name: at the deadline there is no claim
    proves: 8414.claim.default
    call: TaskToken.claimUnjudged
    args: [$tender.id, $work.id]
    reverts: "TaskToken: window open"

  - wait: 1s

  - name: a second later the judge cannot reject
    proves: 8414.reject.window
    call: TaskToken.rejectFulfillment
    from: J1
    args: [$tender.id, $work.id]
    reverts: "TaskToken: window closed"

  - name: a second later a claim is possible
    proves: 8414.claim.default
    call: TaskToken.claimUnjudged
    args: [$tender.id, $work.id]
    expect: time == work.deadline + 1

  - name: the submission cannot be released instead
    proves: 8414.release.machine-only
    call: TaskToken.releaseExpired
    args: [$tender.id, $work.id]
    reverts: "TaskToken: judged-path delivery"

  - id: before
    balance: $J2

  - name: a stranger claims, though the tender is cancelled and past settleBy
    proves: [8414.claim.default, 8414.claim.unstoppable]
    send: TaskToken.claimUnjudged
    from: E
    args: [$tender.id, $work.id]
    emits:
      FulfillmentClaimedUnjudged:
        tokenId: $tender.id
        submissionId: $work.id
        fulfiller: $J2
        deadline: $work.deadline
    expect:
      - time > tender.terms.settleBy
      - >-
        events.map(e, e.event).filter(e, e in ['FulfillmentClaimedUnjudged', 'FulfillmentAccepted'])
        == ['FulfillmentClaimedUnjudged', 'FulfillmentAccepted']

  - name: the reward goes to the fulfiller
    proves: 8414.claim.default
    balance: $J2
    returns: $before.result + 1000

  - name: the claim does not work twice, though a reward is left
    proves: 8414.settle.once
    call: TaskToken.claimUnjudged
    args: [$tender.id, $work.id]
    reverts: "TaskToken: not pending"

  - id: patient
    use: erc-8414/mint
    with:
      terms: { judgmentWindow: $2 ** 64 - 1 }
      funds: 1000

  - id: waiting
    use: erc-8414/submit
    with: { tender: $patient }

  - name: under the largest window a claim is too early
    proves: 8414.claim.default
    call: TaskToken.claimUnjudged
    args: [$patient.id, $waiting.id]
    reverts: "TaskToken: window open"

  - name: under the largest window the judge can reject
    proves: 8414.deadline.wide
    send: TaskToken.rejectFulfillment
    from: J1
    args: [$patient.id, $waiting.id]
    emits:
      FulfillmentRejected: { submissionId: $waiting.id }
