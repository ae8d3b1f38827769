title: A scheme's controller can move it, freeze it and hand it on, and nothing else changes
steps:
  - id: scheme
    use: scheme

  - id: original
    call: KYASchemeRegistry.getScheme
    args: [$scheme.id]

  - name: a stranger is refused
    proves: 8419.scheme.controller
    each:
      move: $calldata('KYASchemeRegistry.setSchemeURI', scheme.id, 'ipfs://moved')
      freeze: $calldata('KYASchemeRegistry.freezeScheme', scheme.id)
      take: $calldata('KYASchemeRegistry.transferSchemeController', scheme.id, E.address)
    call: { to: $world.KYASchemeRegistry, data: $item }
    from: E
    reverts: { KYA_NotController: [$scheme.id, $E] }

  - name: the controller moves the descriptor
    proves: 8419.scheme.controller
    send: KYASchemeRegistry.setSchemeURI
    args: [$scheme.id, ipfs://moved]
    emits:
      SchemeURIUpdated: { schemeId: $scheme.id, schemeURI: ipfs://moved }

  - name: the controller hands the scheme on
    proves: 8419.scheme.controller
    send: KYASchemeRegistry.transferSchemeController
    args: [$scheme.id, $G]
    emits:
      SchemeControllerTransferred: { schemeId: $scheme.id, from: $W, to: $G }

  - name: the former controller is refused
    proves: 8419.scheme.controller
    call: KYASchemeRegistry.freezeScheme
    args: [$scheme.id]
    reverts: { KYA_NotController: [$scheme.id, $W] }

  - name: the new one freezes it
    proves: 8419.scheme.controller
    send: KYASchemeRegistry.freezeScheme
    from: G
    args: [$scheme.id]
    emits:
      SchemeFrozen: { schemeId: $scheme.id }

  - name: a frozen scheme cannot be moved
    proves: 8419.scheme.frozen
    call: KYASchemeRegistry.setSchemeURI
    from: G
    args: [$scheme.id, ipfs://again]
    reverts: { KYA_Frozen: [$scheme.id] }

  - name: nor frozen again
    proves: 8419.scheme.frozen
    call: KYASchemeRegistry.freezeScheme
    from: G
    args: [$scheme.id]
    reverts: { KYA_Frozen: [$scheme.id] }

  - send: KYASchemeRegistry.transferSchemeController
    from: G
    args: [$scheme.id, $ZERO_ADDRESS]

  - name: only its URI, controller and frozen flag have changed
    proves: 8419.scheme.immutable
    call: KYASchemeRegistry.getScheme
    args: [$scheme.id]
    returns: "$merge(original.result, { schemeURI: 'ipfs://moved', controller: ZERO_ADDRESS, frozen: true })"

  - name: frozen and uncontrolled, it still takes assertions
    proves: 8419.scheme.frozen
    send: KYARegistry.attest
    args: [[$word(1), 0x01], $scheme.id, 1, $ZERO_HASH, 0, "", $ZERO_HASH]
    emits:
      Asserted: { schemeId: $scheme.id }
