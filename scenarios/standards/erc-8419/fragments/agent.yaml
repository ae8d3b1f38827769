title: An owner registers an ERC-8004 agent, which is a subject
params:
  owner:
steps:
  - id: registered
    send: IdentityRegistry.register
    from: owner
    args: [ipfs://agent]

  - let:
      id: $registered.event.Registered.agentId
outputs:
  id: $id
  subject:
    subjectType: $keccak(utf8('erc8004'))
    subjectData: $abi_encode('uint256,address,uint256', run.chainId, world.IdentityRegistry, id)
