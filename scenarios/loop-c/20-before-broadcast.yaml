title: A run dies when it has stored the settlement but not yet broadcast it
needs: [00-uninterrupted]
steps:
  - id: died
    use: labour
    with: { out: before, flags: [--crash-before, "job/labour#it-is-settled"] }

  - name: it exits with 75, and the settlement is not on the chain
    proves: loop-c.before-broadcast
    expect: died.exit == 75 and died.calls == ['submitFulfillment']

  - id: resumed
    use: labour
    with: { out: before, flags: [--resume] }

  - name: the resumed run sends the settlement alone, under the nonce that was left free
    proves: loop-c.before-broadcast
    expect:
      - resumed.calls == ['settleFulfillment'] and resumed.blocks == 1
      - resumed.sent[0].nonce == died.sent[0].nonce + 1

  - name: its rows are those of an uninterrupted run
    proves: loop-c.same-rows
    expect: died.exit == 75 and resumed.exit == 0 and resumed.rows == whole.rows
