title: Each issuer has one live word on a subject, and a reader gets the best of those whose binding holds
vars:
  declared: [0, 1, 3]
  claims: ["$keccak(utf8('claim'))", "$keccak(utf8('another claim'))"]
  assertions: []
  nullifiers: []
  current: null
steps:
  # No getter gives an issuer's nonce, so only a new issuer's is known.
  - id: people
    each: [alice, bob, carol]
    use: new-role

  - id: verifier
    deploy: KYATestVerifier

  - id: foreign
    deploy: KYATestAnswerer

  - id: agent
    use: agent
    with: { owner: $G }

  - let:
      kinds:
        - { name: controller-bound, binding: 1, verifier: $ZERO_ADDRESS }
        - { name: identity-bound, binding: 0, verifier: $ZERO_ADDRESS }
        - { name: instance-bound, binding: 2, verifier: $ZERO_ADDRESS }
        - { name: proved and controller-bound, binding: 1, verifier: $verifier.address }
        - { name: proved and instance-bound, binding: 2, verifier: $verifier.address }

  - id: registered
    each: $kinds
    use: scheme
    with: { binding: $item.binding, verifier: $item.verifier, levelMask: 11 }

  - let:
      issuers: $people.map(it, it.role)
      schemes: "$range(5).map(i, { id: registered[i].id, binding: kinds[i].binding, proved: i > 2, controller: W })"
      abroad: { subjectType: $agent.subject.subjectType, subjectData: "$bytes(word(run.chainId), word(foreign.address), word(agent.id))" }
      subjects:
        - { subject: $agent.subject, key: $agent.key, holder: $G.address }
        - { subject: $abroad, key: "$keccak(abi_encode('bytes32,bytes', abroad.subjectType, abroad.subjectData))", holder: $ZERO_ADDRESS }
      everyone: $issuers.map(it, it.address) + [verifier.address]
