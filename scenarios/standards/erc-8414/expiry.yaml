title: A tender that runs out refunds without being cancelled
requires: [dev-chain]
steps:
  - id: now
    read: block

  - id: tender
    use: erc-8414/mint
    with:
      terms: { settleBy: $now.time + 10m }
      funds: 1000

  - wait: { until: $tender.terms.settleBy }

  - name: at settleBy there is no refund
    proves: 8414.refund.gate
    call: TaskToken.reclaimEscrow
    args: [$tender.id]
    reverts: "TaskToken: tender still live"

  - name: funding is still open
    proves: 8414.fund.closed
    call: TaskToken.fundTask
    value: 1
    args: [$tender.id, 1]
    expect: time == tender.terms.settleBy

  - name: a second later there is a refund
    proves: 8414.refund.gate
    send: TaskToken.reclaimEscrow
    args: [$tender.id]
    emits:
      EscrowReclaimed: { funder: $W, amount: 1000 }
    expect: time == tender.terms.settleBy + 1

  - name: the refund has closed funding
    proves: 8414.fund.closed
    call: TaskToken.fundTask
    value: 1
    args: [$tender.id, 1]
    reverts: "TaskToken: refunding"
