title: What a refusal and a failure leave behind
needs: [00-node]
requires: key
steps:
  - id: tender
    use: node/tender
    with: { fund: false, completions: 2 }

  - let:
      submission: { jobId: "$concat('late-', tender.id)", tokenId: $tender.id, resultHash: $tender.resultHash }

  - name: an unfunded tender is refused
    proves: node.job.refusal-leaves-none
    invoke: tender_submit
    as: agent
    input: $submission
    expect: gate == 'policy' and jobId == submission.jobId

  - name: which leaves no job
    proves: node.job.refusal-leaves-none
    invoke: job_status
    as: agent
    input: { jobId: $submission.jobId }
    expect: ok and is_null(result)

  - send: TaskToken.fundTask
    value: $2 * tender.reward
    args: [$tender.id, $2 * tender.reward]

  - id: rival
    send: TaskToken.submitFulfillment
    args: [$tender.id, "$sha256(bytes(utf8(tender.answer), W.address))", ""]

  - http: { path: /healthz }

  - name: another fulfiller's submission is not settled
    proves: node.tender.settle-own
    invoke: tender_settle
    as: agent
    input:
      tokenId: $tender.id
      submissionId: $str(rival.event.FulfillmentSubmitted.submissionId)
      answer: $tender.answer
    expect: gate == 'policy'

  - id: submitted
    name: once the tender is funded, the same job id works
    proves: node.job.refusal-leaves-none
    invoke: tender_submit
    as: agent
    input: $submission
    expect: ok

  - use: node/settle
    with: { tender: $tender, submissionId: $submitted.result.submissionId, caller: $agent }

  - id: fickle
    use: node/tender

  - name: a tender passes its precheck
    proves: node.tender.recheck
    invoke: tender_precheck
    as: agent
    input: { tokenId: $fickle.id }
    expect: ok

  - send: TaskToken.cancelTask
    args: [$fickle.id]

  - http: { path: /healthz }

  - name: but is cancelled before the submission, which is refused
    proves: node.tender.recheck
    invoke: tender_submit
    as: agent
    input: { tokenId: $fickle.id, resultHash: $fickle.resultHash }
    expect: gate == 'policy'

  - id: failures
    name: a run on a missing document fails
    proves: node.job.failed-sticks
    each: [the first time, the second time]
    invoke: skill_run
    as: agent
    input:
      skill: $tender.task.skill
      input: { document: "$concat('missing-', tender.id, '.txt')" }
    expect: gate == 'execution'

  - name: as one job, which stays failed
    proves: node.job.failed-sticks
    invoke: job_status
    as: agent
    input: { jobId: "$failures[0].jobId" }
    expect: result.status == 'failed' and failures[1].jobId == result.id
