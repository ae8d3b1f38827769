title: Holding, publishing and judging are three separate powers
vars:
  hash: $sha256(utf8('next'))
steps:
  - id: tender
    use: erc-8414/mint

  - send: TaskToken.approve
    args: [$E, $tender.id]

  - let:
      powers:
        update: $calldata('TaskToken.updateTask', tender.id, hash, hash)
        set the URI: $calldata('TaskToken.setTaskURI', tender.id, 'ipfs://next')
        hand over: $calldata('TaskToken.setUpdateAuthority', tender.id, J3.address)
        freeze: $calldata('TaskToken.freezeTask', tender.id)
        cancel: $calldata('TaskToken.cancelTask', tender.id)

  - each: $powers
    steps:
      - name: the update authority may
        proves: 8414.update.authority
        call: &power { to: $world.TaskToken, data: $item }
        from: G
        returns: 0x

      - name: the holder may not
        proves: 8414.update.authority
        call: *power
        from: W
        reverts: &refused "TaskToken: not publisher"

      - name: the approved address may not
        proves: 8414.update.authority
        call: *power
        from: E
        reverts: *refused

      - name: the judge may not
        proves: 8414.update.authority
        call: *power
        from: J1
        reverts: *refused

  - name: nobody but the judge names the next judge
    proves: 8414.judge.handover
    each: { the holder: $W, the update authority: $G, the approved address: $E }
    call: TaskToken.setAcceptanceAuthority
    from: item
    args: [$tender.id, $J2]
    reverts: "TaskToken: not judge"

  - name: the update authority cannot hand over to nobody
    proves: 8414.authority.nonzero
    call: TaskToken.setUpdateAuthority
    from: G
    args: [$tender.id, $ZERO_ADDRESS]
    reverts: "TaskToken: zero authority"

  - name: the judge cannot hand over to nobody
    proves: 8414.authority.nonzero
    call: TaskToken.setAcceptanceAuthority
    from: J1
    args: [$tender.id, $ZERO_ADDRESS]
    reverts: "TaskToken: zero authority"

  - name: the judge hands over to J2
    proves: [8414.judge.handover, 8414.authority.nonzero]
    send: TaskToken.setAcceptanceAuthority
    from: J1
    args: [$tender.id, $J2]
    emits:
      AcceptanceAuthorityChanged: { tokenId: $tender.id, previousAuthority: $J1, newAuthority: $J2 }

  - name: the update authority hands over to J3
    proves: [8414.update.authority, 8414.authority.nonzero]
    send: TaskToken.setUpdateAuthority
    from: G
    args: [$tender.id, $J3]
    emits:
      TaskUpdateAuthorityChanged: { tokenId: $tender.id, previousAuthority: $G, newAuthority: $J3 }

  - name: the old update authority can no longer update
    proves: 8414.update.authority
    call: { to: $world.TaskToken, data: $powers.update }
    from: G
    reverts: *refused

  - send: TaskToken.transferFrom
    args: [$W, $E, $tender.id]

  - name: after a transfer J3 still publishes
    proves: 8414.authority.transfer
    call: TaskToken.updateAuthorityOf
    args: [$tender.id]
    returns: $J3

  - name: after a transfer J2 still judges
    proves: [8414.authority.transfer, 8414.judge.handover]
    call: TaskToken.acceptanceAuthorityOf
    args: [$tender.id]
    returns: $J2
