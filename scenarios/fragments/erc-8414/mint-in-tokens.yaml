title: Mint a task that pays in a new FickleToken, which W holds and has approved
steps:
  - id: token
    deploy: FickleToken

  - send: FickleToken.mint
    at: $token
    args: [$W, 1_000_000]

  - send: FickleToken.approve
    at: $token
    args: [$world.TaskToken, $MAX_UINT]

  - id: tender
    use: erc-8414/mint
    with:
      terms: { asset: $token.address }
outputs:
  id: $tender.id
  vault: $tender.vault
  terms: $tender.terms
  token: $token.address
