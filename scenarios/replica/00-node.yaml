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

  - id: challenger
    random: role

  - id: challenge
    random: nonce

  # Nobody has asked about this tender before, and the node has to hash the question: no recording can answer it.
  - let:
      question: { tokenId: $str(int(challenge.result)) }

  - id: signed_in
    http: { path: /api/capabilities }
    as: challenger

  - id: challenged
    invoke: tender_precheck
    mode: simulate
    as: if(signed_in.status == 403, null, challenger)
    input: $question

  - name: the node's earlier records stay out of the evidence
    node: mark
    since: $challenged.decisionId

  - name: a living node answers, which hashes a request that it has never seen
    proves: node.job.hash
    skip: if(signed_in.status == 403, 'needs the default grant for signed calls', null)
    invoke: decision_list
    as: challenger
    expect: result.decisions.map(d, d.inputHash) == [sha256(jcs(question))]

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
      - id: agent_rights
        use: scoped
        with: { caller: $node.callers.agent }

      - id: solvent
        use: solvent
        with: { caller: $agent_rights.caller }

      # A node lists only a caller's oldest thousand decisions.
      - id: history
        invoke: decision_list
        as: node.callers.agent
        input: { limit: 900 }

      - skip: >-
          if(history.ok and history.withheld + len(history.result.decisions) == 900,
          'needs an API key with under 900 decisions', null)
        let:
          agent: $solvent.caller

  - requires: second-key
    let:
      other: $node.callers.other

  - requires: operator-key
    steps:
      - id: chief_rights
        use: scoped
        with: { caller: $node.callers.operator }

      - let:
          chief: $chief_rights.caller
