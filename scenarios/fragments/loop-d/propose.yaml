title: The proposer has its turn, with the watchers on, and the node serves again afterwards
params:
  model:
  ticks:
  seed: $run.seed
steps:
  - use: loop-d/agent
    with: { model: $model }

  # A person's own agent works whenever it likes, and the steps that follow wait for it.
  - when: model != 'external'
    steps:
      - node: stop

      - name: the runner does its ticks
        proves: loop-d.runner.ticks
        foga: [node, run, --no-http, --model, $model, --seed, $seed, --ticks, $ticks, --interval, "0.01"]
        at: main
        keys: [operator]
        expect:
          - exit == 0 and len(result) == ticks
          - result.all(t, 'error' not in t)

      - node: start
        args: []
