title: An anchor's data URI holds the AID document that it committed to
params:
  anchor:
steps:
  - id: committed
    call: AIDRegistry.documentURI
    args: [$anchor]

  - name: document
    use: documents/aid-document
    with:
      bytes: $from_data_uri(committed.result.uri)
      hash: $committed.result.digest
      anchor: $concat('eip155:', run.chainId, ':', checksum(anchor))
