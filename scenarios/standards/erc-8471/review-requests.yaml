title: A party asks for a review, in time and to the point
needs: [00-profiles]
requires: [dev-chain]
steps:
  - name: with reviews
    when: offers.reviews
    steps:
      - id: court
        use: court
        with:
          track: { maxReviews: 1 }

      - id: case
        use: case
        with: { court: $court, questions: [{}, {}] }

      - name: an undecided round cannot be reviewed
        proves: 8471.review.guard
        call: ADRFDisputeRegistry.requestReview
        args: [$case.id, 1, [0]]
        reverts: { ADRF_WrongState: [$case.id, 2] }

      - use: find
        with: { case: $case, value: "TRUE" }

      - id: decided
        name: a decision opens the review window
        proves: 8471.finalize.window
        send: ADRFDisputeRegistry.decide
        args: [$case.id]
        expect:
          - event.RoundDecided.reviewOpenUntil == time + 10m
          - not ('CaseFinalized' in event)

      - name: the case's clock shows that window
        proves: 8471.finalize.window
        call: ADRFDisputeRegistry.getClock
        args: [$case.id]
        returns: { reviewOpenUntil: $decided.time + 10m }

      - name: a Provisional case has no ruling yet
        proves: 8471.ruling.effect
        call: ADRFDisputeRegistry.getRuling
        args: [$case.id]
        returns: { state: Provisional, result: None, allowedEffect: $ZERO_HASH }

      - name: a Provisional case takes no enactment report
        proves: 8471.enact.guard
        call: ADRFDisputeRegistry.reportEnactment
        from: J1
        args: [$case.id, $court.effects.refund, Enacted, $ZERO_HASH]
        reverts: { ADRF_WrongState: [$case.id, 3] }

      - name: a Provisional case is not resolved or decided further
        proves: 8471.state
        each:
          resolveFormal: $calldata('ADRFDisputeRegistry.resolveFormal', case.id, 1, 0x)
          decide: $calldata('ADRFDisputeRegistry.decide', case.id)
        call: { to: $world.ADRFDisputeRegistry, data: $item }
        reverts: { ADRF_WrongState: [$case.id, 3] }

      - name: a Provisional case holds its key
        proves: 8471.file.exclusive
        call: ADRFDisputeRegistry.file
        args: [$court.bindingId, $case.input]
        reverts: { ADRF_Duplicate: [$case.key, $case.id] }

      - name: a Provisional case still takes evidence
        proves: 8471.evidence.window
        send: ADRFDisputeRegistry.submitEvidence
        args: [$case.id, 1, $ZERO_HASH, ""]
        emits:
          EvidenceSubmitted: { subQuestion: 1 }

      - name: an executor is no party
        proves: 8471.review.guard
        call: ADRFDisputeRegistry.requestReview
        from: J1
        args: [$case.id, 1, [0]]
        reverts: { ADRF_NotParty: [$J1] }

      - name: a review that is not allowed is refused
        proves: 8471.review.guard
        each:
          of no type: { type: 0, targets: [0], error: type }
          of a type outside the policy: { type: 2, targets: [0], error: type }
          of two types: { type: 5, targets: [0], error: type }
          of an allowed and another type: { type: 3, targets: [0], error: type }
          of nothing: { type: 1, targets: [], error: no target }
          beside the point: { type: 1, targets: [1], error: decisive not targeted }
        call: ADRFDisputeRegistry.requestReview
        args: [$case.id, $item.type, $item.targets]
        reverts: { ADRF_ReviewNotAllowed: [$item.error] }

      - name: a review of a question that does not exist is refused
        proves: 8471.strict
        call: ADRFDisputeRegistry.requestReview
        args: [$case.id, 1, [0, 2]]
        reverts: { ADRF_BadSubQuestions: [index] }

      - wait: { until: $decided.time + 10m - 1 }

      - name: either party could ask a second before the window's end
        proves: 8471.review.guard
        each: [$W, $G]
        call: ADRFDisputeRegistry.requestReview
        from: item
        args: [$case.id, 4, [1, 0]]

      - wait: 1s

      - name: the window includes its last second
        proves: 8471.last-second
        call: ADRFDisputeRegistry.requestReview
        args: [$case.id, 1, [0]]

      - name: a case is not finalized in the review window's last second
        proves: 8471.finalize.window
        call: ADRFDisputeRegistry.finalize
        args: [$case.id]
        reverts: { ADRF_WindowOpen: [review] }

      - wait: 1s

      - name: a review a second after the window is refused
        proves: 8471.review.guard
        call: ADRFDisputeRegistry.requestReview
        args: [$case.id, 4, [0]]
        reverts: { ADRF_WindowClosed: [review] }

      - id: closed
        name: anyone finalizes after the review window
        proves: 8471.finalize.window
        send: ADRFDisputeRegistry.finalize
        from: E
        args: [$case.id]
        emits:
          CaseFinalized: { state: Final, result: Sustained, sourceRound: 1, adoptedFromEarlierRound: false }

      - name: the ruling says that the review lapsed
        proves: 8471.finalize.window
        call: ADRFDisputeRegistry.getRuling
        args: [$case.id]
        returns: { closure: REVIEW_LAPSED, decidedAt: $decided.time, finalAt: $closed.time }

      - id: round
        call: ADRFDisputeRegistry.getRound
        args: [$case.id, 1]

      - name: the ruling allows the claim's effect, on the support of its round
        proves: 8471.ruling.effect
        call: ADRFDisputeRegistry.getRuling
        args: [$case.id]
        returns: { allowedEffect: $court.effects.refund, supportKinds: $round.result.supportKinds }

      - name: no window is left open
        proves: 8471.strict
        call: ADRFDisputeRegistry.getClock
        args: [$case.id]
        returns: { reviewOpenUntil: 0 }

      - name: a case is finalized once
        proves: 8471.terminal.frozen
        call: ADRFDisputeRegistry.finalize
        args: [$case.id]
        reverts: { ADRF_WrongState: [$case.id, 4] }
