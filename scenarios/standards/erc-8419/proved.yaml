title: A registry records what a verifier admits, once, and only for its subject
vars:
  subject: { subjectType: $keccak(utf8('did')), subjectData: $utf8('did:example:cell') }
  other: { subjectType: $keccak(utf8('did')), subjectData: $utf8('did:example:other') }
steps:
  - id: verifier
    deploy: KYATestVerifier

  - id: scheme
    use: scheme
    with: { verifier: $verifier.address }

  - id: sibling
    use: scheme
    with: { verifier: $verifier.address }

  - id: attested
    use: scheme

  - id: now
    read: block

  - id: good
    use: test-proof
    with: { subject: $subject, scheme: $scheme.id, nullifier: 1, expiresAt: $now.time + 365d }

  - name: a proved scheme takes nobody's word
    proves: 8419.attest.scheme
    call: KYARegistry.attest
    args: [$subject, $scheme.id, 2, $ZERO_HASH, 0, "", $ZERO_HASH]
    reverts: { KYA_ModeMismatch: [$scheme.id, 0, 1] }

  - name: an attested scheme takes no proof
    proves: 8419.attest.scheme
    call: KYARegistry.attestWithProof
    args: [$subject, $attested.id, $good.inputs, $good.proof, ""]
    reverts: { KYA_ModeMismatch: [$attested.id, 1, 0] }

  - name: nor does an unknown one
    proves: 8419.attest.scheme
    call: KYARegistry.attestWithProof
    args: [$subject, $word(1), $good.inputs, $good.proof, ""]
    reverts: { KYA_SchemeNotFound: [$word(1)] }

  - name: a proof that the verifier rejects is refused
    proves: 8419.proof.invalid
    call: KYARegistry.attestWithProof
    args: [$subject, $scheme.id, $good.inputs, $ZERO_HASH, ""]
    reverts: KYA_VerifierRejected

  - name: a verifier's revert is passed on
    proves: 8419.proof.invalid
    call: KYARegistry.attestWithProof
    args: [$subject, $scheme.id, $good.inputs, 0x, ""]
    reverts: KYATestVerifier_NoProof

  - name: the verifier is told which scheme it is asked for
    proves: 8419.proof.scheme
    call: KYARegistry.attestWithProof
    args: [$subject, $sibling.id, $good.inputs, $good.proof, ""]
    reverts: KYA_VerifierRejected

  - id: otherKey
    call: KYARegistry.subjectKeyOf
    args: [$other]

  - name: a proof does not serve another subject
    proves: 8419.proof.subject
    call: KYARegistry.attestWithProof
    args: [$other, $scheme.id, $good.inputs, $good.proof, ""]
    reverts: { KYA_SubjectMismatch: [$otherKey.result, $good.subjectKey] }

  - id: too_high
    use: test-proof
    with: { subject: $subject, scheme: $scheme.id, nullifier: 1, level: 4 }

  - name: a proof of an undeclared level is refused
    proves: 8419.attest.level
    call: KYARegistry.attestWithProof
    args: [$subject, $scheme.id, $too_high.inputs, $too_high.proof, ""]
    reverts: { KYA_LevelNotDeclared: [$scheme.id, 4] }

  - id: lapsed
    use: test-proof
    with: { subject: $subject, scheme: $scheme.id, nullifier: 1, expiresAt: $now.time }

  - name: a proof that has expired is refused
    proves: 8419.attest.expiry
    call: KYARegistry.attestWithProof
    args: [$subject, $scheme.id, $lapsed.inputs, $lapsed.proof, ""]
    reverts: { KYA_Expired: [$now.time] }

  - name: the nullifier is unspent so far
    proves: 8419.proof.nullifier
    call: KYARegistry.isNullifierUsed
    args: [$scheme.id, $word(1)]
    returns: false

  - let:
      assertionId: $keccak(bytes(good.subjectKey, scheme.id, word(verifier.address), word(0)))
      stated:
        subjectKey: $good.subjectKey
        schemeId: $scheme.id
        issuer: $verifier.address
        level: 2
        claimDigest: $good.claim
        expiresAt: $now.time + 365d
        evidenceHash: $keccak(good.inputs)
        anchor: $good.anchor

  - name: a stranger relays the proof, and the verifier is the issuer
    proves: [8419.proof.record, 8419.attest.id]
    send: KYARegistry.attestWithProof
    from: E
    args: [$subject, $scheme.id, $good.inputs, $good.proof, ipfs://evidence]
    emits:
      Asserted: "$merge(stated, { assertionId: assertionId, evidenceURI: 'ipfs://evidence' })"

  - name: the verifier's results are stored
    proves: 8419.proof.record
    call: KYARegistry.getAssertion
    args: [$assertionId]
    returns: $stated

  - name: relaying it gives no right to revoke
    proves: 8419.revoke.auth
    call: KYARegistry.revoke
    from: E
    args: [$assertionId, 0]
    reverts: KYA_NotIssuer

  - name: the nullifier is spent
    proves: 8419.proof.nullifier
    call: KYARegistry.isNullifierUsed
    args: [$scheme.id, $word(1)]
    returns: true

  - name: the proof cannot be replayed
    proves: 8419.proof.nullifier
    call: KYARegistry.attestWithProof
    args: [$subject, $scheme.id, $good.inputs, $good.proof, ""]
    reverts: { KYA_NullifierUsed: [$scheme.id, $word(1)] }

  - id: fresh
    name: a proof that repeats only one of the two
    each:
      scheme: { scheme: $scheme.id, nullifier: 2 }
      nullifier: { scheme: $sibling.id, nullifier: 1 }
    use: test-proof
    with: { subject: $subject, scheme: $item.scheme, nullifier: $item.nullifier }

  - name: a nullifier is spent for itself and in its own scheme
    proves: 8419.proof.nullifier
    each:
      scheme: $scheme.id
      nullifier: $sibling.id
    send: KYARegistry.attestWithProof
    args: [$subject, $item, "$fresh[key].inputs", "$fresh[key].proof", ""]
    emits:
      Asserted: { schemeId: $item }
