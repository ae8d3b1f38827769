title: W attests an account's standing
params:
  account:
  scheme:
  level:
steps:
  - id: now
    read: block

  - id: attested
    send: KYARegistry.attest
    args:
      subject:
        subjectType: $keccak(utf8('account'))
        subjectData: $abi_encode('uint256,address', run.chainId, address(account))
      schemeId: $scheme
      level: $level
      claimDigest: $keccak(word(level))
      expiresAt: $now.time + 3650d
      evidenceURI: "data:,"
      evidenceHash: $keccak(utf8(''))
outputs:
  expiresAt: $now.time + 3650d
  tx: $attested.tx
