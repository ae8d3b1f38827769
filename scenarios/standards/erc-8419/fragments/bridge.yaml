# On a shared chain the bridge may be someone else's to configure. On a dev chain a copy stands in for it, if that has the
# same code, immutables included. Otherwise every step that uses its address is skipped.
title: The bridge, or a copy of it, unless it is another's
steps:
  - id: configuring
    use: erc-8419/configure-call
    with: { schemeId: $ZERO_HASH, issuers: [], responseMap: [] }

  - let:
      operator: $configuring.sender.address
      usable: $world.KYABridge8004

  - id: named
    name: the bridge has an owner
    proves: 8419.bridge.owner
    call: { to: $world.KYABridge8004, data: $selector('owner()') }
    expect: result != ZERO_HASH

  - when: not is_null(named)
    let:
      operator: $address(slice(named.result, 12, 32))

  - when: run.dev and operator != configuring.sender.address
    steps:
      - id: copy
        deploy: KYABridge8004
        args: [$world.KYARegistry, $world.ValidationRegistry8004, $configuring.sender]

      - id: codes
        each: { original: $world.KYABridge8004, copy: $copy.address }
        read: code
        of: $item

      - when: codes.copy.result == codes.original.result
        let:
          operator: $configuring.sender.address
          usable: $copy.address

  - skip: if(operator == configuring.sender.address, null, 'needs a bridge whose owner is W')
    let:
      bridge: $usable
outputs:
  address: $bridge
