title: A change from judge to verifier changes the rulings, and not the remedies
requires: [dev-chain]
vars:
  answer: $utf8('the answer')
steps:
  - id: tender
    use: erc-8414/mint
    with: { funds: 2000 }

  - id: work
    each: { proved: $J2, unproved: $J3 }
    use: erc-8414/submit
    with: { tender: $tender, fulfiller: $item, answer: $answer }

  - send: HashlockVerifier.commitAnswer
    from: G
    args: [$world.TaskToken, $tender.id, $sha256(answer)]

  - send: TaskToken.setAcceptanceAuthority
    from: J1
    args: [$tender.id, $world.HashlockVerifier]

  - name: a submission made to the judge is settled by proof
    proves: 8414.deadline.snapshot
    send: TaskToken.settleFulfillment
    args: [$tender.id, $work.proved.id, $answer]
    emits:
      FulfillmentAccepted: { fulfiller: $J2 }

  - wait: { until: $work.unproved.deadline + 1 }

  - name: the other cannot be released
    proves: 8414.deadline.snapshot
    call: TaskToken.releaseExpired
    args: [$tender.id, $work.unproved.id]
    reverts: "TaskToken: judged-path delivery"

  - name: it can be claimed
    proves: 8414.deadline.snapshot
    send: TaskToken.claimUnjudged
    args: [$tender.id, $work.unproved.id]
    emits:
      FulfillmentAccepted: { fulfiller: $J3 }
