title: A contract account that W drives, and that honours one key's signatures
params:
  signer: $W
steps:
  - id: deployed
    deploy: PuppetAccount
    args: [$signer]
outputs:
  account: $deployed.address
  operator: $W
