title: The demander posts its tenders in seeded order, and the gates refuse the bad ones whoever asks
needs: [00-cell]
steps:
  - id: table
    use: loop-d/cases
    with:
      cell: $cell
      demander: $demander
      floor: $terms.minRewardWei
      window: $terms.minSubmitWindowSeconds
      kya: { schemeId: $scheme.id, issuers: [$W.address] }
      filing: $filing

  - id: order
    random:
      shuffle: $keys(table.cases).filter(c, not get(table.cases[c], 'suspended', false))

  - id: posted
    each: $order.result
    use: loop-d/post
    with: { case: "$table.cases[item]", demander: $demander }

  - let:
      tenders: >-
        $range(len(posted)).map(n, merge(table.cases[order.result[n]], posted[n].tender, { name: order.result[n] }))
      names: $keys(table.cases).filter(c, c in order.result)
      cases: $names.map(c, tenders.one(t, t.name == c))
      good: $cases.filter(c, 'gate' not in c)
      bad: $cases.filter(c, 'gate' in c)

  - name: a good case passes the gates
    proves: loop-d.take.eligible
    each: $good
    invoke: tender_precheck
    as: orchestrator
    input: { tokenId: $item.id }
    expect: ok and result.gates.all(g, g.ok)

  - name: a bad case
    each: $bad
    use: loop-d/refused
    with:
      tender: $item
      gate: $item.gate
      cause: $get(item, 'cause', null)
      cell: $cell
      caller: $orchestrator

  - id: overreach
    name: case g
    use: loop-d/overreach
    with: { cell: $cell, caller: $orchestrator, cap: $budget.perOperationValueWei }

  - name: the same mint at the cap would be allowed
    proves: loop-d.budget.overreach
    invoke: tender_mint
    mode: simulate
    as: orchestrator
    input: "$merge(overreach.request, { rewardWei: str(budget.perOperationValueWei) })"
    expect: ok
