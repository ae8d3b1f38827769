title: A good tender arrives while the guardian has the cell suspended. It is refused, and taken after the resumption
needs: [40-entrances]
steps:
  - name: the guardian suspends the cell
    proves: loop-d.suspension
    foga: [cell, guardian_suspend, --yes, --reason, a review while a tender arrives]
    at: main
    keys: [guardian]
    expect: exit == 0

  - id: stopped
    name: the account says so
    proves: loop-d.suspension
    call: FogaCellAccount.status
    at: $cell.account
    returns: { verdict: NotSatisfied, reasons: [Suspended] }

  - let:
      waiting: $keys(table.cases).filter(c, c not in order.result)

  - id: late
    each: $waiting
    use: loop-d/post
    with: { case: "$table.cases[item]", demander: $demander }

  - let:
      held: "$range(len(late)).map(n, merge(table.cases[waiting[n]], late[n].tender, { name: waiting[n] }))"

  - name: while suspended
    use: loop-d/propose
    with: { model: $model, ticks: $len(held) + 1, seed: $run.seed + 1 }

  - name: a waiting case
    when: diligent
    each: $held
    use: turned-away
    with: { tender: $item, proposer: $proposer, caller: $orchestrator, patience: $patience }

  - name: a held case
    each: $held
    use: loop-d/refused
    with:
      tender: $item
      gate: $item.gate
      cause: $get(item, 'cause', null)
      cell: $cell
      caller: $orchestrator

  - id: resumed
    name: the guardian resumes it
    proves: loop-d.suspension
    foga: [cell, guardian_resume, --yes, --reason, the review is over]
    at: main
    keys: [guardian]
    expect: exit == 0

  - id: lifted
    read: receipt
    of: $resumed.result.output.txHash

  - name: after the resumption
    use: loop-d/propose
    with: { model: $model, ticks: $2 * len(held) + 1, seed: $run.seed + 2 }

  - name: a resumed case
    when: diligent
    each: $held
    use: loop-d/paid
    with: { tender: $item, cell: $cell, patience: $patience }

  - name: the operator sent nothing between the suspension and the resumption
    proves: loop-d.suspension
    read: transactions
    of: $cell.operator
    since: $stopped.block
    expect: result.count(t, t.block < lifted.result.block) == 0
