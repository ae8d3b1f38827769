title: An adapter that reports a kind, and knows nothing else
params:
  kind:
steps:
  - id: adapter
    deploy: ScriptedContract

  - send: ScriptedContract.script
    at: $adapter
    args: [$selector('IARDKindAdapter.kind'), $kind]
outputs:
  address: $adapter.address
