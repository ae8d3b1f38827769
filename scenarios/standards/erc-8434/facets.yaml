title: Facets are stored by type, replaced and cleared
vars:
  kya: $keccak(utf8('aid:core/kya/v1'))
  skills: $keccak(utf8('aid:skills/erc8338/v1'))
  digest: $keccak(utf8('content'))
steps:
  - id: alice
    use: erc-8434/new-anchor

  - name: a facet has to end after it starts
    proves: 8434.facet.window
    each:
      never: { validFrom: 0, validUntil: 0 }
      as it starts: { validFrom: 100, validUntil: 100 }
      before it starts: { validFrom: 100, validUntil: 99 }
    call: AIDRegistry.setFacet
    from: alice.role
    args: [$kya, $digest, $item.validFrom, $item.validUntil, 2, ipfs://facet]
    reverts: InvalidFacet

  - name: access 3 is refused
    proves: 8434.facet.access
    call: AIDRegistry.setFacet
    from: alice.role
    args: [$kya, $digest, 100, 101, 3, ipfs://facet]
    reverts: { InvalidAccess: [3] }

  - each:
      - name: a first
        type: $kya
        facet: { digest: $digest, validFrom: 100, validUntil: 101, access: 2, uri: ipfs://facet }
      - name: another type
        type: $skills
        facet: { digest: $digest, validFrom: 0, validUntil: 1, access: 0, uri: "" }
      - name: a replacement
        type: $kya
        facet: { digest: $keccak(digest), validFrom: 7, validUntil: 4_000_000_000, access: 1, uri: ipfs://newer }
    steps:
      - name: the facet is logged
        proves: [8434.facet.record, 8434.facet.window, 8434.facet.access]
        send: AIDRegistry.setFacet
        from: alice.role
        args:
          - $item.type
          - $item.facet.digest
          - $item.facet.validFrom
          - $item.facet.validUntil
          - $item.facet.access
          - $item.facet.uri
        emits:
          FacetSet:
            anchor: $alice.role
            facetType: $item.type
            digest: $item.facet.digest
            validFrom: $item.facet.validFrom
            validUntil: $item.facet.validUntil
            access: $item.facet.access
            uri: $item.facet.uri

      - name: the facet reads back
        proves: 8434.facet.record
        call: AIDRegistry.getFacet
        args: [$alice.role, $item.type]
        returns: $item.facet

  - name: each type is listed once
    proves: 8434.facet.record
    call: AIDRegistry.facetTypesOf
    args: [$alice.role]
    expect: len(result) == 2 and kya in result and skills in result

  - name: a facet is cleared
    proves: 8434.facet.record
    send: AIDRegistry.clearFacet
    from: alice.role
    args: [$kya]
    emits:
      FacetCleared: { anchor: $alice.role, facetType: $kya }

  - name: nothing is left of it
    proves: 8434.facet.record
    call: AIDRegistry.getFacet
    args: [$alice.role, $kya]
    returns: { digest: $ZERO_HASH, validFrom: 0, validUntil: 0, access: 0, uri: "" }

  - name: only the other is listed
    proves: 8434.facet.record
    call: AIDRegistry.facetTypesOf
    args: [$alice.role]
    returns: [$skills]

  - name: it cannot be cleared twice
    proves: 8434.facet.record
    call: AIDRegistry.clearFacet
    from: alice.role
    args: [$kya]
    reverts: { UnknownFacet: [$kya] }
