title: The reference task token counts what a vault really holds
requires: [reference, dev-chain]
steps:
  - id: tender
    use: erc-8414/mint-in-tokens

  - send: FickleToken.setFee
    at: $tender.token
    args: [10]

  - name: funding that the fee swallows is refused
    proves: 8414.fund.measured
    call: TaskToken.fundTask
    args: [$tender.id, 10]
    reverts: "TaskToken: nothing received"

  - name: funding counts net of the fee
    proves: 8414.fund.measured
    send: TaskToken.fundTask
    args: [$tender.id, 1010]
    emits:
      TenderFunded: { amount: 1000, escrowBalance: 1000 }

  - send: FickleToken.setReply
    at: $tender.token
    args: ["False"]

  - name: funding that the token denies is refused
    proves: 8414.fund.measured
    call: TaskToken.fundTask
    args: [$tender.id, 1010]
    reverts: "TaskToken: transferFrom failed"

  - id: work
    use: erc-8414/submit
    with: { tender: $tender }

  - send: FickleToken.burn
    at: $tender.token
    args: [$tender.vault, 1]

  - name: no more is locked than the vault holds
    proves: 8414.settle.solvent
    call: TaskToken.lockedEscrowOf
    args: [$tender.id]
    returns: 999

  - wait: { until: $work.deadline + 1 }

  - name: a vault one token short pays no reward
    proves: 8414.settle.solvent
    each:
      by acceptance: $calldata('TaskToken.acceptFulfillment', tender.id, work.id)
      by claim: $calldata('TaskToken.claimUnjudged', tender.id, work.id)
    call: { to: $world.TaskToken, data: $item }
    from: J1
    reverts: "TaskToken: insolvent vault"

  - send: FickleToken.mint
    at: $tender.token
    args: [$tender.vault, 1]

  - name: with that token it does
    proves: 8414.settle.solvent
    send: TaskToken.claimUnjudged
    args: [$tender.id, $work.id]
    emits:
      FulfillmentAccepted: { reward: 1000 }

  - send: TaskToken.cancelTask
    from: G
    args: [$tender.id]

  - name: a refund of nothing does not trouble the token
    proves: 8414.settle.solvent
    send: TaskToken.reclaimEscrow
    args: [$tender.id]
    emits:
      EscrowReclaimed: { amount: 0 }

  - id: shrunk
    use: erc-8414/mint-in-tokens

  - send: TaskToken.fundTask
    args: [$shrunk.id, 1000]

  - send: FickleToken.burn
    at: $shrunk.token
    args: [$shrunk.vault, 400]

  - send: TaskToken.cancelTask
    from: G
    args: [$shrunk.id]

  - name: a vault that has shrunk refunds what it has
    proves: 8414.settle.solvent
    send: TaskToken.reclaimEscrow
    args: [$shrunk.id]
    emits:
      EscrowReclaimed: { amount: 600 }
