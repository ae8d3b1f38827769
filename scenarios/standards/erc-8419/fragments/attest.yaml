title: An issuer gives a subject a level
params:
  subject:
  scheme:
  level:
  issuer: $W
  expiresAt: 0
  claim: $keccak(utf8('claim'))
steps:
  - id: attested
    send: KYARegistry.attest
    from: issuer
    args: [$subject, $scheme, $level, $claim, $expiresAt, "", $ZERO_HASH]
outputs:
  id: $attested.event.Asserted.assertionId
  time: $attested.time
  events: $attested.events
