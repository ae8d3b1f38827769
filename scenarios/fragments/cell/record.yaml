title: List something in the ERC-8444 registry
params:
  controller:           # a cell or a role
  kind:                 # agent, skill or task
  target:
  id:
  slug:
  content:              # displayName, type, and url or data
steps:
  - let:
      urn: $concat('urn:air:foga.local:', kind, 's:', slug)
      hashed: "$merge(content, { 'value:kind': kind })"
      publication:
        "@context":
          - https://agenticresourcediscovery.org/context/v1
          - value: "https://eips.ethereum.org/assets/eip-8444/ns#"
        identifier: $urn

  - id: registered
    send: ARDOnchainRegistry.register
    from: controller
    args:
      kind: $keccak(utf8(concat('ard-onchain.kind.', kind)))
      target: $target
      id: $id
      descriptorHash: $sha256(jcs(hashed))
      descriptorURI: $data_uri(merge(publication, hashed))
      urn: $urn

  - use: erc-8444/check-descriptor
    with: { recordId: $registered.event.Registered.recordId }
outputs:
  id: $registered.event.Registered.recordId
