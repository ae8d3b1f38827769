title: A tender is run, submitted once and paid, and the node's account of it is the chain's
needs: [60-cases]
requires: key
steps:
  - id: solvent
    use: solvent
    with: { caller: $agent }

  # With room for two submissions, the token would not stop a node that sends twice.
  - id: roomy
    use: fit
    with: { case: $cases.a, changes: { completions: 2 } }

  - id: posted
    when: not is_null(solvent.caller)
    use: loop-d/post
    with: { case: $roomy, demander: $W }

  - let:
      tender: $posted.tender
      request:
        tokenId: $tender.id
        resultHash: $tender.resultHash
        jobId: $concat('tender:', tender.id, ':c0')

  # Nobody has had the node run the skill on this input, so its watchers should have no answer to settle with.
  - id: submitted
    name: the tender is taken, under the job id that follows from it
    proves: [node.tender.take, node.job.id]
    invoke: tender_submit
    as: agent
    input: $without(request, 'jobId')
    expect: ok and jobId == request.jobId and operations == [concat('job:', jobId, ':submit')]

  - name: the transaction that it names is the operator's, through the account, and submits that result
    proves: [node.tender.take, node.chain.through-account]
    read: receipt
    of: $submitted.result.txHash
    expect:
      - result.success and result.from == cell.operator and result.to == cell.account
      - >-
        result.events.filter(e, e.event == 'FulfillmentSubmitted' and e.emitter == world.TaskToken).all(e,
        e.tokenId == tender.id and e.submissionId == submitted.result.submissionId
        and e.resultHash == tender.resultHash)

  - when: submitted.ok
    use: loop-d/repeat
    with: { request: $request, tx: $submitted.result.txHash, cell: $cell, caller: $agent }

  - name: its caller sees the job, with the request's hash
    proves: [node.job.private, node.job.hash]
    invoke: job_status
    as: agent
    input: { jobId: $request.jobId }
    expect: result.status == 'done' and result.inputHash == sha256(jcs(without(request, 'jobId')))

  - name: another caller does not
    proves: node.job.private
    invoke: job_status
    as: other
    input: { jobId: $request.jobId }
    expect: ok and is_null(result)

  - name: nor its operation
    proves: node.job.private
    invoke: operation_status
    as: other
    input: { operationId: $submitted.result.operationId }
    expect: ok and is_null(result)

  - name: nor its decision
    proves: node.job.private
    invoke: decision_list
    as: other
    input: { capability: tender_submit, limit: 1000 }
    expect: submitted.decisionId not in result.decisions.map(d, d.id)

  - name: the decision is on its caller's record
    proves: node.decision.every-attempt
    invoke: decision_list
    as: agent
    input: { capability: tender_submit, limit: 1000 }
    expect: >-
      result.decisions.filter(d, d.id == submitted.decisionId).all(d, d.verdict == 'allowed' and d.gate == 'all'
      and d.mode == 'act' and d.jobId == request.jobId and d.operationId == submitted.result.operationId)

  - id: settled
    invoke: tender_settle
    as: agent
    input: { tokenId: $tender.id, submissionId: $submitted.result.submissionId, answer: $tender.answer }

  # A node may have worked the answer out by itself, though. Then the payment is only read from the chain.
  - let:
      overtaken: $not settled.ok and settled.gate in ['policy', 'conflict']

  - name: the payment that it reports is in the transaction that it names
    proves: [node.tender.take, node.tender.paid-figure]
    skip: if(overtaken, 'it refused to settle, as it may once its watchers have', null)
    read: receipt
    of: $settled.result.txHash
    expect: >-
      result.events.filter(e, e.event == 'FulfillmentAccepted' and e.emitter == world.TaskToken
      and e.tokenId == tender.id and e.fulfiller == cell.account).map(e, e.reward)
      == [int(settled.result.paidWei) + int(settled.result.creditWei)]

  - when: settled.ok or overtaken
    use: loop-d/paid
    with: { tender: $tender, cell: $cell, patience: "$if(overtaken, if(run.dev, 2s, 5m), 1s)" }

  - name: its own run of the skill gives the demander's answer
    proves: node.skill.answer
    skip: if(tender.task.skill == 'foga-probe', null, 'needs a cell that offers foga-probe')
    invoke: skill_run
    as: agent
    input: { skill: $tender.task.skill, input: $tender.task.input, tokenId: $tender.id }
    expect: ok and result.answer == tender.answer and result.resultHash == tender.resultHash

  # The demander knew that tender's answer, so nothing so far has needed a skill that works.
  - skip: if(len(cell.skills.offered) == 0, 'needs a cell that offers a skill', null)
    use: work
    with: { cell: $cell, caller: $agent, holdings: $holdings }
