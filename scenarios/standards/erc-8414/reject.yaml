title: A rejection is final, costs nothing and bars nobody
steps:
  - id: tender
    use: erc-8414/mint
    with: { terms: { maxCompletions: 1 }, funds: 1000 }

  - id: work
    use: erc-8414/submit
    with: { tender: $tender }

  - name: the judge rejects
    proves: [8414.reject.final, 8414.accept.authority]
    send: TaskToken.rejectFulfillment
    from: J1
    args: [$tender.id, $work.id]
    emits:
      FulfillmentRejected: { tokenId: $tender.id, submissionId: $work.id }

  - name: the submission is Rejected
    proves: 8414.reject.final
    call: TaskToken.submissionOf
    args: [$tender.id, $work.id]
    returns: { status: Rejected }

  - name: the books show nothing paid and nothing reserved
    proves: 8414.reject.final
    each: { completionsOf: 0, pendingOf: 0, lockedEscrowOf: 0, escrowBalanceOf: 1000 }
    call:
      to: $world.TaskToken
      data: $bytes(selector(concat(key, '(uint256)')), word(tender.id))
    returns: $word(item)

  - id: retry
    use: erc-8414/submit
    with: { tender: $tender }

  - name: the rejected one cannot be accepted after all
    proves: 8414.reject.final
    call: TaskToken.acceptFulfillment
    from: J1
    args: [$tender.id, $work.id]
    reverts: "TaskToken: not pending"

  - name: the same work, submitted again, can
    proves: 8414.reject.final
    send: TaskToken.acceptFulfillment
    from: J1
    args: [$tender.id, $retry.id]
    emits:
      FulfillmentAccepted: { submissionId: 2 }
