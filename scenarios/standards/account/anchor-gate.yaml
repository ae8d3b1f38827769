title: A commitment needs an ACTIVE anchor
steps:
  - id: cell
    use: bound

  - id: anchors
    deploy: AccountTestAnchors

  - send: FogaCellAccount.setCommitmentClass
    <<: &by_owner { at: $cell, from: cell.owner }
    args: [$cell.target, $selector('AccountTestTarget.work'), true]

  - name: with no AID registry a commitment passes
    proves: account.aid.commitment
    <<: &work { call: AccountTestTarget.work, at: $cell.target, from: cell, args: [1] }
    returns: 2

  - send: FogaCellAccount.setAIDRegistry
    <<: *by_owner
    args: [$anchors]

  - send: AccountTestAnchors.setState
    at: $anchors
    args: [$cell, ACTIVE]

  - name: with an ACTIVE anchor it passes
    proves: account.aid.commitment
    <<: *work
    returns: 2

  - name: when the anchor is
    each: [DORMANT, RETIRED, STALE]
    steps:
      - send: AccountTestAnchors.setState
        at: $anchors
        args: [$cell, $item]

      - name: the operator cannot commit
        proves: account.aid.commitment
        <<: *work
        reverts: { AnchorNotActive: [$item] }

      - name: the owner cannot commit
        proves: account.aid.commitment
        <<: *work
        by: owner
        reverts: { AnchorNotActive: [$item] }

      - name: any other call passes
        proves: account.aid.commitment
        <<: &retreat { send: AccountTestTarget.retreat, at: $cell.target, from: cell }
        emits: { Reached: { caller: $cell } }

  - send: FogaCellAccount.setCommitmentClass
    <<: *by_owner
    args: [$cell.target, $selector('AccountTestTarget.retreat'), true]

  - name: a call in both lists needs the anchor while the binding holds
    proves: account.aid.derisk
    call: AccountTestTarget.retreat
    at: $cell.target
    from: cell
    reverts: { AnchorNotActive: [STALE] }

  - send: ASFBindingRegistry.suspend
    from: G
    args: ["$cell.bindings[0]", 9, $ZERO_HASH, $ZERO_HASH]

  - name: but not when it passes as de-risking
    proves: account.aid.derisk
    <<: *retreat
    emits: { Executed: { underDerisk: true } }
