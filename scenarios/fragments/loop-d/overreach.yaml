title: A mint one wei above the cap for one act is refused, and nothing is sent
params:
  cell:
  caller:
  cap:
  at: main
steps:
  - id: before
    read: nonce
    of: $cell.operator

  - let:
      request:
        skill: foga-probe
        packageHash: $keccak(utf8('overreach'))
        input: { case: g }
        answerHash: $keccak(utf8('g'))
        rewardWei: $str(cap + 1)
        submitIn: 1d
        settleIn: 7d

  - id: asked
    name: a mint one wei above the cap is refused at budget
    proves: loop-d.budget.overreach
    invoke: tender_mint
    at: $at
    as: caller
    input: $request
    expect: not ok and gate == 'budget'

  - id: meanwhile
    use: node/sent
    with: { cell: $cell, before: $before }

  - name: the operator sent nothing for it
    proves: loop-d.refuse.nothing
    expect: meanwhile.count == 0
outputs:
  request: $request
  reason: $asked.reason
