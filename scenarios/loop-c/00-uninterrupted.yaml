title: A run that nothing interrupts, for the others to be compared with. Repeating it sends nothing
requires: [own-node, dev-chain]
steps:
  - id: whole
    use: labour
    with: { out: whole }

  - name: the run submits, settles and passes
    proves: loop-c.finished
    expect:
      - whole.exit == 0
      - whole.calls == ['submitFulfillment', 'settleFulfillment']
      - whole.rows.all(r, r[1] == 'Pass')

  - id: again
    use: labour
    with: { out: whole, flags: [--resume] }

  - name: resumed after its end, it gives the same rows and sends nothing
    proves: loop-c.finished
    expect:
      - again.exit == 0 and again.rows == whole.rows
      - again.blocks == 0
