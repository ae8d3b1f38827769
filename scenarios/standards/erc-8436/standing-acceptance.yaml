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
    proves: 8436.file.strict
    call: ACDFRegistry.registerStandingAcceptance
    args: ["$merge(consent, { policyId: ZERO_HASH })"]
    reverts: "ACDF: unknown policy"

  - name: an acceptance needs both effects
    proves: 8436.file.strict
    each:
      for yes: { effectYes: $ZERO_HASH }
      for no: { effectNo: $ZERO_HASH }
    call: ACDFRegistry.registerStandingAcceptance
    args: ["$merge(consent, item)"]
    reverts: "ACDF: effects required"

  - name: registering returns an id
    proves: 8436.file.unique
    call: ACDFRegistry.registerStandingAcceptance
    from: G
    args: [$consent]
    expect: result != ZERO_HASH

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

  # The filer names W as consumer, and terms of its own.
  - id: filing
    use: filing
    with:
      policy: $policy
      change: { mode: STANDING_ACCEPTANCE, acceptanceId: $acceptance }

  - name: a filing outside the limits is refused
    proves: 8436.standing.limits
    each:
      acceptance: { filer: $J2, change: { acceptanceId: $policy.id }, error: acceptance unavailable }
      policy: { filer: $J2, change: { policyId: $other.id }, error: policy not accepted }
      subject: { filer: $J2, change: { subject: [$run.chainId, $E, 7, $ZERO_HASH] }, error: subject not accepted }
      no subject: { filer: $J2, change: { subject: [1, $ZERO_ADDRESS, 7, $ZERO_HASH] }, error: subject not accepted }
      another question: { filer: $J2, change: { question: $word(1) }, error: question not accepted }
      question: { filer: $J2, change: { question: $ZERO_HASH }, error: question not accepted }
      filer: { filer: $J3, change: {}, error: filer not accepted }
      the consumer itself: { filer: $G, change: {}, error: filer not accepted }
    call: ACDFRegistry.file
    from: item.filer
    args: ["$merge(filing.input, item.change)"]
    reverts: "$concat('ACDF: ', item.error)"

  - name: each listed filer has standing, and need propose no terms
    proves: [8436.standing.limits, 8436.standing.terms]
    each: [$J1, $J2]
    call: ACDFRegistry.file
    from: item
    args:
      - >-
        $merge(filing.input,
        { consumer: ZERO_ADDRESS, effectYes: ZERO_HASH, effectNo: ZERO_HASH, obligationId: ZERO_HASH })

  - name: the filer's deadline is not the consumer's
    proves: 8436.file.strict
    call: ACDFRegistry.file
    from: J2
    args: ["$merge(filing.input, { consumerDeadline: 1 })"]

  - wait: { until: $limits.validUntil - 2 }

  - id: filed
    name: a listed filer gets in a second before the expiry
    proves: 8436.standing.limits
    send: ACDFRegistry.file
    from: J2
    args: [$filing.input]
    emits:
      IssueFiled: { mode: STANDING_ACCEPTANCE, filer: $J2, consumer: $G }
      IssueAdmitted: { effectClass: Binding, consumer: $G, admittedAt: $limits.validUntil - 1 }

  - name: the issue has the consumer's terms, not the filer's
    proves: 8436.standing.terms
    call: ACDFRegistry.getIssue
    args: [$filed.event.IssueFiled.issueId]
    returns: >-
      $merge(terms, { mode: 'STANDING_ACCEPTANCE', consumer: G, filer: J2, acceptanceId: acceptance,
      subject: filing.input.subject, question: filing.input.question })

  - name: an obligation that the consumer named is shared by every subject
    proves: [8436.standing.terms, 8436.obligation.single]
    call: ACDFRegistry.file
    from: J1
    args: ["$merge(filing.input, { subject: [run.chainId, G, 8, ZERO_HASH], obligationId: word(1) })"]
    reverts: "ACDF: obligation active"

  - use: round
    with:
      issue: { id: $filed.event.IssueFiled.issueId }
      status: "Yes"

  - name: the filer cannot log an enactment
    proves: 8436.enact.guard
    call: ACDFRegistry.recordEnactment
    from: J2
    args: [$filed.event.IssueFiled.issueId, $terms.effectYes, Enacted, $ZERO_HASH]
    reverts: "ACDF: not the consumer"

  - id: brief
    send: ACDFRegistry.registerStandingAcceptance
    from: G
    args: ["$merge(consent, { validUntil: filed.time + 1m })"]

  - let:
      last: "$merge(filing.input, { acceptanceId: brief.event.StandingAcceptanceRegistered.acceptanceId })"

  - wait: { until: $filed.time + 1m }

  - name: an acceptance includes its last second
    proves: 8436.last-second
    call: ACDFRegistry.file
    from: J2
    args: [$last]

  - wait: 1s

  - name: a second later the acceptance has expired
    proves: 8436.standing.limits
    call: ACDFRegistry.file
    from: J2
    args: [$last]
    reverts: "ACDF: acceptance expired"
