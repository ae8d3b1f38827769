title: A swarm records what it works with, checked by an adapter where there is one
steps:
  - id: usual
    use: usual

  - id: swarm
    use: swarm

  - let:
      resource: "$merge(usual.resource, { chainId: 5, target: J1.address, id: 6, roleId: usual.worker })"

  - name: a faulty resource is refused
    proves: 8447.resource
    each:
      no kind: { change: { kind: $ZERO_HASH }, error: SAI_ZeroKind }
      no digest: { change: { digest: $ZERO_HASH }, error: SAI_ZeroDigest }
      an unknown role: { change: { roleId: $usual.unknown }, error: SAI_UnknownRole }
    call: SwarmRegistry.attach
    args: [$swarm.id, "$merge(resource, item.change)"]
    reverts: $item.error

  - id: attached
    name: a resource is attached
    proves: 8447.resource
    send: SwarmRegistry.attach
    args: [$swarm.id, $resource]
    emits:
      ResourceAttached: "$merge(resource, { swarmId: swarm.id, by: W.address })"

  - let:
      resourceId: $attached.event.ResourceAttached.resourceId

  - name: an unknown one cannot be detached
    proves: 8447.resource
    call: SwarmRegistry.detach
    args: [$swarm.id, $usual.unknown]
    reverts: SAI_UnknownResource

  - name: the attached one can
    proves: 8447.resource
    send: SwarmRegistry.detach
    args: [$swarm.id, $resourceId]
    emits:
      ResourceDetached: { swarmId: $swarm.id, resourceId: $resourceId, by: $W }

  - name: but only once
    proves: 8447.resource
    call: SwarmRegistry.detach
    args: [$swarm.id, $resourceId]
    reverts: SAI_Detached

  - name: its record is kept
    proves: 8447.resource
    call: SwarmRegistry.getResource
    args: [$swarm.id, $resourceId]
    returns: "$merge(resource, { attachedBy: W.address, attachedAt: attached.time, detached: true })"

  - name: so is its place in the list
    proves: 8447.resource
    call: SwarmRegistry.resourceAt
    args: [$swarm.id, 0]
    returns: $resourceId

  - name: it is still counted
    proves: 8447.resource
    call: SwarmRegistry.resourceCount
    args: [$swarm.id]
    returns: 1

  - name: the next id hashes the swarm and that count
    proves: 8447.ids
    call: SwarmRegistry.attach
    args: [$swarm.id, $resource]
    returns: $keccak(bytes(swarm.id, word(1)))

  # How a registry gets its adapters is not standard. The reference takes them in its constructor.
  - id: adapter
    deploy: SwarmTestResourceAdapter
    args: [$resource.kind, $resource.digest]

  - name: a registry refuses adapters that do not fit
    proves: 8447.setup
    each:
      one too few: [[$resource.kind], []]
      of another kind: [[$usual.unknown], [$adapter]]
    deploy: SwarmRegistry
    args: $item
    reverts: SwarmRegistry_BadAdapters

  - id: registry
    requires: reference
    deploy: SwarmRegistry
    args: [[$resource.kind], [$adapter]]

  - name: it names its adapter
    proves: 8447.resource
    call: SwarmRegistry.resourceAdapterOf
    at: $registry
    args: [$resource.kind]
    returns: $adapter

  - id: draft
    use: draft

  - id: formed
    send: SwarmRegistry.form
    at: $registry
    args: $draft.args

  - let:
      checked: $formed.event.SwarmFormed.swarmId
      anchored: "$merge(resource, { chainId: run.chainId, target: adapter.address, id: 1 })"

  - name: an anchor that the adapter does not confirm is refused
    proves: 8447.resource
    each:
      an unknown id: { change: { id: 2 }, error: SAI_AnchorMissing }
      no chain: { change: { chainId: 0 }, error: SAI_AnchorMissing }
      no target: { change: { target: $ZERO_ADDRESS }, error: SAI_AnchorMissing }
      another digest: { change: { digest: $usual.unknown }, error: SAI_DigestMismatch }
      another kind of digest: { change: { digestKind: $usual.unknown }, error: SAI_DigestMismatch }
    call: SwarmRegistry.attach
    at: $registry
    args: [$checked, "$merge(anchored, item.change)"]
    reverts: $item.error

  - name: a resource with a confirmed anchor, or with none, is taken
    proves: 8447.resource
    each:
      confirmed: $anchored
      none: $usual.resource
    send: SwarmRegistry.attach
    at: $registry
    args: [$checked, $item]
    emits:
      ResourceAttached: { target: $item.target }
