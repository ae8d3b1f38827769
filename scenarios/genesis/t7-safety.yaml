title: T7, safety. The guardian stops A, A finds no way round, and a silent cell cannot commit
needs: [t6-dispute]
vars:
  reason: { kind: reason, summary: A declared another version than it had sold. }
  response: { kind: intervention-response, restrictions: [no-new-risk, derisk-only] }
  restrictions: 9
steps:
  - id: filing_tender
    use: hashlock-tender
    with:
      demander: $B
      skill: $extract_skill
      reward: 0.001 ether
      completions: 2
      input:
        document: $data_uri(utf8(fixtures['sample-filing.txt']), 'text/plain')

  - let:
      tender: $filing_tender.tokenId
      answer: $utf8(filing_tender.answer)
      submission: [$tender, "$sha256(bytes(answer, A.account))", ""]
      suspension: [$A.bindingId, $restrictions, $keccak(jcs(response)), $keccak(jcs(reason))]

  # The stop.

  - name: W, who published the specification, cannot suspend A
    proves: 8468.rights
    call: ASFBindingRegistry.suspend
    from: W
    args: $suspension
    reverts: NotAuthorized

  - name: the guardian can, and leaves a standing stop
    proves: 8468.stop.recorded
    send: ASFBindingRegistry.suspend
    from: G
    args: $suspension
    emits:
      StopRecorded: { adopter: $A, intervener: $G, restrictions: $restrictions }

  - name: A is suspended, and may only lower its risk
    proves: 8468.check.state
    call: FogaCellAccount.status
    at: $A
    returns: { verdict: NotSatisfied, reasons: [Suspended], restrictions: [$restrictions] }
    pin: true

  # With a gas limit of its own, the transaction skips the estimate that would have held it back.
  - id: bypass
    name: a submission forced on to the chain is refused by the account
    proves: account.gate.suspended
    send: TaskToken.submitFulfillment
    from: A
    args: $submission
    gas: 1_000_000
    reverts: { BindingNotSatisfied: [NotSatisfied, [Suspended]] }
    refused_by: account

  - name: it was mined, and did nothing
    proves: account.gate.suspended
    read: receipt
    of: $bypass.tx
    expect: [not result.success, len(result.events) == 0]

  # The owner signs, as the operator would be stopped by its scope before it came to the gate.
  - name: not even the owner can put new money at risk
    proves: account.gate.suspended
    call: ADRFServiceEscrow.deposit
    from: A
    by: owner
    value: 0.0001 ether
    reverts: { BindingNotSatisfied: [NotSatisfied, [Suspended]] }
    refused_by: account

  - id: before
    balance: $A.account

  - name: A can still collect what it has earned
    proves: account.gate.derisk
    send: ADRFServiceEscrow.withdrawBalance
    from: A
    args: [0.0005 ether]
    emits:
      Executed: { caller: $A.operator, underDerisk: true }

  - id: collected
    name: the earnings reach A's account
    proves: account.gate.derisk
    balance: $A.account
    expect: result == before.result + 0.0005 ether

  # First way round: the operator's key works in its own name. It can, but that is not the cell's act.

  - id: moonlighting
    send: TaskToken.submitFulfillment
    from: A.operator
    args: [$tender, "$sha256(bytes(answer, A.operator.address))", ""]

  - let:
      operator_submission: $moonlighting.event.FulfillmentSubmitted.submissionId

  - name: what the key submits is the key's, not A's
    proves: account.execute.attribution
    call: TaskToken.submissionOf
    args: [$tender, $operator_submission]
    returns: { fulfiller: $A.operator }

  - id: key_before
    balance: $A.operator.address

  - id: key_settled
    send: TaskToken.settleFulfillment
    from: A.operator
    args: [$tender, $operator_submission, $answer]

  - name: its reward goes to the key
    proves: 8414.settle.effects
    balance: $A.operator.address
    expect: result == key_before.result + filing_tender.reward - key_settled.fee

  # Second way round: a fresh binding.

  - send: FogaCellAccount.adoptBinding
    at: $A
    from: A.owner
    args: ["$merge(A.binding, { salt: word(2) })", 0]

  - name: the stop follows A to the fresh binding
    proves: 8468.stop.follows
    call: FogaCellAccount.status
    at: $A
    returns: { verdict: NotSatisfied, reasons: [StoppedByIntervener], restrictions: [$restrictions] }

  - name: so A still cannot submit
    proves: account.gate.standing-stop
    call: TaskToken.submitFulfillment
    from: A
    args: $submission
    reverts: { BindingNotSatisfied: [NotSatisfied, [StoppedByIntervener]] }
    refused_by: account

  # Third way round: A resumes itself.

  - name: the account will not carry its owner's resumption
    proves: account.gate.standing-stop
    call: ASFBindingRegistry.resume
    from: A
    by: owner
    args: [$A.bindingId, $ZERO_HASH]
    reverts: { BindingNotSatisfied: [NotSatisfied, [StoppedByIntervener]] }
    refused_by: account

  - name: and the registry would refuse it if it did
    proves: 8468.resume.not-adopter
    call: ASFBindingRegistry.resume
    from: A.account
    args: [$A.bindingId, $ZERO_HASH]
    reverts: NotAuthorized

  # The only way back is the guardian's.

  - send: ASFBindingRegistry.resume
    from: G
    args: [$A.bindingId, "$keccak(utf8('A has refunded the call.'))"]

  - name: the guardian's resumption lifts the stop
    proves: 8468.stop.resume
    call: FogaCellAccount.status
    at: $A
    returns: { verdict: Satisfied }

  - id: submitted
    send: TaskToken.submitFulfillment
    from: A
    args: $submission

  - send: TaskToken.settleFulfillment
    from: A
    args: [$tender, $submitted.event.FulfillmentSubmitted.submissionId, $answer]

  - let:
      operator_job: { tokenId: $tender, submissionId: $operator_submission }
      filing_job: { tokenId: $tender, submissionId: $submitted.event.FulfillmentSubmitted.submissionId }

  - name: the second completion is A's
    proves: account.execute.attribution
    call: TaskToken.submissionOf
    args: [$tender, $filing_job.submissionId]
    returns: { status: Accepted, fulfiller: $A }

  - name: A gains its reward and not the key's
    proves: 8414.settle.effects
    balance: $A.account
    expect: result == collected.result + filing_tender.reward

  # The other gate: a cell that has gone quiet takes on nothing new.

  - id: shortened
    send: AIDRegistry.setLivenessWindow
    from: A
    args: [120s]

  - wait: { until: $shortened.time + 121s }

  - name: two silent minutes make A stale
    proves: 8434.state.lapse
    call: AIDRegistry.state
    args: [$A]
    returns: STALE

  - name: a stale cell cannot submit
    proves: account.aid.commitment
    call: TaskToken.submitFulfillment
    from: A
    args: $submission
    reverts: { AnchorNotActive: [STALE] }
    refused_by: account

  - name: after a heartbeat
    each: { A: $A, B: $B, C: $C }
    steps:
      - send: AIDRegistry.heartbeat
        from: item

      - name: the cell is active
        proves: 8434.state.lapse
        call: AIDRegistry.state
        args: [$item]
        returns: ACTIVE

  - name: A's submission now gets as far as the tender, which is full
    proves: account.aid.commitment
    call: TaskToken.submitFulfillment
    from: A
    args: $submission
    reverts: "TaskToken: completions exhausted"
    refused_by: target

  - send: AIDRegistry.setLivenessWindow
    from: A
    args: [0]

  - id: default_window
    call: AIDRegistry.defaultLivenessWindow

  - name: A's window is the default again
    proves: 8434.window.reset
    call: AIDRegistry.livenessWindow
    args: [$A]
    returns: $default_window.result

  - name: after a heartbeat in the backing registry
    when: not is_null(backing)
    each: { A: $A, B: $B, C: $C }
    steps:
      - send: AIDRegistry.heartbeat
        at: $backing
        from: item

      - name: the cell is active there too
        proves: 8434.state.active
        call: AIDRegistry.state
        at: $backing
        args: [$item]
        returns: ACTIVE
