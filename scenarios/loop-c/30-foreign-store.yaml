title: An unfinished run is resumed only with its own scenarios, on its own chain
needs: [00-uninterrupted]
steps:
  - id: died
    use: labour
    with: { out: foreign, flags: [--crash-after, "job/labour#it-is-settled"] }

  - id: edited
    use: labour
    with:
      out: foreign
      flags: [--resume]
      scenario: $replace(fixtures['labour.yaml'], 'ipfs://result', 'ipfs://another')

  - name: with another version of the scenario it is refused, and the file is named
    proves: loop-c.other-scenario
    expect:
      - died.exit == 75
      - edited.exit == 1 and edited.blocks == 0
      - matches(edited.stderr, '(?s)cannot resume.*labour.yaml')

  - name: on a new chain it is refused
    proves: loop-c.chain-reset
    foga: [run, job, --world, world.json, --zk, skip, --out, foreign, --resume]
    files: { job/labour.yaml: "$fixtures['labour.yaml']" }
    chain: new
    expect: exit == 1 and 'belongs to another chain' in stderr

  - id: resumed
    use: labour
    with: { out: foreign, flags: [--resume] }

  - name: neither refusal harmed it, and it keeps what it had seen before the settlement
    proves: [loop-c.other-scenario, loop-c.chain-reset, loop-c.same-rows]
    expect:
      - resumed.exit == 0 and resumed.rows == whole.rows
      - died.exit == 75 and resumed.blocks == 0
