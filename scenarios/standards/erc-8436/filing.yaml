title: A consumer files for itself, and the issue is admitted on terms that then stay
steps:
  - id: policy
    use: policy

  - id: filing
    use: filing
    with: { policy: $policy }

  - name: an unknown policy is refused
    proves: 8436.file.policy
    call: ACDFRegistry.file
    args: ["$merge(filing.input, { policyId: policy.spec.family })"]
    reverts: "ACDF: unknown policy"

  - name: an incomplete filing is refused
    proves: 8436.file.consumer
    each:
      for another consumer: { consumer: $G, error: consumer must file }
      for nobody: { consumer: $ZERO_ADDRESS, error: consumer must file }
      no effect for yes: { effectYes: $ZERO_HASH, error: effects required }
      no effect for no: { effectNo: $ZERO_HASH, error: effects required }
      no obligation: { obligationId: $ZERO_HASH, error: obligation required }
    call: ACDFRegistry.file
    args: ["$merge(filing.input, without(item, 'error'))"]
    reverts: "$concat('ACDF: ', item.error)"

  - id: head
    read: block

  - name: a deadline that just holds the procedure will do
    proves: 8436.admit.deadline
    call: ACDFRegistry.file
    block: $head.block
    args: ["$merge(filing.input, { consumerDeadline: head.time + 1d })"]

  - name: a deadline a second too early is refused
    proves: 8436.admit.deadline
    call: ACDFRegistry.file
    block: $head.block
    args: ["$merge(filing.input, { consumerDeadline: head.time + 1d - 1 })"]
    reverts: "ACDF: insufficient window"

  - name: a deadline that has passed is refused
    proves: 8436.admit.deadline
    call: ACDFRegistry.file
    args: ["$merge(filing.input, { consumerDeadline: 1 })"]
    reverts: "ACDF: insufficient window"

  - name: a consumer need name no disposition
    proves: 8436.file.consumer
    call: ACDFRegistry.file
    args: ["$merge(filing.input, { disposition: ZERO_HASH })"]

  - let:
      input: "$merge(filing.input, { consumerDeadline: head.time + 2d })"

  - name: filing returns an id
    proves: 8436.file.unique
    call: ACDFRegistry.file
    args: [$input]
    expect: result != ZERO_HASH

  - id: filed
    name: the issue is filed, then admitted as Binding
    proves: [8436.file.consumer, 8436.admit.deadline]
    send: ACDFRegistry.file
    args: [$input]
    emits:
      IssueFiled: { policyId: $policy.id, mode: CONSUMER_FILED, filer: $W, consumer: $W }
      IssueAdmitted: { effectClass: Binding, consumer: $W }
    expect:
      - event.IssueAdmitted.issueId == event.IssueFiled.issueId
      - event.IssueAdmitted.admittedAt == time
      - event.IssueAdmitted.hardDeadline == time + 1d

  - let:
      issue: { id: $filed.event.IssueFiled.issueId }
      admission:
        effectClass: Binding
        filer: $W
        obligationKey: $keccak(abi_encode('address,bytes32,bytes32', W.address, input.obligationId, input.question))
        filedAt: $filed.time
        admittedAt: $filed.time
        hardDeadline: $filed.time + 1d
        roundCount: 1

  - name: the issue holds what was filed
    proves: 8436.file.consumer
    call: ACDFRegistry.getIssue
    args: [$issue.id]
    returns: "$merge(input, admission, { state: 'Deciding', outcomeType: 'None', finalAt: 0 })"

  - name: round 1 has started
    proves: 8436.file.consumer
    call: ACDFRegistry.getRound
    args: [$issue.id, 1]
    returns: { startedAt: $filed.time, deadline: $filed.time + 1h, settled: false, status: Pending }

  - each: [0, 2]
    steps:
      - name: a round that has not started has no record
        proves: 8436.round.index
        call: ACDFRegistry.getRound
        args: [$issue.id, $item]
        reverts: "ACDF: round index"

      - name: a round that has not started has no body's value
        proves: 8436.round.index
        call: ACDFRegistry.bodyStatus
        args: [$issue.id, $item, 0]
        reverts: "ACDF: round index"

      - name: a round that has not started has no node's value
        proves: 8436.round.index
        call: ACDFRegistry.nodeStatus
        args: [$issue.id, $item, 0]
        reverts: "ACDF: round index"

  - use: decide
    with: { issue: $issue }

  - send: ACDFRegistry.settleRound
    args: [$issue.id]

  - name: a Final issue still holds what it was admitted with
    proves: 8436.admit.frozen
    call: ACDFRegistry.getIssue
    args: [$issue.id]
    returns: "$merge(input, admission, { state: 'Final' })"

  - id: again
    name: the very same filing gets a new id
    proves: 8436.file.unique
    send: ACDFRegistry.file
    args: [$input]
    expect: event.IssueFiled.issueId != issue.id

  - name: the id comes from the count of filings
    proves: 8436.file.ids
    requires: dev-chain
    skip: if(run.fork, 'needs the logs from before the fork', null)
    logs: ACDFRegistry.IssueFiled
    since: 0
    expect: >-
      again.event.IssueFiled.issueId
      == keccak(abi_encode('uint256,address,uint256', run.chainId, world.ACDFRegistry, len(result)))
