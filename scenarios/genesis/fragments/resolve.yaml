title: Hold a measurement receipt against the chain, and name the rules that it breaks
params:
  receipt:
  others:               # the other receipts of the set
  method:               # name and hash
  payments:             # from `ledger`
  descriptors:          # the hashes of the registered methods
steps:
  - id: latest
    call: AUFUnitRegistry.latestVersion
    args: [$receipt.unit.unitId]

  - let:
      counted: $receipt.inflows.filter(inflow, inflow.status == 'counted')
      excluded: $receipt.inflows.filter(inflow, inflow.status == 'excluded')
      refs: $counted.map(inflow, lower(inflow.ref))
      refs_elsewhere: >-
        $flatten(others.map(other, other.inflows)).filter(inflow, inflow.status == 'counted')
        .map(inflow, lower(inflow.ref))
      # What the chain says reached the boundary within the window.
      received: >-
        $payments.filter(paid, paid.recipient in receipt.boundary.accounts
        and paid.time >= receipt.window.start and paid.time <= receipt.window.end)
      confirmed: >-
        $counted.filter(inflow, received.any(paid, paid.ref == lower(inflow.ref) and paid.amount == inflow.amount))
      totals: $receipt.totals
      holds:
        method.registered: $receipt.methodHash in descriptors
        method.named: $receipt.method == method.name and receipt.methodHash == method.hash
        unit.version: $receipt.unit.version >= 1 and receipt.unit.version <= latest.result
        window: $receipt.window.end >= receipt.window.start
        no-value: $not matches(lower(json(receipt)), '"(value|price|worth|valuation|score)":')
        inflows: $len(confirmed) == len(counted)
        excluded: $not excluded.any(inflow, get(inflow, 'reason', '') == '')
        complete: $not received.any(paid, paid.ref not in receipt.inflows.map(inflow, lower(inflow.ref)))
        totals.inflows: $sum(confirmed.map(inflow, int(inflow.amount))) == totals.inflowsWei
        totals.net: >-
          $int(totals.netWei) == int(totals.inflowsWei) - int(totals.costsWei)
          and totals.costsWei == receipt.costs.gasWei
        once: $len(unique(refs)) == len(refs) and not refs.any(ref, ref in refs_elsewhere)
outputs:
  broken: $keys(holds).filter(rule, not holds[rule])
