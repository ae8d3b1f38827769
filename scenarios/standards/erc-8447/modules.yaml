title: The allowlist, composite and assertion-level modules answer from their sources
vars:
  any: $word(1)
  subject: [$keccak(utf8('account')), "$abi_encode('uint256,address', run.chainId, J1.address)"]
steps:
  - id: list
    name: an allowlist announces its owner
    proves: 8447.modules
    deploy: AllowlistEligibility
    args: [$G]
    emits:
      OwnerChanged: { previous: $ZERO_ADDRESS, next: $G }

  - name: a stranger cannot add to it
    proves: 8447.modules
    call: AllowlistEligibility.setAllowed
    at: $list
    args: [$J1, true]
    reverts: "Allowlist: not owner"

  - name: nor take it over
    proves: 8447.modules
    call: AllowlistEligibility.setOwner
    at: $list
    args: [$W]
    reverts: "Allowlist: not owner"

  - name: its owner hands it on
    proves: 8447.modules
    send: AllowlistEligibility.setOwner
    at: $list
    from: G
    args: [$W]
    emits:
      OwnerChanged: { previous: $G, next: $W }

  - name: the new owner adds an account
    proves: 8447.modules
    each: [$J1, $J2]
    send: AllowlistEligibility.setAllowed
    at: $list
    args: [$item, true]
    emits:
      Allowed: { account: $item, allowed: true }

  # Composites of that list (J1 and J2) and of a module that passes J2 and J3
  - id: module
    deploy: SwarmTestModule

  - name: the module passes the account
    each: [$J2, $J3]
    send: SwarmTestModule.setEligible
    at: $module
    args: [$any, $word(2), $item, true]

  - name: a composite needs a module
    proves: 8447.setup
    deploy: CompositeEligibility
    args: [[], true]
    reverts: "Composite: no modules"

  - name: each has to be a contract
    proves: 8447.setup
    deploy: CompositeEligibility
    args: [[$list, $address(word(1234))], true]
    reverts: "Composite: module not contract"

  - id: both
    deploy: CompositeEligibility
    args: [[$list, $module], true]

  - id: either
    deploy: CompositeEligibility
    args: [[$list, $module], false]

  - name: a composite counts its modules
    proves: 8447.modules
    call: CompositeEligibility.moduleCount
    at: $both
    returns: 2

  - name: one that needs all passes only J2
    proves: 8447.modules
    each: [$J1, $J2, $J3, $E]
    call: AllowlistEligibility.isEligible
    at: $both
    args: [$any, $word(2), $item]
    returns: $item.address == J2.address

  - name: one that needs any fails only E
    proves: 8447.modules
    each: [$J1, $J2, $J3, $E]
    call: AllowlistEligibility.isEligible
    at: $either
    args: [$any, $word(2), $item]
    returns: $item.address != E.address

  - send: SwarmTestModule.setFault
    at: $module
    args: [REVERTS]

  - name: a module's revert is passed on
    proves: 8447.modules
    call: AllowlistEligibility.isEligible
    at: $both
    args: [$any, $any, $J1]
    reverts: SwarmTestModule_Broken

  # Assertion levels
  - id: registered
    send: KYASchemeRegistry.registerScheme
    args: [["", $any, 0, 0, 0, 15, $ZERO_ADDRESS, $ZERO_HASH]]

  - let:
      scheme: $registered.event.SchemeRegistered.schemeId

  - name: an assertion-level module needs every argument
    proves: 8447.setup
    each:
      no registry: { args: [$ZERO_ADDRESS, $scheme, 2, [$W]], error: "AssertionLevel: zero" }
      no scheme: { args: [$world.KYARegistry, $ZERO_HASH, 2, [$W]], error: "AssertionLevel: zero" }
      no level: { args: [$world.KYARegistry, $scheme, 0, [$W]], error: "AssertionLevel: threshold" }
      no issuers: { args: [$world.KYARegistry, $scheme, 2, []], error: "AssertionLevel: threshold" }
    deploy: AssertionLevelEligibility
    args: $item.args
    reverts: $item.error

  - id: standing
    deploy: AssertionLevelEligibility
    args: [$world.KYARegistry, $scheme, 2, [$W]]

  - name: it names its issuers
    proves: 8447.modules
    call: AssertionLevelEligibility.issuers
    at: $standing
    returns: [$W]

  - send: KYARegistry.attest
    args: [$subject, $scheme, 1, $any, 0, "", $any]

  - name: a level below its threshold fails
    proves: 8447.modules
    call: AllowlistEligibility.isEligible
    at: $standing
    args: [$any, $any, $J1]
    returns: false

  - send: KYARegistry.attest
    args: [$subject, $scheme, 2, $any, 0, "", $any]

  - name: the threshold passes
    proves: 8447.modules
    call: AllowlistEligibility.isEligible
    at: $standing
    args: [$any, $any, $J1]
    returns: true
