title: A call of 10 gwei from W to G, which G delivers and charges for
params:
  escrow:
  declared: $word(2)        # version 1 is the one committed
  charges: [first]
  hold: 2d
steps:
  - id: opened
    send: ADRFServiceEscrow.openCall
    at: $escrow.address
    args: [$G, 10 gwei, $keccak(utf8('terms')), $word(1), $hold]

  - let:
      id: $opened.event.CallOpened.callId

  - id: delivered
    send: ADRFServiceEscrow.deliver
    at: $escrow.address
    from: G
    args: [$id, $declared]

  - id: settled
    each: $charges
    send: ADRFServiceEscrow.settle
    at: $escrow.address
    from: G
    args: [$id]

  - id: object
    call: ADRFServiceEscrow.objectOf
    at: $escrow.address
    args: [$id]
outputs:
  id: $id
  object: $object.result
  opened: $opened.time
  delivered: $delivered.time
  settled: $settled.map(charge, charge.time)
