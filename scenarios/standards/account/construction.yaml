title: An account is built with its roles and its requirement, and nothing switched on
steps:
  - id: cell
    use: bare

  - name: it is revision 2
    proves: account.version
    call: FogaCellAccount.ACCOUNT_VERSION
    at: $cell
    returns: 2

  - name: it starts with
    proves: account.construct
    each:
      safety: $world.ASFBindingRegistry
      owner: $cell.owner.address
      operator: $cell.operator.address
      guardian: $G.address
      recovery: $cell.recovery.address
      aid: 0
      operatorValidUntil: 0
      operatorDailyValueCap: 0
      operatorMaySign: 0
    call: { to: $cell, data: "$selector(concat(key, '()'))" }
    expect: result == word(item)

  - name: it presents no binding
    proves: account.construct
    call: FogaCellAccount.presentedBindings
    at: $cell
    returns: []

  - name: it keeps the requirement
    proves: account.requirement.fixed
    call: FogaCellAccount.requirement
    at: $cell
    returns: $cell.requirement

  - name: under the id that the registry gives it
    proves: account.requirement.fixed
    call: FogaCellAccount.requirementId
    at: $cell
    returns: $keccak(abi_encode('RequirementSet', cell.requirement))

  - let:
      least:
        safety: $world.ASFBindingRegistry
        owner: $E.address
        requirement: $cell.requirement

  - name: it cannot be built with
    proves: account.construct
    each:
      no registry: { change: { safety: $ZERO_ADDRESS }, error: ZeroAddress }
      no owner: { change: { owner: $ZERO_ADDRESS }, error: ZeroAddress }
      a malformed requirement:
        change: { requirement: "$merge(cell.requirement, { k: 1 })" }
        error: InvalidRequirement
    deploy: FogaCellAccount
    args:
      - $merge(least, item.change).safety
      - $merge(least, item.change).owner
      - $ZERO_ADDRESS
      - $ZERO_ADDRESS
      - $ZERO_ADDRESS
      - $merge(least, item.change).requirement
    reverts: $item.error

  - id: plain
    deploy: FogaCellAccount
    args: [$least.safety, $least.owner, $ZERO_ADDRESS, $ZERO_ADDRESS, $ZERO_ADDRESS, $least.requirement]

  - name: it can with an owner alone, who is then the recovery address
    proves: account.construct
    call: FogaCellAccount.recovery
    at: $plain
    returns: $E
