title: The descriptor of an ERC-8468 profile
params:
  bytes:
  hash: $null
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8468.documents
    with: { bytes: $bytes, member: asf }

  - id: read
    name: it has the members of a descriptor
    proves: 8468.documents
    fits: erc-8468#descriptor
    of: $envelope.document

  - let:
      descriptor: $read.result

  - name: it has the hash that the chain holds
    proves: 8468.documents.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(descriptor))), null)
    expect: keccak(jcs(descriptor)) == hash
