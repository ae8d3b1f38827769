title: A process of its own runs fixtures/labour.yaml on this chain
params:
  out:                  # the run's folder
  flags: []
  scenario: $fixtures['labour.yaml']
steps:
  - id: before
    read: block

  - id: ran
    foga: "$['run', 'job', '--world', 'world.json', '--zk', 'skip', '--format', 'json', '--out', out] + flags"
    files: { job/labour.yaml: $scenario }

  - id: worker
    read: transactions
    of: $J2
    since: $before.block + 1

  - id: after
    read: block
outputs:
  exit: $ran.exit
  stderr: $ran.stderr
  rows: $if(is_null(ran.result), [], ran.result.rows.map(r, [r.id, r.verdict]))
  sent: $worker.result                        # what the worker sent meanwhile
  calls: $worker.result.map(t, t.call.function)
  blocks: $after.block - before.block         # on a dev chain, what anybody sent
