title: The ERC-8434 vectors
vars:
  vectors: $parse_json(fixtures['erc-8434.json'])
  bind: $vectors.derivedBind
  document: $vectors.cellAAfterT1.document
steps:
  - name: the registry has the vector's type hash
    call: AIDRegistry.BIND_TYPEHASH
    returns: $bind.typeHash

  - name: the type that the suite signs gives the vector's digest
    as: W
    sign:
      domain: $bind.domain
      primaryType: Bind
      types:
        Bind:
          - { name: anchor, type: address }
          - { name: registry, type: address }
          - { name: agentId, type: uint256 }
          - { name: nonce, type: uint256 }
          - { name: deadline, type: uint256 }
      message: $bind.message
    expect: digest == bind.digest

  - each:
      published: { chainId: $bind.domain.chainId, registry: $bind.domain.verifyingContract }
      ours: { chainId: $run.chainId, registry: $world.AIDRegistry }
    id: domains
    use: domain-separator
    with: { name: $bind.domain.name, chainId: $item.chainId, registry: $item.registry }

  - name: the registry's domain differs from the vector's only in chain and address
    call: AIDRegistry.DOMAIN_SEPARATOR
    returns: $domains.ours.separator
    expect: domains.published.separator == bind.domainSeparator

  - name: a facet's key is the hash of its type
    each: $vectors.derivedFacetKeys
    expect: keccak(utf8(key)) == item

  - name: the published documents have their published digests
    expect:
      - keccak(jcs(document)) == vectors.cellAAfterT1.digest
      - >-
        keccak(jcs(merge(document, { facets: document.facets + [vectors.cellAAfterT2.appendedFacet] })))
        == vectors.cellAAfterT2.digest
