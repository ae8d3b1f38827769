title: An address becomes an agent's wallet only with its own consent
steps:
  - id: agent
    use: erc-8004/register

  - id: puppet
    use: new-puppet
    with: { signer: $J2 }

  - id: now
    read: block

  - let:
      deadline: $now.time + 4m

  - id: consent
    each:
      key: { signer: $J1, wallet: $J1.address, agent: $agent.id }
      forged: { signer: $W, wallet: $J1.address, agent: $agent.id }
      elsewhere: { signer: $J1, wallet: $J1.address, agent: $agent.id + 1 }
      puppet: { signer: $J2, wallet: $puppet.account, agent: $agent.id }
      forgedPuppet: { signer: $W, wallet: $puppet.account, agent: $agent.id }
    use: erc-8004/wallet-consent
    with: { signer: $item.signer, wallet: $item.wallet, agentId: $item.agent, deadline: $deadline }

  - name: a key that has not consented is refused
    proves: 8004.wallet.proof
    each:
      the owner's signature: $consent.forged.signature
      consent for another agent: $consent.elsewhere.signature
      no signature: 0x
    call: IdentityRegistry.setAgentWallet
    args: [$agent.id, $J1, $deadline, $item]
    reverts: invalid wallet sig

  - name: a contract that has not consented is refused
    proves: 8004.wallet.contract
    call: IdentityRegistry.setAgentWallet
    args: [$agent.id, $puppet.account, $deadline, $consent.forgedPuppet.signature]
    reverts: invalid wallet sig

  - send: IdentityRegistry.setAgentWallet
    args: [$agent.id, $J1, $deadline, $consent.key.signature]

  - name: a key that has consented is the wallet
    proves: [8004.wallet.eoa, 8004.wallet.proof]
    call: IdentityRegistry.getAgentWallet
    args: [$agent.id]
    returns: $J1

  - send: IdentityRegistry.setAgentWallet
    args: [$agent.id, $puppet.account, $deadline, $consent.puppet.signature]

  - name: a contract that has consented is the wallet
    proves: 8004.wallet.contract
    call: IdentityRegistry.getAgentWallet
    args: [$agent.id]
    returns: $puppet.account

  - send: IdentityRegistry.unsetAgentWallet
    args: [$agent.id]

  - name: once it is unset there is no wallet
    proves: 8004.wallet.unset
    call: IdentityRegistry.getAgentWallet
    args: [$agent.id]
    returns: $ZERO_ADDRESS

  - requires: [dev-chain]
    steps:
      - wait: { until: $deadline }

      - name: consent holds in its last second
        proves: 8004.wallet.deadline
        call: IdentityRegistry.setAgentWallet
        args: [$agent.id, $J1, $deadline, $consent.key.signature]
        expect: time == deadline

      - wait: 1s

      - name: a second later it has expired
        proves: 8004.wallet.deadline
        call: IdentityRegistry.setAgentWallet
        args: [$agent.id, $J1, $deadline, $consent.key.signature]
        reverts: expired
