title: A registration file kept on chain comes back whole
steps:
  - id: agent
    use: erc-8004/register

  - let:
      file:
        type: https://eips.ethereum.org/EIPS/eip-8004#registration-v1
        name: Abacus
        description: Adds up columns of figures.
        image: https://abacus.example/logo.png
        services:
          - { name: A2A, endpoint: https://abacus.example/.well-known/agent-card.json, version: "1.0" }
        x402Support: false
        active: true
        registrations:
          - agentId: $agent.id
            agentRegistry: $concat('eip155:', run.chainId, ':', world.IdentityRegistry)

  - send: IdentityRegistry.setAgentURI
    args: [$agent.id, $data_uri(file)]

  - use: erc-8004/check-file
    with: { agentId: $agent.id }
