title: The cell mints tenders of its own, and builds the calls for another's
needs: [00-node]
requires: key
steps:
  - id: model
    use: node/tender

  - let:
      wish:
        skill: $model.task.skill
        packageHash: $model.task.packageHash
        input: $model.task.input
        answerHash: $model.task.acceptance.answerHash
        rewardWei: $str(model.reward)
        submitIn: 86400
        settleIn: 604800
      task: "$merge(model.task, { deliverable: 'the canonical answer; resultHash = sha256(answer || fulfiller)' })"

  - id: before
    read: block

  - id: tried
    name: a dry run of a mint answers
    proves: [node.simulate.answers, node.simulate.no-send]
    invoke: tender_mint
    mode: simulate
    as: agent
    input: $wish
    expect: ok and result.tokenId == '0'

  - name: and leaves no job
    proves: node.simulate.no-send
    invoke: job_status
    as: agent
    input: { jobId: $tried.jobId }
    expect: ok and is_null(result)

  - name: one wei over the cap for an act is refused
    proves: node.budget.per-operation
    invoke: tender_mint
    as: agent
    input: "$merge(wish, { rewardWei: str(int(cell.policy.perOperationValueWei) + 1) })"
    expect: gate == 'budget'

  - id: built
    name: a build gives three calls for the account it names
    proves: node.build.calls
    invoke: tender_mint
    mode: build
    as: agent
    input: "$merge(wish, { as: W.address })"
    expect: result.as == W.address and len(result.calls) == 3

  - name: the cell has minted nothing so far
    proves: [node.simulate.no-send, node.budget.per-operation, node.build.calls]
    logs: TaskToken.Transfer
    since: $before.block
    where: { to: $cell.account }
    expect: result == []

  - id: sent
    each: [0, 1, 2]
    send:
      to: $built.result.calls[item].to
      value: $built.result.calls[item].value
      data: $built.result.calls[item].data

  - http: { path: /healthz }

  - name: sent by that account, they make a tender that the cell would take
    proves: node.build.calls
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: "$str(sent[0].event.TaskUpdated.tokenId)" }
    expect: ok and result.tender.demander == W.address

  - id: minted
    name: a mint is three operations
    proves: node.tender.mint
    invoke: tender_mint
    as: agent
    input: $wish
    expect: operations == ['mint', 'fund', 'commit'].map(step, concat('job:', jobId, ':', step))

  - name: its URI is the task, in the written order
    proves: node.tender.mint
    call: TaskToken.taskURI
    args: [$minted.result.tokenId]
    returns: $data_uri(utf8(json(task)), 'application/json')

  - name: its hashes are the task's
    proves: node.tender.mint
    call: TaskToken.taskOf
    args: [$minted.result.tokenId]
    returns:
      taskHash: $sha256(utf8(json(task)))
      tdHash: "$keccak(jcs({ td: 'foga.task/1', skill: task.skill }))"

  - name: its terms are those asked for
    proves: node.tender.mint
    call: TaskToken.tenderTermsOf
    args: [$minted.result.tokenId]
    returns:
      asset: $ZERO_ADDRESS
      rewardPerCompletion: $model.reward
      maxCompletions: 1
      submitBy: $minted.result.submitBy
      settleBy: $minted.result.submitBy + 6d
      epochLength: 0
      judgmentWindow: 7d

  - name: it is funded
    proves: node.tender.mint
    call: TaskToken.escrowBalanceOf
    args: [$minted.result.tokenId]
    returns: $model.reward

  - id: lock
    call: HashlockVerifier.key
    args: [$world.TaskToken, $minted.result.tokenId]

  - name: and committed
    proves: node.tender.mint
    call: HashlockVerifier.answerHashOf
    args: [$lock.result]
    returns: $wish.answerHash
