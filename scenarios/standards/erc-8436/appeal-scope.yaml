title: A policy says which kinds of result can be appealed
requires: [dev-chain]
steps:
  - each:
      a decision, where decisions can: { appealable: 1, status: "No", state: Provisional }
      none, where decisions can: { appealable: 1, status: NoDecision, state: Final }
      a decision, where only none can: { appealable: 2, status: "Yes", state: Final }
      none, where only none can: { appealable: 2, status: NoDecision, state: Provisional }
    steps:
      - id: policy
        proves: 8436.policy.profiles
        use: policy
        with:
          bodies: [{ kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$G] }]
          change: { maxAppeals: 1, appealWindow: 1h, appealable: $item.appealable }

      - id: issue
        use: reports
        with:
          policy: $policy
          reports: { a: $item.status }

      - send: ACDFRegistry.settleRound
        args: [$issue.id]

      - name: only an appealable result waits
        proves: [8436.settle.final, 8436.appeal.window]
        call: ACDFRegistry.getResult
        args: [$issue.id]
        returns: { state: $item.state }
