title: The operator spends up to its cap each day, until it expires
requires: dev-chain
steps:
  - id: cell
    use: bound

  - &spend
    send: AccountTestTarget.work
    at: $cell.target
    from: cell
    value: 200
    args: [1]

  - name: without a cap nothing is counted
    proves: account.operator.cap
    <<: &spent { call: FogaCellAccount.spentToday, at: $cell }
    returns: { day: 0, spent: 0 }

  - id: now
    read: block

  - let:
      today: $now.time / 1d + 1
      midnight: $(today + 1) * 1d
      expiry: $midnight + 1h

  - wait: { until: $today * 1d }

  - name: the owner sets a cap and an expiry
    proves: account.operator.cap
    <<: &limit { send: FogaCellAccount.setOperator, at: $cell, from: cell.owner, args: [$cell.operator, $expiry, 100] }
    emits:
      OperatorSet: { operator: $cell.operator, validUntil: $expiry, dailyValueCap: 100 }

  - name: one payment cannot exceed the cap
    proves: account.operator.cap
    each: { by one: 101, by more than 128 bits: $2 ** 128 + 1, by all it can: $MAX_UINT }
    call: FogaCellAccount.execute
    at: $cell
    from: cell.operator
    args: [$cell.target, $item, "$calldata('AccountTestTarget.work', 1)"]
    reverts: { DailyValueCapExceeded: [100, 0, $item] }

  - <<: *spend
    value: 60

  - name: nor can two together
    proves: account.operator.cap
    <<: &try { call: AccountTestTarget.work, at: $cell.target, from: cell, args: [1] }
    value: 41
    reverts: { DailyValueCapExceeded: [100, 60, 41] }

  - name: two can reach it
    proves: account.operator.cap
    <<: *spend
    value: 40
    emits: { Reached: { value: 40 } }

  - name: the owner is not held to it
    proves: account.owner.unscoped
    <<: *spend
    by: owner
    emits: { Reached: { value: 200 } }

  - <<: *limit
    args: [$cell.operator, $expiry, 90]

  - name: the day's total is the operator's alone, and outlasts a change of cap
    proves: account.operator.cap
    <<: *spent
    returns: { day: $today, spent: 100 }

  - name: over the lowered cap, a call without value still passes
    proves: account.operator.cap
    <<: *try
    returns: 2

  - wait: { until: $midnight - 1 }

  - name: in the day's last second the total still stands
    proves: account.operator.cap-reset
    <<: *try
    value: 1
    reverts: { DailyValueCapExceeded: [90, 100, 1] }

  - name: at midnight the whole cap is free again
    proves: account.operator.cap-reset
    <<: *spend
    value: 90
    expect: time == midnight

  - name: and the total starts over
    proves: account.operator.cap-reset
    <<: *spent
    returns: { day: $today + 1, spent: 90 }

  - wait: { until: $expiry }

  - name: the operator acts in its last second
    proves: account.operator.expiry
    <<: *try
    returns: 2

  - wait: { until: $expiry + 1 }

  - name: a second later it is refused as expired, whatever it asks
    proves: account.operator.expiry
    each:
      a listed call: $selector('AccountTestTarget.retreat')
      an unlisted call: 0x11223344
      an asset call: $selector('transfer(address,uint256)')
    call: { to: $cell.target, data: $item }
    from: cell
    reverts: { OperatorExpired: [$expiry] }

  - name: the owner does not expire
    proves: account.owner.unscoped
    <<: *try
    by: owner
    returns: 2
