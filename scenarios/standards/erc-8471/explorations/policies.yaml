title: Only a well-formed policy is registered, and only a family's authority extends it
vars:
  actors: [$W, $G, $E]
  latest: [null, null]    # of each family
  registered: []
steps:
  - id: families
    each: [first, second]
    use: draft

  - let:
      method: $families[0].spec.methods[0]
      effects: $families[0].spec.effects
      # Each binding has parameters of its own, so that it shows which one is found.
      choices:
        any: $method
        first kind: "$merge(method, { obligationKind: 1, params: word(11), onUndetermined: 'NOT_SUSTAINED' })"
        second kind: "$merge(method, { obligationKind: 2, params: word(12) })"
        evidenced: "$merge(method, { qType: 'EVIDENCED', params: word(13) })"
        judged: "$merge(method, { qType: 'JUDGED', obligationKind: 1, params: word(2h) })"
        slow: "$merge(method, { qType: 'JUDGED', params: word(2h + 1) })"
        instant: "$merge(method, { qType: 'JUDGED', params: word(0) })"
        no method: "$merge(method, { obligationKind: 3, method: world.ADRFPolicyRegistry })"
actions:
  - name: register
    draw:
      f: [0, 1]
      who: $actors + if(is_null(latest[f]), [], range(6).map(i, latest[f].updateAuthority))
      heir: $actors
      step: [1, 1, 1, 1, 2, 7, 0, -1]
      one: [any, any, first kind, second kind]
      two: [[], [], [any], [first kind], [second kind], [evidenced], [judged]]
      three: [[], [], [], [], [], [], [any], [first kind], [slow], [instant], [no method]]
      maxReviews: [0, 0, 1, 3]
      spare: [0, 0, 0, 1, 1h, -1]
      part: [none, none, header, track]
      change: >-
        ${ none: [{}],
        header: [{ family: ZERO_HASH }, { updateAuthority: { address: ZERO_ADDRESS } }, { previous: ZERO_HASH }, { previous: word(1) },
        { previous: (registered + [ZERO_HASH])[0] }, { resultProfile: word(1) }, { methods: [] }, { effects: [] },
        { effects: effects + [put(effects[0], 'category', 'PROCEDURAL_ECONOMIC')] }, { effects: effects + [put(effects[0], 'id', ZERO_HASH)] }],
        track: [{ filingWindow: 0 }, { evidenceWindow: 2h }, { evidenceWindow: 2h + 1 }, { reviewWindow: 0 }, { reviewTypes: 0 }, { reviewTypes: 31 },
        { reviewTypes: 32 }, { maxTotalDuration: 2 ** 63 - 1 }, { maxTotalDuration: 2 ** 63 }, { answerWindow: 1 }, { silenceRule: 'SUSTAIN' },
        { optimistic: true, answerWindow: 1h }] + [0, 2h, 2h + 1].map(it, { optimistic: true, answerWindow: it, silenceRule: 'SUSTAIN' }) }[part]
    steps:
      - let:
          last: $latest[f]
          chosen: $[one] + two + three
          track: >-
            $merge(families[f].spec.track, { maxReviews: maxReviews, maxTotalDuration: 2h + maxReviews * (10m + 2h) + spare },
            if(part == 'track', change, {}))
          spec: >-
            $merge(families[f].spec, { updateAuthority: heir, methods: chosen.map(it, choices[it]), track: track, descriptorHash: word(len(registered)),
            version: max(0, if(is_null(last), 0, last.version) + step), previous: if(is_null(last), ZERO_HASH, last.id) },
            if(part == 'header', change, {}))
          policyId: $keccak(abi_encode('IADRFTypes.PolicySpec', spec))
          ids: $spec.effects.map(it, it.id)
          fit:
            family: >-
              $spec.family != ZERO_HASH and spec.version > 0 and spec.updateAuthority.address != ZERO_ADDRESS
              and if(is_null(last), spec.previous == ZERO_HASH, who == last.updateAuthority and spec.previous == last.id and spec.version > last.version)
            profile: $spec.resultProfile == families[f].spec.resultProfile
            methods: $len(spec.methods) > 0 and len(unique(chosen)) == len(chosen) and 'no method' not in chosen
            judgment: $'slow' not in chosen and 'instant' not in chosen
            effects: $ZERO_HASH not in ids and len(unique(ids)) == len(ids)
            track: >-
              $track.filingWindow > 0 and track.evidenceWindow <= 2h and track.maxTotalDuration < 2 ** 63
              and track.maxTotalDuration >= 2h + maxReviews * (track.reviewWindow + 2h)
              and (maxReviews == 0 or (track.reviewWindow > 0 and track.reviewTypes > 0 and track.reviewTypes <= 31))
              and track.answerWindow <= 2h and track.optimistic == (track.answerWindow > 0) and track.optimistic == (track.silenceRule != 'NONE')
          minimal: $maxReviews == 0 and 'reviewTypes' not in change and not track.optimistic and spec.methods.count(it, it.qType != 'FORMAL') == 0

      - id: sent
        name: a sound policy that needs no optional profile is registered under its hash
        proves: 8471.policy.id
        send: ADRFPolicyRegistry.registerPolicy
        from: who
        args: [$spec]
        may_revert: true
        emits:
          PolicyRegistered: { policyId: $policyId, family: $spec.family, version: $spec.version, by: $who }
        expect: success or not minimal or false in values(fit)

      - when: sent.success
        steps:
          - name: it opens its family, or is its authority's next version
            proves: 8471.policy.family
            expect: fit.family

          - name: it has the first result profile
            proves: 8471.policy.profile
            expect: fit.profile

          - name: its methods are distinct, and can do their work in time
            proves: [8471.policy.methods, 8471.policy.judgment-fits]
            expect: [fit.methods, fit.judgment]

          - name: its effects are distinct
            proves: 8471.policy.effects
            expect: fit.effects

          - name: its windows agree
            proves: 8471.policy.track
            expect: fit.track

          - name: it is not registered again
            proves: 8471.policy.once
            call: ADRFPolicyRegistry.registerPolicy
            from: heir
            args: [$spec]
            may_revert: true
            expect: not success

          - let:
              entry: $put(spec, 'id', policyId)
              latest: $put(latest, f, entry)
              registered: $registered + [policyId]
              versions: { new: $entry, former: "$if(is_null(last), entry, last)" }

          - each: $versions
            proves: 8471.policy.immutable
            steps:
              - name: its header reads back
                call: ADRFPolicyRegistry.policyHeader
                args: [$item.id]
                returns: $without(item, 'id', 'methods', 'effects', 'track')

              - name: its track reads back
                call: ADRFPolicyRegistry.trackOf
                args: [$item.id]
                returns: $item.track

  - name: look for a method
    when: not is_null(latest[0])
    draw: { kind: [0, 1, 2, 3], type: [FORMAL, FORMAL, EVIDENCED, JUDGED] }
    steps:
      - let:
          matches: $latest[0].methods.filter(it, it.qType == type and it.obligationKind in [0, kind])

      - name: the earliest binding that matches is found
        proves: 8471.policy.find-method
        call: ADRFPolicyRegistry.findMethod
        args: ["$latest[0].id", $kind, $type]
        returns: "$if(len(matches) == 0, { found: false }, { found: true, binding: matches[0] })"
invariants:
  - each: [0, 1]
    when: not is_null(latest[item])
    proves: 8471.policy.family
    steps:
      - name: a family's latest policy is the last that was registered in it
        call: ADRFPolicyRegistry.familyLatest
        args: ["$latest[item].family"]
        returns: ["$latest[item].id", "$latest[item].version"]

      - name: its authority is the one that this policy names
        call: ADRFPolicyRegistry.familyAuthority
        args: ["$latest[item].family"]
        returns: $latest[item].updateAuthority
