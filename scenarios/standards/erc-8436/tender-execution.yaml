title: The tender adapter enacts a decision once, and leaves everything else to the tender's clock
requires: [dev-chain]
vars:
  accept: $keccak(utf8('task-tender.acceptFulfillment'))
  reject: $keccak(utf8('task-tender.rejectFulfillment'))
steps:
  - id: policy
    use: policy

  - id: adapter
    deploy: ACDFTaskTenderAdapter
    args: [$world.ACDFRegistry, $world.TaskToken, $policy.id, 1h]

  - name: an issue that is not the adapter's is refused
    proves: 8436.adapter.execute
    call: ACDFTaskTenderAdapter.execute
    at: $adapter
    args: [$policy.id]
    reverts: "ACDFTender: unknown issue"

  - each:
      approved: { approve: true, effect: $accept, status: Accepted }
      refused: { approve: false, effect: $reject, status: Rejected }
    steps:
      - id: case
        use: tender-case
        with: { adapter: $adapter.address }

      - use: decide
        with: { issue: $case, approve: $item.approve }

      - name: a vote is not enacted before it is Final
        proves: 8436.adapter.execute
        send: ACDFTaskTenderAdapter.execute
        at: $adapter
        args: [$case.id]
        reverts: "ACDFTender: not final"

      - name: so the submission still waits
        proves: 8436.relying.result
        call: TaskToken.submissionOf
        args: [$case.submission.tokenId, $case.submission.id]
        returns: { status: Pending }

      - send: ACDFRegistry.settleRound
        args: [$case.id]

      - name: a decided submission gets no second case
        proves: 8436.adapter.once
        call: ACDFTaskTenderAdapter.open
        at: $adapter
        args: [$case.submission.tokenId, $case.submission.id]
        reverts: "ACDFTender: case open or decided"

      - id: enacted
        name: a Final decision is carried out
        proves: 8436.relying.result
        send: ACDFTaskTenderAdapter.execute
        at: $adapter
        from: E
        args: [$case.id]

      - name: the adapter logs it, with who asked
        proves: 8436.adapter.execute
        expect:
          - enacted.event.CaseEnacted.issueId == case.id
          - enacted.event.CaseEnacted.effectId == item.effect
          - enacted.event.EnactmentRecorded.effectId == item.effect
          - enacted.event.EnactmentRecorded.status == 'Enacted'
          - enacted.event.EnactmentRecorded.ref == word(E.address)

      - name: the tender shows it
        proves: 8436.relying.result
        call: TaskToken.submissionOf
        args: [$case.submission.tokenId, $case.submission.id]
        returns: { status: $item.status }

      - id: ruled
        call: ACDFRegistry.getResult
        args: [$case.id]

      - name: the other effect is not logged as enacted
        proves: 8436.relying.result
        call: ACDFRegistry.getEnactment
        args: [$case.id, $adapter, "$if(item.approve, ruled.result.effectNo, ruled.result.effectYes)"]
        expect: result.status != 'Enacted'

      - name: a decision is enacted only once
        proves: 8436.adapter.execute
        call: ACDFTaskTenderAdapter.execute
        at: $adapter
        args: [$case.id]
        reverts: "ACDFTender: already enacted"

      - name: a submission that is ruled on gets no case
        proves: 8436.adapter.open
        call: ACDFTaskTenderAdapter.open
        at: $adapter
        args: [$case.submission.tokenId, $case.submission.id]
        reverts: "ACDFTender: not pending"

  - id: silent
    use: tender-case
    with: { adapter: $adapter.address }

  - wait: 1h

  - send: ACDFRegistry.settleRound
    args: [$silent.id]

  - name: no decision, no enactment
    proves: 8436.adapter.execute
    send: ACDFTaskTenderAdapter.execute
    at: $adapter
    args: [$silent.id]
    reverts: "ACDFTender: no decision; judgment clock governs"

  - name: so the tender's own default stays in force
    proves: 8436.relying.result
    call: TaskToken.submissionOf
    args: [$silent.submission.tokenId, $silent.submission.id]
    returns: { status: Pending }

  - id: reopened
    name: after no decision the submission can be put again
    proves: 8436.adapter.once
    send: ACDFTaskTenderAdapter.open
    at: $adapter
    args: [$silent.submission.tokenId, $silent.submission.id]
    expect: event.CaseOpened.issueId != silent.id

  - let:
      retrial: { id: $reopened.event.CaseOpened.issueId }

  - use: decide
    with: { issue: $retrial, approve: false }

  - send: ACDFRegistry.settleRound
    args: [$retrial.id]

  - wait: 3d

  - name: a rejection after the judgment window is logged as failed, each time
    proves: 8436.adapter.failed
    each: [first, second]
    send: ACDFTaskTenderAdapter.execute
    at: $adapter
    args: [$retrial.id]
    emits:
      CaseEnactmentFailed: { issueId: $retrial.id, effectId: $reject }
      EnactmentRecorded: { effectId: $reject, status: Failed }
    expect: event.EnactmentRecorded.ref == keccak(event.CaseEnactmentFailed.reason)

  - name: the decision stands
    proves: 8436.adapter.failed
    call: ACDFRegistry.getResult
    args: [$retrial.id]
    returns: { state: Final, outcomeType: Decided, outcomeYes: false }
