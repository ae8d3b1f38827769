title: A swarm's account obeys its representative, and after dissolution its recovery address
steps:
  - id: usual
    use: usual

  - id: swarm
    use: swarm
    with: { authorities: { REPRESENT: $usual.heldByLead }, workers: [$J2] }

  - send: SwarmRegistry.join
    from: J1
    args: [$swarm.id, $usual.lead, $usual.charter]

  - name: an account needs a registry and a swarm
    proves: 8447.setup
    each:
      no registry: [$ZERO_ADDRESS, $swarm.id, $G]
      no swarm: [$world.SwarmRegistry, $ZERO_HASH, $G]
    deploy: SwarmAccount
    args: $item
    reverts: "SwarmAccount: zero"

  - id: purse
    name: it announces its recovery address
    proves: 8447.account.recovery
    deploy: SwarmAccount
    args: [$world.SwarmRegistry, $swarm.id, $G]
    emits:
      RecoveryAddressSet: { previous: $ZERO_ADDRESS, next: $G, by: $W }

  - name: it declares its interfaces and no others
    proves: 8447.erc165
    each:
      ERC-165: [0x01ffc9a7, true]
      account: [0x25e98353, true]
      invalid: [0xffffffff, false]
    call: SwarmAccount.supportsInterface
    at: $purse
    args: ["$item[0]"]
    returns: $item[1]

  - id: of_other_swarm
    deploy: SwarmAccount
    args: [$world.SwarmRegistry, $usual.unknown, $G]

  - id: of_other_registry
    deploy: SwarmAccount
    args: [$world.TaskToken, $swarm.id, $G]

  - name: an account that does not match is not bound
    proves: 8447.account.bind
    each:
      another swarm's: $of_other_swarm
      another registry's: $of_other_registry
      one without code: $E
    call: SwarmRegistry.setAccount
    args: [$swarm.id, $item]
    reverts: SAI_AccountMismatch

  - name: a matching one is
    proves: 8447.account.bind
    send: SwarmRegistry.setAccount
    args: [$swarm.id, $purse]
    emits:
      AccountSet: { swarmId: $swarm.id, account: $purse, by: $W }

  - name: it is stored
    proves: 8447.account.bind
    call: SwarmRegistry.getSwarm
    args: [$swarm.id]
    returns: { account: $purse }

  - name: but only once
    proves: 8447.account.bind
    call: SwarmRegistry.setAccount
    args: [$swarm.id, $purse]
    reverts: SAI_AccountSet

  - send: { to: $purse, value: 1000 }

  - let:
      question: $calldata('SwarmRegistry.rosterMet', swarm.id)

  - name: a worker cannot act through it
    proves: 8447.account.represent
    call: SwarmAccount.execute
    at: $purse
    from: J2
    args: [$E, 300, 0x]
    reverts: SwarmAccount_NotRepresentative

  - name: the representative pays from it
    proves: 8447.account.represent
    send: SwarmAccount.execute
    at: $purse
    from: J1
    args: [$E, 300, 0x]
    emits:
      Executed: { by: $J1, target: $E, value: 300 }

  - name: the payment has left the account
    proves: 8447.account.represent
    balance: $purse.address
    returns: 700

  - name: a call's answer is passed back
    proves: 8447.account.represent
    call: SwarmAccount.execute
    at: $purse
    from: J1
    args: [$world.SwarmRegistry, 0, $question]
    returns: $word(1)

  - name: so is its refusal
    proves: 8447.account.represent
    call: SwarmAccount.execute
    at: $purse
    from: J1
    args: [$world.SwarmRegistry, 0, "$calldata('SwarmRegistry.leave', swarm.id)"]
    reverts: { SwarmAccount_CallFailed: [$selector('SAI_NoSeat()')] }

  # Recovery
  - name: the recovery address cannot name another
    proves: 8447.account.recovery
    call: SwarmAccount.setRecoveryAddress
    at: $purse
    from: G
    args: [$J3]
    reverts: SwarmAccount_NotRepresentative

  - name: the representative can
    proves: 8447.account.recovery
    send: SwarmAccount.setRecoveryAddress
    at: $purse
    from: J1
    args: [$J3]
    emits:
      RecoveryAddressSet: { previous: $G, next: $J3, by: $J1 }

  - send: SwarmRegistry.conclude
    args: [$swarm.id, FAILED, $ZERO_HASH]

  - name: nothing is recovered before dissolution
    proves: 8447.account.recovery
    call: SwarmAccount.recover
    at: $purse
    from: J3
    args: [$E, 700, 0x]
    reverts: SwarmAccount_NotDissolved

  - send: SwarmRegistry.dissolve
    args: [$swarm.id]

  - name: after it the representative cannot act
    proves: 8447.account.recovery
    call: SwarmAccount.execute
    at: $purse
    from: J1
    args: [$E, 700, 0x]
    reverts: SwarmAccount_NotRepresentative

  - name: the recovery address is frozen
    proves: 8447.account.recovery
    call: SwarmAccount.setRecoveryAddress
    at: $purse
    from: J1
    args: [$J1]
    reverts: SwarmAccount_Dissolved

  - name: an earlier one recovers nothing
    proves: 8447.account.recovery
    call: SwarmAccount.recover
    at: $purse
    from: G
    args: [$E, 700, 0x]
    reverts: SwarmAccount_NotRecovery

  - name: the last one recovers the rest
    proves: 8447.account.recovery
    send: SwarmAccount.recover
    at: $purse
    from: J3
    args: [$E, 700, 0x]
    emits:
      Recovered: { by: $J3, target: $E, value: 700 }

  - name: the account is empty
    proves: 8447.account.recovery
    balance: $purse.address
    returns: 0
