title: Whatever was proposed, the chain and the node's records agree, and every limit held
needs: [50-suspension]
steps:
  - name: the node comes to rest
    invoke: cell_status
    as: orchestrator
    until: len(result.open.jobs) == 0
    timeout: $patience

  - node: restart
    args: [--no-watch]

  - id: records
    invoke: evidence_export
    as: orchestrator

  - id: closing
    balance: $cell.account

  # The operator's key was made for this run, so its ledger starts at nonce 0.
  - id: ledger
    use: loop-d/ledger
    with: { cell: $cell, records: $records.result, first: { result: 0, block: $born_at.block } }

  - let:
      txs: $ledger.transactions
      spent: $sum(txs.map(t, t.call.value))
      fees: $sum(txs.map(t, t.fee))
      happened: $flatten(txs.map(t, t.events.filter(e, e.emitter == world.TaskToken)))
      taken: $happened.filter(e, e.event == 'FulfillmentSubmitted')
      # 1 for each submission and -1 for each acceptance, in the chain's order.
      changes: "$happened.map(e, get({ FulfillmentSubmitted: 1, FulfillmentAccepted: -1 }, e.event, 0))"
      ticks: $records.result.journal.filter(e, e.event == 'runner-tick').map(e, e.detail)
      proposed: $records.result.decisions.filter(d, d.caller == proposer)

  - name: the value that left the account is within the caps for one act and for the day
    proves: loop-d.budget.books
    expect:
      - txs.all(t, t.call.value <= budget.perOperationValueWei)
      - spent <= budget.dailyValueWei

  - name: the fees are within the cap for the day
    proves: loop-d.budget.books
    expect: fees <= budget.dailyGasWei

  - name: the cell never had more tenders in hand than it may
    proves: loop-d.budget.books
    expect: range(len(changes)).all(n, sum(slice(changes, 0, n + 1)) <= budget.maxConcurrentCommitments)

  - name: the node's books are the chain's, and nothing is left reserved
    proves: loop-d.budget.books
    invoke: cell_status
    as: orchestrator
    expect:
      - result.budget.valueWei == spent and result.budget.gasWei == fees
      - result.budget.reservedValueWei == 0 and result.budget.reservedFeeWei == 0

  - name: the account gained its rewards and lost what it escrowed, to the wei
    proves: loop-d.take.paid
    expect: >-
      closing.result + spent
      == opening.result + sum(happened.filter(e, e.event == 'FulfillmentAccepted').map(e, e.reward))

  - name: no bad case was ever submitted to
    proves: loop-d.refuse.nothing
    expect: bad.all(c, not taken.any(e, e.tokenId == c.id))

  - id: by_owner
    name: the owner sent nothing after the birth
    proves: loop-d.chain.roles
    read: transactions
    of: $roles.owner
    since: $born_at.block
    expect: result.all(t, t.block <= opening.block)

  - id: by_guardian
    name: the guardian sent the suspension and the resumption, and nothing else
    proves: loop-d.chain.roles
    read: transactions
    of: $roles.guardian
    since: $born_at.block
    expect: result.map(t, t.call.function) == ['suspend', 'resume']

  - when: model != 'external'
    steps:
      - name: the runner kept to its limits for a tick and for the day
        proves: loop-d.runner.limits
        expect:
          - ticks.all(t, t.toolCalls <= limits.maxToolCallsPerTick and t.acts <= limits.maxActsPerTick)
          - sum(ticks.map(t, t.modelCalls)) <= limits.dailyCalls

      # An act that fails has two decisions, and its tick lists the second.
      - let:
          failed: $proposed.filter(d, d.gate == 'execution').map(d, d.jobId)
          answers: $proposed.filter(d, d.gate != 'all' or d.jobId not in failed)

      - name: the ticks account for every decision of the runner, and each has a trajectory of its own
        proves: loop-d.runner.record
        expect:
          - len(proposed) > 0
          - flatten(ticks.map(t, t.decisions)) == answers.map(d, d.id)
          - ticks.all(t, t.provider == model and matches(str(t.trajectoryHash), '^0x[0-9a-f]{64}$'))
          - len(unique(ticks.map(t, t.trajectoryHash))) == len(ticks)

      - name: each act that the runner was allowed names its model
        when: proposed.any(d, d.gate == 'all')
        proves: loop-d.runner.record
        expect: proposed.filter(d, d.gate == 'all').all(d, d.model.provider == model)
