title: The descriptor of an ERC-8444 record
params:
  bytes:
  hash: $null           # descriptorHash
  kind: $null           # the record's: skill, task, agent or registry
steps:
  - id: read
    name: it is an ARD entry with well-formed value members
    proves: 8444.descriptor.entry
    fits: erc-8444#descriptor
    json: $bytes

  - let:
      descriptor: $read.result
      # Neither where it is published nor what a resolver adds is content.
      content: >-
        $without(descriptor, '@context', '@id', 'identifier', 'trustManifest',
        'value:anchor', 'value:adopted', 'value:binding', 'value:level', 'value:status', 'value:aliases',
        'value:canonical', 'value:registry', 'value:descriptorHash', 'value:stale', 'value:claimedUrn')

  - name: it has the hash that the chain holds
    proves: 8444.descriptor.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', sha256(jcs(content))), null)
    expect: sha256(jcs(content)) == hash

  - name: it names its record's kind
    proves: 8444.descriptor.kind
    skip: if(is_null(kind), 'no kind was given', null)
    expect: descriptor['value:kind'] == kind

  - when: descriptor['value:kind'] == 'task'
    proves: 8444.descriptor.task
    steps:
      - name: a task has the media type of one
        expect: descriptor.type == 'application/ai-task+json'

      - name: its payload is a tender
        skip: if('url' in descriptor, 'the payload is at its url; check that as an ai-task', null)
        fits: erc-8444#task
        of: $descriptor.data
