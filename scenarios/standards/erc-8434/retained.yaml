title: An anchor keeps its facets and document, however it loses its agent
vars:
  digest: $keccak(utf8('content'))
steps:
  - each: [unbinding, takeover, retirement]
    steps:
      - id: alice
        use: erc-8434/new-anchor

      - send: AIDRegistry.setFacet
        from: alice.role
        args: [$digest, $digest, 1, 2, 0, ipfs://facet]

      - send: AIDRegistry.setDocumentURI
        from: alice.role
        args: [ipfs://document, $digest]

      - when: item == 'unbinding'
        send: AIDRegistry.unbind
        from: alice.role

      - when: item == 'retirement'
        send: AIDRegistry.retire
        from: alice.role
        args: [$E]

      - when: item == 'takeover'
        steps:
          - id: bob
            use: new-role

          - send: IdentityRegistry.transferFrom
            from: alice.role
            args: [$alice.role, $bob.role, $alice.agentId]

          - send: AIDRegistry.bind
            from: bob.role
            args: [$world.IdentityRegistry, $alice.agentId]

      - name: the facet is still there
        proves: 8434.facet.retained
        call: AIDRegistry.getFacet
        args: [$alice.role, $digest]
        returns: { digest: $digest, validUntil: 2, uri: ipfs://facet }

      - name: the document is still there
        proves: 8434.facet.retained
        call: AIDRegistry.documentURI
        args: [$alice.role]
        returns: { uri: ipfs://document, digest: $digest }
