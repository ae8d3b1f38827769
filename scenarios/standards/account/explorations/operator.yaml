title: The operator acts only within its scope, and nobody acts while the binding does not hold
vars:
  actors: [$owner.A, $operator.A, $operator.B, $E]
  scope: { owner: $owner.A, operator: $operator.A, until: 0, cap: 0, day: 0, spent: 0 }
  allowed: { work: true, retreat: true }
  selectors: { work: $selector('AccountTestTarget.work'), retreat: $selector('AccountTestTarget.retreat') }
  restrictions: 0
  funds: 1000
steps:
  - id: cell
    use: bound

  - id: now
    read: block
actions:
  - name: act
    weight: 10
    draw:
      who: [$scope.operator, $scope.operator, $scope.operator, $scope.owner, $operator.A, $E]
      what: [work, work, retreat]
      amount: [0, 1, 40, 60, 101]
    steps:
      - let:
          value: $if(what == 'work', min(amount, funds), 0)
          today: $(now.time + 1) / 1d
          spent: $if(scope.day == today, scope.spent, 0)
          is_operator: $who.address == scope.operator.address
          is_counted: $is_operator and scope.cap > 0 and value > 0
          is_open: $restrictions == 0 or (what == 'retreat' and bit_and(restrictions, 24) == 8)
          may:
            caller: $is_operator or who.address == scope.owner.address
            listed: $not is_operator or allowed[what]
            in_time: $not is_operator or scope.until == 0 or now.time + 1 <= scope.until
            within_cap: $not is_counted or spent + value <= scope.cap

      - id: sent
        name: what is within every limit is done
        proves: [account.execute.attribution, account.owner.unscoped, account.gate.derisk]
        send: FogaCellAccount.execute
        at: $cell
        from: who
        args: [$cell.target, $value, "$if(what == 'work', calldata('AccountTestTarget.work', 1), calldata('AccountTestTarget.retreat'))"]
        may_revert: true
        expect: success or not is_open or false in values(may)

      - when: sent.success
        steps:
          - name: it was the operator or the owner
            proves: [account.execute.caller, account.operator.rotate]
            expect: may.caller

          - name: the call was listed
            proves: [account.operator.allow-list, account.one-key]
            expect: may.listed

          - name: the operator had not expired
            proves: account.operator.expiry
            expect: may.in_time

          - name: the day's cap held
            proves: account.operator.cap
            expect: may.within_cap

          - name: the binding left that call open
            proves: [account.gate.suspended, account.gate.full-stop]
            expect: is_open

          - let:
              funds: $funds - value
              scope: "$if(is_counted, merge(scope, { day: today, spent: spent + value }), scope)"

  - name: set the operator
    weight: 2
    draw:
      who: &mostly-the-owner [$scope.owner, $scope.owner, $scope.operator, $G]
      next: $actors
      until: [0, 0, $now.time + 1h, $now.time + 2d]
      cap: [0, 100, 100, 60]
    steps:
      - id: sent
        name: only the owner sets it
        proves: account.admin.owner-only
        send: FogaCellAccount.setOperator
        at: $cell
        from: who
        args: [$next, $until, $cap]
        may_revert: true
        expect: &by-the-owner success == (who.address == scope.owner.address)

      - when: sent.success
        let:
          scope: "$merge(scope, { operator: next, until: until, cap: cap })"

  - name: list a call, or strike it off
    draw: { who: *mostly-the-owner, what: [work, retreat], listed: [true, true, false] }
    steps:
      - id: sent
        name: only the owner lists
        proves: account.admin.owner-only
        send: FogaCellAccount.setOperatorAllowed
        at: $cell
        from: who
        args: [$cell.target, "$selectors[what]", $listed]
        may_revert: true
        expect: *by-the-owner

      - when: sent.success
        let:
          allowed: $put(allowed, what, listed)

  - name: pass the ownership on
    draw: { who: *mostly-the-owner, next: $actors }
    steps:
      - id: sent
        name: only the owner passes it
        proves: account.ownership
        send: FogaCellAccount.transferOwnership
        at: $cell
        from: who
        args: [$next]
        may_revert: true
        expect: *by-the-owner

      - when: sent.success
        let:
          scope: $put(scope, 'owner', next)

  - name: sweep
    draw: { who: [$scope.owner, $cell.recovery, $scope.operator, $G] }
    steps:
      - id: sent
        name: the owner and the recovery address sweep, whatever the binding says, and to the owner
        proves: account.sweep
        send: FogaCellAccount.sweep
        at: $cell
        from: who
        args: [$ZERO_ADDRESS, "$min(funds, 5)"]
        may_revert: true
        emits:
          Swept: { to: $scope.owner }
        expect: success == (who.address in [scope.owner.address, cell.recovery.address])

      - when: sent.success
        let:
          funds: $funds - min(funds, 5)

  - name: suspend
    when: restrictions == 0
    draw: { limits: [1, 8, 9, 16, 24] }
    steps:
      - send: ASFBindingRegistry.suspend
        from: G
        args: ["$cell.bindings[0]", $limits, $ZERO_HASH, $ZERO_HASH]

      - let:
          restrictions: $limits

  - name: resume
    when: restrictions != 0
    weight: 3
    steps:
      - send: ASFBindingRegistry.resume
        from: G
        args: ["$cell.bindings[0]", $ZERO_HASH]

      - let:
          restrictions: 0

  - name: wait for midnight or the expiry
    draw:
      moment: $[(now.time + 3) / 1d * 1d + 1d, scope.until].filter(moment, moment > now.time + 2)
      early: [0, 1, 2]
    steps:
      - wait: { until: $moment - early }
invariants:
  - id: now
    read: block

  - name: the account holds all that it has not sent
    proves: account.operator.cap
    balance: $cell
    returns: $funds

  - name: the day's spending is on record
    proves: account.operator.cap-reset
    call: FogaCellAccount.spentToday
    at: $cell
    returns: { day: $scope.day, spent: $scope.spent }
