title: Anyone relays a claim that its controller has signed
steps:
  - id: domain
    use: new-domain

  - id: alice
    use: new-role

  - id: now
    read: block

  - let:
      deadline: $now.time + 1h

  - id: signed
    each:
      good: { signer: $alice.role, nonce: 0, domain: $domain.name }
      next: { signer: $alice.role, nonce: 1, domain: $domain.name }
      forged: { signer: $E, nonce: 0, domain: $domain.name }
      malformed: { signer: $alice.role, nonce: 0, domain: Example.org }
    use: sign-claim
    with:
      signer: $item.signer
      controller: $alice.role.address
      domain: $item.domain
      nonce: $item.nonce
      deadline: $deadline

  - name: the registry's signing domain is the standard's
    proves: 8444.sig.accept
    call: ARDOnchainRegistry.DOMAIN_SEPARATOR
    returns: >-
      $keccak(bytes(keccak(utf8('EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)')),
      keccak(utf8('ARD Onchain Registry')), keccak(utf8('1')), word(run.chainId), word(world.ARDOnchainRegistry)))

  - name: a signature does not excuse a malformed domain
    proves: 8444.domain.valid
    call: ARDOnchainRegistry.claimDomainBySig
    args: [Example.org, $alice.role, 0, $deadline, $signed.malformed.signature]
    reverts: InvalidDomain

  - name: another key's signature is refused
    proves: 8444.sig.signer
    call: ARDOnchainRegistry.claimDomainBySig
    args: [$domain.name, $alice.role, 0, $deadline, $signed.forged.signature]
    reverts: InvalidSignature

  - name: a nonce out of turn is refused
    proves: 8444.sig.nonce
    call: ARDOnchainRegistry.claimDomainBySig
    args: [$domain.name, $alice.role, 1, $deadline, $signed.next.signature]
    reverts: { BadNonce: [0, 1] }

  - name: the controller's signature makes the claim its own
    proves: [8444.sig.accept, 8444.sig.signer]
    send: ARDOnchainRegistry.claimDomainBySig
    args: [$domain.name, $alice.role, 0, $deadline, $signed.good.signature]
    emits:
      DomainClaimed: { domainHash: $domain.hash, controller: $alice.role }

  - name: the relay has claimed nothing
    proves: 8444.sig.accept
    call: ARDOnchainRegistry.claimsOf
    args: [$domain.hash]
    returns: [$alice.role]

  - name: the nonce is used up
    proves: 8444.sig.accept
    call: ARDOnchainRegistry.nonces
    args: [$alice.role]
    returns: 1

  - name: a second signature cannot claim it again
    proves: 8444.claim.once
    call: ARDOnchainRegistry.claimDomainBySig
    args: [$domain.name, $alice.role, 1, $deadline, $signed.next.signature]
    reverts: AlreadyClaimed

  - send: ARDOnchainRegistry.releaseDomain
    from: alice.role
    args: [$domain.name]

  - name: after a release the first signature does not work again
    proves: 8444.sig.nonce
    call: ARDOnchainRegistry.claimDomainBySig
    args: [$domain.name, $alice.role, 0, $deadline, $signed.good.signature]
    reverts: { BadNonce: [1, 0] }

  - requires: [dev-chain]
    steps:
      - wait: { until: $deadline }

      - name: the second does, up to its last second
        proves: [8444.sig.deadline, 8444.sig.nonce]
        call: ARDOnchainRegistry.claimDomainBySig
        args: [$domain.name, $alice.role, 1, $deadline, $signed.next.signature]
        expect: time == deadline

      - wait: 1s

      - name: a second later it has expired
        proves: 8444.sig.deadline
        call: ARDOnchainRegistry.claimDomainBySig
        args: [$domain.name, $alice.role, 1, $deadline, $signed.next.signature]
        reverts: { SignatureExpired: [$deadline] }

  - id: puppet
    use: new-puppet
    with: { signer: $J1 }

  - id: forPuppet
    each: { honoured: $J1, other: $E }
    use: sign-claim
    with: { signer: $item, controller: $puppet.account, domain: $domain.name }

  - name: a signature that a contract does not honour is refused
    proves: 8444.sig.contract
    call: ARDOnchainRegistry.claimDomainBySig
    args: [$domain.name, $puppet.account, 0, $MAX_UINT, $forPuppet.other.signature]
    reverts: InvalidSignature

  - name: one that it honours claims for it
    proves: 8444.sig.contract
    send: ARDOnchainRegistry.claimDomainBySig
    args: [$domain.name, $puppet.account, 0, $MAX_UINT, $forPuppet.honoured.signature]
    emits:
      DomainClaimed: { controller: $puppet.account }
