title: An ERC-8454 method descriptor
params:
  bytes:
  hash: $null           # methodId
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8454.document.method
    with: { bytes: $bytes, member: auf }

  - id: read
    name: it fixes its schemas, its algorithm and how it composes
    proves: 8454.document.method
    fits: erc-8454#method
    of: $envelope.document

  - let:
      method: $read.result

  - name: it has the hash that the chain holds
    proves: 8454.document.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(method))), null)
    expect: keccak(jcs(method)) == hash
