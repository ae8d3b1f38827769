title: A judged tender with one submission, which is right unless the parameters say otherwise
params:
  judge:
  skill: { own: echo }
  input: { n: 1 }
  answer: '{"n":1}'
  task: {}
  resultHash: $null
  shown: ""
steps:
  - id: package
    skill: { pack: $skill }

  - let:
      plain:
        schema: foga.task/1
        skill: $if('own' in skill, 'own', skill)
        packageHash: $package.packageHash
        input: $input
        acceptance: { mode: judge }
        note: A member that only its demander knows
      document: $utf8(json(merge(plain, task)))

  - id: minted
    send: TaskToken.mintTask
    args:
      to: $W
      updateAuthority: $W
      acceptanceAuthority: $judge
      tdHash: $sha256(document)
      taskHash: $sha256(document)
      taskURI: $data_uri(document, 'application/json')
      terms:
        asset: $ZERO_ADDRESS
        rewardPerCompletion: 1000
        maxCompletions: 1
        submitBy: 0
        settleBy: 0
        epochLength: 0
        maxCompletionsPerEpoch: 0
        judgmentWindow: 7d

  - let:
      token: $minted.event.TaskUpdated.tokenId

  - send: TaskToken.fundTask
    value: 1000
    args: [$token, 1000]

  - send: TaskToken.submitFulfillment
    from: E
    args: [$token, "$if(is_null(resultHash), sha256(bytes(utf8(answer), E.address)), resultHash)", $shown]
outputs:
  id: $token
  task: $merge(plain, task)
