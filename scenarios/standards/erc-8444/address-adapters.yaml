title: An address is its own agent anchor, and can run registries besides
vars:
  agentKind: $keccak(utf8('ard-onchain.kind.agent'))
  registryKind: $keccak(utf8('ard-onchain.kind.registry'))
  endpoint: $int(keccak(utf8('https://index.example/')))
  hash: $sha256(utf8('descriptor'))
steps:
  - id: alice
    use: erc-8434/new-anchor
    with: { bound: false }

  # On a public chain the adapter may read another registry than the world's.
  - id: identities
    call: AgentAdapter.identityRegistry

  - name: an agent anchor has id 0
    proves: 8444.agent.anchor
    call: ARDOnchainRegistry.register
    from: alice.role
    args: [$agentKind, $alice.role, 1, $hash, "", ""]
    reverts: AnchorMissing

  - name: nobody else registers an address as an agent
    proves: 8444.agent.anchor
    call: ARDOnchainRegistry.register
    args: [$agentKind, $alice.role, 0, $hash, "", ""]
    reverts: NotController

  - id: record
    use: erc-8444/register
    with: { kind: agent, target: $alice.role, id: 0, controller: $alice.role }

  - id: dormant
    use: live-views
    with: { recordId: $record.id }

  - name: with no identity it is its own, and not backed
    proves: [8444.agent.anchor, 8444.agent.backed]
    expect: [dormant.controller == alice.role.address, not dormant.backed, dormant.hint == ZERO_HASH]

  - send: AIDRegistry.bind
    at: $identities.result
    from: alice.role
    args: [$world.IdentityRegistry, $alice.agentId]

  - send: AIDRegistry.setDocumentURI
    at: $identities.result
    from: alice.role
    args: [ipfs://document, $hash]

  - id: active
    use: live-views
    with: { recordId: $record.id }

  - name: ACTIVE, it is backed, with its document's digest as hint
    proves: 8444.agent.backed
    expect: [active.backed, active.hint == hash]

  - name: with another id the same address is nothing
    proves: 8444.adapter.total
    each: [exists, controllerOf, backed, anchorHint]
    call:
      to: $world.AgentAdapter
      data: $bytes(selector(concat(item, '(address,uint256)')), word(alice.role.address), word(1))
    returns: $ZERO_HASH

  - name: a registry anchor does not have id 0
    proves: 8444.registry.anchor
    call: ARDOnchainRegistry.register
    from: alice.role
    args: [$registryKind, $alice.role, 0, $hash, "", ""]
    reverts: AnchorMissing

  - name: nobody else registers an address as a registry
    proves: 8444.registry.anchor
    call: ARDOnchainRegistry.register
    args: [$registryKind, $alice.role, $endpoint, $hash, "", ""]
    reverts: NotController

  - id: index
    use: erc-8444/register
    with: { kind: registry, target: $alice.role, id: $endpoint, controller: $alice.role }

  - id: indexing
    use: live-views
    with: { recordId: $index.id }

  - name: an ACTIVE agent's registry is a second record, and is not backed
    proves: 8444.registry.anchor
    expect:
      - index.id != record.id
      - indexing.controller == alice.role.address
      - not indexing.backed
      - indexing.hint == ZERO_HASH

  - send: IdentityRegistry.transferFrom
    from: alice.role
    args: [$alice.role, $E, $alice.agentId]

  - name: STALE, the agent is not backed
    proves: 8444.agent.backed
    call: ARDOnchainRegistry.backed
    args: [$record.id]
    returns: false

  - send: AIDRegistry.retire
    at: $identities.result
    from: alice.role
    args: [$ZERO_ADDRESS]

  - name: RETIRED, the agent is not backed
    proves: 8444.agent.backed
    call: ARDOnchainRegistry.backed
    args: [$record.id]
    returns: false
