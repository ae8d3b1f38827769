title: W offers a reward for a report that the council will judge
params:
  council:              # from courts
  skill:                # from offer-skill
  input:
  reward:
  judgmentWindow:
  settleBy: 0
steps:
  - let:
      task:
        schema: foga.task/1
        skill: $skill.name
        packageHash: $skill.packageHash
        input: $input
        acceptance:
          mode: judge
          policy: FOGA-Council
          authority: $checksum(council.adapter)
          judgmentWindow: $judgmentWindow
        deliverable: The skill's report, in canonical JSON.
      kind: { td: foga.task/1, skill: $skill.name }
      uri: $data_uri(utf8(json(task)), 'application/json')
      hash: $sha256(utf8(json(task)))

  - id: minted
    send: TaskToken.mintTask
    args:
      to: $W
      updateAuthority: $W
      acceptanceAuthority: $council.adapter
      tdHash: $keccak(jcs(kind))
      taskHash: $hash
      taskURI: $uri
      terms:
        asset: $ZERO_ADDRESS
        rewardPerCompletion: $reward
        maxCompletions: 1
        submitBy: 0
        settleBy: $settleBy
        epochLength: 0
        maxCompletionsPerEpoch: 0
        judgmentWindow: $judgmentWindow

  - let:
      tokenId: $minted.event.TaskUpdated.tokenId

  - send: TaskToken.fundTask
    value: $reward
    args: [$tokenId, $reward]

  - name: the council's adapter judges the tender
    proves: 8414.mint.binding
    call: TaskToken.acceptanceAuthorityOf
    args: [$tokenId]
    returns: $council.adapter

  - name: the escrow holds the reward
    proves: 8414.fund.open
    call: TaskToken.escrowBalanceOf
    args: [$tokenId]
    returns: $reward
outputs:
  tokenId: $tokenId
  reward: $reward
  judgmentWindow: $judgmentWindow
  uri: $uri
  hash: $hash
  time: $minted.time
