title: Under a verifier, a proof from anyone has the fulfiller paid
steps:
  - id: tender
    use: erc-8414/mint-hashlocked
    with: { funds: 2000 }

  - id: work
    use: erc-8414/submit
    with: { tender: $tender, fulfiller: $J2 }

  - name: a thief submits the same result hash
    send: TaskToken.submitFulfillment
    from: E
    args: [$tender.id, $work.resultHash, ""]

  - name: a wrong proof is refused
    proves: 8414.machine.retry
    call: TaskToken.settleFulfillment
    args: [$tender.id, $work.id, "$bytes(tender.answer, 0x20)"]
    reverts: "TaskToken: verification failed"

  - name: the submission is still pending, in machine mode
    proves: [8414.machine.retry, 8414.submit.record]
    call: TaskToken.submissionOf
    args: [$tender.id, $work.id]
    returns: { machineSettled: true, status: Pending }

  - name: the right proof does nothing for the thief
    proves: 8414.machine.retry
    call: TaskToken.settleFulfillment
    from: E
    args: [$tender.id, 2, $tender.answer]
    reverts: "TaskToken: verification failed"

  - id: before
    balance: $J2

  - name: a stranger settles with the right proof
    proves: [8414.machine.open, 8414.machine.retry, 8414.machine.verifier]
    send: TaskToken.settleFulfillment
    from: E
    args: [$tender.id, $work.id, $tender.answer]
    emits:
      FulfillmentAccepted: { tokenId: $tender.id, submissionId: $work.id, fulfiller: $J2, reward: 1000 }

  - name: the reward goes to the fulfiller
    proves: 8414.machine.open
    balance: $J2
    returns: $before.result + 1000

  - name: the proof does not work twice
    proves: 8414.settle.once
    call: TaskToken.settleFulfillment
    args: [$tender.id, $work.id, $tender.answer]
    reverts: "TaskToken: not pending"

  - id: verifier
    deploy: TwoFacedVerifier

  - id: watched
    use: erc-8414/mint
    with: { task: { judge: $verifier.address }, funds: 1000 }

  - id: watchedWork
    use: erc-8414/submit
    with: { tender: $watched, fulfiller: $J2 }

  - name: a verifier is told what was recorded, and may write
    proves: 8414.machine.open
    send: TaskToken.settleFulfillment
    from: E
    args: [$watched.id, $watchedWork.id, 0x]
    emits:
      VerifierAsked:
        taskContract: $world.TaskToken
        tokenId: $watched.id
        submissionId: $watchedWork.id
        fulfiller: $J2
        resultHash: $watchedWork.resultHash

  - id: puppet
    use: new-puppet

  - each:
      a contract that does not declare the interface: $puppet.account
      the precompile that echoes its input: 0x0000000000000000000000000000000000000004
    steps:
      - id: judged
        use: erc-8414/mint
        with: { task: { judge: $item }, funds: 1000 }

      - id: judgedWork
        use: erc-8414/submit
        with: { tender: $judged }

      - name: it is a judge, and no verifier
        proves: 8414.machine.verifier
        call: TaskToken.submissionOf
        args: [$judged.id, $judgedWork.id]
        returns: { machineSettled: false }
