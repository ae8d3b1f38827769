title: A task's record is backed while the tender can still pay
steps:
  - id: tender
    use: erc-8414/mint

  - id: record
    use: erc-8444/register
    with: { kind: task, target: $world.TaskToken, id: $tender.id }

  - id: unfunded
    use: live-views
    with: { recordId: $record.id }

  - name: it is the holder's, with the task hash as hint
    proves: 8444.task.views
    expect: [unfunded.controller == W.address, unfunded.hint == tender.binding.taskHash]

  - name: with no escrow it is not backed
    proves: 8444.task.backed
    expect: not unfunded.backed

  - send: TaskToken.fundTask
    value: 1000
    args: [$tender.id, 1000]

  - name: with escrow it is
    proves: 8444.task.backed
    call: ARDOnchainRegistry.backed
    args: [$record.id]
    returns: true

  - id: work
    use: erc-8414/submit
    with: { tender: $tender }

  - send: TaskToken.acceptFulfillment
    from: J1
    args: [$tender.id, $work.id]

  - name: paid out, it is not
    proves: 8444.task.backed
    call: ARDOnchainRegistry.backed
    args: [$record.id]
    returns: false

  - send: TaskToken.fundTask
    value: 1000
    args: [$tender.id, 1000]

  - send: TaskToken.cancelTask
    from: G
    args: [$tender.id]

  - name: cancelled with escrow left, it is not
    proves: 8444.task.backed
    call: ARDOnchainRegistry.backed
    args: [$record.id]
    returns: false

  - requires: [dev-chain]
    steps:
      - id: now
        read: block

      - id: dated
        use: erc-8414/mint
        with:
          terms: { submitBy: $now.time + 5m, settleBy: $now.time + 10m }
          funds: 1000

      - id: datedRecord
        use: erc-8444/register
        with: { kind: task, target: $world.TaskToken, id: $dated.id }

      - wait: { until: $dated.terms.settleBy - 1 }

      - name: a second before settleBy, and long after submitBy, it is backed
        proves: 8444.task.backed
        call: ARDOnchainRegistry.backed
        args: [$datedRecord.id]
        returns: true

      - wait: 1s

      - name: at settleBy it is not
        proves: 8444.task.backed
        call: ARDOnchainRegistry.backed
        args: [$datedRecord.id]
        returns: false
