title: Tenders that differ from a good one in one way are refused, each at its gate
needs: [00-node]
vars:
  floor: $int(cell.policy.minRewardWei)
  other_hash: $keccak(utf8('something else'))
steps:
  - id: policy_text
    invoke: spec_read
    input: { name: policy }

  - let:
      terms: $parse_json(policy_text.result.text).tenders

  - id: good
    use: node/tender

  - name: a good tender at the reward floor passes, and names its job
    proves: [node.gate.eligible, node.gate.reward]
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $good.id }
    expect:
      - ok and result.jobId == concat('tender:', good.id, ':c0')
      - len(result.gates) == 6 and result.gates.all(g, g.ok)

  - id: unheld
    use: node/tender
    with: { skill: foga-oracle }

  - name: a skill that the cell lacks
    proves: node.gate.skill
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $unheld.id }
    expect: gate == 'skill'

  - id: repackaged
    use: node/tender
    with: { packageHash: $other_hash }

  - name: another package of its skill
    proves: node.gate.skill
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $repackaged.id }
    expect: gate == 'skill'

  - id: taskless
    use: node/tender
    with: { uri: "data:,no task" }

  - name: a URI that holds no task
    proves: node.gate.skill
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $taskless.id }
    expect: gate == 'skill'

  - id: cheap
    when: floor > 1
    use: node/tender
    with: { reward: $floor - 1 }

  - name: a reward one wei under the floor
    proves: node.gate.reward
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $cheap.id }
    expect: gate == 'policy'

  - id: hurried
    when: terms.minSubmitWindowSeconds >= 120
    use: node/tender
    with: { submitIn: $terms.minSubmitWindowSeconds / 2 }

  - name: too little time to submit
    proves: node.gate.deadline
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $hurried.id }
    expect: gate == 'policy'

  - id: unfunded
    use: node/tender
    with: { fund: false }

  - name: an empty escrow
    proves: node.gate.state
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $unfunded.id }
    expect: gate == 'policy'

  - id: cancelled
    use: node/tender

  - send: TaskToken.cancelTask
    args: [$cancelled.id]

  - http: { path: /healthz }

  - name: a cancelled tender
    proves: node.gate.state
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $cancelled.id }
    expect: gate == 'policy'

  - id: spent
    use: node/tender

  - send: TaskToken.submitFulfillment
    args: [$spent.id, "$sha256(bytes(utf8(spent.answer), W.address))", ""]

  - send: TaskToken.settleFulfillment
    args: [$spent.id, 1, $utf8(spent.answer)]

  - send: TaskToken.fundTask
    value: $spent.reward
    args: [$spent.id, $spent.reward]

  - http: { path: /healthz }

  - name: a funded tender with no completion left
    proves: node.gate.state
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $spent.id }
    expect: gate == 'policy'

  - id: coin
    deploy: FickleToken

  - id: in_tokens
    use: node/tender
    with: { asset: $coin, fund: false }

  - send: FickleToken.mint
    at: $coin
    args: [$W, $in_tokens.reward]

  - send: FickleToken.approve
    at: $coin
    args: [$world.TaskToken, $in_tokens.reward]

  - send: TaskToken.fundTask
    args: [$in_tokens.id, $in_tokens.reward]

  - http: { path: /healthz }

  - name: a funded reward in a token
    proves: node.gate.state
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $in_tokens.id }
    expect: gate == 'policy'

  - id: judged
    use: node/tender
    with: { authority: $W, commit: false }

  - name: the demander as its own judge
    proves: node.gate.authority
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $judged.id }
    expect: gate == 'verifier'

  - id: uncommitted
    use: node/tender
    with: { commit: false }

  - name: no committed answer
    proves: node.gate.commitment
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $uncommitted.id }
    expect: gate == 'verifier'

  - id: miscommitted
    use: node/tender
    with: { answerHash: $other_hash }

  - name: a commitment that is not the task's
    proves: node.gate.commitment
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $miscommitted.id }
    expect: gate == 'verifier'

  - id: reprofiled
    use: node/tender
    with: { profile: x-other-v1 }

  - name: another acceptance profile
    proves: node.gate.commitment
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $reprofiled.id }
    expect: gate == 'verifier'

  - id: thrice
    use: node/tender
    with: { skill: foga-oracle, fund: false, authority: $W, commit: false }

  - name: of three faults, the skill comes first
    proves: node.gate.order
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $thrice.id }
    expect: gate == 'skill'

  - id: twice
    use: node/tender
    with: { fund: false, authority: $W, commit: false }

  - name: of the other two, the policy
    proves: node.gate.order
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $twice.id }
    expect: gate == 'policy'
