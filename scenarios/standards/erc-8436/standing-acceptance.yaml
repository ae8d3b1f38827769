title: A consumer consents in advance, on its own terms and within its own limits
requires: [dev-chain]
steps:
  - id: policy
    use: policy

  - id: other
    use: policy

  - id: head
    read: block

  - let:
      terms:
        effectYes: $keccak(utf8('their yes'))
        effectNo: $keccak(utf8('their no'))
        disposition: $keccak(utf8('their silence'))
        obligationId: $policy.id
      limits:
        policyId: $policy.id
        subjectTarget: $G
        question: $keccak(utf8('question'))
        filers: [$J1, $J2]
        validUntil: $head.time + 10m
      consent: $merge(terms, limits)

  - name: an acceptance needs a known policy
    proves: 8436.file.policy
    call: ACDFRegistry.registerStandingAcceptance
    args: ["$merge(consent, { policyId: ZERO_HASH })"]
    reverts: "ACDF: unknown policy"

  - name: an acceptance needs both effects
    proves: 8436.standing.terms
    each:
      for yes: { effectYes: $ZERO_HASH }
      for no: { effectNo: $ZERO_HASH }
    call: ACDFRegistry.registerStandingAcceptance
    args: ["$merge(consent, item)"]
    reverts: "ACDF: effects required"

  - id: given
    name: whoever registers it is the consumer
    proves: 8436.standing.terms
    send: ACDFRegistry.registerStandingAcceptance
    from: G
    args: [$consent]
    emits:
      StandingAcceptanceRegistered: { consumer: $G, policyId: $policy.id }

  - let:
      acceptance: $given.event.StandingAcceptanceRegistered.acceptanceId

  # The filer names W as consumer, terms of its own, and a deadline long past.
  - id: filing
    use: filing
    with:
      policy: $policy
      change: { mode: STANDING_ACCEPTANCE, acceptanceId: $acceptance, consumerDeadline: 1 }

  - name: a filing outside the limits is refused
    proves: 8436.standing.limits
    each:
      acceptance: { filer: $J2, change: { acceptanceId: $policy.id }, error: acceptance unavailable }
      policy: { filer: $J2, change: { policyId: $other.id }, error: policy not accepted }
      subject: { filer: $J2, change: { subject: [1, $E, 7, $ZERO_HASH] }, error: subject not accepted }
      question: { filer: $J2, change: { question: $ZERO_HASH }, error: question not accepted }
      filer: { filer: $J3, change: {}, error: filer not accepted }
    call: ACDFRegistry.file
    from: item.filer
    args: ["$merge(filing.input, item.change)"]
    reverts: "$concat('ACDF: ', item.error)"

  - wait: { until: $limits.validUntil - 1 }

  - id: filed
    name: a listed filer gets in at the last second
    proves: 8436.standing.limits
    send: ACDFRegistry.file
    from: J2
    args: [$filing.input]
    emits:
      IssueFiled: { mode: STANDING_ACCEPTANCE, filer: $J2, consumer: $G }
      IssueAdmitted: { effectClass: Binding, consumer: $G, admittedAt: $limits.validUntil }

  - name: the issue has the consumer's terms, not the filer's
    proves: 8436.standing.terms
    call: ACDFRegistry.getIssue
    args: [$filed.event.IssueFiled.issueId]
    returns: >-
      $merge(terms, { mode: 'STANDING_ACCEPTANCE', consumer: G, filer: J2, acceptanceId: acceptance,
      consumerDeadline: 0 })

  - wait: 1s

  - name: a second later the acceptance has expired
    proves: 8436.standing.limits
    call: ACDFRegistry.file
    from: J2
    args: [$filing.input]
    reverts: "ACDF: acceptance expired"
