title: A controller-bound scheme has nothing to say of a subject whose owner cannot be read
vars:
  erc8004: $keccak(utf8('erc8004'))
  owner_word: $word(G.address)
steps:
  - id: scheme
    use: scheme
    with: { binding: 1 }

  - id: identities
    deploy: KYATestAnswerer

  - send: KYATestAnswerer.setAnswer
    at: $identities
    args: [$owner_word, false]

  - let:
      chain: $word(run.chainId)
      registry: $word(identities.address)
      subject: [$erc8004, "$bytes(chain, registry, word(1))"]

  - id: assertion
    use: attest
    with: { subject: $subject, scheme: $scheme.id, level: 2 }

  - name: while the owner can be read, the assertion counts
    proves: 8419.binding.unevaluable
    call: KYARegistry.check
    args: [$subject, $scheme.id, 2, [$W]]
    returns: true

  - name: nothing is issued for the subject
    proves: 8419.binding.unevaluable
    each:
      of another type: [$keccak(utf8('erc721')), "$subject[1]"]
      of another chain: [$erc8004, "$bytes(word(run.chainId + 1), registry, word(1))"]
      whose registry has no code: [$erc8004, "$bytes(chain, word(1234), word(1))"]
      whose registry is no address: [$erc8004, "$bytes(chain, word(int(registry) + 2 ** 160), word(1))"]
      that was never registered: [$erc8004, "$bytes(chain, word(world.IdentityRegistry), word(MAX_UINT))"]
      with too little data: [$erc8004, "$bytes(chain, registry)"]
      with too much data: [$erc8004, "$bytes(subject[1], word(0))"]
    call: KYARegistry.attest
    args: [$item, $scheme.id, 2, $ZERO_HASH, 0, "", $ZERO_HASH]
    reverts: KYA_BindingUnevaluable

  - name: the identity registry fails
    each:
      by reverting: { answer: $owner_word, reverts: true }
      with no owner: { answer: $ZERO_HASH, reverts: false }
      with no answer: { answer: 0x, reverts: false }
      with an owner that is no address: { answer: $word(2 ** 160), reverts: false }
    use: owner-unreadable
    with:
      identities: $identities.address
      fault: $item
      subject: $subject
      scheme: $scheme.id
      assertion: $assertion.id
