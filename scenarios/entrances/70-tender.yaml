title: A tender is worked from the run to the payment, and asking twice does nothing twice
needs: [00-node]
requires: key
steps:
  - id: tender
    use: node/tender

  - let:
      request: { skill: $tender.task.skill, input: $tender.task.input, tokenId: $tender.id }
      job: $concat('tender:', tender.id, ':c0')
      digest: "$sha256(jcs({ input: request.input, tokenId: request.tokenId }))"

  - id: ran
    name: a run gives the answer and the hashes that the demander computed
    proves: node.skill.answer
    invoke: skill_run
    as: agent
    input: $request
    expect:
      - result.answer == tender.answer and result.answerHash == tender.task.acceptance.answerHash
      - result.resultHash == tender.resultHash
      - result.runReceipt.answerHash == result.answerHash and 'answer' not in result.runReceipt

  - name: its job id is derived from its input
    proves: node.job.id
    expect: ran.jobId == concat('skill-run:', request.skill, ':', slice(str(digest), 2, 18))

  - let:
      submission: { tokenId: $tender.id, resultHash: $ran.result.resultHash, runReceipt: $ran.result.runReceipt }

  - name: a dry run of the submission answers
    proves: node.simulate.answers
    invoke: tender_submit
    mode: simulate
    as: agent
    input: $submission
    expect: ok and jobId == job

  - id: submitted
    name: the submission is a job named for the tender and its completion
    proves: [node.tender.take, node.job.id]
    invoke: tender_submit
    as: agent
    input: $submission
    expect: ok and jobId == job and operations == [concat('job:', job, ':submit')]

  - id: repeated
    name: repeating it, with its keys in another order, gives the stored result
    proves: node.job.idempotent
    invoke: tender_submit
    as: agent
    input: { jobId: $job, runReceipt: $submission.runReceipt, resultHash: $submission.resultHash, tokenId: $tender.id }
    expect: ok and result == submitted.result and decisionId > submitted.decisionId

  - name: so does repeating it through MCP
    proves: node.job.entrances
    invoke: tender_submit
    via: mcp
    as: agent
    input: "$merge(submission, { jobId: job })"
    expect: ok and result.txHash == submitted.result.txHash

  - id: clashed
    name: the same job with another result is a conflict
    proves: node.job.conflict
    invoke: tender_submit
    as: agent
    input: { jobId: $job, tokenId: $tender.id, resultHash: "$keccak(utf8('another result'))" }
    expect: gate == 'conflict'

  - name: the chain has one submission
    proves: [node.job.idempotent, node.job.conflict]
    call: TaskToken.submissionCountOf
    args: [$tender.id]
    returns: 1

  - id: listed
    invoke: decision_list
    as: agent
    input: { capability: tender_submit, limit: 1000 }

  - let:
      first: $listed.result.decisions.one(d, d.id == submitted.decisionId)
      second: $listed.result.decisions.one(d, d.id == repeated.decisionId)
      third: $listed.result.decisions.one(d, d.id == clashed.decisionId)

  - name: both requests hash alike, whatever their job id and order
    proves: node.job.hash
    expect: first.inputHash == sha256(jcs(submission)) and second.inputHash == first.inputHash

  - name: each attempt left its record
    proves: node.decision.every-attempt
    expect:
      - "[first, second, third].all(d, d.mode == 'act' and d.entrance == 'http' and d.jobId == job)"
      - "[first, second, third].all(d, is_null(d.model))"
      - "[first, second, third].all(d, matches(d.at, '^....-..-..T..:..:..[.]...Z$') and d.caller == first.caller)"
      - "[first.verdict, first.gate, first.operationId] == ['allowed', 'all', submitted.operations[0]]"
      - "[second.verdict, second.gate, second.operationId] == ['allowed', 'idempotent', submitted.operations[0]]"
      - "[third.verdict, third.gate] == ['refused', 'conflict'] and is_null(third.operationId)"
      - listed.result.decisions.any(d, d.jobId == job and d.mode == 'simulate' and is_null(d.operationId))

  - name: its caller can look up the job
    proves: node.job.private
    invoke: job_status
    as: agent
    input: { jobId: $job }
    expect: result.status == 'done' and result.operations == submitted.operations

  - name: another caller cannot
    proves: node.job.private
    invoke: job_status
    as: other
    input: { jobId: $job }
    expect: ok and is_null(result)

  - name: nor its operation
    proves: node.job.private
    invoke: operation_status
    as: other
    input: { operationId: "$submitted.operations[0]" }
    expect: ok and is_null(result)

  - name: nor its decisions
    proves: node.job.private
    invoke: decision_list
    as: other
    input: { limit: 1000 }
    expect: result.decisions.count(d, d.caller == first.caller) == 0

  - name: a submission that does not exist is not settled
    proves: node.tender.settle-own
    invoke: tender_settle
    as: agent
    input: { jobId: "$concat(job, ':missing')", tokenId: $tender.id, submissionId: "99", answer: $tender.answer }
    expect: gate == 'input'

  # If the node's watchers were quicker, this is their job, and the answer is their stored result.
  - id: settled
    name: the settlement pays the reward
    proves: [node.tender.take, node.job.id]
    invoke: tender_settle
    as: agent
    input:
      jobId: $concat(job, ':settle')
      tokenId: $tender.id
      submissionId: $submitted.result.submissionId
      answer: $tender.answer
    expect:
      - int(result.paidWei) + int(result.creditWei) == tender.reward and result.status == 1
      - operations == [concat('job:', job, ':settle:settle')]

  - name: the chain says so too
    proves: node.tender.take
    read: receipt
    of: $settled.result.txHash
    expect: >-
      result.events.any(e, e.event == 'FulfillmentAccepted' and e.tokenId == tender.id
      and e.fulfiller == cell.account and e.reward == tender.reward)
