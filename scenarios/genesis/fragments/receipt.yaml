title: E writes a measurement receipt for a unit, and asserts it as an observation
params:
  method:               # name and hash
  unit:                 # unitId and name
  account:
  window:               # start and end
  inflows:
  costs:
  missing:
steps:
  - let:
      total: $sum(inflows.filter(inflow, inflow.status == 'counted').map(inflow, int(inflow.amount)))
      receipt:
        schema: foga.measurement-receipt/1
        method: $method.name
        methodHash: $method.hash
        unit: { registry: $world.AUFUnitRegistry, unitId: $str(unit.unitId), version: 1, name: $unit.name }
        boundary: { accounts: [$account] }
        asset: $concat('eip155:', run.chainId, '/slip44:60')
        denomination: wei
        window: $window
        inflows: $inflows
        costs: $costs
        missing: $missing
        totals:
          inflowsWei: $str(total)
          costsWei: $costs.gasWei
          netWei: $str(total - int(costs.gasWei))
        measurer: $concat('eip155:', run.chainId, ':', E.address)
      hash: $keccak(jcs(receipt))

  - id: asserted
    send: AUFAssertionRegistry.assertStatement
    from: E
    args:
      - kind: Observation
        unitId: $unit.unitId
        version: 1
        profileId: $method.hash
        contentHash: $hash
        contentURI: $data_uri(receipt)
        validFrom: 0
        validUntil: 0
        supersedes: $ZERO_HASH
        payload: $abi_encode('bytes32,uint64,uint64', hash, window.start, window.end)

  - id: stored
    name: it is an observation by E, who does not control the unit
    proves: [8454.assert.record, 8454.assert.by-controller]
    call: AUFAssertionRegistry.assertionOf
    args: [$asserted.event.Asserted.assertionId]
    returns:
      kind: Observation
      status: Active
      asserter: $E
      byController: false
      unitId: $unit.unitId
      version: 1
      profileId: $method.hash
      contentHash: $hash

  - name: its core holds the receipt's hash and window
    proves: 8454.observation.core
    call: AUFAssertionRegistry.observationCoreOf
    args: [$asserted.event.Asserted.assertionId]
    returns: { snapshotHash: $hash, windowStart: $window.start, windowEnd: $window.end }

  - let:
      published: $parse_json(text(from_data_uri(stored.result.contentURI)))

  - name: the document behind it has the stored hash
    proves: 8454.document.hash
    expect: keccak(jcs(published)) == stored.result.contentHash
outputs:
  receipt: $published
