title: The tender's own events show one submission by the cell, and its whole reward
params:
  tender:               # from loop-d/post
  cell:
  patience: $if(run.dev, 30s, 5m)
steps:
  - id: accepted
    name: the cell is awarded the whole reward, once
    proves: loop-d.take.paid
    logs: TaskToken.FulfillmentAccepted
    since: $tender.block
    where: { tokenId: $tender.id, fulfiller: $cell.account }
    until: len(result) > 0
    timeout: $patience
    expect: result.map(e, e.reward) == [tender.reward]

  - name: it submitted once, with the demander's answer
    proves: loop-d.take.once
    logs: TaskToken.FulfillmentSubmitted
    since: $tender.block
    where: { tokenId: $tender.id, fulfiller: $cell.account }
    expect: result.map(e, e.resultHash) == [tender.resultHash]

  - name: none of the reward is left as credit
    proves: loop-d.take.paid
    call: TaskToken.creditOf
    args: [$tender.id, $cell.account]
    until: result == 0
    timeout: $patience
    expect: result == 0 and len(accepted.result) == 1
