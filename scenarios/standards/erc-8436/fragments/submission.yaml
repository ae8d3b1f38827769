title: A funded tender, and a submission to it
params:
  judge:
  window: 3d
  settleBy: 0
steps:
  - id: tender
    use: erc-8414/mint
    with:
      task: { judge: $judge }
      terms: { judgmentWindow: $window, settleBy: $settleBy }
      funds: 1000

  - id: submitted
    use: erc-8414/submit
    with: { tender: $tender }
outputs:
  tokenId: $tender.id
  id: $submitted.id
  resultHash: $submitted.resultHash
  time: $submitted.deadline - window
