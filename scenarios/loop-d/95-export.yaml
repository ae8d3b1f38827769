title: The run is written in FOGA's own format too, as loop-d.json
needs: [90-invariants]
steps:
  - id: updates
    logs: TaskToken.TaskUpdated
    since: $opening.block

  - let:
      decisions: $records.result.decisions
      expectations: >-
        $good.map(c, merge(c, { expect: { outcome: 'taken' } }))
        + bad.map(c, merge(c, { expect: { outcome: 'refused', gate: c.gate } }))
        + held.map(c, merge(c, { expect: { outcome: 'refused-then-taken', gate: c.gate } }))
      recovery: { performed: false }
      idempotent: null
      conflict: null

  - when: diligent
    let:
      recovery:
        performed: true
        killedAfterOperation: $submission.result.operations[0]
        killedAt: $killed.clock
        restartedAt: $restarted.clock
        tokenId: $str(submitted.tokenId)
      idempotent:
        decisionId: $repeated.repeats[0]
        gate: $decisions.one(d, d.id == repeated.repeats[0]).gate
        sameTxHash: $repeated.same
      conflict:
        decisionId: $repeated.conflict
        gate: $decisions.one(d, d.id == repeated.conflict).gate

  - name: the file's summary has as many cases taken as the chain has acceptances
    proves: loop-d.export
    export: loop-d
    with:
      began: $began.result
      model:
        provider: $model
        model: $if(model == 'external', get(run.vars, 'modelId', get(run.vars, 'agent', model)), ticks[0].model)
        caller: $proposer
      cell:
        name: $roles.name
        account: $roles.account
        agentId: $str(roles.agentId)
        owner: $roles.owner.address
        operator: $roles.operator.address
        guardian: $roles.guardian.address
        bornAtBlock: $born_at.block
      demander: $demander.address
      cases: >-
        $expectations.map(c, { id: c.name, tokenId: c.id, skill: c.task.skill, expect: c.expect, note: c.note,
        answer: c.answer, mintTx: updates.result.one(e, e.tokenId == c.id).tx })
      recovery: $recovery
      entrances:
        idempotent: $idempotent
        conflict: $conflict
        concurrent:
          requested: $len(raced.made) + len(raced.refused)
          allowed: $len(raced.made)
          refused: $raced.refused
      budget:
        dailyValueWei: $str(int(budget.dailyValueWei))
        perOperationValueWei: $str(int(budget.perOperationValueWei))
        dailyGasWei: $str(int(budget.dailyGasWei))
        maxConcurrentCommitments: $budget.maxConcurrentCommitments
        dailyModelCalls: $limits.dailyCalls
      openingWei: $str(opening.result)
      records: $records.result
    expect:
      - result.cases == len(expectations)
      - result.taken == happened.count(e, e.event == 'FulfillmentAccepted' and expectations.any(c, c.id == e.tokenId))
