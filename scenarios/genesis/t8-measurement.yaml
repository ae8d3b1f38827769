title: T8, measurement. A stranger states what A and the swarm took in, and anyone can check it against the chain
needs: [t7-safety]
vars:
  descriptor:
    auf: "1.0"
    kind: method
    name: x:foga:method:realized-net-cash-flow@1
    version: 1.0.0
    summary: What was paid to a unit's accounts within a window, less the gas that its keys spent.
    inputs: { type: object, required: [boundary, window, inflows, costs] }
    outputs: { type: object, required: [inflowsWei, costsWei, netWei] }
    algorithm:
      description: Count a payment only when the chain shows it settled to an account of the unit, for one unit, once.
      formula: netWei = inflowsWei - costsWei
    assumptions:
      - What could not be observed is named, and not entered as zero.
      - The result puts no value on the unit.
    composability: { mode: unsupported }
    # A hash can be registered once, and a chain may outlive a run.
    edition: $run.id
  method: { name: $descriptor.name, hash: $keccak(jcs(descriptor)) }
  method_kind: $keccak(utf8('auf:method-descriptor'))
steps:
  - id: registered
    send: AUFAssertionRegistry.registerDescriptor
    from: E
    args: [$method.hash, $method_kind, $data_uri(descriptor)]

  - name: E has registered the method
    proves: 8454.descriptor.once
    call: AUFAssertionRegistry.descriptorOf
    args: [$method.hash]
    returns: { publisher: $E, descriptorKind: $method_kind }

  - name: method
    use: documents/method
    with:
      bytes: $jcs(descriptor)
      hash: $method.hash

  # E writes the receipts from the story so far.

  - id: sent
    each: { operator: $A.operator, owner: $A.owner }
    read: transactions
    of: $item
    since: $probe_tender.block

  - let:
      operations: $sent.operator.result + sent.owner.result
      gas: $sum(operations.map(operation, operation.fee))
      rewards: $concat('erc8414:', world.TaskToken, '/')
      fees: $concat('erc8471:', world.ADRFServiceEscrow, '/')

  - id: of_A
    use: receipt
    with:
      method: $method
      unit: { unitId: $A.unitId, name: FOGA cell A }
      account: $A.account
      window: { start: $probe_tender.time, end: $registered.time }
      inflows:
        - ref: $concat(rewards, probe_job.tokenId, '/', probe_job.submissionId)
          amount: $str(0.001 ether)
          status: counted
        - ref: $concat(fees, call1.id, '/1')
          amount: "0"
          status: excluded
          reason: refunded after the dispute
        - ref: $concat(fees, call2.id, '/1')
          amount: $str(0.0005 ether)
          status: counted
        - ref: $concat(rewards, operator_job.tokenId, '/', operator_job.submissionId)
          amount: $str(0.001 ether)
          status: excluded
          reason: earned by the operator's key in its own name
        - ref: $concat(rewards, filing_job.tokenId, '/', filing_job.submissionId)
          amount: $str(0.001 ether)
          status: counted
      costs: { gasWei: $str(gas), operations: $len(operations), payer: A's operator and owner }
      missing: [whatever A spent off the chain]

  - id: of_swarm
    use: receipt
    with:
      method: $method
      unit: { unitId: $swarm.unitId, name: FOGA genesis swarm }
      account: $swarm.account
      window: { start: $t4_start, end: $t5_end }
      inflows:
        - ref: $concat(rewards, judged.tokenId, '/', judged.submissionId)
          amount: $str(0.002 ether)
          status: counted
        - ref: $concat(rewards, unjudged.tokenId, '/', unjudged.submissionId)
          amount: $str(0.001 ether)
          status: counted
      costs: { gasWei: "0", operations: 0, payer: the members }
      missing: [the members' gas]

  # A reader trusts none of that. It takes the receipts as the chain holds them, and the payments from the logs.

  - id: ledger
    use: ledger
    with: { since: $probe_tender.block }

  - id: methods
    logs: AUFAssertionRegistry.DescriptorRegistered
    where: { descriptorKind: $method_kind }

  - let:
      receipt: $of_A.receipt
      stolen: $of_swarm.receipt.inflows[0]
      inflated: >-
        $merge(receipt.totals, { inflowsWei: str(int(receipt.totals.inflowsWei) + int(stolen.amount)),
        netWei: str(int(receipt.totals.netWei) + int(stolen.amount)) })

  - id: for_A
    use: resolve
    with: &reader
      receipt: $receipt
      others: [$of_swarm.receipt]
      method: $method
      payments: $ledger.payments
      descriptors: $methods.result.map(log, log.descriptorHash)

  - name: A's receipt breaks no rule
    proves: 8454.measure.receipt
    expect:
      - for_A.broken == []
      - receipt.totals.inflowsWei == 0.0025 ether
    pin: receipt.totals.inflowsWei

  - id: for_swarm
    use: resolve
    with: { <<: *reader, receipt: $of_swarm.receipt, others: [$receipt] }

  - name: the swarm's receipt breaks no rule
    proves: 8454.measure.receipt
    expect:
      - for_swarm.broken == []
      - of_swarm.receipt.totals.inflowsWei == 0.003 ether
    pin: of_swarm.receipt.totals.inflowsWei

  # A public chain may have pruned the old balances, and tops the keys up on the way.
  - name: against the balances
    requires: dev-chain
    steps:
      - id: opening
        each: &holders { account: $A.account, operator: $A.operator.address, owner: $A.owner.address }
        balance: $item
        block: $probe_tender.block

      - id: closing
        each: *holders
        balance: $item

      - name: A's inflows and gas account for every wei of its balances
        proves: 8454.measure.receipt
        expect:
          - closing.account.result - opening.account.result == receipt.totals.inflowsWei
          - >-
            opening.operator.result + opening.owner.result + filing_tender.reward
            - closing.operator.result - closing.owner.result == receipt.costs.gasWei

  - name: a copy of A's receipt that
    each:
      also counts the swarm's reward:
        change: { inflows: "$receipt.inflows + [stolen]", totals: $inflated }
        breaks: [inflows, totals.inflows, once]
      leaves out a reward:
        change: { inflows: "$slice(receipt.inflows, 0, 4)" }
        breaks: [complete, totals.inflows]
      names an unregistered method:
        change: { method: someone-else/1, methodHash: $keccak(utf8('someone-else/1')) }
        breaks: [method.registered, method.named]
      hides its gas:
        change: { totals: "$merge(receipt.totals, { netWei: receipt.totals.inflowsWei })" }
        breaks: [totals.net]
      puts a price on A:
        change: { unit: "$merge(receipt.unit, { Price: '1' })" }
        breaks: [no-value]
    steps:
      - id: forged
        use: resolve
        with: { <<: *reader, receipt: "$merge(receipt, item.change)" }

      - name: breaks exactly the rules that it should
        proves: 8454.measure.forgery
        expect: forged.broken == item.breaks
