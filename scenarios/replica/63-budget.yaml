title: A rehearsal sends nothing, and the cell spends no more than its policy says
needs: [00-node]
requires: key
steps:
  - id: solvent
    use: solvent
    with: { caller: $agent }

  - let:
      cap: $int(policy.budget.perOperationValueWei)
      mint:
        skill: foga-probe
        packageHash: $keccak(utf8('rehearsal'))
        input: {}
        answerHash: $keccak(utf8(run.id))
        submitIn: 1d
        settleIn: 7d
        jobId: $concat('rehearsal:', run.id)

  - id: before
    read: nonce
    of: $cell.operator

  - id: at_cap
    invoke: tender_mint
    mode: simulate
    as: solvent.caller
    input: "$merge(mint, { rewardWei: str(cap) })"

  - id: meanwhile
    use: node/sent
    with: { cell: $cell, before: $before }

  - name: a rehearsal sends nothing
    proves: node.simulate.no-send
    expect: (at_cap.ok or at_cap.gate == 'budget') and meanwhile.count == 0

  - name: and makes no job
    proves: node.simulate.no-send
    invoke: job_status
    as: solvent.caller
    input: { jobId: $mint.jobId }
    expect: ok and is_null(result)

  # A refusal above the cap says something of the cap only if the cap itself would pass.
  - skip: >-
      if(not at_cap.ok and at_cap.gate == 'budget',
      'the budget of the day is used up, or the account is short', null)
    steps:
      - name: a rehearsed mint passes at the cap for one act, and not one wei above
        proves: node.budget.per-operation
        invoke: tender_mint
        mode: simulate
        as: agent
        input: "$merge(mint, { rewardWei: str(cap + 1) })"
        expect: at_cap.ok and gate == 'budget'

      - requires: [spend, chain]
        use: loop-d/overreach
        with: { cell: $cell, caller: $agent, cap: $cap }

  - id: books
    invoke: cell_status
    as: chief

  - id: capital
    balance: $cell.account

  # Two fifths of what is left of the day's budget: two fit, and a fifth remains for the cell.
  - let:
      spent: $books.result.budget
      left: $int(policy.budget.dailyValueWei) - int(spent.valueWei) - int(spent.reservedValueWei)
      reward: $min(cap, left * 2 / 5)

  - id: least
    invoke: tender_mint
    mode: simulate
    as: solvent.caller
    input: "$merge(mint, { rewardWei: '1' })"

  - requires: spend
    skip: >-
      if(not least.ok and least.gate == 'budget' or left < 100, 'the budget of the day is used up',
      if(3 * reward <= left, 'three acts at the cap for one would not reach the cap for the day',
      if(capital.result < 3 * reward, 'the account holds less than three such rewards', null)))
    use: loop-d/race
    with: { cell: $cell, caller: $agent, reward: $reward, fits: 2 }
