title: An issue binds only a consumer who has agreed to it, on that consumer's terms
vars:
  actors: [$W, $G, $E]
  questions: [$word(11), $word(12)]
  obligations: [$keccak(utf8(run.id)), "$keccak(utf8(concat(run.id, 'other')))"]
  acceptances: []
  issues: []      # the last three: what `getIssue` has to give, and the `policy`, the `effect` that won and its `enactments`
  holders: {}     # by obligation key, the issue that holds it
  now: 0
steps:
  - id: policies
    each:
      plain: { maxTotalDuration: 1d }
      binding: { maxTotalDuration: 2d, ackWindow: 10m }
      advisory: { maxTotalDuration: 3d, ackWindow: 20m, allowAdvisory: true }
    use: policy
    with: { bodies: [{ members: [$J1], k: 1 }], change: $item }

  - id: revised
    use: policy
    with: { change: "$merge(policies.plain.spec, { version: 2, previous: policies.plain.id, maxTotalDuration: 4d })" }

  - let:
      policies: $put(policies, 'revised', revised)

  - id: usual
    use: filing
    with: { policy: $revised }
actions:
  - name: register a standing acceptance
    draw:
      who: [$W, $G]
      name: [plain, plain, revised, advisory]
      target: [$ZERO_ADDRESS, $G.address]
      question: [$ZERO_HASH, "$questions[0]"]
      filers: [[], [$E], [$W, $E]]
      obligation: [$ZERO_HASH, "$obligations[0]"]
      validUntil: [0, $now + 5m]
    steps:
      - let:
          terms: { policyId: "$policies[name].id", subjectTarget: $target, question: $question, filers: $filers, validUntil: $validUntil }
          effects: { effectYes: $word(now), effectNo: $word(now + 1), disposition: $word(now + 2), obligationId: $obligation }

      - id: sent
        name: the acceptance is the caller's, under an id of its own
        proves: [8436.standing.terms, 8436.file.unique]
        send: ACDFRegistry.registerStandingAcceptance
        from: who
        args: ["$merge(terms, effects)"]
        emits:
          StandingAcceptanceRegistered: { consumer: $who, policyId: $terms.policyId }
        expect: event.StandingAcceptanceRegistered.acceptanceId not in acceptances.map(it, it.id)

      - let:
          made: { id: $sent.event.StandingAcceptanceRegistered.acceptanceId, consumer: $who, name: $name, effects: $effects, revoked: false }
          acceptances: $[merge(terms, made)] + slice(acceptances, 0, min(1, len(acceptances)))

  - name: revoke it
    when: len(acceptances) > 0
    draw: { a: $range(len(acceptances)), who: $actors }
    steps:
      - id: sent
        name: its consumer and nobody else revokes it
        proves: 8436.standing.revoke
        send: ACDFRegistry.revokeStandingAcceptance
        from: who
        args: ["$acceptances[a].id"]
        may_revert: true
        emits:
          StandingAcceptanceRevoked: { acceptanceId: "$acceptances[a].id", consumer: $who }
        expect: if(who == acceptances[a].consumer, success or acceptances[a].revoked, not success)

      - when: sent.success
        let:
          acceptances: $put(acceptances, a, 'revoked', true)

  - name: file as the consumer
    weight: 2
    draw:
      who: [$W, $G]
      name: $keys(policies)
      question: $questions
      obligation: $obligations
      spare: &time-to-spare [null, null, 1h, 0, -1]
      slip: [{}, {}, {}, {}, {}, {}, { consumer: $E }, { effectYes: $ZERO_HASH }, { effectNo: $ZERO_HASH }, { obligationId: $ZERO_HASH }]
    steps:
      - let:
          deadline: $if(is_null(spare), 0, now + policies[name].spec.maxTotalDuration + spare)
          input: "$merge(usual.input, { consumer: who, question: question, obligationId: obligation, consumerDeadline: deadline }, slip)"
          record: $without(input, 'acceptanceId')
          may: $len(slip) == 0
          must: $may

      - proves: [8436.file.consumer, 8436.admit.deadline, 8436.obligation.single, 8436.obligation.scope]
        steps: &file
          - let:
              policy: $policies[name]
              admitted: $input.mode != 'POST_ACK'
              key: $str(keccak(abi_encode('address,bytes32,bytes32', record.consumer, get(record, 'obligationId', ZERO_HASH), question)))
              clear: $not admitted or (key not in holders and (is_null(spare) or spare >= 0))

          - id: sent
            name: a filing is taken if it is in order, and not otherwise
            send: ACDFRegistry.file
            from: who
            args: ["$put(input, 'policyId', policy.id)"]
            may_revert: true
            emits:
              IssueFiled: { policyId: $policy.id, mode: $input.mode, filer: $who }
            expect: if(success, may and clear, not (must and clear))

          - when: sent.success
            steps:
              - name: it has an id of its own
                proves: 8436.file.unique
                expect: sent.event.IssueFiled.issueId not in issues.map(it, it.id)

              - let:
                  filed: { policyId: $policy.id, state: Filed, filer: $who, filedAt: $sent.time, admittedAt: 0, roundCount: 0 }
                  issue: { id: $sent.event.IssueFiled.issueId, policy: $policy.spec, filer: $who, stored: "$merge(record, filed)", enactments: {} }
                  issues: $[issue] + slice(issues, 0, min(2, len(issues)))
                  place: 0

              - when: admitted
                steps: &admit
                  - let:
                      binding: $issues[place].stored.consumer.address != ZERO_ADDRESS
                      logged:
                        effectClass: $if(binding, 'Binding', 'Advisory')
                        admittedAt: $sent.time
                        hardDeadline: $sent.time + issues[place].policy.maxTotalDuration
                      started: "$merge(logged, { state: 'Deciding', roundCount: 1 }, if(binding, { obligationKey: key }, {}))"
                      issues: $put(issues, place, 'stored', merge(issues[place].stored, started))
                      holders: $if(binding, put(holders, key, issues[place].id), holders)

                  - name: its admission is logged
                    proves: 8436.admit.frozen
                    expect:
                      - sent.event.IssueAdmitted.issueId == issues[place].id
                      - sent.event.IssueAdmitted.consumer == issues[place].stored.consumer.address
                      - keys(logged).all(field, sent.event.IssueAdmitted[field] == logged[field])

  - name: file under a standing acceptance
    when: len(acceptances) > 0
    weight: 4
    draw:
      a: $range(len(acceptances))
      who: [$E, $E, $E, $W, $G]
      name: ["$acceptances[a].name", "$acceptances[a].name", "$acceptances[a].name", "$acceptances[a].name", plain, revised]
      question: ["$questions[0]", "$questions[0]", "$questions[1]"]
      about: [{}, { id: 8 }, { dataHash: $word(1) }, { target: $E }]
      moment: $[now, now, now, now, acceptances[a].validUntil - 1, acceptances[a].validUntil + 1].filter(at, at >= now)
    steps:
      - &until-that-moment
        when: moment > now
        wait: { until: $moment - 1 }

      - let:
          terms: $acceptances[a]
          # The salt keeps an earlier run's issues about the same subject out of the way.
          subject: "$merge(usual.input.subject, { dataHash: obligations[0] }, about)"
          asked: { mode: STANDING_ACCEPTANCE, acceptanceId: $terms.id, subject: $subject, question: $question }
          input: "$merge(usual.input, asked, { consumer: who })"
          obligation: $if(terms.effects.obligationId == ZERO_HASH, keccak(abi_encode('IACDFTypes.Subject', subject)), terms.effects.obligationId)
          record: "$merge(asked, terms.effects, { consumer: terms.consumer, obligationId: obligation })"
          spare: null
          may: >-
            $not terms.revoked and name == terms.name and terms.subjectTarget in [ZERO_ADDRESS, subject.target.address]
            and terms.question in [ZERO_HASH, question] and (len(terms.filers) == 0 or who in terms.filers)
            and (terms.validUntil == 0 or moment <= terms.validUntil)
          must: $may and moment != terms.validUntil

      - proves: [8436.standing.limits, 8436.standing.revoke, 8436.obligation.single, 8436.obligation.scope]
        steps: *file

  - name: propose an issue to a consumer
    weight: 2
    draw:
      who: $actors
      consumer: [$W, $G, $G, $G, { address: $ZERO_ADDRESS }]
      name: [plain, binding, binding, advisory, advisory]
      question: $questions
    steps:
      - let:
          record: { mode: POST_ACK, consumer: $consumer, subject: $usual.input.subject, question: $question }
          input: "$merge(usual.input, record, { obligationId: obligations[0] })"
          spare: null
          may: $name != 'plain' and consumer.address != ZERO_ADDRESS
          must: $may

      - proves: 8436.ack.file
        steps: *file

  - name: acknowledge
    when: len(issues) > 0
    weight: 3
    draw:
      place: &mostly-a-filed-one $range(len(issues)) + flatten(range(len(issues)).filter(i, issues[i].stored.state == 'Filed').map(i, [i, i, i, i]))
      who: [$G, $G, $G, $W, $E]
      obligation: ["$obligations[0]", "$obligations[0]", "$obligations[1]", "$obligations[1]", $ZERO_HASH]
      spare: *time-to-spare
      moment: &around-the-close $[now, now] + [-1, 1].map(by, max(now, issues[place].stored.filedAt + issues[place].policy.ackWindow + by))
    steps:
      - *until-that-moment
      - let:
          issue: $issues[place]
          closes: $issue.stored.filedAt + issue.policy.ackWindow
          deadline: $if(is_null(spare), 0, moment + issue.policy.maxTotalDuration + spare)
          terms: { effectYes: $word(21), effectNo: $word(22), disposition: $word(23), obligationId: $obligation, consumerDeadline: $deadline }
          key: $str(keccak(abi_encode('address,bytes32,bytes32', who, obligation, issue.stored.question)))
          may: >-
            $issue.stored.state == 'Filed' and who == issue.stored.consumer and moment <= closes
            and obligation != ZERO_HASH and key not in holders and (is_null(spare) or spare >= 0)

      - id: sent
        name: the named consumer takes it on in time, for an obligation that is free, and nobody else
        proves: [8436.ack.consumer, 8436.admit.deadline, 8436.obligation.single]
        send: ACDFRegistry.acknowledge
        from: who
        args: $put(terms, 'issueId', issue.id)
        may_revert: true
        emits:
          IssueAcknowledged: { issueId: $issue.id, consumer: $who }
        expect: if(success, may, not may or moment == closes)

      - when: sent.success
        steps:
          - let:
              issues: $put(issues, place, 'stored', merge(issue.stored, terms))

          - steps: *admit

  - name: go on without the consumer
    when: len(issues) > 0
    weight: 3
    draw:
      place: *mostly-a-filed-one
      who: $actors
      way: [admitAdvisory, expireUnacknowledged]
      moment: *around-the-close
    steps:
      - *until-that-moment
      - let:
          issue: $issues[place]
          closes: $issue.stored.filedAt + issue.policy.ackWindow
          may: $issue.stored.state == 'Filed' and moment >= closes and issue.policy.allowAdvisory == (way == 'admitAdvisory')

      - id: sent
        name: after the window anyone takes the one way that the policy leaves
        proves: [8436.ack.advisory, 8436.ack.expire]
        send: { to: $world.ACDFRegistry, data: "$calldata(concat('ACDFRegistry.', way), issue.id)" }
        from: who
        may_revert: true
        emits: "$if(way == 'admitAdvisory', { IssueAdmitted: {} }, { IssueWithdrawn: { issueId: issue.id, reason: 'NO_ACCEPTANCE' } })"
        expect: if(success, may, not may or moment == closes)

      - when: sent.success
        let:
          key: null
          unbound: { consumer: { address: $ZERO_ADDRESS }, effectYes: $ZERO_HASH, effectNo: $ZERO_HASH }
          issues: "$put(issues, place, 'stored', merge(issue.stored, if(way == 'admitAdvisory', unbound, { state: 'Withdrawn' })))"

      - when: sent.success and way == 'admitAdvisory'
        steps: *admit

  - name: withdraw
    when: len(issues) > 0
    draw: { place: *mostly-a-filed-one, who: $actors }
    steps:
      - id: sent
        name: the filer and nobody else withdraws, before admission
        proves: 8436.withdraw
        send: ACDFRegistry.withdraw
        from: who
        args: ["$issues[place].id"]
        may_revert: true
        emits:
          IssueWithdrawn: { issueId: "$issues[place].id" }
        expect: success == (issues[place].stored.state == 'Filed' and who == issues[place].filer)

      - when: sent.success
        let:
          issues: $put(issues, place, 'stored', 'state', 'Withdrawn')

  - name: decide
    when: issues.count(it, it.stored.state == 'Deciding') > 0
    weight: 3
    draw:
      place: $range(len(issues)).filter(i, issues[i].stored.state == 'Deciding')
      approve: [true, false]
    steps:
      - let:
          issue: $issues[place]

      - id: voted
        send: ACDFRegistry.castBallot
        from: J1
        args: [$issue.id, 1, 0, $approve]
        may_revert: true

      - name: it is decided whatever became of its acceptance or its family
        proves: [8436.settle.final, 8436.standing.revoke, 8436.family.immutable]
        send: ACDFRegistry.settleRound
        args: [$issue.id]
        emits:
          Finalized: { issueId: $issue.id, outcomeType: "$if(now <= issue.stored.admittedAt + 1h, 'Decided', 'NoDecision')" }

      - let:
          won: $if(voted.success, if(approve, 'effectYes', 'effectNo'), 'none')
          issues: "$put(issues, place, merge(issue, { won: won, stored: put(issue.stored, 'state', 'Final') }))"
          holders: $without(holders, get(issue.stored, 'obligationKey', 'none'))

  - name: log an enactment
    when: issues.count(it, it.stored.state == 'Final') > 0
    weight: 4
    draw:
      place: $range(len(issues)) + flatten(range(len(issues)).filter(i, issues[i].stored.state == 'Final').map(i, [i, i, i, i]))
      who: $actors + flatten(actors.filter(it, it == issues[place].stored.consumer).map(it, [it, it, it]))
      effect: [effectYes, effectYes, effectNo, effectNo, disposition]
      status: [Enacted, Enacted, Failed, Failed, NotEnacted]
    steps:
      - let:
          issue: $issues[place]
          effectId: $get(issue.stored, effect, usual.input[effect])
          before: $get(issue.enactments, effect, 'NotEnacted')
          entry: { status: $status, reporter: $who, ref: $word(now) }
          may: >-
            $issue.stored.state == 'Final' and who == issue.stored.consumer and effect != 'disposition'
            and status != 'NotEnacted' and before != 'Enacted'

      # The text does not promise to take the effect that lost, or a second failure.
      - id: sent
        name: only the consumer of a Final issue logs one of its effects, until that is Enacted
        proves: [8436.enact.guard, 8436.enact.once]
        send: ACDFRegistry.recordEnactment
        from: who
        args: [$issue.id, $effectId, $status, $entry.ref]
        may_revert: true
        emits:
          EnactmentRecorded: "$merge(entry, { issueId: issue.id, consumer: who, effectId: effectId })"
        expect: if(success, may, not may or effect != issue.won or status == before)

      - when: sent.success
        steps:
          - name: the log holds the latest report
            proves: 8436.enact.once
            call: ACDFRegistry.getEnactment
            args: [$issue.id, $who, $effectId]
            returns: $put(entry, 'at', now)

          - let:
              issues: $put(issues, place, 'enactments', effect, status)

  - name: submit evidence
    when: len(issues) > 0
    draw: { place: $range(len(issues)), who: $actors }
    steps:
      - name: evidence is logged until the issue ends
        proves: 8436.evidence
        send: ACDFRegistry.submitEvidence
        from: who
        args: ["$issues[place].id", "ipfs://exhibit"]
        may_revert: true
        emits:
          Evidence: { issueId: "$issues[place].id", party: $who, evidenceURI: "ipfs://exhibit" }
        expect: success == (issues[place].stored.state in ['Filed', 'Deciding'])
invariants:
  - id: head
    read: block

  - let:
      now: $head.time + 1

  - when: len(issues) > 0
    steps:
      - each: $range(len(issues))
        steps:
          - let:
              stored: $issues[item].stored

          - name: an issue keeps what it was filed and admitted with
            proves: [8436.admit.frozen, 8436.standing.terms, 8436.state]
            call: ACDFRegistry.getIssue
            args: ["$issues[item].id"]
            returns: $stored

          - name: an unfinished Binding issue holds its obligation
            proves: 8436.obligation.single
            when: stored.state == 'Deciding' and 'obligationKey' in stored
            call: ACDFRegistry.activeIssueOf
            args: [$stored.consumer, $stored.obligationKey]
            returns: $issues[item].id
