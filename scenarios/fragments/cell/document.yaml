title: Commit a cell to an ERC-8434 document
params:
  cell:
  agentId:
  registration:         # the agent's ERC-8004 file
  validUntil:
  facets: []            # those after the identity facet
steps:
  - let:
      aid: $concat('eip155:', run.chainId, ':', checksum(cell.account))
      identity:
        facetType: aid:core/identity/v1
        provenance: SELF
        issuer: $aid
        validUntil: $validUntil
        digest: $keccak(jcs(registration))
        access: { mode: PUBLIC }
        resolver:
          kind: erc8004-identity
          chainId: $run.chainId
          registry: $world.IdentityRegistry
          agentId: $agentId
      document:
        version: aid-document/v1
        aid: $aid
        did: $concat('did:aid:', aid)
        binding: { registry: $world.IdentityRegistry, agentId: $agentId }
        facets: $[identity] + facets

  - send: AIDRegistry.setDocumentURI
    from: cell
    args: [$data_uri(document), $keccak(jcs(document))]

  - use: erc-8434/check-document
    with: { anchor: $cell.account }
outputs:
  content: $document
  digest: $keccak(jcs(document))
