title: A case binds only within its source's binding, and one obligation is contested once
vars:
  actors: [$W, $G, $E, $J1, $J2]    # W and G are the parties, J1 an executor and J2 a beneficiary
  breaches: { "TRUE": $keccak(utf8('breach')), "FALSE": $keccak(utf8('duty')) }
  closed: [Final, Expired]
  bindings: []
  cases: []
  holders: {}     # by exclusivity key, the case that holds it
  now: 0
steps:
  - id: court
    use: court
    with: { track: { maxTotalDuration: 5h } }

  - id: second
    deploy: ADRFTestSource
    args: [[$W, $G]]

  - id: usual
    use: claim
    with: { court: $court }

  - let:
      sources: [$court.source, { account: $second.address, operator: $W }]
      effects: $court.effects
      scope: $keccak(abi_encode('IADRFTypes.ObjectRef', usual.input.object))
      specs:
        plain: $court.spec
        accepted: "$merge(court.spec, { family: keccak(court.spec.family), track: put(court.spec.track, 'acceptanceWindow', 30m) })"
        beneficiaries: "$merge(court.spec, { family: sha256(court.spec.family), standing: 'BENEFICIARIES' })"
        open: "$merge(court.spec, { family: keccak(sha256(court.spec.family)), standing: 'OPEN' })"

  # A registry may refuse the policies, bindings and calls of an optional profile. One that it takes, it has to run.
  - id: offered
    each: $without(specs, 'plain')
    send: ADRFPolicyRegistry.registerPolicy
    args: [$item]
    may_revert: true

  - id: advisory
    call: ADRFDisputeRegistry.fileAdvisory
    args: [$court.policyId, $usual.input, $usual.info.eventAt, 1]
    may_revert: true
