title: A run dies just after it has broadcast the submission
needs: [00-uninterrupted]
steps:
  - id: died
    use: labour
    with: { out: after, flags: [--crash-after, "job/labour#the-answer-is-submitted"] }

  - name: it exits with 75, and the submission is on the chain
    proves: loop-c.after-broadcast
    expect: died.exit == 75 and died.calls == ['submitFulfillment']

  - id: resumed
    use: labour
    with: { out: after, flags: [--resume] }

  - name: the resumed run sends the settlement alone
    proves: loop-c.after-broadcast
    expect: resumed.calls == ['settleFulfillment'] and resumed.blocks == 1

  - name: its rows are those of an uninterrupted run
    proves: loop-c.same-rows
    expect: died.exit == 75 and resumed.exit == 0 and resumed.rows == whole.rows
