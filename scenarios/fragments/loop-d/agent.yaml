title: The built-in outside agent has a turn. It crashes at seeded points, and leaves settling to the watchers
params:
  model:
steps:
  - when: model == 'external' and get(run.vars, 'agent', 'own') == 'builtin'
    steps:
      - id: home
        node: status

      # Its first two requests are reads.
      - id: points
        random: { shuffle: [3, 4, 5, 6] }

      - name: the agent goes on from its checkpoint
        proves: loop-d.agent
        each: { first: "$points.result[0]", second: "$points.result[1]" }
        foga: [agent, run, --no-settle, --crash-after, $item]
        at: main
        as: home.callers.agent
        expect: exit in [0, 75]

      - name: the agent leaves nothing half done
        proves: loop-d.agent
        foga: [agent, run, --no-settle]
        at: main
        as: home.callers.agent
        expect: exit == 0 and result.complete and len(leaked) == 0
