title: The file behind a client's ERC-8004 feedback
params:
  bytes:
  hash: $null           # feedbackHash
steps:
  - name: it has the six members that it must
    proves: 8004.feedback.file
    fits: erc-8004#feedback
    json: $bytes

  - name: it has the hash that the chain holds
    proves: 8004.feedback.file
    when: is_null(hash) or hash != ZERO_HASH
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(bytes)), null)
    expect: keccak(bytes) == hash
