title: A scheme is stored as it was registered, and only its controller moves, freezes or hands it on
vars:
  actors: [$W, $G, $E]
  uris: [ipfs://first, "$repeat('ipfs://long/', 4)"]
  masks: [0, 1, 2, 3, 6, 21, "$2 ** 255", "$2 ** 255 + 1"]
  schemes: []
  current: null
steps:
  - id: verifier
    deploy: KYATestVerifier

  - id: code
    read: code
    of: $verifier

  - id: keyholder
    random: role

  - id: counted
    each: { W: $W, G: $G, E: $E }
    call: KYASchemeRegistry.schemeNonce
    args: [$item]

  - let:
      pinned: { verifier: $verifier.address, verifierCodehash: $keccak(code.result) }
      nonces: { W: $counted.W.result, G: $counted.G.result, E: $counted.E.result }
actions:
  - name: register
    weight: 6
    when: len(schemes) < 6
    draw:
      who: $actors
      uri: $uris
      hash: [$word(1), $word(1), $word(1), $word(2), $word(2), $word(2), $ZERO_HASH]
      mode: [0, 0, 0, 0, 1, 1, 1, 2]
      binding: [0, 0, 1, 1, 2, 2, 3]
      resultKind: [0, 0, 0, 1, 1, 2, 2, 3]
      mask: $masks + repeat([if(resultKind == 2, 1, 21)], 4)
      named: "$[verifier.address, keyholder.address, ZERO_ADDRESS] + repeat([if(mode == 0, ZERO_ADDRESS, verifier.address)], 5)"
      predecessor: $repeat([ZERO_HASH], 6) + [word(1)] + schemes.map(it, it.id)
    steps:
      - let:
          input: { schemeURI: $uri, schemeHash: $hash, mode: $mode, binding: $binding, resultKind: $resultKind, levelMask: $mask, predecessor: $predecessor }
          stated: "$merge(input, if(mode == 1, pinned, { verifier: ZERO_ADDRESS, verifierCodehash: ZERO_HASH }), { controller: who.address })"
          id: $keccak(bytes(word(run.chainId), word(world.KYASchemeRegistry), word(who.address), hash, word(nonces[who.role])))
          defined: $mode < 2 and binding < 3 and resultKind < 3
          fits: $if(resultKind == 0, mask % 2 == 1 and mask > 1, if(resultKind == 1, mask > 0, mask == 1))
          follows: $predecessor == ZERO_HASH or schemes.count(it, it.id == predecessor and it.stored.controller == who.address) == 1

      - id: sent
        send: KYASchemeRegistry.registerScheme
        from: who
        args: ["$put(input, 'verifier', named)"]
        may_revert: true

      - name: a sound scheme is taken
        proves: 8419.scheme.id
        expect: sent.success or not (defined and fits and follows and hash != ZERO_HASH and named == stated.verifier)

      - when: sent.success
        steps:
          - name: no value is reserved
            proves: 8419.scheme.enums
            expect: defined

          - name: the hash is not zero
            proves: 8419.scheme.hash
            expect: hash != ZERO_HASH

          - name: the mask fits the result kind
            proves: 8419.scheme.mask
            expect: fits

          - name: a proved scheme's verifier is a contract
            proves: 8419.scheme.verifier
            expect: mode == 0 or named == verifier.address

          - name: its predecessor is its registrant's
            proves: 8419.scheme.predecessor
            expect: follows

          - name: it is logged, under the id of its registrant's nonce
            proves: 8419.scheme.id
            expect: sent.events.any(e, e.event == 'SchemeRegistered' and e.schemeId == id and keys(stated).all(field, e[field] == stated[field]))

          - let:
              current: $len(schemes)
              schemes: "$schemes + [{ id: id, stored: put(stated, 'frozen', false) }]"
              nonces: $put(nonces, who.role, nonces[who.role] + 1)

  - name: move the descriptor
    draw:
      n: &any-scheme $range(len(schemes))
      who: &mostly-the-controller "$actors + repeat(actors.filter(it, it.address == schemes[n].stored.controller), 2)"
      uri: $uris
    steps:
      - &the-scheme
        let:
          current: $n
          scheme: $schemes[n]
          controls: $who.address == scheme.stored.controller

      - id: sent
        name: the controller moves it, which is logged, and nobody else does
        proves: 8419.scheme.controller
        send: KYASchemeRegistry.setSchemeURI
        from: who
        args: [$scheme.id, $uri]
        may_revert: true
        emits:
          SchemeURIUpdated: { schemeId: $scheme.id, schemeURI: $uri }
        expect: if(controls, success or scheme.stored.frozen or uri == scheme.stored.schemeURI, not success)

      - when: sent.success
        steps:
          - name: the scheme was not frozen
            proves: 8419.scheme.frozen
            expect: not scheme.stored.frozen or uri == scheme.stored.schemeURI

          - let:
              schemes: $put(schemes, n, 'stored', 'schemeURI', uri)

  - name: freeze
    draw: { n: *any-scheme, who: *mostly-the-controller }
    steps:
      - *the-scheme

      - id: sent
        name: the controller freezes it, which is logged, and nobody else does
        proves: 8419.scheme.controller
        send: KYASchemeRegistry.freezeScheme
        from: who
        args: [$scheme.id]
        may_revert: true
        expect: if(controls, scheme.stored.frozen or events.any(e, e.event == 'SchemeFrozen' and e.schemeId == scheme.id), not success)

      - when: sent.success
        let:
          schemes: $put(schemes, n, 'stored', 'frozen', true)

  - name: hand over or give up
    weight: 2
    draw: { n: *any-scheme, who: *mostly-the-controller, heir: [$W.address, $G.address, $E.address, $ZERO_ADDRESS] }
    steps:
      - *the-scheme

      - id: sent
        name: the controller hands it on, frozen or not, which is logged, and nobody else does
        proves: 8419.scheme.controller
        send: KYASchemeRegistry.transferSchemeController
        from: who
        args: [$scheme.id, $heir]
        may_revert: true
        emits:
          SchemeControllerTransferred: { schemeId: $scheme.id, from: $who, to: $heir }
        expect: if(controls, success or heir in [who.address, ZERO_ADDRESS], not success)

      - when: sent.success
        let:
          schemes: $put(schemes, n, 'stored', 'controller', heir)

  - name: turn to a scheme, and to an address
    draw: { n: *any-scheme, who: $actors }
    steps:
      - name: its nonce counts the schemes that it has registered
        proves: 8419.scheme.id
        call: KYASchemeRegistry.schemeNonce
        args: [$who]
        returns: $nonces[who.role]

      - name: the assertion registry reports the scheme's results
        proves: 8419.scheme.domain
        call: KYARegistry.resultDomain
        args: ["$schemes[n].id"]
        returns: { resultKind: "$schemes[n].stored.resultKind", levelMask: "$schemes[n].stored.levelMask" }

      - wait: 1s

      - let:
          current: $n
invariants:
  - when: not is_null(current)
    steps:
      - name: only its URI, its controller and whether it is frozen have changed, and those as they were told to
        proves: 8419.scheme.immutable
        call: KYASchemeRegistry.getScheme
        args: ["$schemes[current].id"]
        returns: $schemes[current].stored

      - name: it exists, whoever controls it
        proves: 8419.scheme.immutable
        call: KYASchemeRegistry.schemeExists
        args: ["$schemes[current].id"]
        returns: true
