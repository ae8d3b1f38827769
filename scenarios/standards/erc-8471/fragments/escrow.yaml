title: An escrow of the scenario's own, in which W has deposited 100 gwei
steps:
  - id: deployed
    deploy: ADRFServiceEscrow
    args: [$world.ADRFDisputeRegistry]

  - send: ADRFServiceEscrow.deposit
    at: $deployed
    value: 100 gwei
outputs:
  address: $deployed.address
