title: A swarm records what it works with, checked by an adapter where there is one
needs: [00-profiles]
steps:
  - name: with resources
    when: offers.resources
    steps:
      - id: usual
        use: usual

      - let:
          keeping: { ATTACH: $usual.own, DETACH: $usual.own }

      - id: swarm
        use: swarm
        with: { authorities: $keeping }

      - id: other
        use: swarm
        with: { authorities: $keeping }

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

      - id: foretold
        call: SwarmRegistry.attach
        args: [$swarm.id, $resource]

      - id: attached
        name: a resource is attached
        proves: 8447.resource
        send: SwarmRegistry.attach
        args: [$swarm.id, $resource]
        emits:
          ResourceAttached: "$merge(resource, { swarmId: swarm.id, by: W.address })"

      - let:
          resourceId: $attached.event.ResourceAttached.resourceId

      - name: the call returns the id that it announces
        proves: 8447.resource
        expect: foretold.result == resourceId

      - id: second
        name: so is one of a kind that the registry does not know
        proves: 8447.resource
        send: SwarmRegistry.attach
        args: [$swarm.id, "$merge(usual.resource, { kind: usual.unknown })"]

      - let:
          secondId: $second.event.ResourceAttached.resourceId

      - name: their ids hash the swarm and a counter
        proves: 8447.resource
        expect: >-
          [0, 1].any(first,
          [resourceId, secondId] == [first, first + 1].map(count, keccak(bytes(swarm.id, word(count)))))

      - name: the counter starts at 0
        proves: 8447.ids
        expect: resourceId == keccak(bytes(swarm.id, word(0)))

      - name: only a resource of the swarm is detached
        proves: 8447.resource
        each: { unknown: [$swarm.id, $usual.unknown], another swarm's: [$other.id, $resourceId] }
        call: SwarmRegistry.detach
        args: $item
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

      - name: the other is still attached
        proves: 8447.resource
        call: SwarmRegistry.getResource
        args: [$swarm.id, $secondId]
        returns: { kind: $usual.unknown, detached: false }

      - name: each keeps its place in the list
        proves: 8447.resource
        each: [0, 1]
        call: SwarmRegistry.resourceAt
        args: [$swarm.id, $item]
        returns: $[resourceId, secondId][item]

      - name: each swarm counts its own
        proves: 8447.resource
        each: { this: [$swarm.id, 2], another: [$other.id, 0] }
        call: SwarmRegistry.resourceCount
        args: ["$item[0]"]
        returns: $item[1]
