title: The ERC-8414 vectors
vars:
  vectors: $parse_json(fixtures['erc-8414.json']).derived
  lock: $vectors.hashlock
  refund: $vectors.refund
  funders: [$J3, $E]
steps:
  - name: the verifier derives the vector's key
    call: HashlockVerifier.key
    args: [$lock.taskContract, $lock.tokenId]
    returns: $lock.key

  - id: locked
    use: erc-8414/mint

  - send: HashlockVerifier.commitAnswer
    from: G
    args: [$world.TaskToken, $locked.id, $lock.answerHash]

  - name: the vector's answer proves its result hash
    call: HashlockVerifier.verifyFulfillment
    args: [$world.TaskToken, $locked.id, 1, $lock.fulfiller, $lock.resultHash, $utf8(lock.answerUtf8)]
    returns: true

  - each:
      in order: [0, 1]
      in reverse: [1, 0]
    steps:
      - id: tender
        use: erc-8414/mint
        with:
          terms: { rewardPerCompletion: $refund.reward }

      - each: [0, 1]
        send: TaskToken.fundTask
        from: funders[item]
        value: $refund.contributions[item]
        args: [$tender.id, "$refund.contributions[item]"]

      - send: { to: $tender.vault, value: $refund.gift }

      - id: work
        use: erc-8414/submit
        with: { tender: $tender }

      - send: TaskToken.acceptFulfillment
        from: J1
        args: [$tender.id, $work.id]

      - send: TaskToken.cancelTask
        from: G
        args: [$tender.id]

      - name: the funder gets the vector's refund
        each: $item
        send: TaskToken.reclaimEscrow
        from: funders[item]
        args: [$tender.id]
        emits:
          EscrowReclaimed: { amount: "$refund.refunds[item]" }

      - name: the holder gets the vector's residual
        send: TaskToken.reclaimResidual
        args: [$tender.id]
        emits:
          ResidualReclaimed: { amount: $refund.residual }
