title: A reader gets the best level among the issuers that it trusts
vars:
  subject: { subjectType: $keccak(utf8('did')), subjectData: $utf8('did:example:cell') }
steps:
  # Levels 0, 2 and 3.
  - id: scheme
    use: scheme
    with: { levelMask: 13 }

  - id: said
    name: the issuer attests
    each:
      high: { issuer: $J1, level: 3 }
      older: { issuer: $J2, level: 2 }
      newer: { issuer: $J3, level: 2 }
      nothing: { issuer: $G, level: 0 }
    use: attest
    with: { subject: $subject, scheme: $scheme.id, level: $item.level, issuer: $item.issuer }

  - name: the highest level wins, then the newest
    proves: 8419.resolve.highest
    each:
      highest first: { issuers: [$J1, $J2], level: 3, wins: high }
      highest last: { issuers: [$J3, $J1], level: 3, wins: high }
      newest first: { issuers: [$J3, $J2], level: 2, wins: newer }
      newest last: { issuers: [$J2, $J3], level: 2, wins: newer }
      after a silent issuer: { issuers: [$E, $J2, $E], level: 2, wins: older }
      level zero: { issuers: [$G, $E], level: 0, wins: nothing }
    call: KYARegistry.resolve
    args: [$subject, $scheme.id, $item.issuers]
    returns: { level: $item.level, assertionId: "$said[item.wins].id" }

  - name: issuers who are not listed do not count
    proves: 8419.resolve.issuers
    call: KYARegistry.resolve
    args: [$subject, $scheme.id, [$E]]
    returns: { level: 0, expiresAt: 0, assertionId: $ZERO_HASH }

  - name: an empty list is refused
    proves: 8419.resolve.issuers
    each: [resolve, resolveLocal]
    call: { to: $world.KYARegistry, data: "$calldata(concat('KYARegistry.', item), subject, scheme.id, [])" }
    reverts: KYA_EmptyIssuers

  - name: level 2 is checked against a threshold
    proves: 8419.check.threshold
    each:
      below and undeclared: { threshold: 1, holds: true }
      equal: { threshold: 2, holds: true }
      above: { threshold: 3, holds: false }
    call: KYARegistry.check
    args: [$subject, $scheme.id, $item.threshold, [$J2]]
    returns: $item.holds

  - name: a subject without an assertion fails the lowest threshold
    proves: 8419.check.threshold
    call: KYARegistry.check
    args: [$subject, $scheme.id, 1, [$E]]
    returns: false

  - name: a threshold of zero is refused
    proves: 8419.check.zero
    call: KYARegistry.check
    args: [$subject, $scheme.id, 0, [$J2]]
    reverts: KYA_ZeroThreshold

  - send: KYARegistry.revoke
    from: J1
    args: [$said.high.id, 0]

  - name: a revoked assertion gives way to the next issuer's
    proves: 8419.resolve.live
    call: KYARegistry.resolve
    args: [$subject, $scheme.id, [$J1, $J2]]
    returns: { level: 2, assertionId: $said.older.id }

  - id: unordered
    name: a scheme whose results have no order
    each:
      categorical: 1
      opaque: 2
    use: scheme
    with: { resultKind: $item, levelMask: 1 }

  - name: it cannot be resolved
    proves: 8419.resolve.ordered
    each: $unordered
    call: KYARegistry.resolve
    args: [$subject, $item.id, [$W]]
    reverts: KYA_NotOrderedLevel

  - name: it cannot be checked
    proves: 8419.resolve.ordered
    each: $unordered
    call: KYARegistry.check
    args: [$subject, $item.id, 1, [$W]]
    reverts: KYA_NotOrderedLevel
