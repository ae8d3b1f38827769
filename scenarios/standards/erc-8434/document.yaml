title: A document comes back as its anchor committed to it, in whatever form it was served
steps:
  - id: alice
    use: erc-8434/new-anchor

  - let:
      aid: $concat('eip155:', run.chainId, ':', checksum(alice.role.address))
      document:
        version: aid-document/v1
        aid: $aid
        binding: { registry: $world.IdentityRegistry, agentId: $alice.agentId }
        facets:
          - facetType: aid:core/identity/v1
            provenance: SELF
            issuer: $aid
            validUntil: 4_000_000_000
            digest: $keccak(utf8('registration file'))
            access: { mode: PUBLIC }
            resolver: { kind: erc8004-identity }
      # In written order, which is not the canonical one.
      uri: $data_uri(utf8(json(document)), 'application/json')

  - name: the commitment is logged
    proves: 8434.document.digest
    send: AIDRegistry.setDocumentURI
    from: alice.role
    args: [$uri, $keccak(jcs(document))]
    emits:
      DocumentURISet: { anchor: $alice.role, uri: $uri, digest: $keccak(jcs(document)) }

  - use: erc-8434/check-document
    with: { anchor: $alice.role.address }
