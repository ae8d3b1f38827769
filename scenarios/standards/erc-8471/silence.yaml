title: On an optimistic track, a claim that nobody answers is decided by silence
needs: [00-profiles]
requires: [dev-chain]
steps:
  - name: with the optimistic track
    when: offers.optimistic
    steps:
      - let:
          reviews: $if(offers.reviews, 1, 0)

      - id: courts
        each: { sustaining: SUSTAIN, dismissing: NOT_SUSTAIN }
        use: court
        with:
          track: { optimistic: true, answerWindow: 15m, silenceRule: $item, maxReviews: $reviews }

      - id: ordinary
        use: court

      - id: cases
        each:
          ordinary: $ordinary
          dismissed: $courts.dismissing
          found: $courts.sustaining
          answered: $courts.sustaining
          silent: $courts.sustaining
        use: case
        with:
          court: $item
          questions: [{}, {}]
          change: { decisive: 1 }

      - let:
          answered: $cases.answered
          silent: $cases.silent

      - use: find
        with: { case: $cases.found, question: 1, value: "FALSE" }

      - use: find
        with: { case: $silent, question: 0, value: "FALSE" }

      - name: the time to answer runs from the admission
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.getClock
        args: [$silent.id]
        returns: { answerDeadline: $silent.time + 15m, answered: false }

      - name: an ordinary track takes no answer
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.answer
        from: G
        args: [$cases.ordinary.id]
        reverts: { ADRF_NotOptimistic: [$cases.ordinary.id] }

      - name: only the respondent answers
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.answer
        args: [$answered.id]
        reverts: { ADRF_NotRespondent: [$W] }

      - wait: { until: $answered.time + 15m - 2 }

      - name: the respondent answers a second before the window's end
        proves: 8471.silence.rule
        send: ADRFDisputeRegistry.answer
        from: G
        args: [$answered.id]
        emits:
          CaseAnswered: { caseId: $answered.id, respondent: $G }

      - name: the answer is on record
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.getClock
        args: [$answered.id]
        returns: { answered: true }

      - name: a case is answered only once
        proves: 8471.strict
        call: ADRFDisputeRegistry.answer
        from: G
        args: [$answered.id]
        reverts: { ADRF_AlreadyAnswered: [$answered.id] }

      - wait: { until: $silent.time + 15m - 1 }

      - name: there is no silence while an answer can come
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.applySilence
        args: [$silent.id]
        reverts: { ADRF_WindowOpen: [answer] }

      - wait: { until: $silent.time + 15m }

      - name: the window includes its last second
        proves: 8471.last-second
        call: ADRFDisputeRegistry.answer
        from: G
        args: [$silent.id]

      - wait: 1s

      - name: an answer a second after the window is refused
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.answer
        from: G
        args: [$silent.id]
        reverts: { ADRF_WindowClosed: [answer] }

      - name: silence does not decide an ordinary case
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.applySilence
        args: [$cases.ordinary.id]
        reverts: { ADRF_NotOptimistic: [$cases.ordinary.id] }

      - name: silence does not decide an answered case
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.applySilence
        args: [$answered.id]
        reverts: { ADRF_AlreadyAnswered: [$answered.id] }

      - name: silence does not decide a case with a decisive finding
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.applySilence
        args: [$cases.found.id]
        reverts: { ADRF_AlreadyResolved: [1] }

      - id: applied
        name: silence decides an unanswered case as the policy says
        proves: 8471.silence.rule
        each: { silent: Sustained, dismissed: NotSustained }
        send: ADRFDisputeRegistry.applySilence
        from: E
        args: ["$cases[key].id"]
        emits:
          RoundDecided: { round: 1, result: $item, reason: SILENCE, bySilence: true }

      - name: the round is on record as decided by silence
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.getRound
        args: [$silent.id, 1]
        returns: { result: Sustained, reason: SILENCE, bySilence: true, supportKinds: 0, at: $applied.silent.time }

      - name: silence decides a case once
        proves: 8471.state
        call: ADRFDisputeRegistry.applySilence
        args: [$silent.id]
        reverts: ADRF_WrongState

      - name: on review
        when: offers.reviews
        steps:
          - send: ADRFDisputeRegistry.requestReview
            from: G
            args: [$silent.id, 1, [1]]

          - name: silence does not decide a review
            proves: 8471.silence.rule
            call: ADRFDisputeRegistry.applySilence
            args: [$silent.id]
            reverts: { ADRF_NotOptimistic: [$silent.id] }

          - use: find
            with: { case: $silent, question: 1, value: "FALSE" }

          - send: ADRFDisputeRegistry.decide
            args: [$silent.id]

          - name: a ruling that overturns silence is on the merits
            proves: 8471.silence.rule
            call: ADRFDisputeRegistry.getRuling
            args: [$silent.id]
            returns: { result: NotSustained, reason: NONE, bySilence: false, supportKinds: 2 }

          - wait: 10m

          - send: ADRFDisputeRegistry.finalize
            args: [$cases.dismissed.id]

      - name: a ruling by silence says so, and claims no support
        proves: 8471.silence.rule
        call: ADRFDisputeRegistry.getRuling
        args: [$cases.dismissed.id]
        returns:
          result: NotSustained
          reason: SILENCE
          bySilence: true
          supportKinds: 0
          allowedEffect: $courts.dismissing.effects.release
          decidedAt: $applied.dismissed.time
