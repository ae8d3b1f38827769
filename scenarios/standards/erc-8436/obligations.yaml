title: An obligation is before the bodies only once at a time
steps:
  - id: policy
    use: policy

  - id: issue
    use: issue
    with: { policy: $policy }

  - id: obligation
    name: the key is the hash of consumer, obligation and question
    proves: 8436.obligation.scope
    call: ACDFRegistry.obligationKeyOf
    args: [$W, $issue.input.obligationId, $issue.input.question]
    returns: $keccak(abi_encode('address,bytes32,bytes32', W.address, issue.input.obligationId, issue.input.question))

  - name: the issue holds the key
    proves: 8436.obligation.single
    call: ACDFRegistry.activeIssueOf
    args: [$W, $obligation.result]
    returns: $issue.id

  - name: a second issue is refused, even about another subject
    proves: 8436.obligation.single
    call: ACDFRegistry.file
    args: ["$merge(issue.input, { subject: merge(issue.input.subject, { id: 8 }) })"]
    reverts: "ACDF: obligation active"

  - name: an issue with another key is admitted
    proves: 8436.obligation.scope
    each:
      consumer: { consumer: $G }
      obligation: { consumer: $W, obligationId: $issue.id }
      question: { consumer: $W, question: $issue.id }
    send: ACDFRegistry.file
    from: item.consumer
    args: ["$merge(issue.input, item)"]
    emits:
      IssueAdmitted: { effectClass: Binding }

  - use: decide
    with: { issue: $issue }

  - send: ACDFRegistry.settleRound
    args: [$issue.id]

  - id: next
    send: ACDFRegistry.file
    args: [$issue.input]

  - name: once an issue is Final, the next one takes its key
    proves: 8436.obligation.single
    call: ACDFRegistry.activeIssueOf
    args: [$W, $obligation.result]
    returns: $next.event.IssueFiled.issueId