actions:
  - name: bind
    weight: 3
    draw:
      s: [0, 0, 0, 1]
      name: $['plain'] + keys(offered).filter(name, offered[name].success)
      profile: >-
        $range(5).map(i, get({ accepted: { mode: 'POST_DISPUTE' }, beneficiaries: { beneficiaries: [J2] }, open: { openChallenge: true } }, name, {}))
        + [{}, { mode: 'POST_DISPUTE' }, { beneficiaries: [J2] }, { openChallenge: true }]
      scopeKey: [$ZERO_HASH, $ZERO_HASH, $scope]
      downgradeOnClock: [false, true]
      validUntil: [0, 0, 0, $now + 10m, $now + 10m, $now - 1]
      slip: [{}, {}, {}, {}, {}, {}, { executors: [$J1, $ZERO_ADDRESS] }, { authorizedEffects: [$effects.refund, $word(1)] }]
    steps:
      - let:
          policyId: $if(name == 'plain', court.policyId, offered[name].event.PolicyRegistered.policyId)
          stored: { policyId: $policyId, scopeKey: $scopeKey, downgradeOnClock: $downgradeOnClock, validUntil: $validUntil, termsHash: $word(now) }
          terms: $merge(court.terms, stored, profile, slip)
          may: >-
            $len(slip) == 0 and (validUntil == 0 or validUntil > now) and (terms.mode == 'PRE_COMMIT' or name == 'accepted')
            and (not terms.openChallenge or name == 'open') and (len(terms.beneficiaries) == 0 or name in ['beneficiaries', 'open'])

      - id: sent
        name: a source binds itself within the policy
        proves: [8471.bind.within-policy, 8471.bind.source]
        send: ADRFDisputeRegistry.bind
        from: sources[s]
        args: [$terms]
        may_revert: true
        emits:
          BindingRegistered: { source: "$sources[s]", policyId: $policyId, mode: $terms.mode, scopeKey: $scopeKey }
        expect: if(success, may, not may or name != 'plain')

      - when: sent.success
        steps:
          - let:
              made: "$merge(terms, { id: sent.event.BindingRegistered.bindingId, s: s, revoked: false })"

          - name: it is stored under an id of its own
            proves: [8471.bind.source, 8471.ids.unique]
            call: ADRFDisputeRegistry.getBinding
            args: [$made.id]
            returns: "$merge(stored, { source: sources[s], mode: terms.mode, openChallenge: terms.openChallenge, revoked: false, createdAt: now })"
            expect: made.id not in bindings.map(it, it.id)

          - let:
              bindings: $[made] + slice(bindings, 0, min(1, len(bindings)))

  - name: revoke a binding
    when: len(bindings) > 0
    draw:
      b: $range(len(bindings))
      who: $sources + [W, J1]
    steps:
      - id: sent
        name: its source and nobody else revokes it
        proves: 8471.bind.revoke
        send: ADRFDisputeRegistry.revokeBinding
        from: who
        args: ["$bindings[b].id"]
        may_revert: true
        emits:
          BindingRevoked: { bindingId: "$bindings[b].id", source: $who }
        expect: if(who == sources[bindings[b].s], success or bindings[b].revoked, not success)

      - when: sent.success
        let:
          bindings: $put(bindings, b, 'revoked', true)

  - name: file
    when: len(bindings) > 0
    weight: 12
    draw:
      b: $[0] + range(len(bindings))
      who: [$W, $W, $W, $W, $W, $W, $G, $E, $J2]
      obligation: [1, 1, 2, 3, $now]
      direction: ["TRUE", "TRUE", "FALSE"]
      version: [$usual.input.object.versionHash, $usual.input.object.versionHash, $usual.input.object.versionHash, $word(2)]
      age: [0, 0, 0, 10m, 10m, 1h, 1h, 3601, -1]
      # Whether a downgraded case still waits for its respondent, the text does not say.
      spare: $[null, null, null, 1d, 10m, 10m, 0] + if(bindings[b].downgradeOnClock and bindings[b].mode == 'POST_DISPUTE', [], [-1])
      slip: >-
        $range(24).map(i, 'none') + ['unknown', 'no obligation', 'norm', 'late norm', 'kind', 'direction', 'premise decides', 'stranger', 'oneself',
        'no method', 'unauthorized', 'procedural', 'unrequested', 'cycle']
      moment: $range(8).map(i, now + 1) + [-1, 1].map(by, bindings[b].validUntil + by).filter(at, at > now)
    steps:
      - let:
          binding: $bindings[b]
          source: $sources[binding.s]
          adoptionDeadline: $if(is_null(spare), 0, moment + 5h + 3h + spare)
          short: $not is_null(spare) and spare < 0
          info: >-
            $merge(usual.info, { eventAt: moment - age, obligationRef: word(obligation), normDeclaredAt: moment - age, adoptionDeadline: adoptionDeadline },
            get({ unknown: { known: false }, 'no obligation': { obligationRef: ZERO_HASH }, norm: { normRef: word(1) },
            'late norm': { normDeclaredAt: moment - age + 1 }, kind: { obligationKind: 2 } }, slip, {}))
          point: $put(usual.question, 'proposition', breaches[direction])
          aside: $put(usual.question, 'proposition', word(1))
          claim: >-
            $merge(usual.input, { object: put(usual.input.object, 'versionHash', version), eventRef: word(now), proposition: word(now + 1),
            respondent: if(who == G, source.account, G.address), supportsWhen: direction, decisive: 1, subQuestions: [aside, point] },
            get({ direction: { supportsWhen: if(direction == 'TRUE', 'FALSE', 'TRUE') }, 'premise decides': { subQuestions: [point, aside] },
            stranger: { respondent: J1.address }, oneself: { respondent: who.address }, unrequested: { requestedEffects: [effects.refund] },
            'no method': { subQuestions: [put(aside, 'qType', 'JUDGED'), point] },
            unauthorized: { requestedEffects: [effects.refund, effects.release, effects.fine] },
            procedural: { requestedEffects: [effects.refund, effects.fee, effects.release] },
            cycle: { subQuestions: [[aside, 1], [point, 0]].map(it, merge(it[0], { dependsOn: [it[1]], requiredValues: ['TRUE'] })) } }, slip, {}))
          key: $str(keccak(abi_encode('address,bytes32,bytes32', source, info.obligationRef, point.proposition)))
          fit:
            active: $not binding.revoked and (binding.validUntil == 0 or moment <= binding.validUntil)
            scope: $binding.scopeKey == ZERO_HASH or version == usual.input.object.versionHash
            claim: $slip == 'none' and age >= 0
            window: $age <= 1h
            standing: $who in [W, G] or binding.openChallenge or who in binding.beneficiaries
            clock: $not short or binding.downgradeOnClock
            free: $short or key not in holders

      - send: ADRFTestSource.attest
        at: $source
        args: [$claim.eventRef, $info]

      - when: moment > now + 1
        wait: { until: $moment - 1 }

      - id: sent
        name: a claim that meets every criterion is filed
        proves: 8471.admit.frozen
        send: ADRFDisputeRegistry.file
        from: who
        args: [$binding.id, $claim]
        may_revert: true
        emits:
          CaseFiled: { policyId: $binding.policyId, bindingId: $binding.id, claimant: $who, respondent: $claim.respondent, proposition: $claim.proposition }
        expect: success or false in values(fit) or moment == binding.validUntil or key in holders

      - when: sent.success
        steps:
          - name: the binding is in force, and covers the object
            proves: [8471.bind.revoke, 8471.bind.scope]
            expect: [fit.active, fit.scope]

          - name: the claim is sound, and about a breach that the source recognises
            proves: [8471.file.shape, 8471.file.identifiable, 8471.file.accountable, 8471.file.norm, 8471.file.breach, 8471.file.decidable, 8471.file.effects]
            expect: fit.claim

          - name: it comes within the window, from one with standing
            proves: [8471.file.window, 8471.file.standing]
            expect: [fit.window, fit.standing]

          - name: it fits the source's deadline, or is downgraded
            proves: 8471.file.clock
            expect: [fit.clock, short == ('CaseDowngraded' in sent.event)]

          - name: no other case holds its key
            proves: 8471.file.exclusive
            expect: fit.free

          - let:
              terms: { policyId: $binding.policyId, bindingId: $binding.id, source: $source, obligationRef: $info.obligationRef }
              binds: $not short
              waits: $binding.mode == 'POST_DISPUTE'

          - &the-case-is-filed
            steps:
              - let:
                  header: >-
                    $merge(without(claim, 'subQuestions', 'requestedEffects'), terms, { claimant: who, subQuestionCount: len(claim.subQuestions) },
                    if(waits, { state: 'Filed' }, { state: 'Admitted', effectClass: if(binds, 'Binding', 'Advisory') }))
                  case: >-
                    ${ id: sent.event.CaseFiled.caseId, header: header, key: if(binds, key, null), filedAt: sent.time, admittedAt: sent.time,
                    deadline: adoptionDeadline, allowed: ZERO_HASH, enactments: {} }

              - name: it has an id of its own, and is admitted unless it waits for its respondent
                proves: [8471.ids.unique, 8471.admit.frozen]
                expect: ["case.id not in cases.map(it, it.id)", waits != ('CaseAdmitted' in sent.event)]

              - let:
                  cases: $[case] + slice(cases, 0, min(1, len(cases)))
                  holders: $if(binds, put(holders, key, case.id), holders)

  - name: file an advisory case
    when: advisory.success
    draw:
      who: [$W, $E]
      age: [0, 1h, 1h, 3601, -1]
      lead: [0, 1h, 1h, -1]
    steps:
      - let:
          claim: "$merge(usual.input, { decisive: 1, subQuestions: [put(usual.question, 'proposition', word(1)), usual.question] })"
          terms: { policyId: $court.policyId, bindingId: $ZERO_HASH, source: $ZERO_ADDRESS }
          binds: false
          waits: false
          key: null
          adoptionDeadline: 0

      - id: sent
        name: anyone files one in the window, under a norm that is no younger than the event
        proves: [8471.advisory.inert, 8471.file.window]
        send: ADRFDisputeRegistry.fileAdvisory
        from: who
        args: [$court.policyId, $claim, $now - age, $now - age - lead]
        may_revert: true
        expect: success == (age >= 0 and age <= 1h and lead >= 0)

      - when: sent.success
        steps: [*the-case-is-filed]

  - name: accept, lapse or withdraw
    when: len(cases) > 0 and cases[0].header.state not in closed
    weight: 5
    draw:
      c: $range(len(cases)) + range(len(cases)).filter(i, cases[i].header.state == 'Filed')
      way: [accept, accept, expireAcceptance, withdraw]
      who: [$W, $G, $E, "$if(way == 'accept', G, cases[c].header.claimant)"]
      moment: $[now] + [15m, 30m - 1, 30m + 1].map(by, if(cases[c].header.state == 'Filed', max(now, cases[c].filedAt + by), now))
    steps:
      - when: moment > now
        wait: { until: $moment - 1 }

      - let:
          case: $cases[c]
          closes: $case.filedAt + 30m
          late: $way == 'accept' and case.deadline != 0 and case.deadline < moment + 5h + 3h
          may: >-
            $case.header.state == 'Filed' and { accept: who.address == case.header.respondent and moment <= closes,
            expireAcceptance: moment >= closes, withdraw: who == case.header.claimant }[way]

      # An acceptance that no longer fits the source's deadline may be refused, or admit the case as Advisory.
      - id: sent
        name: the respondent accepts within the window, anyone lapses the case after it, and the claimant withdraws it
        proves: [8471.accept.respondent, 8471.withdraw.filed]
        send: { to: $world.ADRFDisputeRegistry, data: "$calldata(concat('ADRFDisputeRegistry.', way), case.id)" }
        from: who
        may_revert: true
        emits: >-
          ${ accept: { CaseAccepted: { caseId: case.id, respondent: who }, CaseAdmitted: { admittedAt: moment, hardDeadline: moment + 5h } },
          expireAcceptance: { CaseNotAdmitted: { caseId: case.id, reason: 'ACCEPTANCE_LAPSED' } }, withdraw: { CaseWithdrawn: { caseId: case.id } } }[way]
        expect: if(success, may, not may or late or moment == closes)

      - when: sent.success
        let:
          keeps: $way == 'accept' and not late
          next: >-
            ${ accept: { state: 'Admitted', effectClass: if(late, 'Advisory', 'Binding') },
            expireAcceptance: { state: 'NotAdmitted' }, withdraw: { state: 'Withdrawn' } }[way]
          holders: $if(keeps, holders, without(holders, case.key))
          cases: "$put(cases, c, merge(case, { header: merge(case.header, next), key: if(keeps, case.key, null), admittedAt: moment }))"

  - name: close a case
    when: cases.count(it, it.header.state == 'Admitted') > 0
    weight: 4
    draw:
      c: $range(len(cases)).filter(i, cases[i].header.state == 'Admitted')
      value: $if(now + 2 < cases[c].admittedAt + 2h, ['TRUE', 'TRUE', 'FALSE', 'FALSE', 'UNDETERMINED'], []) + ['none']
    steps:
      - let:
          case: $cases[c]
          effect: $if(value == case.header.supportsWhen, effects.refund, if(value in ['TRUE', 'FALSE'], effects.release, ZERO_HASH))
          ruling: { state: "$if(value == 'none', 'Expired', 'Final')", allowedEffect: "$if(is_null(case.key), ZERO_HASH, effect)" }

      - when: value != 'none'
        use: find
        with: { case: $case, value: $value, question: 1 }

      - when: value == 'none'
        wait: { until: "$max(now, case.admittedAt + 5h)" }

      - name: it runs to its end whatever became of its binding
        proves: 8471.bind.revoke
        send:
          to: $world.ADRFDisputeRegistry
          data: $calldata(if(value == 'none', 'ADRFDisputeRegistry.enforceDeadline', 'ADRFDisputeRegistry.decide'), case.id)

      - name: only a Binding ruling allows an effect
        proves: [8471.ruling.effect, 8471.advisory.inert]
        call: ADRFDisputeRegistry.getRuling
        args: [$case.id]
        returns: "$merge(ruling, { effectClass: case.header.effectClass, policyId: case.header.policyId, bindingId: case.header.bindingId })"

      - let:
          cases: "$put(cases, c, merge(case, { header: put(case.header, 'state', ruling.state), allowed: ruling.allowedEffect }))"

  - name: report an enactment
    when: cases.count(it, it.header.state in closed) > 0
    weight: 8
    draw:
      c: $range(len(cases)) + flatten(range(len(cases)).filter(i, cases[i].header.state in closed).map(i, [i, i, i]))
      who: $sources + [sources[0], J1, J1, J1, W]
      effect: $values(effects) + [ZERO_HASH, effects.fee] + range(4).map(i, cases[c].allowed)
      status: [Enacted, Enacted, Enacted, Failed, Pending, Unknown, NotRequested]
    steps:
      - let:
          case: $cases[c]
          entry: { status: $status, reporter: $who, ref: $word(now) }
          may: >-
            $case.header.state in closed and not is_null(case.key) and who in [J1, case.header.source] and status != 'NotRequested'
            and effect != ZERO_HASH and effect in [case.allowed, effects.fee] and get(case.enactments, str(effect), 'none') != 'Enacted'

      - id: sent
        name: the source or its executor reports an allowed effect of a closed Binding case, until that is Enacted
        proves: [8471.enact.guard, 8471.enact.once]
        send: ADRFDisputeRegistry.reportEnactment
        from: who
        args: [$case.id, $effect, $status, $entry.ref]
        may_revert: true
        emits:
          EnactmentReported: "$merge(entry, { caseId: case.id, effectId: effect })"
        expect: success == may

      - when: sent.success
        steps:
          - name: the log holds the latest report
            proves: 8471.enact.once
            call: ADRFDisputeRegistry.getEnactment
            args: [$case.id, $effect]
            returns: $put(entry, 'at', now)

          - let:
              cases: $put(cases, c, 'enactments', str(effect), status)
invariants:
  - id: head
    read: block

  - let:
      now: $head.time + 1

  - when: len(cases) > 0
    steps:
      - each: $range(len(cases))
        steps:
          - name: a case keeps its claim, and changes state only by the model's steps
            proves: [8471.admit.frozen, 8471.state, 8471.file.clock]
            call: ADRFDisputeRegistry.getCase
            args: ["$cases[item].id"]
            returns: $cases[item].header

          - name: an admitted Binding case holds its key
            proves: 8471.file.exclusive
            when: not is_null(cases[item].key) and cases[item].header.state == 'Admitted'
            call: ADRFDisputeRegistry.activeCaseOf
            args: ["$cases[item].key"]
            returns: $cases[item].id
