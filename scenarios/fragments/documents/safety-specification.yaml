title: An ERC-8468 safety specification
params:
  bytes:
  hash: $null           # contentHash
  version: $null        # the one that it is published as
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8468.documents
    with: { bytes: $bytes, member: asf }

  - id: read
    name: it has the members of a specification
    proves: 8468.documents
    fits: erc-8468#specification
    of: $envelope.document

  - let:
      spec: $read.result
      channels: $get(spec.enforcement, 'channels', []).map(it, it.id)

  - name: it has the hash that the chain holds
    proves: 8468.documents.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(spec))), null)
    expect: keccak(jcs(spec)) == hash

  - name: each constraint is enforced by channels of its own
    proves: 8468.documents
    when: len(spec.constraints) > 0
    expect: except(flatten(spec.constraints.map(it, it.enforcedBy)), channels) == []

  - name: it has the version that it is published as
    proves: 8468.documents
    skip: if(is_null(version), 'no version was given', null)
    expect: spec.version == version
