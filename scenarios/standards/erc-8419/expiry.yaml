title: An assertion counts until the second before it expires
requires: dev-chain
vars:
  subject: { subjectType: $keccak(utf8('did')), subjectData: $utf8('did:example:cell') }
steps:
  - id: scheme
    use: scheme

  - id: now
    read: block

  - name: an expiry of now is refused
    proves: 8419.attest.expiry
    call: KYARegistry.attest
    args: [$subject, $scheme.id, 1, $ZERO_HASH, $now.time, "", $ZERO_HASH]
    reverts: { KYA_Expired: [$now.time] }

  - name: one second ahead is taken
    proves: 8419.attest.expiry
    call: KYARegistry.attest
    args: [$subject, $scheme.id, 1, $ZERO_HASH, $now.time + 1, "", $ZERO_HASH]
    expect: result != ZERO_HASH

  - let:
      expiry: $now.time + 1h

  - id: assertion
    use: attest
    with: { subject: $subject, scheme: $scheme.id, level: 2, expiresAt: $expiry }

  - wait: { until: $expiry - 1 }

  - name: in its last second it counts
    proves: 8419.resolve.live
    call: KYARegistry.resolve
    args: [$subject, $scheme.id, [$W]]
    returns: { level: 2, expiresAt: $expiry, assertionId: $assertion.id }

  - wait: { until: $expiry }

  - name: at its expiry it does not
    proves: 8419.resolve.live
    call: KYARegistry.resolve
    args: [$subject, $scheme.id, [$W]]
    returns: { level: 0, expiresAt: 0, assertionId: $ZERO_HASH }

  - name: nor does it locally
    proves: 8419.resolve.live
    call: KYARegistry.resolveLocal
    args: [$subject, $scheme.id, [$W]]
    returns: { assertionId: $ZERO_HASH }

  - name: expired, it is still there to supersede
    proves: 8419.attest.supersede
    send: KYARegistry.attest
    args: [$subject, $scheme.id, 1, $ZERO_HASH, 0, "", $ZERO_HASH]
    emits:
      Superseded: { previousAssertionId: $assertion.id }
