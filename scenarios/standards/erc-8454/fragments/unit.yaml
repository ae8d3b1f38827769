title: A unit of W's with two versions, and the input of a characterization of the first
steps:
  - id: registered
    send: AUFUnitRegistry.registerUnit
    args: [$W, $keccak(utf8('first boundary')), "ipfs://first", []]

  - send: AUFUnitRegistry.publishVersion
    args: [$registered.event.UnitRegistered.unitId, $keccak(utf8('second boundary')), "ipfs://second", []]
outputs:
  id: $registered.event.UnitRegistered.unitId
  statement:
    kind: Characterization
    unitId: $registered.event.UnitRegistered.unitId
    version: 1
    profileId: $keccak(utf8('auf:characterization:v1@1'))
    contentHash: $keccak(utf8('statement'))
    contentURI: ipfs://statement
    validFrom: 0
    validUntil: 0
    supersedes: $ZERO_HASH
    payload: 0x
