title: A standing stop or a suspended parent holds the account as a suspension does
steps:
  - id: cell
    use: bound

  - send: ASFBindingRegistry.suspend
    from: G
    args: ["$cell.bindings[0]", 9, $ZERO_HASH, $ZERO_HASH]

  - id: second
    send: FogaCellAccount.adoptBinding
    <<: &by_owner { at: $cell, from: cell.owner }
    args: ["$merge(cell.inputs[0], { salt: word(2) })", 0]

  - name: a fresh binding passes no work
    proves: account.gate.standing-stop
    call: AccountTestTarget.work
    <<: &to_target { at: $cell.target, from: cell }
    args: [1]
    reverts: &stopped { BindingNotSatisfied: [NotSatisfied, [StoppedByIntervener]] }

  - name: it passes the de-risking that the stop allows
    proves: account.gate.standing-stop
    send: AccountTestTarget.retreat
    <<: *to_target
    emits: { Executed: { underDerisk: true } }

  - send: ASFBindingRegistry.suspend
    from: G
    args: [$second.event.BindingAdopted.bindingId, 16, $ZERO_HASH, $ZERO_HASH]

  - send: FogaCellAccount.adoptBinding
    <<: *by_owner
    args: ["$merge(cell.inputs[0], { salt: word(3) })", 0]

  - name: and none once the stop has widened to a full one
    proves: account.gate.standing-stop
    call: AccountTestTarget.retreat
    <<: *to_target
    reverts: *stopped

  - id: child
    use: bare

  - id: parent
    send: ASFBindingRegistry.adopt
    args: ["$child.inputs[0]"]

  - send: FogaCellAccount.adoptBinding
    at: $child
    from: child.owner
    args: ["$merge(child.inputs[0], { parentBindingId: parent.event.BindingCreated.bindingId })", 0]

  - send: ASFBindingRegistry.suspend
    args: [$parent.event.BindingCreated.bindingId, 8, $ZERO_HASH, $ZERO_HASH]

  - name: a parent suspended to de-risk-only leaves de-risking open
    proves: account.gate.derisk
    send: AccountTestTarget.retreat
    at: $child.target
    from: child
    emits: { Executed: { underDerisk: true } }

  - send: ASFBindingRegistry.terminate
    args: [$parent.event.BindingCreated.bindingId, $ZERO_HASH]

  - name: a terminated parent leaves nothing open
    proves: account.gate.ended
    call: AccountTestTarget.retreat
    at: $child.target
    from: child
    reverts: { BindingNotSatisfied: [NotSatisfied, [ParentNotSatisfied]] }
