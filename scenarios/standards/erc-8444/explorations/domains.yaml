title: A domain's claimants are those who have claimed it, in person or by signature, and have not released it
vars:
  spent: []
steps:
  - id: domains
    each: [first, second]
    use: new-domain

  - id: people
    each: [alice, bob, carol]
    use: new-role

  - id: puppet
    use: new-puppet
    with: { signer: $J1 }

  - let:
      claimants: "$people.map(it, { address: it.role.address, sender: it.role, key: it.role }) + [{ address: puppet.account, sender: puppet, key: J1 }]"
      claims: [[], []]
actions:
  - name: claim
    weight: 3
    draw:
      d: &any-domain [0, 0, 1]
      who: $claimants
    steps:
      # A registry may bound the claimants, and has room for two.
      - &the-domain
        let:
          domain: $domains[d]
          claimed: $who.address in claims[d]
          welcome: $not claimed and len(claims[d]) < 2

      - id: sent
        name: an address claims a domain, which is logged
        proves: 8444.claim.many
        send: ARDOnchainRegistry.claimDomain
        from: who.sender
        args: [$domain.name]
        may_revert: true
        emits: &logged
          DomainClaimed: { domainHash: $domain.hash, controller: $who.address, domain: $domain.name }
        expect: success or not welcome

      - &join-the-claimants
        when: sent.success
        steps:
          - name: it had no claim on it
            proves: 8444.claim.once
            expect: not claimed

          - let:
              claims: $put(claims, d, claims[d] + [who.address])

  - name: relay a claim
    weight: 4
    draw:
      d: *any-domain
      who: $claimants
      relay: ["$people[0].role", $E]
      signer: [$who.key, $who.key, $who.key, $who.key, $relay]
      named: [$d, $d, $d, $d, $1 - d]
      shift: [0, 0, 0, 0, 1, -1]
      ahead: [0, 1, 2, 1000d, 1000d]
    steps:
      - *the-domain

      - id: before
        call: ARDOnchainRegistry.nonces
        args: [$who.address]

      - let:
          serial: $max(before.result + shift, 0)
          genuine: $signer.address == who.key.address and named == d

      - id: signed
        use: sign-claim
        with: { signer: $signer, controller: $who.address, domain: "$domains[named].name", nonce: $serial, deadline: $before.time + ahead }

      - let:
          relayed: [$domain.name, $who.address, $serial, $before.time + ahead, $signed.signature]

      - id: sent
        name: a signed claim is its signer's
        proves: 8444.sig.accept
        send: ARDOnchainRegistry.claimDomainBySig
        from: relay
        args: $relayed
        may_revert: true
        emits: *logged
        expect: success or not (welcome and genuine and serial == before.result and ahead > 0)

      - when: sent.success
        steps:
          - name: the controller signed these terms
            proves: 8444.sig.signer
            expect: genuine

          - name: the nonce was the current one
            proves: 8444.sig.nonce
            expect: serial == before.result

          - name: the deadline had not passed
            proves: 8444.sig.deadline
            expect: ahead > 0

          - name: it has used up one nonce
            proves: 8444.sig.accept
            call: ARDOnchainRegistry.nonces
            args: [$who.address]
            returns: $before.result + 1

          - let:
              spent: $spent + [relayed]

      - *join-the-claimants

  - name: relay a signature again
    draw: { again: $spent }
    steps:
      - name: it is refused
        proves: 8444.sig.nonce
        send: ARDOnchainRegistry.claimDomainBySig
        args: $again
        may_revert: true
        expect: not success

  - name: release
    weight: 3
    draw: { d: *any-domain, who: $claimants }
    steps:
      - *the-domain

      - name: a claimant releases, which is logged
        proves: 8444.claim.release
        send: ARDOnchainRegistry.releaseDomain
        from: who.sender
        args: [$domain.name]
        may_revert: true
        expect: not claimed or events.any(e, e.event == 'DomainReleased' and [e.domainHash, e.controller] == [domain.hash, who.address])

      - let:
          claims: $put(claims, d, claims[d].filter(it, it != who.address))

  - name: spell a domain
    weight: 2
    draw:
      head: &piece ["", "", "", "", a, z, a0, z9, a-, a., a., ., .., A, Z, a_, a/, "a:", "a`", "a{", "a,", "a ", ä]
      tail: *piece
      length: [0, 0, 0, 253, 254]
    steps:
      - let:
          short: $concat(head, domains[0].name, tail)
          spelt: $concat(repeat('a', max(length - len(short), 0)), short)

      - name: it is taken exactly if it is well formed
        proves: 8444.domain.valid
        call: { to: $world.ARDOnchainRegistry, data: "$calldata('ARDOnchainRegistry.claimDomain', spelt)" }
        from: E
        may_revert: true
        expect:
          - not success or (len(spelt) <= 253 and '' not in split(spelt, '.') and matches(spelt, '^[a-z0-9.-]+$'))
          - success or len(claims[0]) > 1 or len(spelt) > 253 or '' in split(spelt, '.') or not matches(spelt, '^[a-z0-9.-]+$')

  - name: ask who claims a domain
    weight: 2
    draw: { d: *any-domain, who: $claimants }
    steps:
      - name: an address has a claim from its claim to its release
        proves: [8444.claim.many, 8444.claim.release]
        call: ARDOnchainRegistry.hasClaim
        args: ["$domains[d].hash", $who.address]
        returns: $who.address in claims[d]
invariants:
  - name: each claimant is listed once
    proves: [8444.claim.many, 8444.claim.release]
    each: [0, 1]
    call: ARDOnchainRegistry.claimsOf
    args: ["$domains[item].hash"]
    expect: sort(result) == sort(claims[item])
