# ERC-8004 asks for an EIP-712 signature and leaves its domain and type open; these are the official registry's.
# If yours differ, replace this fragment with --fragments.
title: A key's signature that makes an address an agent's wallet
params:
  signer:
  agentId:
  wallet: $signer.address
  holder: $W.address
  deadline:
steps:
  - id: signed
    as: signer
    sign:
      domain:
        name: ERC8004IdentityRegistry
        version: "1"
        chainId: $run.chainId
        verifyingContract: $world.IdentityRegistry
      primaryType: AgentWalletSet
      types:
        AgentWalletSet:
          - { name: agentId, type: uint256 }
          - { name: newWallet, type: address }
          - { name: owner, type: address }
          - { name: deadline, type: uint256 }
      message: { agentId: $agentId, newWallet: $wallet, owner: $holder, deadline: $deadline }
outputs:
  signature: $signed.signature