actions:
  - name: attest
    weight: 6
    when: len(assertions) < 14
    draw:
      who: $issuers
      s: [0, 0, 0, 0, 1, 1, 2, 3]
      <<: &statement
        n: [0, 0, 1]
        level: [0, 1, 1, 1, 3, 3, 2, 9]
        claim: $claims
        lasts: [null, null, null, 1, 2, 10, 1h]
    steps:
      - &the-clock
        id: now
        read: block

      - let:
          stated: { issuer: $who.address, claimDigest: $claim, evidenceHash: $sha256(claim), anchor: $ZERO_HASH }
          expiresAt: &expiry $if(is_null(lasts), 0, now.time + lasts)
          proved: false
          admitted: true

      - id: sent
        send: KYARegistry.attest
        from: who
        args: ["$subjects[n].subject", "$schemes[s].id", $level, $claim, $expiresAt, ipfs://evidence, $stated.evidenceHash]
        may_revert: true

      - &record
        steps:
          - let:
              scheme: $schemes[s]
              subject: $subjects[n]
              evaluable: $scheme.binding != 1 or subject.holder != ZERO_ADDRESS
              timely: $is_null(lasts) or lasts > 1

          - name: a sound assertion is taken
            proves: 8419.attest.record
            expect: sent.success or not (scheme.proved == proved and level in declared and timely and evaluable and admitted)

          - when: sent.success
            steps:
              - name: the scheme is of that mode
                proves: 8419.attest.scheme
                expect: scheme.proved == proved

              - name: it declares the level
                proves: 8419.attest.level
                expect: level in declared

              - name: the expiry is zero, or lies ahead
                proves: 8419.attest.expiry
                expect: timely

              - name: a controller-bound subject has an owner
                proves: 8419.binding.unevaluable
                expect: evaluable

              - let:
                  witness: $[ZERO_HASH, keccak(word(subject.holder)), stated.claimDigest][scheme.binding]
                  stated: "$merge(stated, { subjectKey: subject.key, schemeId: scheme.id, level: level, expiresAt: expiresAt, bindingWitness: witness })"
                  issued: $assertions.filter(it, it.stored.issuer == stated.issuer)
                  id: $keccak(bytes(subject.key, scheme.id, word(stated.issuer), word(len(issued))))
                  replaced: $issued.filter(it, it.s == s and it.n == n and it.stored.status == 0).map(it, it.id)

              - name: it is logged, under the id of its issuer's nonce
                proves: [8419.attest.id, 8419.attest.record]
                expect: >-
                  sent.events.any(e, e.event == 'Asserted' and e.assertionId == id and e.evidenceURI == 'ipfs://evidence'
                  and keys(stated).all(field, e[field] == stated[field]))

              - name: it supersedes its issuer's active one, and no other
                proves: 8419.attest.supersede
                expect: >-
                  unique(sent.events.filter(e, e.event == 'Superseded').map(e, [e.previousAssertionId, e.newAssertionId]))
                  == replaced.map(it, [it, id])

              - let:
                  current: $len(assertions)
                  made: { id: $id, s: $s, n: $n, stored: "$merge(stated, { issuedAt: sent.time, status: 0 })" }
                  assertions: $assertions.map(it, if(it.id in replaced, put(it, 'stored', 'status', 2), it)) + [made]

  - name: relay a proof
    weight: 4
    when: len(assertions) < 14
    draw:
      who: $issuers
      s: [3, 3, 3, 3, 4, 4, 4, 0]
      <<: *statement
      nullifier: [1, 2, "$len(assertions) + 3", "$len(assertions) + 3"]
      about: [$n, $n, $n, $n, $n, 0]
      under: [$s, $s, $s, $s, $s, 3]
    steps:
      - *the-clock

      - let:
          expiresAt: *expiry
          ticket: $bytes(schemes[s].id, word(nullifier))

      - id: proof
        use: test-proof
        with: { subject: "$subjects[about].subject", scheme: "$schemes[under].id", nullifier: $nullifier, level: $level, expiresAt: $expiresAt }

      - let:
          stated: { issuer: $verifier.address, claimDigest: $proof.claim, evidenceHash: $keccak(proof.inputs), anchor: $proof.anchor }
          proved: true
          admitted: $about == n and under == s and ticket not in nullifiers

      - id: sent
        send: KYARegistry.attestWithProof
        from: who
        args: ["$subjects[n].subject", "$schemes[s].id", $proof.inputs, $proof.proof, ipfs://evidence]
        may_revert: true

      - when: sent.success
        steps:
          - name: the proof is about this subject
            proves: 8419.proof.subject
            expect: about == n

          - name: it was made for this scheme
            proves: 8419.proof.scheme
            expect: under == s

          - name: its nullifier was unspent in this scheme
            proves: 8419.proof.nullifier
            expect: ticket not in nullifiers

          - let:
              nullifiers: $nullifiers + [ticket]

      - *record

      - name: a nullifier reads as spent exactly if it is
        proves: 8419.proof.nullifier
        call: KYARegistry.isNullifierUsed
        args: ["$schemes[s].id", $word(nullifier)]
        returns: $ticket in nullifiers

  - name: revoke
    weight: 3
    draw:
      k: &any-assertion $range(len(assertions))
      who: "$issuers + [W, G, schemes[assertions[k].s].controller] + issuers.filter(it, it.address == assertions[k].stored.issuer)"
      reason: [0, 7, 65535]
    steps:
      - let:
          current: $k
          assertion: $assertions[k]
          entitled: $who.address in [assertion.stored.issuer, schemes[assertion.s].controller.address]

      - id: sent
        name: its issuer and the scheme's present controller revoke it, which is logged, and nobody else does
        proves: 8419.revoke.auth
        send: KYARegistry.revoke
        from: who
        args: [$assertion.id, $reason]
        may_revert: true
        emits:
          Revoked: { assertionId: $assertion.id, subjectKey: $assertion.stored.subjectKey, revoker: $who, reasonCode: $reason }
        expect: if(entitled, success or assertion.stored.status != 0, not success)

      - when: sent.success
        steps:
          - name: it was active
            proves: 8419.revoke.once
            expect: assertion.stored.status == 0

          - let:
              assertions: $put(assertions, k, 'stored', 'status', 1)

  - name: hand a scheme on, perhaps frozen
    draw: { s: [0, 1, 3], heir: "$[W, G, issuers[0]].filter(it, it.address != schemes[s].controller.address)", freezes: [true, false] }
    steps:
      - when: freezes
        send: KYASchemeRegistry.freezeScheme
        from: schemes[s].controller
        args: ["$schemes[s].id"]
        may_revert: true

      - send: KYASchemeRegistry.transferSchemeController
        from: schemes[s].controller
        args: ["$schemes[s].id", $heir]

      - let:
          schemes: $put(schemes, s, 'controller', heir)

  - name: sell the agent
    weight: 2
    steps:
      - let:
          parties: $if(subjects[0].holder == G.address, [G, E], [E, G])

      - send: IdentityRegistry.transferFrom
        from: parties[0]
        args: $parties + [agent.id]

      - let:
          subjects: $put(subjects, 0, 'holder', parties[1].address)

  - name: let the foreign registry name an owner, or fail to
    draw:
      holder: [$G.address, $G.address, $E.address, $ZERO_ADDRESS]
      fault: [[$word(G.address), true], [$ZERO_HASH, false], [0x, false], ["$word(2 ** 160)", false]]
    steps:
      - send: KYATestAnswerer.setAnswer
        at: $foreign
        args: $if(holder == ZERO_ADDRESS, fault, [word(holder), false])

      - let:
          subjects: $put(subjects, 1, 'holder', holder)

  - name: resolve
    weight: 5
    draw:
      near: $assertions
      n: [$near.n, $near.n, $near.n, $1 - near.n]
      trusted: [$everyone, "$[3, 2, 1, 0].map(i, everyone[i])", "$[1, 0].map(i, everyone[i])", "$[E.address, near.stored.issuer]"]
      threshold: [1, 2, 3, 4]
    steps:
      - use: resolves
        with: { subject: "$subjects[n]", scheme: "$schemes[near.s]", issuers: $trusted, assertions: $assertions, threshold: $threshold }

  - name: ask without issuers, or for level zero
    draw:
      near: $assertions
      view: [resolve, resolveLocal]
    steps:
      - name: resolution needs issuers
        proves: 8419.resolve.issuers
        call: { to: $world.KYARegistry, data: "$calldata(concat('KYARegistry.', view), subjects[near.n].subject, near.stored.schemeId, [])" }
        may_revert: true
        expect: not success

      - name: a check needs a level above zero
        proves: 8419.check.zero
        call: KYARegistry.check
        args: ["$subjects[near.n].subject", $near.stored.schemeId, 0, $everyone]
        may_revert: true
        expect: not success

  - name: turn to an assertion, near its expiry if that is to come
    weight: 3
    draw: { k: *any-assertion, late: [-1, 0, 0, 1] }
    steps:
      - *the-clock

      - wait: $max(assertions[k].stored.expiresAt + late - now.time, 1)

      - use: resolves
        with: { subject: "$subjects[assertions[k].n]", scheme: "$schemes[assertions[k].s]", issuers: $everyone, assertions: $assertions, threshold: 1 }

      - let:
          current: $k
invariants:
  - when: not is_null(current)
    steps:
      - let:
          assertion: $assertions[current]
          holder: $subjects[assertion.n].holder
          controlled: $if(holder == ZERO_ADDRESS, 3, if(assertion.stored.bindingWitness == keccak(word(holder)), 1, 2))

      - name: an assertion reads as it was made, with how it has ended
        proves: [8419.attest.record, 8419.attest.supersede]
        call: KYARegistry.getAssertion
        args: [$assertion.id]
        returns: $assertion.stored

      - name: its issuer's latest is the last that it made, whatever became of that
        proves: 8419.attest.latest
        call: KYARegistry.latestAssertion
        args: [$assertion.stored.subjectKey, $assertion.stored.schemeId, $assertion.stored.issuer]
        returns: $assertions.filter(it, it.s == assertion.s and it.n == assertion.n and it.stored.issuer == assertion.stored.issuer)[-1].id

      # 0 is NOT_APPLICABLE, 1 SATISFIED, 2 VIOLATED and 3 UNEVALUABLE.
      - name: its binding is judged by its witness and the present owner
        proves: [8419.binding.witness, 8419.binding.transfer]
        call: KYARegistry.bindingStatus
        args: [$assertion.id]
        returns: $[0, controlled, 1][schemes[assertion.s].binding]
