title: An issuer's assertion is recorded, superseded and revoked
vars:
  subject: { subjectType: $keccak(utf8('a type of our own')), subjectData: 0xc0ffee }
  subjectKey: $keccak(abi_encode('bytes32,bytes', subject.subjectType, subject.subjectData))
  claim: $keccak(utf8('claim'))
  evidence: $keccak(utf8('evidence'))
steps:
  # Levels 0, 1 and 3.
  - id: scheme
    use: scheme
    with: { controller: $G, levelMask: 11 }

  # No getter gives an issuer's nonce, so only a new issuer's is known.
  - id: issuer
    random: role

  - id: funded
    send: { to: $issuer, value: 0.01 ether }

  - let:
      seed: $abi_encode('bytes32,bytes32,address', subjectKey, scheme.id, issuer.address)
      first: $keccak(bytes(seed, word(0)))
      second: $keccak(bytes(seed, word(1)))
      stated:
        subjectKey: $subjectKey
        schemeId: $scheme.id
        issuer: $issuer.address
        level: 3
        claimDigest: $claim
        expiresAt: $funded.time + 365d
        evidenceHash: $evidence
        anchor: $ZERO_HASH
        bindingWitness: $ZERO_HASH

  - name: an unknown scheme is refused
    proves: 8419.attest.scheme
    call: KYARegistry.attest
    args: [$subject, $word(1), 3, $claim, 0, "", $evidence]
    reverts: { KYA_SchemeNotFound: [$word(1)] }

  - name: an undeclared level is refused
    proves: 8419.attest.level
    each:
      in a gap: 2
      above the highest: 4
    call: KYARegistry.attest
    args: [$subject, $scheme.id, $item, $claim, 0, "", $evidence]
    reverts: { KYA_LevelNotDeclared: [$scheme.id, $item] }

  - name: an issuer's first id has nonce 0
    proves: 8419.attest.id
    call: KYARegistry.attest
    from: issuer
    args: [$subject, $scheme.id, 3, $claim, 0, "", $evidence]
    returns: $first

  - id: attested
    name: a subject of an unknown type is attested
    proves: [8419.attest.record, 8419.subject.types]
    send: KYARegistry.attest
    from: issuer
    args: [$subject, $scheme.id, 3, $claim, $stated.expiresAt, ipfs://evidence, $evidence]
    emits:
      Asserted: "$merge(stated, { assertionId: first, evidenceURI: 'ipfs://evidence' })"
    expect: events.count(log, log.event == 'Superseded') == 0

  - name: the assertion is stored, and active
    proves: 8419.attest.record
    call: KYARegistry.getAssertion
    args: [$first]
    returns: "$merge(stated, { issuedAt: attested.time, status: 0 })"

  - use: attest
    with: { subject: $subject, scheme: $scheme.id, level: 1 }

  - name: another issuer's assertion leaves it active
    proves: 8419.attest.supersede
    call: KYARegistry.getAssertion
    args: [$first]
    returns: { status: 0 }

  - name: the issuer's next assertion supersedes it
    proves: [8419.attest.supersede, 8419.attest.id]
    send: KYARegistry.attest
    from: issuer
    args: [$subject, $scheme.id, 1, $claim, 0, "", $evidence]
    emits:
      Superseded: { previousAssertionId: $first, newAssertionId: $second }
      Asserted: { assertionId: $second }

  - name: it is stored as superseded
    proves: 8419.attest.supersede
    call: KYARegistry.getAssertion
    args: [$first]
    returns: { status: 2 }

  - name: the lower, newer level is the one that counts
    proves: 8419.resolve.live
    call: KYARegistry.resolve
    args: [$subject, $scheme.id, [$issuer]]
    returns: { level: 1, assertionId: $second }

  # Revocation
  - name: a superseded assertion cannot be revoked
    proves: 8419.revoke.once
    call: KYARegistry.revoke
    from: issuer
    args: [$first, 7]
    reverts: { KYA_AssertionNotActive: [$first] }

  - name: a stranger cannot revoke
    proves: 8419.revoke.auth
    call: KYARegistry.revoke
    from: E
    args: [$second, 7]
    reverts: { KYA_NotIssuer: [$second, $E] }

  - name: the issuer can
    proves: 8419.revoke.auth
    send: KYARegistry.revoke
    from: issuer
    args: [$second, 7]
    emits:
      Revoked: { assertionId: $second, subjectKey: $subjectKey, revoker: $issuer, reasonCode: 7 }

  - name: but only once
    proves: 8419.revoke.once
    call: KYARegistry.revoke
    from: issuer
    args: [$second, 7]
    reverts: { KYA_AssertionNotActive: [$second] }

  - name: the revoked assertion is still the latest
    proves: 8419.attest.latest
    call: KYARegistry.latestAssertion
    args: [$subjectKey, $scheme.id, $issuer]
    returns: $second

  - name: revoking it revives nothing older
    proves: 8419.resolve.live
    call: KYARegistry.resolve
    args: [$subject, $scheme.id, [$issuer]]
    returns: { level: 0, expiresAt: 0, assertionId: $ZERO_HASH }

  - id: third
    use: attest
    with: { subject: $subject, scheme: $scheme.id, level: 1, issuer: $issuer }

  - name: a later assertion leaves it revoked
    proves: 8419.attest.supersede
    call: KYARegistry.getAssertion
    args: [$second]
    returns: { status: 1 }

  - send: KYASchemeRegistry.transferSchemeController
    from: G
    args: [$scheme.id, $J1]

  - name: the scheme's former controller cannot revoke
    proves: 8419.revoke.auth
    call: KYARegistry.revoke
    from: G
    args: [$third.id, 0]
    reverts: { KYA_NotIssuer: [$third.id, $G] }

  - name: its present controller can
    proves: 8419.revoke.auth
    send: KYARegistry.revoke
    from: J1
    args: [$third.id, 0]
    emits:
      Revoked: { assertionId: $third.id, revoker: $J1 }
