title: Findings decide each round of a case, and the rounds its ruling
vars:
  parties: [$W, $G, $E]
  running: [Admitted, Provisional]
  reviewed: { maxReviews: 2, maxTotalDuration: 380m }
  optimistic: { optimistic: true, answerWindow: 15m }
  # For each question, its premises and their values, and all that a review of it clears. The decisive one rests on its `grounds`.
  shapes:
    single: { decisive: 0, grounds: [0], premises: [[]], values: [[]], cleared: [[0]] }
    chain: { decisive: 0, grounds: [0, 1, 2], premises: [[1], [2], []], values: [["TRUE"], ["FALSE"], []], cleared: [[0], [0, 1], [0, 1, 2]] }
    fork: { decisive: 2, grounds: [0, 2, 3], premises: [[], [], [0, 3], []], values: [[], [], ["TRUE", "FALSE"], []], cleared: [[0, 2], [1], [2], [2, 3]] }
  case: { state: None }
  other: $case
  now: 0
steps:
  - id: drafts
    each:
      plain: {}
      burdened: { burden: NOT_SUSTAINED }
      preserving: { track: $reviewed }
      vacating: { track: "$merge(reviewed, { reviewMode: 'REQUIRE_FRESH_DECISION' })" }
      evidenced: { types: [FORMAL, EVIDENCED] }
      every type: { types: [FORMAL, EVIDENCED, JUDGED], track: $reviewed }
      judged: { types: [JUDGED], burden: NOT_SUSTAINED, track: { maxReviews: 1, reviewMode: REQUIRE_FRESH_DECISION } }
      sustaining: { track: "$merge(optimistic, reviewed, { silenceRule: 'SUSTAIN' })" }
      dismissing: { track: "$merge(optimistic, { silenceRule: 'NOT_SUSTAIN' })" }
    use: draft
    with: $item

  # A registry may refuse the policies of an optional profile. One that it takes, it has to run.
  - id: offered
    each: $drafts
    send: ADRFPolicyRegistry.registerPolicy
    args: [$item.spec]
    may_revert: true

  - id: court
    use: court
