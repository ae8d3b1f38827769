title: An appeal that decides nothing keeps the latest decision, or voids it
needs: [00-profiles]
requires: [dev-chain]
steps:
  - name: with appeals
    when: offers.appeals
    steps:
      - id: policies
        each: { preserving: PRESERVE_UNLESS_OVERTURNED, fresh: REQUIRE_FRESH_DECISION }
        use: policy
        with:
          change: { maxAppeals: 2, appealWindow: 10m, appealable: 3, appealMode: $item }

      - each:
          kept twice: { policy: preserving, rounds: ["Yes", NoDecision, NoDecision], source: 1 }
          overturned, then kept: { policy: preserving, rounds: ["Yes", "No", NoDecision], source: 2 }
          decided late: { policy: preserving, rounds: [NoDecision, "No", "Yes"], source: 3 }
          decided afresh: { policy: fresh, rounds: ["No", NoDecision, "Yes"], source: 3 }
        steps:
          - let:
              case: $item

          - id: issue
            use: issue
            with: { policy: "$policies[case.policy]" }

          - id: rounds
            each: [1, 2, 3]
            use: round
            with: { issue: $issue, round: $item, status: "$case.rounds[item - 1]" }

          - name: the latest decision is adopted
            proves: 8436.adopt.preserve
            call: ACDFRegistry.getResult
            args: [$issue.id]
            returns:
              state: Final
              outcomeType: Decided
              outcomeYes: $case.rounds[case.source - 1] == 'Yes'
              reason: NONE
              decidedAt: $rounds[case.source - 1].at
              roundCount: 3
              sourceRound: $case.source
              adoptedFromEarlierRound: $case.source < 3

          - name: the issue's own record agrees
            proves: 8436.adopt.preserve
            call: ACDFRegistry.getIssue
            args: [$issue.id]
            returns:
              state: Final
              roundCount: 3
              sourceRound: $case.source
              decidedAt: $rounds[case.source - 1].at

          - name: the adopted round is announced
            proves: 8436.adopt.preserve
            logs: ACDFRegistry.Finalized
            where: { issueId: $issue.id }
            expect: result.map(e, e.sourceRound) == [case.source]

          - name: each round stays on the record
            proves: 8436.appeal.fresh
            each: [1, 2, 3]
            call: ACDFRegistry.nodeStatus
            args: [$issue.id, $item, 0]
            returns: { status: "$case.rounds[item - 1]", at: "$rounds[item - 1].at" }

      - each: { fresh: "Yes", preserving: NoDecision }
        steps:
          - id: tried
            use: issue
            with: { policy: "$policies[key]" }

          - use: round
            with: { issue: $tried, status: $item }

          - use: round
            with: { issue: $tried, status: NoDecision, round: 2 }

          - wait: 10m

          - send: ACDFRegistry.finalize
            args: [$tried.id]

          - name: with no decision to preserve, or one that was vacated, there is none
            proves: [8436.adopt.preserve, 8436.adopt.fresh]
            call: ACDFRegistry.getResult
            args: [$tried.id]
            returns:
              state: Final
              outcomeType: NoDecision
              outcomeYes: false
              reason: QUORUM_NOT_MET
              roundCount: 2
              adoptedFromEarlierRound: false
            expect: key != 'fresh' or result.sourceRound == 2

      - each: { preserving: { outcome: Decided, source: 1 }, fresh: { outcome: NoDecision, source: 2 } }
        steps:
          - id: abandoned
            use: issue
            with: { policy: "$policies[key]" }

          - use: round
            with: { issue: $abandoned, status: "Yes" }

          - send: ACDFRegistry.appeal
            args: [$abandoned.id]

          - wait: 1d

          - name: the hard deadline ends an appeal by the same rule
            proves: [8436.adopt.preserve, 8436.adopt.fresh]
            send: ACDFRegistry.enforceHardDeadline
            args: [$abandoned.id]
            emits:
              Finalized: { outcomeType: $item.outcome, sourceRound: $item.source }
