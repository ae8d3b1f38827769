title: What the registry says of a record now, checked against its adapter
params:
  recordId:
steps:
  - id: record
    call: ARDOnchainRegistry.recordOf
    args: [$recordId]

  - id: adapter
    call: ARDOnchainRegistry.kindAdapter
    args: [$record.result.kind]

  - id: controller
    call: ARDOnchainRegistry.controllerOf
    args: [$recordId]

  - id: backed
    call: ARDOnchainRegistry.backed
    args: [$recordId]

  - id: hint
    call: ARDOnchainRegistry.anchorHintOf
    args: [$recordId]

  - name: the adapter says the same
    proves: 8444.views.forward
    each:
      controllerOf: $word(controller.result)
      backed: $word(if(backed.result, 1, 0))
      anchorHint: $hint.result
    call:
      to: $adapter.result
      data: $bytes(selector(concat(key, '(address,uint256)')), word(record.result.target), word(record.result.id))
    returns: $item
outputs:
  controller: $controller.result
  backed: $backed.result
  hint: $hint.result
