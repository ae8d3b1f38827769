title: The escrow lets a provider charge its client, and pays out balances
steps:
  - id: escrow
    use: escrow

  - id: opened
    name: a client opens a call
    proves: 8471.escrow.funds
    send: ADRFServiceEscrow.openCall
    at: $escrow.address
    args: &call { provider: $G, amount: 50 gwei, termsHash: $word(7), committedVersion: $word(1), disputePeriod: 2d }
    emits:
      CallOpened:
        callId: 1
        client: $W
        provider: $G
        amount: 50 gwei
        termsHash: $word(7)
        committedVersion: $word(1)

  - name: the next call gets the next id
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.nextCallId
    at: $escrow.address
    returns: 2

  - name: an unknown call is refused
    proves: 8471.escrow.funds
    each:
      deliver: $calldata('ADRFServiceEscrow.deliver', 2, word(1))
      settle: $calldata('ADRFServiceEscrow.settle', 2)
      release: $calldata('ADRFServiceEscrow.release', 2)
    call: { to: $escrow.address, data: $item }
    from: G
    reverts: Escrow_UnknownCall

  - name: only the provider delivers and charges
    proves: 8471.escrow.funds
    each:
      deliver: $calldata('ADRFServiceEscrow.deliver', 1, word(1))
      settle: $calldata('ADRFServiceEscrow.settle', 1)
    call: { to: $escrow.address, data: $item }
    reverts: Escrow_NotProvider

  - id: delivered
    name: the provider declares its version
    proves: 8471.escrow.funds
    send: ADRFServiceEscrow.deliver
    at: $escrow.address
    from: G
    args: [1, $word(2)]
    emits:
      Delivered: { callId: 1, declaredVersion: $word(2) }
    expect: event.Delivered.at == time

  - name: the call reads back
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.calls
    at: $escrow.address
    args: [1]
    returns: { <<: *call, client: $W, declaredVersion: $word(2), createdAt: $opened.time, deliveredAt: $delivered.time }

  - name: the provider charges while the deposit lasts
    proves: 8471.escrow.funds
    each: [1, 2]
    send: ADRFServiceEscrow.settle
    at: $escrow.address
    from: G
    args: [1]
    emits:
      Settled: { callId: 1, ordinal: $item }
    expect: event.Settled.at == time

  - name: the provider cannot charge beyond the deposit
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.settle
    at: $escrow.address
    from: G
    args: [1]
    reverts: Escrow_Insufficient

  - name: what is held is neither party's to withdraw
    proves: 8471.escrow.funds
    each: [$W, $G]
    call: ADRFServiceEscrow.withdrawBalance
    at: $escrow.address
    from: item
    args: [1]
    reverts: Escrow_Insufficient

  - id: puppet
    use: new-puppet

  - send: { to: $puppet, value: 10 gwei }

  - each: [4 gwei, 6 gwei]
    send: ADRFServiceEscrow.deposit
    at: $escrow.address
    from: puppet
    value: $item

  - send: ADRFServiceEscrow.withdrawBalance
    at: $escrow.address
    from: puppet
    args: [3 gwei]

  - name: a withdrawal is paid
    proves: 8471.escrow.funds
    balance: $puppet.account
    expect: result == 3 gwei

  - name: a withdrawal is debited
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.balanceOf
    at: $escrow.address
    args: [$puppet]
    returns: 7 gwei

  - send: PuppetAccount.setRefusing
    at: $puppet
    args: [true]

  - name: a withdrawal that cannot be paid is refused
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.withdrawBalance
    at: $escrow.address
    from: puppet
    args: [3 gwei]
    reverts: transfer
