title: T2, capability. A takes on two skills and says so
needs: [t1-birth]
steps:
  - id: probe_skill
    use: offer-skill
    with: { cell: $A, name: foga-probe, price: "0" }

  - id: extract_skill
    use: offer-skill
    with: { cell: $A, name: finch-extract-verify, price: "0.001" }

  - id: pinned
    call: SkillToken.skillOf
    args: [$probe_skill.tokenId]

  - name: one byte added to SKILL.md changes both hashes
    proves: 8338.package.md
    skill:
      pack: foga-probe
      edit:
        SKILL.md: $concat(probe_skill.package.files['SKILL.md'], ' ')
    expect:
      - mdHash != pinned.result.mdHash
      - packageHash != pinned.result.packageHash

  - name: A's document is still the one it was born with
    proves: 8434.document.digest
    call: AIDRegistry.documentURI
    args: [$A]
    returns: { digest: $A.document.digest }

  - let:
      held: "$[probe_skill, extract_skill].map(s, { name: s.name, tokenId: str(s.tokenId), recordId: s.recordId })"

  - id: A_document
    use: cell/document
    with:
      cell: $A
      agentId: $A.agentId
      registration: $A.registration
      validUntil: $A.validUntil
      facets:
        - $A.document.content.facets.one(facet, facet.facetType == 'aid:core/kya/v1')
        - facetType: aid:skills/erc8338/v1
          provenance: SELF
          issuer: $A.document.content.aid
          validUntil: $A.validUntil
          digest: $keccak(jcs(held))
          access: { mode: PUBLIC }
          resolver:
            kind: erc8338
            chainId: $run.chainId
            registry: $world.SkillToken
            tokenIds: $held.map(s, s.tokenId)

  - name: A's document now names its skills
    proves: 8434.document.digest
    call: AIDRegistry.documentURI
    args: [$A]
    returns: { digest: $A_document.digest }
    expect:
      - keccak(from_data_uri(result.uri)) == result.digest
      - parse_json(text(from_data_uri(result.uri))).facets.any(facet, facet.facetType == 'aid:skills/erc8338/v1')
