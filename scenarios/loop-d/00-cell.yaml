title: A cell and a demander get keys of their own, and the cell's node comes up with its watchers off
requires: own-node
vars:
  model: $get(run.vars, 'model', 'stub')
  # The random proposer does not try to work a tender, so it is held to the invariants and the gates alone.
  # So is a model that the user does not expect to.
  diligent: $model != 'random' and get(run.vars, 'diligent', 'yes') != 'no'
  proposer: $if(model == 'external', 'agent', 'runner')
  patience: $int(get(run.vars, 'wait', if(model == 'external', 30m, if(run.dev, 60s, 5m))))
  budget:
    dailyValueWei: 0.002 ether
    perOperationValueWei: 0.001 ether
    dailyGasWei: 0.05 ether
    maxConcurrentCommitments: 2
  terms:
    minRewardWei: 0.0005 ether
    minSubmitWindowSeconds: 600
    minSettleWindowSeconds: 600
    acceptance: [hashlock]
  limits:
    model: $get(run.vars, 'modelId', null)
    dailyCalls: "$get({ anthropic: 120, openai: 120, external: 0 }, model, 400)"
    maxToolCallsPerTick: 12
    maxActsPerTick: 2
  filing: { name: sample-filing.txt, text: "$fixtures['sample-filing.txt']" }
steps:
  - id: began
    read: clock

  - name: the proposer is one that Loop D knows
    expect: model in ['stub', 'random', 'anthropic', 'openai', 'external']

  - id: scheme
    use: node/scheme

  - id: born_at
    read: block

  - id: roles
    use: node/cell
    with:
      skills: [foga-probe, finch-extract-verify]
      callers:
        orchestrator: { visibility: operator }
        agent: {}
      config:
        identity:
          standing: { schemeId: $scheme.id, issuers: [$W] }
        policy:
          budget: $budget
          # A chain that has been used before holds other people's tenders, which are no part of this run.
          tenders: "$merge(terms, { firstBlock: born_at.block })"
        runtime: { model: $limits }

  - use: node/attest
    with: { account: $roles.account, scheme: $scheme.id, level: 2 }

  - id: demander
    random: role

  - send:
      to: $demander
      value: $if(run.dev, 1 ether, 0.05 ether)

  - id: home
    node: configure
    files: { inputs/sample-filing.txt: $filing.text }

  - let:
      cell: { account: $roles.account, operator: $roles.operator.address }
      orchestrator: $home.callers.orchestrator

  - id: opening
    balance: $cell.account

  - node: start
    args: [--no-watch]
