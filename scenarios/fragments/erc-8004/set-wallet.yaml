title: An agent's holder makes a role its wallet
params:
  agentId:
  wallet:
  holder: $W
steps:
  - id: now
    read: block

  - id: consent
    use: erc-8004/wallet-consent
    with: { signer: $wallet, agentId: $agentId, holder: $holder.address, deadline: $now.time + 4m }

  - id: set
    send: IdentityRegistry.setAgentWallet
    from: holder
    args: [$agentId, $wallet, $now.time + 4m, $consent.signature]
outputs:
  events: $set.events
