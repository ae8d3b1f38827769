title: The node is killed between a submission and its settlement, and its successor finishes the work
needs: [10-demand]
steps:
  - name: the watchers discover every open tender
    proves: loop-d.watchers
    foga: [node, tick]
    at: main
    keys: [operator]
    expect:
      - exit == 0
      - sort(result.discovered.map(t, int(t))) == sort(cases.filter(c, get(c.tender, 'fund', true)).map(c, int(c.id)))

  - when: model == 'external' and get(run.vars, 'agent', 'own') != 'builtin'
    node: invite
    as: home.callers.agent

  - use: loop-d/agent
    with: { model: $model }

  # Each of these processes does one tick and then sleeps, with its watchers off, so nothing can be settled yet.
  # They stop coming once one has submitted. One more than the cases leaves a tick for case g.
  - when: model != 'external'
    each: $range(len(cases) + 1)
    steps:
      - id: so_far
        logs: TaskToken.FulfillmentSubmitted
        since: $opening.block
        where: { fulfiller: $cell.account }

      - when: len(so_far.result) == 0
        node: restart
        command: run
        args: [--no-watch, --model, $model, --seed, $run.seed * 100 + item, --interval, 1d]

      - name: the tick is over, or was not needed
        invoke: evidence_export
        as: orchestrator
        until: len(so_far.result) > 0 or result.journal.count(e, e.event == 'runner-tick') > item
        timeout: $patience

  - when: diligent
    steps:
      - id: first
        name: the proposer has a good tender submitted
        proves: loop-d.recovery
        logs: TaskToken.FulfillmentSubmitted
        since: $opening.block
        where: { fulfiller: $cell.account }
        until: len(result) > 0
        timeout: $patience
        expect: good.any(c, c.id == result[0].tokenId)

      - let:
          submitted: $first.result[0]

      - id: submission
        invoke: job_status
        as: orchestrator
        input: { jobId: "$concat('tender:', submitted.tokenId, ':c0')" }
        until: result.status == 'done'
        timeout: $patience

  - id: killed
    name: the node dies by a signal
    proves: loop-d.recovery
    node: kill
    expect: is_null(exit)

  - id: dead
    read: block

  - name: the submission is pending while the node is dead
    when: diligent
    proves: loop-d.recovery
    call: TaskToken.submissionOf
    args: [$submitted.tokenId, $submitted.submissionId]
    returns: { status: Pending }

  - id: restarted
    node: start
    command: serve
    args: []

  - when: diligent
    steps:
      - name: the new process settles it unasked
        proves: loop-d.recovery
        invoke: job_status
        as: orchestrator
        input: { jobId: "$concat(submission.result.id, ':settle')" }
        until: not is_null(result) and result.status == 'done'
        timeout: $patience
        expect: result.caller == 'watcher'

      - id: around
        read: transactions
        of: $cell.operator
        since: $opening.block + 1

      - let:
          its: >-
            $around.result.filter(t, t.call.function in ['submitFulfillment', 'settleFulfillment']
            and t.call.args.tokenId == submitted.tokenId)

      - name: the chain holds one submission from before the kill, and one settlement from after it
        proves: loop-d.recovery
        expect:
          - its.map(t, t.call.function) == ['submitFulfillment', 'settleFulfillment']
          - its[0].block <= dead.block and dead.block < its[1].block
