title: Cancellation stops new work, and not the work already delivered
vars:
  resultHash: $sha256(utf8('result'))
steps:
  - id: tender
    use: erc-8414/mint
    with: { funds: 4000 }

  - id: work
    each: [accepted, rejected, proved]
    use: erc-8414/submit
    with: { tender: $tender }

  - name: before it, there is room for a fourth submission
    proves: 8414.cancel.final
    call: TaskToken.submitFulfillment
    args: [$tender.id, $resultHash, ""]
    returns: 4

  - name: the cancellation is logged
    proves: 8414.cancel.final
    send: TaskToken.cancelTask
    from: G
    args: [$tender.id]
    emits:
      TenderCancelled: { tokenId: $tender.id }

  - name: the tender reads as cancelled
    proves: 8414.cancel.final
    call: TaskToken.isTenderCancelled
    args: [$tender.id]
    returns: true

  - name: it takes no submission
    proves: 8414.cancel.final
    call: TaskToken.submitFulfillment
    args: [$tender.id, $resultHash, ""]
    reverts: "TaskToken: cancelled"

  - name: it takes no funding
    proves: 8414.fund.closed
    call: TaskToken.fundTask
    value: 1
    args: [$tender.id, 1]
    reverts: "TaskToken: cancelled"

  - name: the task is the same
    proves: 8414.cancel.final
    call: TaskToken.taskOf
    args: [$tender.id]
    returns: $tender.binding

  - name: the task is not frozen
    proves: 8414.cancel.final
    call: TaskToken.isTaskFrozen
    args: [$tender.id]
    returns: false

  - name: an earlier submission can be accepted
    proves: 8414.cancel.pending
    send: TaskToken.acceptFulfillment
    from: J1
    args: [$tender.id, "$work[0].id"]
    emits:
      FulfillmentAccepted: { submissionId: "$work[0].id" }

  - name: an earlier submission can be rejected
    proves: 8414.cancel.pending
    send: TaskToken.rejectFulfillment
    from: J1
    args: [$tender.id, "$work[1].id"]
    emits:
      FulfillmentRejected: { submissionId: "$work[1].id" }

  - send: HashlockVerifier.commitAnswer
    from: G
    args: [$world.TaskToken, $tender.id, $sha256(utf8('the answer'))]

  - send: TaskToken.setAcceptanceAuthority
    from: J1
    args: [$tender.id, $world.HashlockVerifier]

  - name: an earlier submission can be proved
    proves: 8414.cancel.pending
    send: TaskToken.settleFulfillment
    args: [$tender.id, "$work[2].id", $utf8('the answer')]
    emits:
      FulfillmentAccepted: { submissionId: "$work[2].id" }
