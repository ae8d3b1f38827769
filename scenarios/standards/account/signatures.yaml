title: The owner always signs for the account, and the operator only while it could act
vars:
  hash: $keccak(utf8('a message'))
  valid: 0x1626ba7e
  invalid: 0x00000000
  curve_order: 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141
steps:
  - id: cell
    use: bound

  - id: signed
    each: { owner: $cell.owner, operator: $cell.operator, stranger: $E }
    sign: { hash: $hash }
    as: item

  - name: the owner's signature counts
    proves: account.sign.owner
    <<: &ask { call: FogaCellAccount.isValidSignature, at: $cell }
    args: &owners [$hash, $signed.owner.signature]
    returns: $valid

  - name: the operator's does not, at first
    proves: account.sign.operator
    <<: *ask
    args: &operators [$hash, $signed.operator.signature]
    returns: $invalid

  - name: the owner lets the operator sign
    proves: account.sign.operator
    send: FogaCellAccount.setOperatorMaySign
    <<: &by_owner { at: $cell, from: cell.owner }
    args: [true]
    emits: { OperatorSigningSet: { allowed: true } }

  - name: now the operator's counts
    proves: account.sign.operator
    <<: *ask
    args: *operators
    returns: $valid

  - name: zero is the answer to
    proves: account.sign.malformed
    each:
      a stranger's signature: $signed.stranger.signature
      no signature: 0x
      the owner's without its v: $slice(signed.owner.signature, 0, 64)
      the owner's with a byte added: $bytes(signed.owner.signature, 0x00)
      the owner's with v as 0 or 1: $bytes(signed.owner.r, signed.owner.s, slice(word(signed.owner.v - 27), 31, 32))
      the owner's with a high s: >-
        $bytes(signed.owner.r, word(int(curve_order) - int(signed.owner.s)), slice(word(55 - signed.owner.v), 31, 32))
    <<: *ask
    args: [$hash, $item]
    returns: $invalid

  - name: the owner's does not count for another hash
    proves: account.sign.malformed
    <<: *ask
    args: [$word(1), $signed.owner.signature]
    returns: $invalid

  - name: the operator's stops counting
    each:
      when signing is switched off:
        change: $calldata('FogaCellAccount.setOperatorMaySign', false)
        undo: $calldata('FogaCellAccount.setOperatorMaySign', true)
      when it has expired:
        change: $calldata('FogaCellAccount.setOperator', cell.operator.address, 1, 0)
        undo: $calldata('FogaCellAccount.setOperator', cell.operator.address, 0, 0)
      when no binding is presented:
        change: $calldata('FogaCellAccount.presentBindings', [])
        undo: $calldata('FogaCellAccount.presentBindings', cell.bindings)
    steps:
      - send: { to: $cell, data: $item.change }
        from: cell.owner

      - name: it is answered with zero
        proves: account.sign.operator
        <<: *ask
        args: *operators
        returns: $invalid

      - send: { to: $cell, data: $item.undo }
        from: cell.owner

      - name: until that is undone
        proves: account.sign.operator
        <<: *ask
        args: *operators
        returns: $valid

  # A signature that cannot be recovered yields the zero address, which is also the absent operator.
  - send: FogaCellAccount.setOperator
    <<: *by_owner
    args: [$ZERO_ADDRESS, 0, 0]

  - name: with no operator, a broken signature is not taken for the operator's
    proves: account.sign.malformed
    <<: *ask
    args: [$hash, "$bytes(ZERO_HASH, ZERO_HASH, 0x1b)"]
    returns: $invalid

  - send: FogaCellAccount.setOperator
    <<: *by_owner
    args: [$cell.operator, 0, 0]

  - send: ASFTestSpecRegistry.setAnswer
    at: $cell.specifications
    args: [Denies]

  - name: the operator's does not count on an Unknown verdict
    proves: account.sign.operator
    <<: *ask
    args: *operators
    returns: $invalid

  - send: ASFBindingRegistry.suspend
    from: G
    args: ["$cell.bindings[0]", 16, $ZERO_HASH, $ZERO_HASH]

  - name: nor under a suspension
    proves: account.sign.operator
    <<: *ask
    args: *operators
    returns: $invalid

  - name: the owner's counts even under a full stop
    proves: account.sign.owner
    <<: *ask
    args: *owners
    returns: $valid
