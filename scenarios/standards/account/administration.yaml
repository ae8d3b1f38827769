title: The owner alone administers an account
vars:
  work: $selector('AccountTestTarget.work')
steps:
  - id: cell
    use: bare
    with: { clauses: 2 }

  - let:
      setters:
        setOperator: $calldata('FogaCellAccount.setOperator', E.address, 0, 0)
        setOperatorAllowed: $calldata('FogaCellAccount.setOperatorAllowed', E.address, work, true)
        setOperatorAllowedBatch: $calldata('FogaCellAccount.setOperatorAllowedBatch', [E.address], [work], true)
        setOperatorMaySign: $calldata('FogaCellAccount.setOperatorMaySign', true)
        setGuardian: $calldata('FogaCellAccount.setGuardian', E.address)
        setRecovery: $calldata('FogaCellAccount.setRecovery', E.address)
        setAIDRegistry: $calldata('FogaCellAccount.setAIDRegistry', E.address)
        setDeriskAllowed: $calldata('FogaCellAccount.setDeriskAllowed', E.address, work, true)
        setCommitmentClass: $calldata('FogaCellAccount.setCommitmentClass', E.address, work, true)
        presentBindings: $calldata('FogaCellAccount.presentBindings', [word(1)])
        adoptBinding: $calldata('FogaCellAccount.adoptBinding', cell.inputs[0], 0)
        transferOwnership: $calldata('FogaCellAccount.transferOwnership', E.address)

  - name: the operator cannot call
    proves: account.admin.owner-only
    each: $setters
    call: { to: $cell, data: $item }
    from: cell.operator
    reverts: NotOwner

  - name: nor can the operator be changed by
    proves: account.admin.owner-only
    each: { the guardian: $G, the recovery address: $cell.recovery, a stranger: $E }
    call: { to: $cell, data: $setters.setOperator }
    from: item
    reverts: NotOwner

  - name: the owner sets an address
    each:
      guardian: { data: $setters.setGuardian, event: GuardianSet, argument: guardian }
      recovery: { data: $setters.setRecovery, event: RecoverySet, argument: recovery }
      aid: { data: $setters.setAIDRegistry, event: AIDRegistrySet, argument: registry }
    steps:
      - name: it is announced
        proves: account.admin.owner-only
        send: { to: $cell, data: $item.data }
        from: cell.owner
        expect: event[item.event][item.argument] == E.address

      - name: it is stored
        proves: account.admin.owner-only
        call: { to: $cell, data: "$selector(concat(key, '()'))" }
        expect: result == word(E.address)

  - name: the recovery address cannot be zero
    proves: account.admin.owner-only
    call: FogaCellAccount.setRecovery
    at: $cell
    from: cell.owner
    args: [$ZERO_ADDRESS]
    reverts: ZeroAddress

  - name: the owner lists a call, and strikes it off
    each: [true, false]
    steps:
      - name: as de-risking
        proves: account.admin.owner-only
        send: FogaCellAccount.setDeriskAllowed
        <<: &by_owner { at: $cell, from: cell.owner }
        args: [$E, $work, $item]
        emits:
          DeriskAllowedSet: { target: $E, selector: $work, allowed: $item }

      - name: the de-risking list shows it
        proves: account.admin.owner-only
        call: FogaCellAccount.deriskAllowed
        at: $cell
        args: [$E, $work]
        returns: $item

      - name: as a commitment
        proves: account.admin.owner-only
        send: FogaCellAccount.setCommitmentClass
        <<: *by_owner
        args: [$E, $work, $item]
        emits:
          CommitmentClassSet: { target: $E, selector: $work, required: $item }

      - name: the commitment list shows it
        proves: account.admin.owner-only
        call: FogaCellAccount.commitmentClass
        at: $cell
        args: [$E, $work]
        returns: $item

  # Bindings.

  - name: there is no binding for a clause that is not there
    proves: account.adopt
    call: FogaCellAccount.adoptBinding
    <<: *by_owner
    args: ["$cell.inputs[1]", 2]
    reverts: { ClauseIndexOutOfRange: [2, 2] }

  - id: second
    call: ASFBindingRegistry.computeBindingId
    args: [$cell, "$cell.inputs[1]"]

  - name: adopting returns the binding's id
    proves: account.adopt
    call: FogaCellAccount.adoptBinding
    <<: *by_owner
    args: ["$cell.inputs[1]", 1]
    returns: $second.result

  - name: adopting for the last clause pads the list before it
    proves: account.adopt
    send: FogaCellAccount.adoptBinding
    <<: *by_owner
    args: ["$cell.inputs[1]", 1]
    emits:
      BindingCreated: { bindingId: $second.result, adopter: $cell }
      BindingAdopted: { bindingId: $second.result, clauseIndex: 1 }
      BindingsPresented: { bindingIds: [$ZERO_HASH, $second.result] }

  - name: the registry's refusal comes through as it is
    proves: account.adopt
    call: FogaCellAccount.adoptBinding
    <<: *by_owner
    args: ["$cell.inputs[1]", 1]
    reverts: BindingExists

  - id: first
    send: { to: $cell, data: $setters.adoptBinding }
    from: cell.owner

  - name: adopting for the first clause fills its slot alone
    proves: account.adopt
    call: FogaCellAccount.presentedBindings
    at: $cell
    returns: [$first.event.BindingAdopted.bindingId, $second.result]

  - name: presenting is announced
    proves: account.adopt
    send: { to: $cell, data: $setters.presentBindings }
    from: cell.owner
    emits:
      BindingsPresented: { bindingIds: [$word(1)] }

  - name: and replaces the whole list
    proves: account.adopt
    call: FogaCellAccount.presentedBindings
    at: $cell
    returns: [$word(1)]

  # Ownership.

  - name: the account cannot be left without an owner
    proves: account.ownership
    call: FogaCellAccount.transferOwnership
    <<: *by_owner
    args: [$ZERO_ADDRESS]
    reverts: ZeroAddress

  - send: FogaCellAccount.transferOwnership
    <<: *by_owner
    args: [$J2]

  - name: the new owner is in place at once
    proves: account.ownership
    call: FogaCellAccount.owner
    at: $cell
    returns: $J2

  - name: the old one is out
    proves: account.ownership
    call: { to: $cell, data: $setters.setOperator }
    from: cell.owner
    reverts: NotOwner
