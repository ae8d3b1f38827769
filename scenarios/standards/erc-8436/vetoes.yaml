title: A veto body can stop a result, clear it, or stay silent
requires: [dev-chain]
vars:
  body: { kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$G] }
steps:
  # Body a decides; body b holds the veto, so its Yes is a veto and its No a clearance.
  - id: policies
    each: { lenient: PASS_THROUGH, strict: REQUIRE_CLEARANCE }
    proves: 8436.policy.profiles
    use: policy
    with:
      bodies: [$body, $body]
      nodes: [{ op: VETO, target: 1, vetoBody: 1, silence: $item }, { body: 0 }]

  - each:
      vetoed at once: { reports: { b: "Yes" }, status: "No", reason: VETOED, by: b }
      vetoed, then approved: { reports: { b: "Yes", a: "Yes" }, status: "No", reason: VETOED, by: b }
      cleared, still open: { reports: { b: "No" }, status: Pending, reason: NONE }
      cleared, then approved: { reports: { b: "No", a: "Yes" }, status: "Yes", reason: NONE, by: a }
      approved, then cleared: { reports: { a: "Yes", b: "No" }, status: "Yes", reason: NONE, by: b }
      refused, then cleared: { reports: { a: "No", b: "No" }, status: "No", reason: NONE, by: b }
    steps:
      - id: issue
        use: reports
        with: { policy: $policies.strict, reports: $item.reports }

      - name: the node follows the veto body's word
        proves: 8436.veto.outcome
        call: ACDFRegistry.nodeStatus
        args: [$issue.id, 1, 0]
        returns:
          status: $item.status
          reason: $item.reason
          at: $if('by' in item, issue.sent[item.by].time, 0)

  - id: approved
    each: $policies
    use: reports
    with:
      policy: $item
      reports: { a: "Yes" }

  - name: the target is approved
    proves: 8436.veto.open
    call: ACDFRegistry.nodeStatus
    args: [$approved.lenient.id, 1, 1]
    returns: { status: "Yes" }

  - name: the round cannot be settled while a veto is possible
    proves: 8436.veto.open
    each: $approved
    call: ACDFRegistry.settleRound
    args: [$item.id]
    reverts: "ACDF: pending"

  - wait: 2h

  - name: silence lets the approval through, from the veto's close
    proves: 8436.veto.outcome
    call: ACDFRegistry.nodeStatus
    args: [$approved.lenient.id, 1, 0]
    returns: { status: "Yes", reason: NONE, at: $approved.lenient.time + 1h }

  - name: silence gives no decision where the policy wants a clearance
    proves: 8436.veto.outcome
    send: ACDFRegistry.settleRound
    args: [$approved.strict.id]
    emits:
      RoundSettled: { status: NoDecision, reason: NO_CLEARANCE, at: $approved.strict.time + 1h }
      Finalized: { outcomeType: NoDecision, reason: NO_CLEARANCE }
