title: The content of an ERC-8454 characterization
params:
  bytes:
  hash: $null           # contentHash
  profileId: $null
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8454.document.roles
    with: { bytes: $bytes, member: auf }

  - id: read
    name: it has the members of a characterization
    proves: 8454.document.roles
    fits: erc-8454#characterization
    of: $envelope.document

  - let:
      content: $read.result

  - name: it has the hash that the chain holds
    proves: 8454.document.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(content))), null)
    expect: keccak(jcs(content)) == hash

  - name: it is asserted under its content model
    proves: 8454.document.profile
    skip: if(is_null(profileId), 'no profileId was given', null)
    expect: profileId == keccak(utf8('auf:characterization:v1@1'))

  - name: it states what its models and applications demand
    proves: 8454.document.profiles
    when: "'models' in content or 'applications' in content"
    fits: erc-8454#profiles
    of: $content

  - name: it says something, and names the mechanism of each source
    proves: 8454.document.characterization
    fits: erc-8454#useful
    of: $content
