title: An agent's owner sells it, or sets or unsets its wallet
params:
  agent: # its id, and the addresses of its holder and wallet
  holder:
  change: # sell, wallet or unset
  other: # an address
  signer: # the role that signs for it
steps:
  - let:
      wallet: $if(change == 'wallet', other, ZERO_ADDRESS)

  - when: change == 'sell'
    send: IdentityRegistry.transferFrom
    from: holder
    args: [$holder, $other, $agent.id]

  - when: change == 'wallet' and wallet != agent.wallet
    steps:
      - id: now
        read: block

      - id: consent
        use: erc-8004/wallet-consent
        with: { signer: $signer, wallet: $other, agentId: $agent.id, holder: $agent.holder, deadline: $now.time + 4m }

      - send: IdentityRegistry.setAgentWallet
        from: holder
        args: [$agent.id, $other, $now.time + 4m, $consent.signature]

  - when: change == 'unset' and wallet != agent.wallet
    send: IdentityRegistry.unsetAgentWallet
    from: holder
    args: [$agent.id]
outputs:
  agent: "$merge(agent, { holder: if(change == 'sell', other, agent.holder), wallet: wallet })"
