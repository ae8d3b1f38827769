title: A node that is killed between a submission and its settlement remembers it, and sends nothing twice
needs: [60-cases]
requires: [restart, key]
steps:
  - id: solvent
    use: solvent
    with: { caller: $agent }

  # With room for two submissions, the token would not stop a node that sends twice.
  - id: roomy
    use: fit
    with: { case: $cases.b, changes: { completions: 2 } }

  - id: posted
    when: not is_null(solvent.caller)
    use: loop-d/post
    with: { case: $roomy, demander: $W }

  - let:
      tender: $posted.tender
      request:
        tokenId: $tender.id
        resultHash: $tender.resultHash
        jobId: $concat('restart:', run.id)

  - id: submitted
    name: the tender is taken
    proves: node.tender.take
    invoke: tender_submit
    as: agent
    input: $request
    expect: ok

  - when: submitted.ok
    steps:
      - node: restart

      - name: the restarted node still has the job
        proves: node.recovery.once
        invoke: job_status
        as: agent
        input: { jobId: $request.jobId }
        expect: result.status == 'done' and result.result.txHash == submitted.result.txHash

      - use: loop-d/repeat
        with: { request: $request, tx: $submitted.result.txHash, cell: $cell, caller: $agent }

      - use: node/settle
        with: { tender: $tender, submissionId: $submitted.result.submissionId, caller: $agent }

      - use: loop-d/paid
        with: { tender: $tender, cell: $cell }
