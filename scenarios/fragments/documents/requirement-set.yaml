title: The document of an ERC-8468 requirement set
params:
  bytes:
  hash: $null           # of the document, which is not the requirementId
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8468.documents
    with: { bytes: $bytes, member: asf }

  - id: read
    name: it has a combinator and clauses
    proves: 8468.documents
    fits: erc-8468#requirement-set
    of: $envelope.document

  - let:
      set: $read.result

  - name: it has the hash that the chain holds
    proves: 8468.documents.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(set))), null)
    expect: keccak(jcs(set)) == hash

  - name: it asks for no more clauses than it has
    proves: 8468.documents
    when: set.combinator == 'k-of'
    expect: set.k <= len(set.clauses)
