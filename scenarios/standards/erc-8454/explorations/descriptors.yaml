title: The first registration of a descriptor stands
vars:
  descriptors: [null, null]
steps:
  - id: hashes
    each: [one, another]
    random: nonce
actions:
  - name: register
    draw:
      d: [0, 1]
      who: [$W, $G]
      kind: ["$keccak(utf8('auf:method-descriptor'))", "$keccak(utf8('auf:profile'))", $ZERO_HASH]
      uri: [ipfs://first, ipfs://second, ""]
    steps:
      - let:
          stated: { publisher: $who.address, descriptorKind: $kind, uri: $uri }

      # A registry may insist on a kind and a URI, and may refuse or ignore a second registration.
      - id: sent
        name: a first registration is taken
        proves: 8454.descriptor.once
        send: AUFAssertionRegistry.registerDescriptor
        from: who
        args: ["$hashes[d].result", $kind, $uri]
        may_revert: true
        expect: success or kind == ZERO_HASH or uri == '' or not is_null(descriptors[d])

      - when: sent.success and is_null(descriptors[d])
        steps:
          - name: it is logged
            proves: 8454.descriptor.once
            expect: >-
              sent.events.any(e, e.event == 'DescriptorRegistered' and e.descriptorHash == hashes[d].result
              and keys(stated).all(field, e[field] == stated[field]))

          - let:
              descriptors: $put(descriptors, d, put(stated, 'registeredAt', sent.time))
invariants:
  - each: [0, 1]
    steps:
      - name: a descriptor reads as it was first registered
        proves: 8454.descriptor.once
        when: not is_null(descriptors[item])
        call: AUFAssertionRegistry.descriptorOf
        args: ["$hashes[item].result"]
        returns: $descriptors[item]