actions:
  - name: file
    when: case.state not in running
    weight: 8
    draw: &any-case
      name: $keys(offered).filter(name, offered[name].success)
      form: [single, single, chain, fork]
      turn: [0, 1, 2]
      breach: [{ proposition: $keccak(utf8('breach')), when: "TRUE" }, { proposition: $keccak(utf8('duty')), when: "FALSE" }]
    steps: &file
      - id: bound
        send: ADRFDisputeRegistry.bind
        from: court.source
        args: ["$put(court.terms, 'policyId', offered[name].event.PolicyRegistered.policyId)"]

      - let:
          spec: $drafts[name].spec
          shape: $shapes[form]
          methods: $range(len(shape.premises)).map(q, nth(spec.methods, q + turn))

      - id: filed
        use: case
        with:
          court: $put(court, 'bindingId', bound.event.BindingRegistered.bindingId)
          change: { decisive: $shape.decisive, supportsWhen: $breach.when }
          questions: >-
            $range(len(methods)).map(q, { proposition: if(q == shape.decisive, breach.proposition, word(q + 1)),
            qType: methods[q].qType, dependsOn: shape.premises[q], requiredValues: shape.values[q] })

      - let:
          other: $case
          case: >-
            $merge(shape, { id: filed.id, key: filed.key, claim: filed.input, track: spec.track, method: drafts[name].method, state: 'Admitted',
            burdens: methods.map(it, it.onUndetermined), findings: methods.map(it, { resolved: false }), opened: [], rounds: [], answered: false,
            ruling: { result: 'None' }, until: 0, answerDeadline: filed.time + spec.track.answerWindow,
            clock: { admittedAt: filed.time, roundCount: 1, reviewsUsed: 0, evidenceCloseAt: filed.time + spec.track.evidenceWindow,
            decisionDeadline: filed.time + spec.track.decisionWindow, hardDeadline: filed.time + spec.track.maxTotalDuration } })

  - name: file another beside it
    when: case.state in running and other.state == 'None'
    draw: *any-case
    steps: *file

  - name: turn to the other case
    when: other.state in running
    steps:
      - wait: 1s

      - let:
          both: [$case, $other]
          case: $both[1]
          other: $both[0]

  - name: resolve a question
    when: case.state != 'None'
    weight: 14
    draw:
      q: >-
        $range(len(case.findings)) + flatten(range(len(case.findings)).map(q,
        if(case.findings[q].resolved or case.premises[q].count(p, not case.findings[p].resolved) > 0, [], [q, q, q, q, q])))
      value: ["TRUE", "TRUE", "FALSE", "FALSE", UNDETERMINED]
      support: [1, 4, 6, 13]
      slip: [none, none, none, none, none, none, none, none, none, type, word, order]
      aim: $range(20).map(i, now) + [-1, 1].map(by, case.clock.decisionDeadline + by)
    steps:
      - let:
          question: $case.claim.subQuestions[q]
          as: $if(slip == 'type', ['FORMAL', 'EVIDENCED', 'JUDGED'].filter(it, it != question.qType)[support % 2], question.qType)
          primed: $as == 'FORMAL' and not case.findings[q].resolved
          soonest: $now + if(primed, 1, 0)
          moment: $max(aim, soonest)
          opens: $as == 'JUDGED' and (q in case.opened) == (slip == 'order')
          ripe: >-
            $case.state == 'Admitted' and moment <= case.clock.decisionDeadline and as == question.qType
            and not case.findings[q].resolved and case.premises[q].count(p, not case.findings[p].resolved) == 0
          fails: $ripe and case.premises[q].map(p, case.findings[p].value) != case.values[q]
          proper: $if(as == 'JUDGED', slip != 'order' and (opens or slip != 'word'), as == 'EVIDENCED' or slip != 'word')
          # A judgment whose premise has failed may be refused, and so may an UNDETERMINED while evidence is still taken.
          optional: >-
            $moment == case.clock.decisionDeadline or (fails and as == 'JUDGED' and not opens)
            or (as == 'EVIDENCED' and value == 'UNDETERMINED' and moment <= case.clock.evidenceCloseAt)
          bundle: "$abi_encode('uint8,uint8', { UNDETERMINED: 0, TRUE: 1, FALSE: 2 }[value], support)"
          source: { registry: $E, issueId: $word(now), policyId: $word(7), sourceRound: 1, roundCount: 2, adoptedFromEarlierRound: true, reason: 3 }
          data: >-
            $if(as == 'FORMAL', calldata('ADRFDisputeRegistry.resolveFormal', case.id, q, if(slip == 'word', 0x01, 0x)),
            if(as == 'EVIDENCED', calldata('ADRFDisputeRegistry.resolveEvidenced', case.id, q, bundle),
            if(opens, calldata('ADRFDisputeRegistry.openJudgment', case.id, q),
            calldata('ADRFDisputeRegistry.recordJudgedFinding', case.id, q, value, word(now), source))))

      - when: primed
        send: ADRFTestMethod.setValue
        at: $case.method
        args: [$value]

      - when: moment > soonest
        wait: { until: $moment - 1 }

      - id: sent
        name: a question is put once a round to its own method, after its premises and in time
        proves: [8471.resolve.once, 8471.resolve.premises, 8471.formal.pinned, 8471.judged.method-only]
        send: { to: $world.ADRFDisputeRegistry, data: $data }
        from: if(as == 'JUDGED' and not opens and slip != 'word', case.method, W)
        may_revert: true
        expect: if(success, ripe and (proper or fails), not (ripe and proper) or optional)

      - when: sent.success and opens and not fails
        let:
          case: $put(case, 'opened', case.opened + [q])

      - when: sent.success and (fails or not opens)
        steps:
          - let:
              logged: >-
                $merge({ round: case.clock.roundCount }, if(fails, { value: 'UNDETERMINED', reason: 'PREMISE_NOT_ESTABLISHED', supportKinds: 0 },
                { value: value, reason: if(value == 'UNDETERMINED', 'METHOD_UNDETERMINED', 'NONE'), acceptedBy: case.method.account,
                supportKinds: { FORMAL: 2, EVIDENCED: support % 8, JUDGED: 8 }[as] }))
              finding: "$merge(logged, { resolved: true, at: moment }, if(as == 'JUDGED' and not fails, { source: source, resultHash: word(now) }, {}))"
              case: $put(case, 'findings', q, finding)

          - name: the finding is its method's, unless a premise has failed
            proves: [8471.resolve.premises, 8471.support.provenance, 8471.evidenced.masked]
            call: ADRFDisputeRegistry.getFinding
            args: [$case.id, $q]
            returns: $finding
            expect: [sent.event.FindingRecorded.subQuestion == q, "keys(logged).all(field, sent.event.FindingRecorded[field] == logged[field])"]

  - name: decide
    when: case.state == 'Admitted'
    weight: 6
    draw:
      way: $if(case.findings[case.decisive].resolved, ['decide', 'decide', 'decide', 'expireDecision'], ['decide', 'expireDecision'])
      who: $parties
      late: $[case.clock.decisionDeadline, case.clock.decisionDeadline + 1, case.clock.hardDeadline - 5m]
      moment: $[now, now, if(way == 'decide', now, late), late].map(at, max(at, now))
    steps:
      - &until-that-moment
        when: moment > now
        wait: { until: $moment - 1 }

      - let:
          found: $case.findings[case.decisive].resolved
          may: $if(way == 'decide', found, moment > case.clock.decisionDeadline)

      - id: sent
        name: a round is decided on its decisive finding, or without it after the deadline
        proves: [8471.decide.direction, 8471.decide.burden]
        send: { to: $world.ADRFDisputeRegistry, data: "$calldata(concat('ADRFDisputeRegistry.', way), case.id)" }
        from: who
        may_revert: true
        expect: if(success, may, not may or moment >= case.clock.hardDeadline or found != (way == 'decide'))

      - when: sent.success
        steps:
          - &by-its-findings
            id: worth
            use: round-result
            with: { case: $case, instant: $moment }

          - let:
              round: $worth.round
              case: $put(case, 'findings', worth.findings)

          - &the-round-is-decided
            steps:
              - let:
                  until: $min(moment + case.track.reviewWindow, case.clock.hardDeadline)
                  reviewable: $case.clock.reviewsUsed < case.track.maxReviews
                  closed: $'CaseFinalized' in sent.event
                  case: "$merge(case, { state: 'Provisional', until: until, rounds: case.rounds + [round] })"

              - name: the round has the result and the support of its findings
                proves: [8471.decide.direction, 8471.decide.burden, 8471.support.provenance]
                call: ADRFDisputeRegistry.getRound
                args: [$case.id, $case.clock.roundCount]
                returns: $round
                expect: "['result', 'reason', 'bySilence'].all(field, sent.event.RoundDecided[field] == round[field])"

              - name: the case stays open while a review is possible
                proves: 8471.finalize.window
                expect:
                  - sent.event.RoundDecided.round == case.clock.roundCount
                  - if(closed, not reviewable or until <= moment, reviewable and sent.event.RoundDecided.reviewOpenUntil == until)

              - when: closed
                steps:
                  - let:
                      closure: NONE

                  - &it-closes
                    steps:
                      - id: closing
                        use: closure
                        with: { case: $case, closure: $closure, sent: $sent }

                      - let:
                          case: $closing.case

  - name: answer
    when: case.state == 'Admitted' and case.clock.roundCount == 1
    draw:
      who: [$G, $G, $W, $E]
      moment: &around-the-answer $[now] + [-1, 1].map(by, max(now, case.answerDeadline + by))
    steps:
      - *until-that-moment
      - let:
          may: $case.track.optimistic and who == G and moment <= case.answerDeadline

      - id: sent
        name: the respondent answers in time, on an optimistic track
        proves: 8471.silence.rule
        send: ADRFDisputeRegistry.answer
        from: who
        args: [$case.id]
        may_revert: true
        emits:
          CaseAnswered: { caseId: $case.id, respondent: $G }
        expect: if(success, may, not may or case.answered or moment == case.answerDeadline)

      - let:
          case: $put(case, 'answered', case.answered or sent.success)

  - name: apply silence
    when: case.state in running
    weight: 2
    draw: { who: $parties, moment: *around-the-answer }
    steps:
      - *until-that-moment
      - let:
          agreed: $if(case.track.silenceRule == 'SUSTAIN', 'Sustained', 'NotSustained')
          round: { result: $agreed, reason: SILENCE, at: $moment, bySilence: true, supportKinds: 0 }
          may: >-
            $case.state == 'Admitted' and case.track.optimistic and case.clock.roundCount == 1 and not case.answered
            and moment >= case.answerDeadline and not case.findings[case.decisive].resolved

      - id: sent
        name: silence decides only a first round that has neither an answer nor its finding
        proves: 8471.silence.rule
        send: ADRFDisputeRegistry.applySilence
        from: who
        args: [$case.id]
        may_revert: true
        expect: if(success, may, not may or moment == case.answerDeadline or moment > case.clock.decisionDeadline)

      - when: sent.success
        steps: [*the-round-is-decided]

  - name: ask for a review
    when: case.state == 'Provisional'
    weight: 16
    draw:
      who: [$W, $W, $G, $G, $E]
      type: [1, 1, 1, 4, 4, 4, 0, 2, 5]
      q: $range(len(case.findings))
      targets: [[$q], [$q], [$q], [$case.decisive], [$q, $case.decisive], []]
      moment: $[now, now, now, now] + [-1, 1].map(by, max(now, case.until + by))
    steps:
      - *until-that-moment
      - let:
          cleared: $flatten(targets.map(it, case.cleared[it]))
          may: $who != E and moment <= case.until and type in [1, 4] and case.decisive in cleared

      - id: sent
        name: a party asks in time for one allowed type of review, which reaches the decisive question
        proves: 8471.review.guard
        send: ADRFDisputeRegistry.requestReview
        from: who
        args: [$case.id, $type, $targets]
        may_revert: true
        emits:
          ReviewRequested: { caseId: $case.id, newRound: $case.clock.roundCount + 1, reviewType: $type, by: $who }
        expect: if(success, may, not may or moment == case.until or len(unique(targets)) < len(targets))

      - when: sent.success
        steps:
          - let:
              deadline: $min(moment + case.track.decisionWindow, case.clock.hardDeadline)
              clock:
                roundCount: $case.clock.roundCount + 1
                reviewsUsed: $case.clock.reviewsUsed + 1
                decisionDeadline: $deadline
                evidenceCloseAt: $min(moment + case.track.evidenceWindow, deadline)
              findings: "$range(len(case.findings)).map(i, if(i in cleared, { resolved: false }, case.findings[i]))"
              case: "$merge(case, { state: 'Admitted', findings: findings, clock: merge(case.clock, clock) })"

          - name: it clears its targets and what depends on them, and nothing else
            proves: 8471.review.reset
            each: $range(len(findings))
            call: ADRFDisputeRegistry.getFinding
            args: [$case.id, $item]
            returns: $findings[item]

          - name: the method is told of each judgment that is cleared
            proves: 8471.review.reset
            expect: sort(sent.events.filter(it, it.event == 'TestJudgmentReviewed').map(it, it.subQuestion)) == sort(case.opened.filter(i, i in cleared))

  - name: let time close the case
    when: case.state in running
    weight: 3
    draw:
      way: $['finalize', 'enforceDeadline'] + if(case.state == 'Provisional', ['finalize'], [])
      who: $parties
      ends: ["$if(way == 'finalize', case.until, case.clock.hardDeadline)"]
      moment: $[now, now, ends, ends + 1].map(at, max(at, now))
    steps:
      - *until-that-moment
      - id: sent
        name: anyone closes it after the review window or the hard deadline, and nobody before
        proves: [8471.finalize.window, 8471.deadline.hard]
        send: { to: $world.ADRFDisputeRegistry, data: "$calldata(concat('ADRFDisputeRegistry.', way), case.id)" }
        from: who
        may_revert: true
        expect: success == (moment > ends and (way == 'enforceDeadline' or case.state == 'Provisional'))

      - when: sent.success
        steps:
          - *by-its-findings
          - let:
              closure: $if(way == 'finalize', 'REVIEW_LAPSED', 'TIMEOUT')
              case: $put(case, 'rounds', case.rounds + if(case.state == 'Admitted', [worth.round], []))

          - *it-closes

  - name: submit evidence
    when: case.state != 'None'
    draw:
      who: $parties
      moment: $[now, now] + [-1, 1].map(by, max(now, case.clock.evidenceCloseAt + by))
    steps:
      - *until-that-moment
      - name: evidence is logged on a live case, within the round's window
        proves: 8471.evidence.window
        send: ADRFDisputeRegistry.submitEvidence
        from: who
        args: [$case.id, $case.decisive, $word(now), "ipfs://exhibit"]
        may_revert: true
        emits:
          EvidenceSubmitted: { caseId: $case.id, subQuestion: $case.decisive, party: $who, commitment: $word(now), uri: "ipfs://exhibit" }
        expect: success == (case.state in running and moment <= case.clock.evidenceCloseAt) or moment == case.clock.evidenceCloseAt

  - name: act out of turn
    when: case.state not in ['None', 'Admitted']
    weight: 2
    draw: { who: [$W, $G] }
    steps:
      - name: a decided round is not decided again, nor a closed case closed
        proves: [8471.state, 8471.terminal.frozen]
        each: $['decide', 'expireDecision', 'applySilence', 'withdraw'] + if(case.state == 'Provisional', [], ['finalize', 'enforceDeadline'])
        call: { to: $world.ADRFDisputeRegistry, data: "$calldata(concat('ADRFDisputeRegistry.', item), case.id)" }
        from: who
        may_revert: true
        expect: not success

      - name: a closed case is not reviewed
        proves: 8471.terminal.frozen
        when: case.state != 'Provisional'
        call: ADRFDisputeRegistry.requestReview
        from: who
        args: [$case.id, 1, [$case.decisive]]
        may_revert: true
        expect: not success
invariants:
  - id: head
    read: block

  - let:
      now: $head.time + 1

  - when: case.state != 'None'
    steps:
      - name: it has no ruling until it closes, and then keeps that of its rounds
        proves: [8471.ruling.effect, 8471.terminal.frozen]
        call: ADRFDisputeRegistry.getRuling
        args: [$case.id]
        returns: $put(case.ruling, 'state', case.state)

      - name: only a review moves its clocks
        proves: [8471.admit.frozen, 8471.review.reset]
        call: ADRFDisputeRegistry.getClock
        args: [$case.id]
        returns: $case.clock
