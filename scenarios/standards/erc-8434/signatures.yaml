title: Anyone relays a binding that its anchor has signed
vars:
  curveOrder: $int(0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141)
steps:
  - id: alice
    use: erc-8434/new-anchor
    with: { bound: false }

  - id: now
    read: block

  - let:
      deadline: $now.time + 1h

  - id: signed
    each:
      good: { signer: $alice.role, chainId: $run.chainId, nonce: 0 }
      next: { signer: $alice.role, chainId: $run.chainId, nonce: 1 }
      forged: { signer: $E, chainId: $run.chainId, nonce: 0 }
      elsewhere: { signer: $alice.role, chainId: $run.chainId + 1, nonce: 0 }
    use: erc-8434/sign-bind
    with:
      signer: $item.signer
      anchor: $alice.role.address
      agentId: $alice.agentId
      nonce: $item.nonce
      deadline: $deadline
      chainId: $item.chainId

  - name: a signature that is not the anchor's for this registry is refused
    proves: 8434.sig.signer
    each:
      by another key: $signed.forged.signature
      for another chain: $signed.elsewhere.signature
      empty: 0x
    call: AIDRegistry.bindWithSig
    args: [$alice.role, $world.IdentityRegistry, $alice.agentId, $deadline, $item]
    reverts: InvalidSignature

  - let:
      good: $signed.good.signature
      mirrored: >-
        $bytes(slice(good, 0, 32), word(curveOrder - int(slice(good, 32, 64))),
        if(slice(good, 64, 65) == 0x1b, 0x1c, 0x1b))

  - name: the good signature's mirror image is refused
    proves: 8434.sig.low-s
    call: AIDRegistry.bindWithSig
    args: [$alice.role, $world.IdentityRegistry, $alice.agentId, $deadline, $mirrored]
    reverts: InvalidSignature

  - name: the good signature binds its signer
    proves: [8434.sig.eoa, 8434.sig.signer, 8434.sig.low-s]
    send: AIDRegistry.bindWithSig
    args: [$alice.role, $world.IdentityRegistry, $alice.agentId, $deadline, $good]
    emits:
      Bound: { anchor: $alice.role, agentId: $alice.agentId }

  - name: the signer is ACTIVE
    proves: 8434.sig.eoa
    call: AIDRegistry.state
    args: [$alice.role]
    returns: ACTIVE

  - name: its nonce is used up
    proves: 8434.sig.eoa
    call: AIDRegistry.nonces
    args: [$alice.role]
    returns: 1

  - send: AIDRegistry.unbind
    from: alice.role

  - name: the signature does not work again
    proves: 8434.sig.replay
    call: AIDRegistry.bindWithSig
    args: [$alice.role, $world.IdentityRegistry, $alice.agentId, $deadline, $good]
    reverts: InvalidSignature

  - requires: [dev-chain]
    steps:
      - wait: { until: $deadline }

      - name: one over the next nonce works, up to its last second
        proves: [8434.sig.deadline, 8434.sig.replay]
        call: AIDRegistry.bindWithSig
        args: [$alice.role, $world.IdentityRegistry, $alice.agentId, $deadline, $signed.next.signature]
        expect: time == deadline

      - wait: 1s

      - name: a second later it has expired
        proves: 8434.sig.deadline
        call: AIDRegistry.bindWithSig
        args: [$alice.role, $world.IdentityRegistry, $alice.agentId, $deadline, $signed.next.signature]
        reverts: { SignatureExpired: [$deadline] }

  - id: puppet
    use: new-puppet
    with: { signer: $J1 }

  - id: agent
    use: erc-8004/register
    with: { holder: $puppet }

  - id: forPuppet
    each: { honoured: $J1, other: $E }
    use: erc-8434/sign-bind
    with: { signer: $item, anchor: $puppet.account, agentId: $agent.id, deadline: $MAX_UINT }

  - name: a signature that a contract does not honour is refused
    proves: 8434.sig.contract
    call: AIDRegistry.bindWithSig
    args: [$puppet.account, $world.IdentityRegistry, $agent.id, $MAX_UINT, $forPuppet.other.signature]
    reverts: InvalidSignature

  - name: one that it honours binds it
    proves: 8434.sig.contract
    send: AIDRegistry.bindWithSig
    args: [$puppet.account, $world.IdentityRegistry, $agent.id, $MAX_UINT, $forPuppet.honoured.signature]
    emits:
      Bound: { anchor: $puppet.account }
