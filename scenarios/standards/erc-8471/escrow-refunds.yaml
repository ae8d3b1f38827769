title: The escrow refunds one held charge for a ruling that allows it, and reports what it did
requires: [dev-chain]
vars:
  refund: $keccak(utf8('adrf:effect/refund'))
  conforms: $keccak(utf8('the deliverable conforms to the acceptance criteria'))
  performed: $keccak(utf8('the service was actually performed'))
  ran: $keccak(utf8('the version actually used for the call matches the committed version'))
steps:
  - id: escrow
    use: escrow

  - id: court
    use: court
    with:
      policy: { effects: [[$refund, SUBSTANTIVE]] }
      terms: { authorizedEffects: [$refund] }

  - name: an unbound escrow enacts nothing
    proves: 8471.escrow.enact
    call: ADRFServiceEscrow.enact
    at: $escrow.address
    args: [$ZERO_HASH, $refund]
    reverts: Escrow_NotBound

  - name: only its admin binds it, or revokes
    proves: 8471.escrow.source
    each:
      bind: $calldata('ADRFServiceEscrow.bindTo', court.terms)
      revoke: $calldata('ADRFServiceEscrow.revokeBinding')
    call: { to: $escrow.address, data: $item }
    from: G
    reverts: Escrow_NotAdmin

  - id: bound
    send: ADRFServiceEscrow.bindTo
    at: $escrow.address
    args: [$court.terms]

  - id: calls
    each: [disputed, released]
    use: service-call
    with: { escrow: $escrow, charges: [first, second] }

  - id: repeats
    each: [0, 1]
    call: DuplicateSettlementVerifier.propositionFor
    args: [$escrow.address, "$calls[item].id", 2]

  - let:
      binding: $bound.event.BindingRegistered.bindingId
      second_charge: $keccak(bytes(keccak(utf8('settlement')), word(2)))

  - id: deliveries
    each:
      first: { call: 0, proposition: $conforms, found: "FALSE" }
      second: { call: 0, proposition: $performed, found: "FALSE" }
      third: { call: 0, proposition: $ran, found: "FALSE" }
      lost: { call: 1, proposition: $conforms, found: "TRUE" }
      undecided: { call: 1, proposition: $ran, found: UNDETERMINED }
      superseded: { call: 1, proposition: $performed, found: "FALSE" }
    use: sustained
    with: { binding: $binding, call: "$calls[item.call]", proposition: $item.proposition, found: $item.found }

  - id: duplicates
    each: [0, 1]
    use: sustained
    with:
      binding: $binding
      call: $calls[item]
      event: $second_charge
      kind: 3
      proposition: $repeats[item].result
      when: "TRUE"

  - name: a ruling is not enacted beyond what it allows
    proves: 8471.escrow.enact
    each:
      a claim that failed: [$deliveries.lost.id, $refund]
      no decision: [$deliveries.undecided.id, $refund]
      another effect: [$deliveries.first.id, $word(1)]
    send: ADRFServiceEscrow.enact
    at: $escrow.address
    args: $item
    reverts: { Escrow_NotEnactable: ["$item[0]"] }

  - name: so the client has nothing back yet
    proves: 8471.executor.ruling
    <<: &client
      call: ADRFServiceEscrow.balanceOf
      at: $escrow.address
      args: [$W]
    returns: 60 gwei

  - each: { first: 1, second: 2 }
    steps:
      - name: a faulty delivery gets the earliest held charge back
        proves: 8471.escrow.enact
        send: ADRFServiceEscrow.enact
        at: $escrow.address
        from: E
        args: ["$deliveries[key].id", $refund]
        emits:
          Refunded: { caseId: "$deliveries[key].id", callId: "$calls[0].id", ordinal: $item, amount: 10 gwei }
          EnactmentReported:
            status: Enacted
            ref: $keccak(bytes(word(calls[0].id), word(item), word(10 gwei)))

      - name: a ruling is not enacted again
        proves: 8471.escrow.enact
        send: ADRFServiceEscrow.enact
        at: $escrow.address
        args: ["$deliveries[key].id", $refund]
        reverts: { Escrow_NotEnactable: ["$deliveries[key].id"] }

      - name: no ruling has refunded more than one charge
        proves: 8471.executor.ruling
        <<: *client
        expect: result <= 60 gwei + item * 10 gwei

  - wait: 2d

  - each: [0, 1]
    send: ADRFServiceEscrow.release
    at: $escrow.address
    args: ["$calls[item].id"]

  - name: a charge that is no longer held is reported as a failure
    proves: 8471.escrow.enact
    each:
      no settlement to refund: $deliveries.third.id
      settlement already refunded: $duplicates[0].id
      settlement released before enactment: $duplicates[1].id
    send: ADRFServiceEscrow.enact
    at: $escrow.address
    args: [$item, $refund]
    emits:
      EnactmentReported: { caseId: $item, status: Failed, ref: $keccak(utf8(key)) }
    expect: len(events) == 1

  - id: provider
    call: ADRFServiceEscrow.balanceOf
    at: $escrow.address
    args: [$G]

  - name: no charge has been paid out twice
    proves: 8471.executor.ruling
    <<: *client
    expect: result + provider.result <= 100 gwei

  - name: the client has the refunded charges, and the provider only the others
    proves: 8471.escrow.enact
    each:
      client: { account: $W, balance: 80 gwei }
      provider: { account: $G, balance: 20 gwei }
    call: ADRFServiceEscrow.balanceOf
    at: $escrow.address
    args: [$item.account]
    returns: $item.balance

  - name: the admin revokes the binding
    proves: 8471.escrow.source
    send: ADRFServiceEscrow.revokeBinding
    at: $escrow.address
    emits:
      BindingRevoked: { bindingId: $binding }

  - send: ADRFServiceEscrow.bindTo
    at: $escrow.address
    args: [$court.terms]

  - name: a ruling under an earlier binding is not enacted
    proves: 8471.escrow.enact
    call: ADRFServiceEscrow.enact
    at: $escrow.address
    args: [$deliveries.superseded.id, $refund]
    reverts: { Escrow_NotEnactable: [$deliveries.superseded.id] }
