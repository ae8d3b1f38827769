title: Loop D's cases, fitted to the node's policy and skills
needs: [00-node]
steps:
  - id: standard
    use: loop-d/cases
    with:
      cell: $cell
      demander: $W
      floor: $int(policy.tenders.minRewardWei)
      reward: $max(int(policy.tenders.minRewardWei), 1)
      window: $policy.tenders.minSubmitWindowSeconds

  # The demander knows its own answer, so a tender for any skill can be taken to its end.
  - skip: if(len(cell.skills.offered) == 0, 'needs a cell that offers a skill', null)
    let:
      stand_in: { skill: "$cell.skills.offered[0]", input: {}, answer: $run.id }

  - id: cases
    each: $standard.cases
    use: fit
    with:
      case: $item
      changes: $if(key == 'c' or item.tender.skill in cell.skills.offered, {}, stand_in)

  - id: good
    use: loop-d/post
    with: { case: $cases.b, demander: $W }

  - name: a tender at the policy's least reward is eligible, and names its job
    proves: [node.gate.eligible, node.gate.reward, node.job.id]
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $good.tender.id }
    expect: ok and result.gates.all(g, g.ok) and result.jobId == concat('tender:', good.tender.id, ':c0')

  - name: the node shows the tender as it was posted
    proves: node.read.tender
    invoke: tender_inspect
    input: { tokenId: $good.tender.id }
    expect:
      - result.demander == W.address and result.acceptanceAuthority == world.HashlockVerifier
      - result.rewardWei == good.tender.reward and result.escrowWei == good.tender.reward
      - result.submitBy == good.tender.submitBy and result.settleBy == good.tender.settleBy
      - jcs(result.task) == jcs(good.tender.task) and result.taskHash == sha256(utf8(json(good.tender.task)))
      - not result.cancelled and result.submissions == []

  - name: and lists it as open
    proves: node.read.tender-list
    invoke: tender_list
    expect: good.tender.id in result.tenders.map(t, t.tokenId)

  - send: TaskToken.cancelTask
    args: [$good.tender.id]

  - http: { path: /healthz }

  - name: once cancelled, it is listed only among the closed
    proves: node.read.tender-list
    each: { open: false, closed: true }
    invoke: tender_list
    input: { includeClosed: $item }
    expect: (good.tender.id in result.tenders.map(t, t.tokenId)) == item

  - name: and a submission is refused, though the precheck had passed
    proves: [node.tender.recheck, node.gate.state]
    invoke: tender_submit
    as: agent
    input: { tokenId: $good.tender.id, resultHash: $good.tender.resultHash }
    expect: gate == 'policy'
