title: Register an anchor
params:
  kind: # its name
  target:
  id:
  controller: $W
  hash: $sha256(utf8('first descriptor'))
  uri: ipfs://first
  urn: urn:air:example.org:things:first
steps:
  - id: registered
    send: ARDOnchainRegistry.register
    from: controller
    args: ["$keccak(utf8(concat('ard-onchain.kind.', kind)))", $target, $id, $hash, $uri, $urn]
outputs:
  id: $registered.event.Registered.recordId
  hash: $hash
