title: The bridge imports a council's final word once, with where it came from
requires: [dev-chain]
steps:
  - id: council
    proves: 8436.policy.profiles
    use: council

  - id: court
    proves: 8471.policy.profiles
    use: court
    with:
      track: { decisionWindow: 3h, maxReviews: 1 }
      policy: { methods: [$council.method] }

  # After `ballots`, and an appeal if there is one, every window is left to run out.
  - each:
      approved: { ballots: [true], appeal: false, value: "TRUE", reason: 0 }
      refused: { ballots: [false], appeal: false, value: "FALSE", reason: 0 }
      silent: { ballots: [], appeal: false, value: UNDETERMINED, reason: 1 }
      silent on appeal: { ballots: [true], appeal: true, value: "TRUE", reason: 0 }
    steps:
      - id: case
        use: case
        with: { court: $court, questions: [{ qType: JUDGED }] }

      - id: opened
        send: ADRFDisputeRegistry.openJudgment
        args: [$case.id, 0]

      - let:
          issue: $opened.event.JudgmentOpened.handle
          rounds: { sourceRound: 1, roundCount: "$if(item.appeal, 2, 1)", adoptedFromEarlierRound: $item.appeal }

      - when: len(item.ballots) > 0
        send: ACDFRegistry.castBallot
        from: J1
        args: [$issue, 1, 0, "$item.ballots[0]"]

      - when: item.appeal
        steps:
          - send: ACDFRegistry.settleRound
            args: [$issue]

          - send: ACDFRegistry.appeal
            args: [$issue]

      - wait: 1h

      - name: a result is not imported before it is Final
        proves: 8471.bridge.import
        call: ADRFACDFBridge.importResult
        args: [$case.id, 0]
        reverts: { Bridge_NotFinal: [$issue] }

      - send: ACDFRegistry.settleRound
        args: [$issue]

      - id: outcome
        call: ACDFRegistry.getResult
        args: [$issue]

      - name: anyone imports a Final result, and a decision is logged as enacted
        proves: 8471.bridge.import
        send: ADRFACDFBridge.importResult
        from: E
        args: [$case.id, 0]
        emits:
          ResultImported: "$merge(rounds, { caseId: case.id, subQuestion: 0, issueId: issue, value: item.value })"
        expect: >-
          events.filter(e, e.event == 'EnactmentRecorded' and e.status == 'Enacted').map(e, [e.effectId, e.ref])
          == item.ballots.map(ballot, [keccak(utf8(concat('adrf:finding/', item.value))), case.id])

      - name: the finding is the council's
        proves: 8471.bridge.import
        call: ADRFDisputeRegistry.getFinding
        args: [$case.id, 0]
        returns:
          value: $item.value
          supportKinds: 8
          resultHash: $keccak(abi_encode('IACDFTypes.Result', outcome.result))
          source: >-
            $merge(rounds, { registry: world.ACDFRegistry, issueId: issue, policyId: council.id, reason: item.reason })

      - name: a result is imported once
        proves: 8471.bridge.import
        call: ADRFACDFBridge.importResult
        args: [$case.id, 0]
        reverts: { Bridge_AlreadyImported: [$issue] }

      - send: ADRFDisputeRegistry.decide
        args: [$case.id]

      - name: an imported finding cannot be reviewed
        proves: 8471.bridge.no-review
        call: ADRFDisputeRegistry.requestReview
        args: [$case.id, 1, [0]]
        reverts: { Bridge_ReviewUnavailable: [$issue] }

      - wait: 10m

      - send: ADRFDisputeRegistry.finalize
        args: [$case.id]

      - name: the ruling cites the issue
        proves: 8471.support.provenance
        call: ADRFDisputeRegistry.getRuling
        args: [$case.id]
        returns: { judgment: { issueId: $issue } }
