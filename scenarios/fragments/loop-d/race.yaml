title: Three mints arrive at once through two entrances, and only those that fit the day's budget are made
params:
  cell:
  caller:
  reward:
  fits:                 # how many such rewards the day's budget still holds
  at: main
steps:
  - id: start
    read: block

  - let:
      # Named, so that a resumed run asks for the same three jobs.
      job: $concat('race:', run.id, ':', start.block, ':')
      mint:
        skill: foga-probe
        packageHash: $keccak(utf8('race'))
        answerHash: $keccak(word(start.block))
        rewardWei: $str(reward)
        submitIn: 1d
        settleIn: 7d

  - id: mints
    parallel:
      - invoke: tender_mint
        at: $at
        as: caller
        input: "$merge(mint, { jobId: concat(job, 1), input: { concurrent: 1 } })"
      - invoke: tender_mint
        at: $at
        via: mcp
        as: caller
        input: "$merge(mint, { jobId: concat(job, 2), input: { concurrent: 2 } })"
      - invoke: tender_mint
        at: $at
        as: caller
        input: "$merge(mint, { jobId: concat(job, 3), input: { concurrent: 3 } })"

  - let:
      made: $mints.results.filter(m, m.ok)
      refused: $mints.results.filter(m, not m.ok)

  - name: as many as fit are allowed, and the rest are refused at budget
    proves: loop-d.budget.race
    expect:
      - len(made) == fits
      - refused.count(m, m.gate == 'budget') == 3 - fits

  - name: the chain holds just those, each funded once
    proves: loop-d.budget.race
    logs: TaskToken.TenderFunded
    since: $start.block + 1
    where: { funder: $cell.account }
    expect:
      - sort(result.map(e, e.tokenId)) == sort(made.map(m, int(m.result.tokenId)))
      - result.count(e, e.amount == reward) == fits
outputs:
  made: $made
  refused: $refused
