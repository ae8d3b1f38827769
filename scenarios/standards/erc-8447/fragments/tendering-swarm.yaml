title: A swarm whose objective is a new tender, and its account's submission
params:
  terms: {}
steps:
  - id: tender
    use: erc-8414/mint
    with: { terms: $terms, funds: 2000 }

  - id: swarm
    use: swarm
    with:
      objective:
        acceptanceAuthority: $world.SwarmTenderAdapter
        obligation: { chainId: $run.chainId, target: $world.TaskToken, id: $tender.id }

  - id: purse
    deploy: SwarmAccount
    args: [$world.SwarmRegistry, $swarm.id, $W]

  - send: SwarmRegistry.setAccount
    args: [$swarm.id, $purse]

  - id: submitted
    send: SwarmAccount.execute
    at: $purse
    args: [$world.TaskToken, 0, "$calldata('TaskToken.submitFulfillment', tender.id, word(7), '')"]
outputs:
  id: $swarm.id
  tokenId: $tender.id
  submissionId: $submitted.event.FulfillmentSubmitted.submissionId
  resultHash: $word(7)
