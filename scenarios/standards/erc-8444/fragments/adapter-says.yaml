title: An adapter's four answers about an anchor that exists
params:
  adapter:
  target:
  id:
steps:
  - id: answers
    each: { exists: exists, controllerOf: controllerOf, backed: backed, anchorHint: anchorHint }
    call:
      to: $adapter
      data: $bytes(selector(concat(item, '(address,uint256)')), word(target), word(id))
outputs:
  exists: $answers.exists.result == word(1)
  controller: $answers.controllerOf.result
  backed: $answers.backed.result == word(1)
  hint: $answers.anchorHint.result
  time: $answers.backed.time
