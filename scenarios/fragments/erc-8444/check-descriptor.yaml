title: A record's data URI holds the descriptor that it committed to
params:
  recordId:
steps:
  - id: record
    call: ARDOnchainRegistry.recordOf
    args: [$recordId]

  - let:
      descriptor: $parse_json(text(from_data_uri(record.result.descriptorURI)))
      # Neither where it is published nor what a resolver adds is content.
      content: >-
        $without(descriptor, '@context', '@id', 'identifier', 'trustManifest',
        'value:anchor', 'value:adopted', 'value:binding', 'value:level', 'value:status', 'value:aliases',
        'value:canonical', 'value:registry', 'value:descriptorHash', 'value:stale', 'value:claimedUrn')

  - name: the record's hash is that of the descriptor's content
    proves: 8444.descriptor.hash
    expect: sha256(jcs(content)) == record.result.descriptorHash

  - name: the descriptor names the record's kind
    proves: 8444.descriptor.kind
    expect: keccak(utf8(concat('ard-onchain.kind.', descriptor['value:kind']))) == record.result.kind
