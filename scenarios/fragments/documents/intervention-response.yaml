title: The response document of an ERC-8468 suspension
params:
  bytes:
  hash: $null           # responseRef
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8468.documents
    with: { bytes: $bytes, member: asf }

  - id: read
    name: it has the members of a response
    proves: 8468.documents
    fits: erc-8468#response
    of: $envelope.document

  - let:
      response: $read.result

  - name: it has the hash that the chain holds
    proves: 8468.documents.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(response))), null)
    expect: keccak(jcs(response)) == hash
