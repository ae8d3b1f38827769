title: A funded tender, and G's submission to it
params:
  judge:
  window: 3d
  settleBy: 0
  reward: 1 gwei
steps:
  - id: minted
    send: TaskToken.mintTask
    args:
      to: $W
      updateAuthority: $W
      acceptanceAuthority: $judge
      tdHash: $keccak(utf8('document'))
      taskHash: $keccak(utf8('task'))
      taskURI: ipfs://task
      terms:
        asset: $ZERO_ADDRESS
        rewardPerCompletion: $reward
        maxCompletions: 1
        submitBy: 0
        settleBy: $settleBy
        epochLength: 0
        maxCompletionsPerEpoch: 0
        judgmentWindow: $window

  - let:
      tokenId: $minted.event.Transfer.tokenId
      resultHash: $keccak(utf8('work'))

  - send: TaskToken.fundTask
    value: $reward
    args: [$tokenId, $reward]

  - id: submitted
    send: TaskToken.submitFulfillment
    from: G
    args: [$tokenId, $resultHash, ""]
outputs:
  tokenId: $tokenId
  id: $submitted.event.FulfillmentSubmitted.submissionId
  resultHash: $resultHash
  time: $submitted.time
