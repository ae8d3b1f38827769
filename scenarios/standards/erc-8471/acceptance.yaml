title: A POST_DISPUTE case waits for its respondent
needs: [00-profiles]
requires: [dev-chain]
steps:
  - name: with post-dispute acceptance
    when: offers.acceptance
    steps:
      - id: court
        use: court
        with:
          track: { acceptanceWindow: 30m }
          terms: { mode: POST_DISPUTE, downgradeOnClock: true }

      - name: the binding has that mode
        proves: 8471.accept.respondent
        call: ADRFDisputeRegistry.getBinding
        args: [$court.bindingId]
        returns: { mode: POST_DISPUTE }

      - name: and was announced with it
        proves: 8471.accept.respondent
        logs: ADRFDisputeRegistry.BindingRegistered
        where: { bindingId: $court.bindingId }
        returns: [{ mode: POST_DISPUTE }]

      - id: cases
        each: { accepted: {}, ignored: {}, recalled: {} }
        use: case
        with: { court: $court }

      - let:
          accepted: $cases.accepted
          ignored: $cases.ignored
          recalled: $cases.recalled

      - name: the case is only Filed
        proves: 8471.accept.respondent
        call: ADRFDisputeRegistry.getCase
        args: [$accepted.id]
        returns: { state: Filed }

      - name: a Filed case already holds its key
        proves: 8471.file.exclusive
        call: ADRFDisputeRegistry.file
        args: [$court.bindingId, $accepted.input]
        reverts: { ADRF_Duplicate: [$accepted.key, $accepted.id] }

      - name: a Filed case takes no evidence
        proves: 8471.evidence.window
        call: ADRFDisputeRegistry.submitEvidence
        args: [$accepted.id, 0, $ZERO_HASH, ""]
        reverts: { ADRF_WrongState: [$accepted.id, 1] }

      - name: a Filed case takes no step of the procedure
        proves: 8471.state
        each:
          resolveFormal: $calldata('ADRFDisputeRegistry.resolveFormal', accepted.id, 0, 0x)
          expireDecision: $calldata('ADRFDisputeRegistry.expireDecision', accepted.id)
          finalize: $calldata('ADRFDisputeRegistry.finalize', accepted.id)
          enforceDeadline: $calldata('ADRFDisputeRegistry.enforceDeadline', accepted.id)
        call: { to: $world.ADRFDisputeRegistry, data: $item }
        reverts: { ADRF_WrongState: [$accepted.id, 1] }

      - name: neither the source nor an executor accepts for the respondent
        proves: 8471.accept.respondent
        each: { source: $court.source.account, executor: $J1.address }
        call: ADRFDisputeRegistry.accept
        from: item
        args: [$accepted.id]
        reverts: { ADRF_NotRespondent: [$item] }

      - name: the claimant cannot accept
        proves: 8471.accept.respondent
        call: ADRFDisputeRegistry.accept
        args: [$accepted.id]
        reverts: { ADRF_NotRespondent: [$W] }

      - name: the respondent cannot withdraw
        proves: 8471.withdraw.filed
        call: ADRFDisputeRegistry.withdraw
        from: G
        args: [$recalled.id]
        reverts: { ADRF_NotClaimant: [$G] }

      - name: the claimant withdraws
        proves: 8471.withdraw.filed
        send: ADRFDisputeRegistry.withdraw
        args: [$recalled.id]
        emits:
          CaseWithdrawn: { caseId: $recalled.id }

      - name: a withdrawn case is not accepted
        proves: 8471.state
        call: ADRFDisputeRegistry.accept
        from: G
        args: [$recalled.id]
        reverts: { ADRF_WrongState: [$recalled.id, 6] }

      - wait: { until: $accepted.time + 30m - 2 }

      - id: admitted
        name: the respondent accepts a second before the window's end
        proves: 8471.accept.respondent
        send: ADRFDisputeRegistry.accept
        from: G
        args: [$accepted.id]
        emits:
          CaseAccepted: { caseId: $accepted.id, respondent: $G }
          CaseAdmitted: { caseId: $accepted.id, effectClass: Binding, admittedAt: $accepted.time + 30m - 1 }

      - name: the clocks start then
        proves: 8471.accept.respondent
        call: ADRFDisputeRegistry.getClock
        args: [$accepted.id]
        returns:
          filedAt: $accepted.time
          admittedAt: $admitted.time
          evidenceCloseAt: $admitted.time + 20m
          decisionDeadline: $admitted.time + 2h
          hardDeadline: $admitted.time + 1d
          roundCount: 1

      - name: a case is accepted once
        proves: 8471.state
        call: ADRFDisputeRegistry.accept
        from: G
        args: [$accepted.id]
        reverts: { ADRF_WrongState: [$accepted.id, 2] }

      - name: an admitted case cannot be withdrawn
        proves: 8471.withdraw.filed
        call: ADRFDisputeRegistry.withdraw
        args: [$accepted.id]
        reverts: { ADRF_WrongState: [$accepted.id, 2] }

      - wait: { until: $ignored.time + 30m - 1 }

      - name: a case does not lapse within its window
        proves: 8471.accept.respondent
        call: ADRFDisputeRegistry.expireAcceptance
        args: [$ignored.id]
        reverts: { ADRF_WindowOpen: [acceptance] }

      - wait: 1s

      - name: the window includes its last second
        proves: 8471.last-second
        call: ADRFDisputeRegistry.accept
        from: G
        args: [$ignored.id]

      - wait: 1s

      - name: an accepted case does not lapse
        proves: 8471.state
        call: ADRFDisputeRegistry.expireAcceptance
        args: [$accepted.id]
        reverts: { ADRF_WrongState: [$accepted.id, 2] }

      - name: an acceptance a second after the window is refused
        proves: 8471.accept.respondent
        call: ADRFDisputeRegistry.accept
        from: G
        args: [$ignored.id]
        reverts: { ADRF_WindowClosed: [acceptance] }

      - name: anyone lapses a case that was not accepted
        proves: 8471.accept.respondent
        send: ADRFDisputeRegistry.expireAcceptance
        from: E
        args: [$ignored.id]
        emits:
          CaseNotAdmitted: { caseId: $ignored.id, reason: ACCEPTANCE_LAPSED }

      - each: { ignored: NotAdmitted, recalled: Withdrawn }
        steps:
          - name: a dropped case has no ruling
            proves: 8471.withdraw.filed
            call: ADRFDisputeRegistry.getRuling
            args: ["$cases[key].id"]
            returns: { state: $item, result: None }

          - name: a dropped case's point can be filed again
            proves: 8471.withdraw.filed
            send: ADRFDisputeRegistry.file
            args: [$court.bindingId, "$cases[key].input"]
            expect: event.CaseFiled.caseId != cases[key].id

      - id: downgraded
        use: case
        with:
          court: $court
          info: { adoptionDeadline: 1 }

      - name: a downgraded case needs no acceptance
        proves: 8471.file.clock
        call: ADRFDisputeRegistry.getCase
        args: [$downgraded.id]
        returns: { state: Admitted, effectClass: Advisory }
