title: The parameters of an ERC-8468 binding
params:
  bytes:
  hash: $null           # paramsHash
  specification: $null  # the bytes of the one that it adopts
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8468.documents
    with: { bytes: $bytes, member: asf }

  - id: read
    name: it has the members of a binding
    proves: 8468.documents
    fits: erc-8468#binding
    of: $envelope.document

  - let:
      binding: $read.result
      ref: $get(binding.subject, 'ref', '')

  - name: it has the hash that the chain holds
    proves: 8468.documents.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(binding))), null)
    expect: keccak(jcs(binding)) == hash

  - name: the subject's key is that of its reference
    proves: 8468.documents.hash
    when: "'ref' in binding.subject and 'key' in binding.subject"
    expect: binding.subject.key == keccak(utf8(if(matches(ref, '^eip155:[0-9]+:0x[0-9a-fA-F]{40}$'), lower(ref), ref)))

  - name: the scope's key is that of its object
    proves: 8468.documents.hash
    when: "'object' in binding.scope and 'key' in binding.scope"
    expect: binding.scope.key == keccak(jcs(binding.scope.object))

  - id: adopted
    name: the specification that was given is one
    proves: 8468.documents
    skip: if(is_null(specification), 'no specification was given', null)
    fits: erc-8468#specification
    json: $specification

  - name: it pins that specification
    proves: 8468.documents.hash
    when: "'contentHash' in binding.specification"
    expect: binding.specification.contentHash == keccak(jcs(adopted.result))

  - let:
      required: $get(adopted.result.profiles, 'required', [])
      optional: $get(adopted.result.profiles, 'optional', []) + adopted.result.constraints.map(it, it.profile)

  - name: it has parameters for each required profile, and for none that is not listed
    proves: 8468.documents
    expect:
      - except(required, keys(binding.parameters)) == []
      - except(keys(binding.parameters), required + optional) == []
