title: A finished submission is asked for again, first as it was and then with another result
params:
  request:              # the input of tender_submit, with its jobId
  tx:                   # the transaction that submitted it
  cell:
  caller:
  entrances: [http, mcp]
  at: main
steps:
  - id: before
    read: nonce
    of: $cell.operator

  - id: again
    name: the same request gives the same transaction
    proves: loop-d.job.once
    each: $entrances
    invoke: tender_submit
    at: $at
    via: $item
    as: caller
    input: $request
    expect: ok and result.txHash == tx

  - id: clash
    name: another request under its job id is a conflict
    proves: loop-d.job.conflict
    invoke: tender_submit
    at: $at
    as: caller
    input: "$merge(request, { resultHash: keccak(utf8('another result')) })"
    expect: not ok and gate == 'conflict'

  - id: meanwhile
    use: node/sent
    with: { cell: $cell, before: $before }

  - name: the operator sent nothing for either
    proves: [loop-d.job.once, loop-d.job.conflict]
    expect: meanwhile.count == 0
outputs:
  repeats: $again.map(a, a.decisionId)
  same: $again.all(a, a.ok and a.result.txHash == tx)
  conflict: $clash.decisionId
