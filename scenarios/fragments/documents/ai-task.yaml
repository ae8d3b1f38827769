title: The payload of an ERC-8444 task's descriptor
params:
  bytes:
steps:
  - name: it is a tender
    proves: 8444.descriptor.task
    fits: erc-8444#task
    json: $bytes
