title: Mint and fund a task that the hashlock verifier decides
params:
  answer: $utf8('the answer')
  terms: {}
  funds: 1000
steps:
  - id: tender
    use: erc-8414/mint
    with:
      task: { judge: $world.HashlockVerifier }
      terms: $terms
      funds: $funds

  - send: HashlockVerifier.commitAnswer
    from: G
    args: [$world.TaskToken, $tender.id, $sha256(answer)]
outputs:
  id: $tender.id
  terms: $tender.terms
  answer: $answer
