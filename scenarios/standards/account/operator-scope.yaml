title: The operator makes only the calls listed for it, and never moves a token
vars:
  unlisted: 0x11223344
  assets:
    - transfer(address,uint256)
    - transferFrom(address,address,uint256)
    - safeTransferFrom(address,address,uint256)
    - safeTransferFrom(address,address,uint256,bytes)
    - safeTransferFrom(address,address,uint256,uint256,bytes)
    - safeBatchTransferFrom(address,address,uint256[],uint256[],bytes)
    - approve(address,uint256)
    - setApprovalForAll(address,bool)
    - increaseAllowance(address,uint256)
    - permit(address,address,uint256,uint256,uint8,bytes32,bytes32)
steps:
  - id: cell
    use: bound

  - name: the operator cannot make
    proves: account.operator.allow-list
    each:
      an unlisted call to a listed target: { to: $cell.target, data: $unlisted }
      a listed call to another target: { to: $E.address, data: $selector('AccountTestTarget.retreat') }
    call: { to: $item.to, data: $item.data }
    from: cell
    reverts: { OperatorNotAllowed: [$item.to, $item.data] }

  - name: the owner opens a call
    proves: account.operator.allow-list
    send: FogaCellAccount.setOperatorAllowed
    <<: &by_owner { at: $cell, from: cell.owner }
    args: [$cell.target, $unlisted, true]
    emits:
      OperatorAllowedSet: { target: $cell.target, selector: $unlisted, allowed: true }

  - name: now the operator can make it
    proves: account.operator.allow-list
    send: { to: $cell.target, data: $unlisted }
    from: cell
    emits:
      Executed: { selector: $unlisted }

  - send: FogaCellAccount.setOperatorAllowed
    <<: *by_owner
    args: [$cell.target, $unlisted, false]

  - name: closed again, it cannot
    proves: account.operator.allow-list
    call: { to: $cell.target, data: $unlisted }
    from: cell
    reverts: OperatorNotAllowed

  - name: calldata too short for a selector counts as selector zero
    proves: account.operator.allow-list
    each: &short { none: 0x, three bytes: 0x112233 }
    call: { to: $cell.target, data: $item }
    from: cell
    reverts: { OperatorNotAllowed: [$cell.target, 0x00000000] }

  - name: a batch needs a selector for each target
    proves: account.operator.batch
    each: { too few: [$unlisted], too many: [$unlisted, $unlisted, $unlisted] }
    call: FogaCellAccount.setOperatorAllowedBatch
    <<: *by_owner
    args: [[$cell.target, $E], $item, true]
    reverts: LengthMismatch

  - name: a batch announces each pair
    proves: account.operator.batch
    send: FogaCellAccount.setOperatorAllowedBatch
    <<: *by_owner
    args: [[$cell.target, $E], [0x00000000, $unlisted], true]
    expect: events.map(e, [e.target, e.selector]) == [[cell.target, 0x00000000], [E.address, unlisted]]

  - name: with selector zero open, short calldata passes
    proves: account.operator.allow-list
    each: *short
    send: { to: $cell.target, data: $item }
    from: cell
    emits:
      Executed: { selector: 0x00000000 }
      Reached: { data: $item }

  - send: FogaCellAccount.setOperatorAllowedBatch
    <<: *by_owner
    args: [[$cell.target], [0x00000000], false]

  - name: batches set their own pairs and no others
    proves: account.operator.batch
    each:
      opened: { target: $E.address, selector: $unlisted, allowed: true }
      closed: { target: $cell.target, selector: 0x00000000, allowed: false }
      crossed: { target: $cell.target, selector: $unlisted, allowed: false }
    call: FogaCellAccount.operatorAllowed
    at: $cell
    args: [$item.target, $item.selector]
    returns: $item.allowed

  - name: the asset call
    each: $assets
    steps:
      - name: cannot be listed
        proves: account.operator.assets
        call: FogaCellAccount.setOperatorAllowed
        <<: *by_owner
        args: [$cell.target, $selector(item), true]
        reverts: { OperatorAssetSelector: [$cell.target, $selector(item)] }

      - name: cannot be made
        proves: account.operator.assets
        call: { to: $cell.target, data: $selector(item) }
        from: cell
        reverts: { OperatorAssetSelector: [$cell.target, $selector(item)] }

  - let:
      transfer: $selector(assets[0])

  - name: an asset call cannot be listed in a batch either
    proves: account.operator.assets
    call: FogaCellAccount.setOperatorAllowedBatch
    <<: *by_owner
    args: [[$cell.target, $cell.target], [$unlisted, $transfer], true]
    reverts: OperatorAssetSelector

  - name: it can be closed
    proves: account.operator.assets
    send: FogaCellAccount.setOperatorAllowed
    <<: *by_owner
    args: [$cell.target, $transfer, false]
    emits:
      OperatorAllowedSet: { allowed: false }

  - name: the owner can make it
    proves: account.owner.unscoped
    send: { to: $cell.target, data: $transfer }
    from: cell
    by: owner
    emits:
      Reached: { caller: $cell, data: $transfer }

  - send: FogaCellAccount.setOperator
    <<: *by_owner
    args: [$cell.owner, 0, 0]

  - name: but not once it is the operator too
    proves: account.one-key
    call: { to: $cell.target, data: $transfer }
    from: cell
    by: owner
    reverts: OperatorAssetSelector

  - name: the new operator has the old one's list
    proves: [account.one-key, account.operator.rotate]
    <<: &work { call: AccountTestTarget.work, at: $cell.target, from: cell, args: [1] }
    by: owner
    returns: 2

  - name: the old operator has nothing
    proves: account.operator.rotate
    <<: *work
    reverts: NotOperatorOrOwner
