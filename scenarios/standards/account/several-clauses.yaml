title: With several clauses, de-risking needs the leave of every one that fails
steps:
  - id: cell
    use: bound
    with: { clauses: 3 }

  - send: ASFBindingRegistry.suspend
    from: G
    args: ["$cell.bindings[1]", 8, $ZERO_HASH, $ZERO_HASH]

  - name: the clauses that hold do not stand in its way
    proves: account.gate.derisk
    send: AccountTestTarget.retreat
    at: $cell.target
    from: cell
    emits: { Executed: { underDerisk: true } }

  - send: ASFBindingRegistry.suspend
    from: G
    args: ["$cell.bindings[2]", 1, $ZERO_HASH, $ZERO_HASH]

  - name: one clause that does not allow it closes it
    proves: account.gate.derisk
    call: AccountTestTarget.retreat
    at: $cell.target
    from: cell
    reverts: { BindingNotSatisfied: [NotSatisfied, [None, Suspended, Suspended]] }

  - id: either
    use: bound
    with: { clauses: 2, combinator: Any }

  - send: ASFBindingRegistry.suspend
    from: G
    args: ["$either.bindings[0]", 16, $ZERO_HASH, $ZERO_HASH]

  - name: where any one clause will do, the verdict decides and not the failing clause
    proves: account.gate.suspended
    send: AccountTestTarget.work
    at: $either.target
    from: either
    args: [1]
    emits: { Executed: { underDerisk: false } }
