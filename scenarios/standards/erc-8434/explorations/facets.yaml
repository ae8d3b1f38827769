title: An anchor's facets and document are its own, and outlast its binding
vars:
  types: $range(4).map(i, keccak(utf8(concat('aid:x/example/facet-', i, '/v1'))))
  digests: ["$keccak(utf8('first'))", "$keccak(utf8('second'))"]
  uris: [ipfs://first, "$repeat('ipfs://long/', 4)"]
  # Far ahead, so that no refusal can be for being in the past.
  later: 4_000_000_000
  current: 0
steps:
  - id: alice
    use: erc-8434/new-anchor

  - id: bob
    use: new-role

  - let:
      anchors: "$[alice.role, bob.role].map(role, { role: role, facets: {}, document: null, retired: false })"
      holder: 0
actions:
  - name: set a facet
    weight: 8
    draw:
      a: &any-anchor [0, 0, 1]
      facetType: $types
      digest: $digests
      validFrom: [0, 100, $later]
      validUntil: [0, 100, $later, $later + 1, $later + 1, "$2 ** 64 - 1", "$2 ** 64 - 1"]
      access: [0, 0, 1, 1, 2, 2, 3]
      uri: $uris
    steps:
      - let:
          current: $a
          anchor: $anchors[a]
          facet: { digest: $digest, validFrom: $validFrom, validUntil: $validUntil, access: $access, uri: $uri }
          sound: $validUntil > max(validFrom, 100) and access < 3

      - id: sent
        name: a sound facet is taken, and logged
        proves: 8434.facet.record
        send: AIDRegistry.setFacet
        from: anchor.role
        args: $[facetType] + values(facet)
        may_revert: true
        emits:
          FacetSet: "$merge(facet, { anchor: anchor.role, facetType: facetType })"
        expect: success or anchor.retired or not sound

      - &a-sign-of-life
        use: written
        with: { anchor: $anchor.role.address, retired: $anchor.retired, sent: $sent, sound: $sound }

      - when: sent.success
        steps:
          - name: it ends, and later than it starts
            proves: 8434.facet.window
            expect: validUntil > validFrom

          - name: its access is one of the three
            proves: 8434.facet.access
            expect: access < 3

          - &seen-now
            name: the anchor was last seen then
            proves: 8434.write.heartbeat
            call: AIDRegistry.lastSeen
            args: [$anchor.role]
            returns: $sent.time

          - let:
              anchors: $put(anchors, a, 'facets', facetType, facet)

  - name: clear a facet
    weight: 5
    draw: { a: *any-anchor, facetType: $types }
    steps:
      - let:
          current: $a
          anchor: $anchors[a]
          sound: $str(facetType) in anchor.facets

      - id: sent
        name: a facet is cleared exactly if it is there, which is logged
        proves: 8434.facet.record
        send: AIDRegistry.clearFacet
        from: anchor.role
        args: [$facetType]
        may_revert: true
        emits:
          FacetCleared: { anchor: $anchor.role, facetType: $facetType }
        expect: anchor.retired or success == sound

      - *a-sign-of-life

      - when: sent.success
        steps:
          - *seen-now
          - let:
              anchors: $put(anchors, a, 'facets', without(anchor.facets, str(facetType)))

  - name: set the document
    weight: 3
    draw: { a: *any-anchor, uri: $uris, digest: $digests }
    steps:
      - let:
          current: $a
          anchor: $anchors[a]
          sound: true

      - id: sent
        name: a document is taken, and logged
        proves: 8434.document.record
        send: AIDRegistry.setDocumentURI
        from: anchor.role
        args: [$uri, $digest]
        may_revert: true
        emits:
          DocumentURISet: { anchor: $anchor.role, uri: $uri, digest: $digest }
        expect: success or anchor.retired

      - *a-sign-of-life

      - when: sent.success
        steps:
          - *seen-now
          - let:
              anchors: "$put(anchors, a, 'document', { uri: uri, digest: digest })"

  - name: unbind
    draw: { a: *any-anchor }
    steps:
      - send: AIDRegistry.unbind
        from: anchors[a].role
        may_revert: true

      - let:
          current: $a

  - name: hand the agent to the other, which binds to it
    weight: 2
    steps:
      - send: IdentityRegistry.transferFrom
        from: anchors[holder].role
        args: ["$anchors[holder].role", "$anchors[1 - holder].role", $alice.agentId]

      - send: AIDRegistry.bind
        from: anchors[1 - holder].role
        args: [$world.IdentityRegistry, $alice.agentId]
        may_revert: true

      - let:
          current: $holder
          holder: $1 - holder

  - name: retire in favour of the other
    when: not anchors.any(it, it.retired)
    draw: { a: [0, 1] }
    steps:
      - send: AIDRegistry.retire
        from: anchors[a].role
        args: ["$anchors[1 - a].role"]

      - let:
          current: $a
          anchors: $put(anchors, a, 'retired', true)

  - name: read a facet
    weight: 5
    draw: { a: *any-anchor, facetType: $types }
    steps:
      - let:
          facet: $get(anchors[a].facets, str(facetType), null)

      - name: it is the last that was set, and otherwise blank or refused
        proves: [8434.facet.record, 8434.facet.retained]
        call: AIDRegistry.getFacet
        args: ["$anchors[a].role", $facetType]
        may_revert: true
        returns: $if(is_null(facet), [ZERO_HASH, 0, 0, 0, ''], facet)
        expect: success or is_null(facet)

  - name: turn to the other anchor
    steps:
      - wait: 1s

      - let:
          current: $1 - current
invariants:
  - name: each of its facets is listed once
    proves: [8434.facet.record, 8434.facet.retained]
    call: AIDRegistry.facetTypesOf
    args: ["$anchors[current].role"]
    expect: sort(result.map(it, str(it))) == sort(keys(anchors[current].facets))

  - name: its document is the last that it set
    proves: [8434.document.record, 8434.facet.retained]
    when: not is_null(anchors[current].document)
    call: AIDRegistry.documentURI
    args: ["$anchors[current].role"]
    returns: $anchors[current].document
