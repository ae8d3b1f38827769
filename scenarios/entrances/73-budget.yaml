title: A cell under the default caps keeps to them, and its books and records match the chain
needs: [00-node]
requires: own-node
vars:
  hash: $keccak(utf8('any'))
  wish: { skill: any, packageHash: $hash, answerHash: $hash, submitIn: 86400, settleIn: 604800 }
steps:
  - id: start
    read: block

  - id: thrifty
    use: node/cell
    with:
      at: thrifty
      name: T
      callers:
        operator: { visibility: operator }

  - id: home
    node: start
    at: thrifty
    args: [--no-watch]

  - let:
      boss: $home.callers.operator

  - id: tender
    use: node/tender
    with: { at: thrifty }

  - id: submitted
    invoke: tender_submit
    at: thrifty
    as: boss
    input: { tokenId: $tender.id, resultHash: $tender.resultHash }

  - parallel:
      - id: one
        invoke: tender_mint
        at: thrifty
        as: boss
        input: "$merge(wish, { input: 1, rewardWei: str(0.0008 ether) })"
      - id: two
        invoke: tender_mint
        at: thrifty
        as: boss
        input: "$merge(wish, { input: 2, rewardWei: str(0.0008 ether) })"
      - id: three
        invoke: tender_mint
        at: thrifty
        as: boss
        input: "$merge(wish, { input: 3, rewardWei: str(0.0008 ether) })"
      - id: settled
        invoke: tender_settle
        at: thrifty
        as: boss
        input: { tokenId: $tender.id, submissionId: $submitted.result.submissionId, answer: $tender.answer }

  - name: of three mints at once, the two that fit are sent
    proves: node.budget.concurrent
    expect:
      - "[one, two, three].count(m, m.ok) == 2"
      - "[one, two, three].one(m, not m.ok).gate == 'budget'"

  - name: a settlement among them reports the tender's own payment
    proves: node.tender.paid-figure
    expect: settled.result.paidWei == tender.reward

  - name: one wei more than is left of the day's cap is refused, whatever was earned
    proves: node.budget.daily
    invoke: tender_mint
    at: thrifty
    as: boss
    input: "$merge(wish, { input: 4, rewardWei: str(0.0004 ether + 1) })"
    expect: gate == 'budget'

  - name: exactly what is left is allowed
    proves: node.budget.daily
    invoke: tender_mint
    at: thrifty
    as: boss
    input: "$merge(wish, { input: 4, rewardWei: str(0.0004 ether) })"
    expect: ok

  - id: mined
    name: the operator moved the day's cap and no more, without a revert
    proves: [node.budget.daily, node.budget.concurrent]
    read: transactions
    of: $thrifty.operator
    since: $start.block
    expect:
      - sum(result.map(t, t.call.value)) == 0.002 ether
      - result.all(t, t.success) and result.map(t, t.nonce) == range(len(result))

  - name: the books hold that value and those fees
    proves: node.budget.books
    invoke: cell_status
    at: thrifty
    as: boss
    expect:
      - result.budget.valueWei == 0.002 ether and result.budget.gasWei == sum(mined.result.map(t, t.fee))
      - result.budget.reservedValueWei == 0 and result.budget.reservedFeeWei == 0

  - id: exported
    invoke: evidence_export
    at: thrifty
    as: boss

  - let:
      ledger: $exported.result.operations.filter(o, o.signer == 'operator')
      allowances: $exported.result.decisions.filter(d, d.gate == 'all' and d.mode == 'act')

  - name: each of its transactions is one step of one allowed job
    proves: node.decision.covers-operations
    expect:
      - len(ledger) == len(mined.result) and mined.result.all(t, ledger.count(o, o.txHash == t.tx) == 1)
      - >-
        ledger.all(o, exported.result.jobs.count(j, o.key in j.operations
        and allowances.count(d, d.jobId == j.id and d.capability == o.capability) > 0) == 1)

  - name: each went to the account, with no value of its own
    proves: node.chain.through-account
    expect: >-
      mined.result.all(t, t.to == thrifty.account and t.value == 0
      and slice(t.data, 0, 4) == selector('FogaCellAccount.execute'))

  - let:
      inner: $mined.result.map(t, abi_decode('address,uint256,bytes', slice(t.data, 4, len(t.data))))

  - id: allowed
    each: $range(len(mined.result))
    call: FogaCellAccount.operatorAllowed
    at: $thrifty.account
    args: ["$inner[item][0]", "$slice(inner[item][2], 0, 4)"]

  - name: and made a call that is on the allow-list
    proves: node.chain.through-account
    expect: allowed.all(a, a.result)

  - node: stop
    at: thrifty
