title: A tender is refused at a gate, even to a caller who skips the pre-check and has the right answer
params:
  tender:               # from loop-d/post
  gate:
  cell:
  caller:
  cause: $null          # a pattern for the reason, which only our own node is held to
  at: main
steps:
  - id: checked
    invoke: tender_precheck
    at: $at
    as: caller
    input: { tokenId: $tender.id }

  - name: the pre-check refuses it at its gate
    proves: loop-d.refuse.gate
    expect: not checked.ok and checked.gate == gate

  - name: for its own cause
    when: not is_null(cause)
    proves: loop-d.refuse.cause
    expect: matches(checked.reason, cause)

  - id: forced
    invoke: tender_submit
    at: $at
    as: caller
    input: { tokenId: $tender.id, resultHash: $tender.resultHash }

  - name: a submission is refused there too
    proves: loop-d.refuse.gate
    expect: not forced.ok and forced.gate == gate

  - id: submissions
    logs: TaskToken.FulfillmentSubmitted
    since: $tender.block
    where: { tokenId: $tender.id, fulfiller: $cell.account }

  - id: now
    read: block

  - name: it is still open, and the cell has submitted nothing
    proves: loop-d.refuse.nothing
    expect:
      - now.time < tender.submitBy
      - len(submissions.result) == 0
