title: The node says what it is. The scenarios numbered 10 to 51 are links to those of the entrances suite
requires: guest
steps:
  - id: node
    node: status

  - id: health
    http: { path: /healthz }

  - id: described
    invoke: cell_status

  - id: published
    invoke: spec_read
    input: { name: policy }

  - id: shelf
    invoke: skill_list

  # These stop the suite if the answers cannot be read, so that one cause gives one Fail.
  - name: the node describes its cell, its policy and its skills
    let:
      cell: "$merge(described.result, { chainId: health.body.chainId })"
      policy: $parse_json(published.result.text)
      holdings: $shelf.result.skills

  - id: opening_nonce
    read: nonce
    of: $cell.operator

  - name: its status and its policy name the same limits
    proves: node.read.status
    expect:
      - cell.policy.minRewardWei == policy.tenders.minRewardWei
      - cell.policy.perOperationValueWei == policy.budget.perOperationValueWei
      - cell.policy.dailyValueWei == policy.budget.dailyValueWei
      - cell.policy.dailyGasWei == policy.budget.dailyGasWei

  - requires: key
    steps:
      - id: solvent
        use: solvent
        with: { caller: $node.callers.agent }

      # A node lists only a caller's oldest thousand decisions.
      - id: history
        invoke: decision_list
        as: node.callers.agent
        input: { limit: 900 }

      - skip: if(history.ok and len(history.result.decisions) == 900, 'needs an API key with under 900 decisions', null)
        let:
          agent: $solvent.caller

  - requires: second-key
    let:
      other: $node.callers.other

  - requires: operator-key
    let:
      chief: $node.callers.operator
