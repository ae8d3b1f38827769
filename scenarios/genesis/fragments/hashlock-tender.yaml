title: A cell works out an answer, and offers to pay whoever else arrives at it
params:
  demander:
  skill:                # from offer-skill
  input:
  reward:
  completions: 1
steps:
  - id: expected
    skill: { run: $skill.name, input: $input }

  - id: now
    read: block

  - let:
      # Nodes of any implementation read this document, so it has FOGA's keys and hashes, not ERC-8414's package.
      task:
        schema: foga.task/1
        skill: $skill.name
        packageHash: $skill.packageHash
        input: $input
        acceptance:
          mode: verifier
          profile: x-hashlock-v1
          verifier: $checksum(world.HashlockVerifier)
          answerHash: $expected.answerHash
        deliverable: The skill's report, in canonical JSON.
      kind: { td: foga.task/1, skill: $skill.name }
      uri: $data_uri(utf8(json(task)), 'application/json')
      hash: $sha256(utf8(json(task)))

  - name: task
    use: documents/foga-task
    with:
      bytes: $from_data_uri(uri)
      hash: $hash

  - id: minted
    send: TaskToken.mintTask
    from: demander
    args:
      to: $demander
      updateAuthority: $demander
      acceptanceAuthority: $world.HashlockVerifier
      tdHash: $keccak(jcs(kind))
      taskHash: $hash
      taskURI: $uri
      terms:
        asset: $ZERO_ADDRESS
        rewardPerCompletion: $reward
        maxCompletions: $completions
        submitBy: $now.time + 6d
        settleBy: $now.time + 7d
        epochLength: 0
        maxCompletionsPerEpoch: 0
        judgmentWindow: 7d

  - let:
      tokenId: $minted.event.TaskUpdated.tokenId

  - send: TaskToken.fundTask
    from: demander
    value: $reward * completions
    args: [$tokenId, $reward * completions]

  - send: HashlockVerifier.commitAnswer
    from: demander
    args: [$world.TaskToken, $tokenId, $expected.answerHash]

  - name: the escrow holds every reward
    proves: 8414.fund.open
    call: TaskToken.escrowBalanceOf
    args: [$tokenId]
    returns: $reward * completions
outputs:
  tokenId: $tokenId
  reward: $reward
  uri: $uri
  hash: $hash
  answer: $expected.answer
  answerHash: $expected.answerHash
  report: $expected.report
  block: $minted.block
  time: $minted.time
