title: Evidence and findings each have their window, and an overdue round is decided by its burden
requires: [dev-chain]
steps:
  - id: court
    use: court

  - id: demanding
    use: court
    with: { burden: NOT_SUSTAINED }

  - id: cases
    each: { unproven: $demanding, found: $court, undecided: $court }
    use: case
    with: { court: $item }

  - let:
      case: $cases.undecided

  - use: find
    with: { case: $cases.found, value: "TRUE" }

  - name: evidence is about a question that exists
    proves: 8471.evidence.window
    call: ADRFDisputeRegistry.submitEvidence
    args: [$case.id, 1, $word(5), "ipfs://exhibit"]
    reverts: { ADRF_BadSubQuestions: [index] }

  - wait: { until: $case.time + 20m - 1 }

  - name: anyone logs evidence in the window's last second
    proves: 8471.evidence.window
    send: ADRFDisputeRegistry.submitEvidence
    from: E
    args: [$case.id, 0, $word(5), "ipfs://exhibit"]
    emits:
      EvidenceSubmitted: { caseId: $case.id, subQuestion: 0, party: $E, commitment: $word(5), uri: "ipfs://exhibit" }

  - wait: 1s

  - name: evidence a second after the window is refused
    proves: 8471.evidence.window
    call: ADRFDisputeRegistry.submitEvidence
    args: [$case.id, 0, $word(5), "ipfs://exhibit"]
    reverts: { ADRF_WindowClosed: [evidence] }

  - wait: { until: $case.time + 2h }

  - name: a finding can be made at the decision deadline
    proves: 8471.resolve.once
    call: ADRFDisputeRegistry.resolveFormal
    args: [$case.id, 0, 0x]
    expect: time == case.time + 2h

  - name: a round is not overdue at its decision deadline
    proves: 8471.decide.burden
    call: ADRFDisputeRegistry.expireDecision
    args: [$case.id]
    reverts: { ADRF_WindowOpen: [decision] }

  - wait: 1s

  - name: no finding is made a second after the decision deadline
    proves: 8471.resolve.once
    call: ADRFDisputeRegistry.resolveFormal
    args: [$case.id, 0, 0x]
    reverts: { ADRF_WindowClosed: [decision] }

  - name: a missing finding times out, and the burden rule decides
    proves: 8471.decide.burden
    each:
      undecided: { result: NoDecision, reason: TIMEOUT }
      unproven: { result: NotSustained, reason: BURDEN_NOT_MET }
    send: ADRFDisputeRegistry.expireDecision
    from: E
    args: ["$cases[key].id"]
    emits:
      FindingRecorded: { subQuestion: 0, value: UNDETERMINED, reason: TIMEOUT, supportKinds: 0 }
      RoundDecided: { round: 1, result: $item.result, reason: $item.reason }

  - name: a finding made in time still counts
    proves: 8471.decide.burden
    send: ADRFDisputeRegistry.expireDecision
    args: [$cases.found.id]
    emits:
      RoundDecided: { result: Sustained, reason: NONE }
    expect: not ('FindingRecorded' in event)
