title: Operator and owner act as the account, and nobody else does
vars:
  work: $calldata('AccountTestTarget.work', 41)
steps:
  - id: cell
    use: bound

  - name: the account does not act for
    proves: account.execute.caller
    each: { the guardian: $G, the recovery address: $cell.recovery, a stranger: $E }
    call: FogaCellAccount.execute
    at: $cell
    from: item
    args: [$cell.target, 0, $work]
    reverts: NotOperatorOrOwner

  - name: it acts for
    each: { the operator: $cell.operator, the owner: $cell.owner }
    steps:
      - name: returning what the target returns
        proves: account.execute.caller
        call: FogaCellAccount.execute
        at: $cell
        from: item
        args: [$cell.target, 0, $work]
        returns: $word(42)

      - name: in its own name, and with its own money
        proves: account.execute.attribution
        send: FogaCellAccount.execute
        at: $cell
        from: item
        args: [$cell.target, 7, $work]
        emits:
          Reached: { caller: $cell, value: 7, data: $work }
          Executed:
            caller: $item
            target: $cell.target
            value: 7
            selector: $selector('AccountTestTarget.work')
            underDerisk: false

  - name: the two payments left the account
    proves: account.execute.attribution
    balance: $cell.account
    returns: 986

  # The runner unwraps CallFailed, so `refused_by` is what shows the wrapping.
  - name: a target's revert comes back wrapped, with its data
    proves: account.execute.revert
    call: AccountTestTarget.decline
    at: $cell.target
    from: cell
    by: owner
    args: [5]
    reverts: { Declined: [5] }
    refused_by: target

  - name: a payment beyond the balance fails as a call
    proves: account.execute.revert
    call: FogaCellAccount.execute
    at: $cell
    from: cell.owner
    args: [$cell.target, 987, $work]
    reverts: { CallFailed: [0x] }
