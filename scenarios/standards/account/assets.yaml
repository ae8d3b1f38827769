title: An account receives assets, and its owner can always get them out
steps:
  - id: cell
    use: bound

  - name: it took the ether it was sent
    proves: account.receive
    balance: $cell.account
    returns: 1000

  - name: it declares
    proves: account.receive
    each:
      ERC-165: { id: 0x01ffc9a7, declared: true }
      ERC-1271: { id: 0x1626ba7e, declared: true }
      the ERC-721 receiver: { id: 0x150b7a02, declared: true }
      the ERC-1155 receiver: { id: 0x4e2312e0, declared: true }
      no wildcard: { id: 0xffffffff, declared: false }
    call: FogaCellAccount.supportsInterface
    at: $cell
    args: [$item.id]
    returns: $item.declared

  - name: it accepts a safe transfer of
    proves: account.receive
    each:
      an ERC-721 token: $calldata('FogaCellAccount.onERC721Received', E.address, E.address, 1, 0x)
      an ERC-1155 token: $calldata('FogaCellAccount.onERC1155Received', E.address, E.address, 1, 1, 0x)
      an ERC-1155 batch: $calldata('FogaCellAccount.onERC1155BatchReceived', E.address, E.address, [1], [1], 0x)
    call: { to: $cell, data: $item }
    expect: slice(result, 0, 4) == slice(item, 0, 4)

  # All the sweeping below happens under a full stop.
  - send: ASFBindingRegistry.suspend
    from: G
    args: ["$cell.bindings[0]", 16, $ZERO_HASH, $ZERO_HASH]

  - name: it is not swept by
    proves: account.sweep
    each: { the operator: $cell.operator, the guardian: $G, a stranger: $E }
    call: FogaCellAccount.sweep
    at: $cell
    from: item
    args: [$ZERO_ADDRESS, 300]
    reverts: NotOwnerOrRecovery

  - id: before
    balance: $cell.owner.address

  - name: the recovery address sweeps ether
    proves: account.sweep
    send: FogaCellAccount.sweep
    at: $cell
    from: cell.recovery
    args: [$ZERO_ADDRESS, 300]
    emits:
      Swept: { token: $ZERO_ADDRESS, to: $cell.owner, amount: 300 }

  - name: which goes to the owner
    proves: account.sweep
    balance: $cell.owner.address
    returns: $before.result + 300

  - name: more than the balance cannot be swept
    proves: account.sweep
    call: FogaCellAccount.sweep
    <<: &by_owner { at: $cell, from: cell.owner }
    args: [$ZERO_ADDRESS, 701]
    reverts: { CallFailed: [0x] }

  - id: token
    deploy: AccountTestToken

  - name: with a token that replies
    each: { "true": $word(1), nothing: 0x }
    steps:
      - send: AccountTestToken.behave
        at: $token
        args: [$item, false]

      - name: the owner sweeps it
        proves: account.sweep
        send: FogaCellAccount.sweep
        <<: *by_owner
        args: [$token, 5]
        emits:
          Moved: { from: $cell, to: $cell.owner, amount: 5 }
          Swept: { token: $token, to: $cell.owner, amount: 5 }

  - send: AccountTestToken.behave
    at: $token
    args: [$word(0), false]

  - name: a token that replies false fails the sweep
    proves: account.sweep
    call: FogaCellAccount.sweep
    <<: *by_owner
    args: [$token, 5]
    reverts: { CallFailed: [$word(0)] }

  - send: AccountTestToken.behave
    at: $token
    args: [$word(1), true]

  - name: so does one that reverts
    proves: account.sweep
    call: FogaCellAccount.sweep
    <<: *by_owner
    args: [$token, 5]
    reverts: { CallFailed: ["$bytes(selector('Error(string)'), abi_encode('string', 'no transfer'))"] }
