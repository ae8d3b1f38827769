title: ALL, ANY and KOFM take their value, and its instant, from their children
vars:
  body: { kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$G] }
steps:
  - id: policies
    each: { all: ALL, any: ANY, two: KOFM }
    proves: 8436.policy.profiles
    use: policy
    with:
      bodies: [$body, $body, $body]
      nodes: [{ op: $item, k: 2, children: [1, 2, 3] }, { body: 0 }, { body: 1 }, { body: 2 }]

  # `by` names the report that settles the matter, which need not be the last.
  - each:
      all, one open: { policy: all, reports: { a: "Yes", b: "Yes" }, status: Pending }
      all, approved: { policy: all, reports: { c: "Yes", a: "Yes", b: "Yes" }, status: "Yes", by: b }
      all, refused: { policy: all, reports: { b: "No", a: "No", c: "No" }, status: "No", by: b }
      all, undecided: { policy: all, reports: { a: NoDecision, c: "Yes", b: "Yes" }, status: NoDecision, by: b }
      any, one open: { policy: any, reports: { b: "No", c: "No" }, status: Pending }
      any, approved: { policy: any, reports: { b: "Yes", a: "Yes" }, status: "Yes", by: b }
      any, refused: { policy: any, reports: { a: "No", b: "No", c: "No" }, status: "No", by: c }
      two, split: { policy: two, reports: { a: "Yes", c: "No" }, status: Pending }
      two, approved: { policy: two, reports: { c: "Yes", b: "Yes", a: "Yes" }, status: "Yes", by: b }
      two, approved late: { policy: two, reports: { a: "Yes", b: "No", c: "Yes" }, status: "Yes", by: c }
      two, refused: { policy: two, reports: { c: "No", a: "No" }, status: "No", by: a }
      two, undecided: { policy: two, reports: { b: "Yes", c: "No", a: NoDecision }, status: NoDecision, by: a }
    steps:
      - id: issue
        use: reports
        with:
          policy: $policies[item.policy]
          reports: $item.reports

      - name: the root follows its children
        proves: 8436.compose
        call: ACDFRegistry.nodeStatus
        args: [$issue.id, 1, 0]
        returns:
          status: $item.status
          reason: $if(item.status == 'NoDecision', 'NOT_REACHED', 'NONE')
          at: $if('by' in item, issue.sent[item.by].time, 0)

  - id: deepest
    requires: dev-chain
    proves: 8436.policy.profiles
    use: policy
    with:
      bodies: [$body]
      nodes: "$range(63).map(i, { op: 'ALL', children: [i + 1] }) + [{ body: 0 }]"

  - id: deep
    use: reports
    with:
      policy: $deepest
      reports: { a: "No" }

  - name: a value rises through the deepest tree allowed
    proves: 8436.compose
    send: ACDFRegistry.settleRound
    args: [$deep.id]
    emits:
      RoundSettled: { status: "No", at: $deep.sent.a.time }
      Finalized: { outcomeType: Decided, outcomeYes: false }
