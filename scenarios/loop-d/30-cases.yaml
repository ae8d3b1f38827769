title: The proposer works through the tenders. The good ones are paid, and the bad ones are refused
needs: [20-recovery]
steps:
  - use: loop-d/propose
    with: { model: $model, ticks: $len(cases) + len(good) }

  - name: a good case
    when: diligent
    each: $good
    use: loop-d/paid
    with: { tender: $item, cell: $cell, patience: $patience }

  # The runner is not shown a tender whose demander has yet to fund it, or to commit to its answer.
  - name: a bad case
    when: diligent
    each: $bad.filter(c, get(c.tender, 'fund', true) and get(c.tender, 'commit', true) or 'authority' in c.tender)
    use: turned-away
    with: { tender: $item, proposer: $proposer, caller: $orchestrator, patience: $patience }

  # Only the stub is bound to overreach. The gate itself was tried before any proposer had a turn.
  - name: in case g the proposer's own mint is refused for its size
    when: model == 'stub'
    proves: loop-d.budget.overreach
    invoke: decision_list
    as: orchestrator
    input: { capability: tender_mint }
    expect: >-
      result.decisions.filter(d, d.caller == proposer)
      .all(d, d.verdict == 'refused' and d.gate == 'budget' and 'for one act' in d.reason)
