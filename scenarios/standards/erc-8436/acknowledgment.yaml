title: A POST_ACK issue waits for its consumer, who sets the terms
requires: [dev-chain]
vars:
  terms:
    effectYes: $keccak(utf8('their yes'))
    effectNo: $keccak(utf8('their no'))
    disposition: $keccak(utf8('their silence'))
steps:
  - id: policy
    use: policy
    with:
      change: { ackWindow: 10m }

  - id: closed
    use: policy

  - id: issue
    use: issue
    with:
      policy: $policy
      filer: $E
      change: { mode: POST_ACK, consumer: $G, effectNo: $ZERO_HASH, consumerDeadline: 1 }

  - name: a filing is refused
    proves: 8436.ack.file
    each:
      under a policy without the window: { policyId: $closed.id, error: POST_ACK disabled }
      without a consumer: { consumer: $ZERO_ADDRESS, error: consumer required }
    call: ACDFRegistry.file
    from: E
    args: ["$merge(issue.input, without(item, 'error'))"]
    reverts: "$concat('ACDF: ', item.error)"

  - name: the issue is Filed, with no round
    proves: 8436.ack.file
    call: ACDFRegistry.getIssue
    args: [$issue.id]
    returns: "$merge(issue.input, { state: 'Filed', filer: E, roundCount: 0, admittedAt: 0, consumerDeadline: 0 })"

  - name: a Filed issue takes no ballot
    proves: 8436.ack.file
    call: ACDFRegistry.castBallot
    from: J1
    args: [$issue.id, 1, 0, true]
    reverts: "ACDF: not deciding"

  - name: a Filed issue takes evidence
    proves: 8436.evidence
    send: ACDFRegistry.submitEvidence
    args: [$issue.id, "ipfs://early"]
    emits:
      Evidence: { issueId: $issue.id }

  - let:
      final: "$merge(terms, { obligationId: policy.id, consumerDeadline: issue.time + 2d })"
      word: "$merge({ issueId: issue.id }, final)"

  - name: an acknowledgment is refused
    proves: 8436.ack.consumer
    each:
      from the filer: { sender: $E, change: {}, error: not the named consumer }
      without an effect: { sender: $G, change: { effectYes: $ZERO_HASH }, error: effects required }
      without an obligation: { sender: $G, change: { obligationId: $ZERO_HASH }, error: obligation required }
      with too little time: { sender: $G, change: { consumerDeadline: $issue.time + 1h }, error: insufficient window }
    call: ACDFRegistry.acknowledge
    from: item.sender
    args: $merge(word, item.change)
    reverts: "$concat('ACDF: ', item.error)"

  - id: late
    use: issue
    with:
      policy: $policy
      change: { mode: POST_ACK, consumer: $G }

  - wait: { until: $issue.time + 10m - 1 }

  - id: acknowledged
    name: the consumer acknowledges at the last second
    proves: 8436.ack.consumer
    send: ACDFRegistry.acknowledge
    from: G
    args: $word
    emits:
      IssueAcknowledged: { issueId: $issue.id, consumer: $G }
      IssueAdmitted: { issueId: $issue.id, effectClass: Binding, admittedAt: $issue.time + 10m }

  - name: the consumer's terms replace the filer's, and the clock starts then
    proves: 8436.ack.consumer
    call: ACDFRegistry.getIssue
    args: [$issue.id]
    returns: "$merge(final, { state: 'Deciding', effectClass: 'Binding', hardDeadline: acknowledged.time + 1d })"

  - name: an issue is acknowledged only once
    proves: 8436.ack.consumer
    call: ACDFRegistry.acknowledge
    from: G
    args: $word
    reverts: "ACDF: not awaiting acknowledgment"

  - name: the filer can no longer withdraw
    proves: 8436.withdraw
    call: ACDFRegistry.withdraw
    from: E
    args: [$issue.id]
    reverts: "ACDF: not withdrawable"

  - wait: { until: $late.time + 10m + 1 }

  - name: a second after the window it is too late
    proves: 8436.ack.consumer
    call: ACDFRegistry.acknowledge
    from: G
    args: "$merge(word, { issueId: late.id, obligationId: late.id })"
    reverts: "ACDF: ack window closed"

  - id: own
    use: issue
    with: { policy: $policy }

  - name: an issue of another mode is not acknowledged
    proves: 8436.ack.consumer
    call: ACDFRegistry.acknowledge
    args: "$merge(word, { issueId: own.id })"
    reverts: "ACDF: not POST_ACK"
