title: An ordinary task with some things changed, and the call that would mint it
params:
  task: {}
  terms: {}
steps:
  - let:
      usualTask:
        holder: $W.address
        publisher: $G.address
        judge: $J1.address
        tdHash: $sha256(utf8('first document'))
        taskHash: $sha256(utf8('first task'))
        uri: ipfs://first
      usualTerms:
        asset: $ZERO_ADDRESS
        rewardPerCompletion: 1000
        maxCompletions: 0
        submitBy: 0
        settleBy: 0
        epochLength: 0
        maxCompletionsPerEpoch: 0
        judgmentWindow: 1h

  - id: mint
    use: erc-8414/mint-call
    with:
      task: $merge(usualTask, task)
      terms: $merge(usualTerms, terms)
outputs:
  task: $merge(usualTask, task)
  terms: $merge(usualTerms, terms)
  sender: $mint.sender
  value: $mint.value
  data: $mint.data
