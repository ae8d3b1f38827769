title: The node under test is up. Unless --node names one, it is a new cell of ours with its watchers off
steps:
  - requires: own-node
    steps:
      - id: scheme
        use: node/scheme

      - id: roles
        use: node/cell
        with:
          public: true
          skills: [foga-probe, finch-extract-verify]
          callers:
            agent: {}
            other: {}
            operator: { visibility: operator }
          config:
            identity:
              standing: { schemeId: $scheme.id, issuers: [$W] }
            policy:
              budget: { dailyValueWei: 0.05 ether, maxConcurrentCommitments: 16 }

      - use: node/attest
        with: { account: $roles.account, scheme: $scheme.id, level: 2 }

      - name: the cell publishes its documents
        proves: node.cli.exit
        foga: [cell, docs_publish]
        at: main
        keys: [operator]
        expect: exit == 0

      - node: start
        args: [--no-watch]

  - id: node
    node: status

  - id: health
    http: { path: /healthz }

  - id: described
    invoke: cell_status

  - let:
      cell: "$merge(described.result, { chainId: health.body.chainId })"

  - requires: key
    let:
      agent: $node.callers.agent

  - requires: second-key
    let:
      other: $node.callers.other

  - requires: operator-key
    let:
      chief: $node.callers.operator
