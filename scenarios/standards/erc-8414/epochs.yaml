title: An epoch's cap paces payments, and not submissions
requires: [dev-chain]
steps:
  - id: now
    read: block

  - let:
      epoch: $now.time / 1d + 1

  - wait: { until: $epoch * 1d }

  - id: tender
    use: erc-8414/mint
    with:
      terms: { epochLength: 1d, maxCompletionsPerEpoch: 1 }
      funds: 3000

  - id: first
    use: erc-8414/submit
    with: { tender: $tender }

  - send: TaskToken.acceptFulfillment
    from: J1
    args: [$tender.id, $first.id]

  - id: work
    each: [second, third]
    use: erc-8414/submit
    with: { tender: $tender }

  - name: a full epoch has still taken two submissions
    proves: 8414.settle.epoch
    call: TaskToken.pendingOf
    args: [$tender.id]
    returns: 2

  - wait: { until: $(epoch + 1) * 1d - 1 }

  - name: in its last second there is no acceptance
    proves: 8414.settle.epoch
    call: TaskToken.acceptFulfillment
    from: J1
    args: [$tender.id, "$work[0].id"]
    reverts: "TaskToken: epoch exhausted"

  - name: in its last second there is no claim
    proves: 8414.claim.paced
    call: TaskToken.claimUnjudged
    args: [$tender.id, "$work[1].id"]
    reverts: "TaskToken: epoch exhausted"

  - name: in the next second there is an acceptance
    proves: 8414.settle.epoch
    send: TaskToken.acceptFulfillment
    from: J1
    args: [$tender.id, "$work[0].id"]
    expect: time == (epoch + 1) * 1d

  - wait: 1d

  - name: the claim goes through an epoch later
    proves: 8414.claim.paced
    send: TaskToken.claimUnjudged
    args: [$tender.id, "$work[1].id"]
    emits:
      FulfillmentAccepted: { submissionId: "$work[1].id" }

  - name: each payment counts in its own epoch
    proves: [8414.settle.epoch, 8414.claim.paced]
    each:
      before: { epoch: $epoch - 1, paid: 0 }
      first: { epoch: $epoch, paid: 1 }
      second: { epoch: $epoch + 1, paid: 1 }
      third: { epoch: $epoch + 2, paid: 1 }
    call: TaskToken.completionsInEpochOf
    args: [$tender.id, $item.epoch]
    returns: $item.paid
