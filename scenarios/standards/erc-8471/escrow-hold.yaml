title: The escrow holds each charge until the deadline that it attests
requires: [dev-chain]
steps:
  - id: escrow
    use: escrow

  - id: call
    use: service-call
    with: { escrow: $escrow, charges: [first, second] }

  - id: attested
    call: ADRFServiceEscrow.eventInfo
    at: $escrow.address
    args: [$call.object, "$keccak(bytes(keccak(utf8('settlement')), word(1)))"]

  - wait: { until: $attested.result.adoptionDeadline - 2 }

  - send: ADRFServiceEscrow.release
    at: $escrow.address
    args: [$call.id]

  - name: a release a second before the deadline changes nothing
    proves: 8471.source.held
    call: ADRFServiceEscrow.heldOf
    at: $escrow.address
    args: [$call.id]
    returns: 20 gwei

  # One release a second, as the charges were made.
  - each:
      at the deadline: { released: [1], held: 10 gwei }
      at the second charge's: { released: [2], held: 0 }
      afterwards: { released: [], held: 0 }
    steps:
      - name: anyone releases just what is due
        proves: 8471.escrow.funds
        send: ADRFServiceEscrow.release
        at: $escrow.address
        from: E
        args: [$call.id]
        expect: events.map(e, [e.callId, e.ordinal, e.amount]) == item.released.map(n, [call.id, n, 10 gwei])

      - name: what is not due is still held
        proves: 8471.escrow.funds
        call: ADRFServiceEscrow.heldOf
        at: $escrow.address
        args: [$call.id]
        returns: $item.held

  - name: the provider has each charge once
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.balanceOf
    at: $escrow.address
    args: [$G]
    returns: 20 gwei
