title: Where the policy allows it, an unacknowledged issue runs on, binding nobody
requires: [dev-chain]
steps:
  - id: policy
    use: policy
    with:
      change: { ackWindow: 10m, allowAdvisory: true }

  - id: issue
    use: issue
    with:
      policy: $policy
      change: { mode: POST_ACK, consumer: $G }

  - wait: { until: $issue.time + 10m }

  - name: an issue is not made Advisory while its consumer can still acknowledge
    proves: 8436.ack.advisory
    call: ACDFRegistry.admitAdvisory
    args: [$issue.id]
    reverts: "ACDF: ack window open"

  - wait: 1s

  - name: an issue that can run as Advisory does not expire
    proves: 8436.ack.expire
    call: ACDFRegistry.expireUnacknowledged
    args: [$issue.id]
    reverts: "ACDF: must admit as advisory"

  - name: anyone admits a lapsed issue as Advisory
    proves: 8436.ack.advisory
    send: ACDFRegistry.admitAdvisory
    from: E
    args: [$issue.id]
    emits:
      IssueAdmitted: { issueId: $issue.id, effectClass: Advisory, consumer: $ZERO_ADDRESS }

  - name: an Advisory issue has no consumer, effects or obligation
    proves: 8436.ack.advisory
    call: ACDFRegistry.getIssue
    args: [$issue.id]
    returns:
      state: Deciding
      effectClass: Advisory
      consumer: $ZERO_ADDRESS
      effectYes: $ZERO_HASH
      effectNo: $ZERO_HASH
      disposition: $ZERO_HASH
      obligationId: $ZERO_HASH
      obligationKey: $ZERO_HASH

  - name: the consumer cannot make it Binding afterwards
    proves: 8436.ack.advisory
    call: ACDFRegistry.acknowledge
    from: G
    args: [$issue.id, $issue.input.effectYes, $issue.input.effectNo, $ZERO_HASH, $issue.id, 0]
    reverts: "ACDF: not awaiting acknowledgment"

  - use: decide
    with: { issue: $issue }

  - send: ACDFRegistry.settleRound
    args: [$issue.id]

  - name: nobody can log an enactment of its result
    proves: 8436.enact.guard
    each: [$G, $W]
    call: ACDFRegistry.recordEnactment
    from: item
    args: [$issue.id, $ZERO_HASH, Enacted, $ZERO_HASH]
    reverts: "ACDF: not the consumer"
