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
  - id: defined
    call: AUFUnitRegistry.versionOf
    args: [$unit.unitId, 1]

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
      observation:
        auf: "1.0"
        kind: observation
        subject:
          registry: $concat('eip155:', run.chainId, ':', world.AUFUnitRegistry)
          unitId: $unit.unitId
          version: 1
          boundaryHash: $defined.result.boundaryHash
        window: { from: $window.start, to: $window.end }
        snapshotAt: $window.end
        assets:
          - asset: $receipt.asset
            inflow: $receipt.totals.inflowsWei
            missing: [opening, closing, outflow, minted, burned]
        coverage: { observed: [$account], missing: $missing, method: $method.name }
        extensions:
          x:foga:receipt: $receipt
      hash: $keccak(jcs(observation))
      profile: $keccak(utf8('auf:observation:v1@1'))

  - id: asserted
    send: AUFAssertionRegistry.assertStatement
    from: E
    args:
      - kind: Observation
        unitId: $unit.unitId
        version: 1
        profileId: $profile
        contentHash: $hash
        contentURI: $data_uri(observation)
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
      profileId: $profile
      contentHash: $hash

  - name: its core holds the receipt's hash and window
    proves: 8454.observation.core
    call: AUFAssertionRegistry.observationCoreOf
    args: [$asserted.event.Asserted.assertionId]
    returns: { snapshotHash: $hash, windowStart: $window.start, windowEnd: $window.end }

  - name: content
    use: documents/observation
    with:
      bytes: $from_data_uri(stored.result.contentURI)
      hash: $stored.result.contentHash
      profileId: $stored.result.profileId
outputs:
  receipt: $parse_json(from_data_uri(stored.result.contentURI)).extensions['x:foga:receipt']
