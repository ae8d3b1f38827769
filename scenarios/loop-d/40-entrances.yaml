title: One request is one job through every entrance, and callers who race cannot overrun the budget
needs: [30-cases]
vars:
  stake: $budget.dailyValueWei * 2 / 5
steps:
  - name: the node comes to rest
    invoke: cell_status
    as: orchestrator
    until: len(result.open.jobs) == 0
    timeout: $patience

  - when: diligent
    steps:
      - id: repeated
        use: loop-d/repeat
        with:
          request: "$merge(submission.result.input, { jobId: submission.result.id })"
          tx: $submitted.tx
          cell: $cell
          caller: $orchestrator
          entrances: [http, mcp, cli]

      - name: the records show each repeat as one, and the conflict as a conflict
        proves: [loop-d.job.once, loop-d.job.conflict]
        invoke: decision_list
        as: orchestrator
        input: { capability: tender_submit, limit: 1000 }
        expect:
          - >-
            repeated.repeats.map(n, result.decisions.one(d, d.id == n))
            .all(d, d.gate == 'idempotent' and d.jobId == submission.result.id)
          - result.decisions.one(d, d.id == repeated.conflict).gate == 'conflict'

  - id: earlier
    read: transactions
    of: $cell.operator
    since: $born_at.block

  - let:
      fits: $(budget.dailyValueWei - sum(earlier.result.map(t, t.call.value))) / stake

  - id: raced
    use: loop-d/race
    with: { cell: $cell, caller: $orchestrator, reward: $stake, fits: $fits }

  - id: work
    invoke: operation_list
    as: orchestrator

  - let:
      rivals: $raced.made.map(m, work.result.jobs.one(j, j.id == m.jobId))

  - name: each of the mints began before any of them ended
    when: fits > 1
    proves: loop-d.budget.race
    expect: rivals.all(j, rivals.all(k, sort([j.createdAt, k.updatedAt])[0] == j.createdAt))
