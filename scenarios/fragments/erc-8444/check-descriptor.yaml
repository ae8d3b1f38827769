title: A record's data URI holds the descriptor that it committed to
params:
  recordId:
steps:
  - id: record
    call: ARDOnchainRegistry.recordOf
    args: [$recordId]

  - name: descriptor
    use: documents/ard-descriptor
    with:
      bytes: $from_data_uri(record.result.descriptorURI)
      hash: $record.result.descriptorHash
      kind: >-
        $['skill', 'task', 'agent', 'registry']
        .one(kind, keccak(utf8(concat('ard-onchain.kind.', kind))) == record.result.kind)
