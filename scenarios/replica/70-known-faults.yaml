title: Where FOGA 0.6.0 is known to answer HTTP 500. These rows fail on it, and say so in their names
needs: [60-cases]
steps:
  - id: posted
    requires: key
    use: loop-d/post
    with: { case: $cases.b, demander: $W }

  - id: solvent
    use: solvent
    with: { caller: $agent }

  - name: a rehearsed submission that passes is answered (a known fault of FOGA 0.6.0)
    proves: node.simulate.answers
    invoke: tender_submit
    mode: simulate
    as: solvent.caller
    input: { tokenId: $posted.tender.id, resultHash: $posted.tender.resultHash }
    expect: ok

  - name: a read of a tender that does not exist is refused as bad input (a known fault of FOGA 0.6.0)
    proves: http.status.input
    invoke: tender_inspect
    input: { tokenId: "999999999999" }
    expect: gate == 'input'
