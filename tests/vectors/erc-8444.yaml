title: The ERC-8444 vectors
vars:
  vectors: $parse_json(fixtures['erc-8444.json'])
  claim: $vectors.domainClaim
steps:
  - name: the adapter has the vector's kind id
    each:
      skill: $world.SkillAdapter
      task: $world.TaskAdapter
      agent: $world.AgentAdapter
      registry: $world.RegistryAdapter
    call: IARDKindAdapter.kind
    at: $item
    returns: $vectors.kindIds[key]

  - each: $range(len(vectors.recordIds))
    steps:
      - let:
          anchor: $vectors.recordIds[item]
          encoded: $bytes(word(address(anchor.target)), word(int(anchor.id)))

      - name: the record id differs from the vector's only by the chain id
        call: ARDOnchainRegistry.recordIdOf
        args: [$anchor.target, $anchor.id]
        returns: $keccak(bytes(word(run.chainId), encoded))
        expect: keccak(bytes(word(anchor.chainId), encoded)) == anchor.recordId

  - name: the registry gives the vector's domain hash
    call: ARDOnchainRegistry.domainHashOf
    args: [$claim.domain]
    returns: $claim.domainHash

  - name: the registry has the vector's type hash
    call: ARDOnchainRegistry.DOMAIN_CLAIM_TYPEHASH
    returns: $claim.typeHash

  - id: domains
    each:
      published: { chainId: $claim.chainId, registry: $claim.registry }
      ours: { chainId: $run.chainId, registry: $world.ARDOnchainRegistry }
    use: domain-separator
    with: { name: ARD Onchain Registry, chainId: $item.chainId, registry: $item.registry }

  - name: the registry's domain differs from the vector's only in chain and address
    call: ARDOnchainRegistry.DOMAIN_SEPARATOR
    returns: $domains.ours.separator
    expect: domains.published.separator == claim.domainSeparator

  - name: the published descriptor has its published hash
    expect: sha256(jcs(vectors.descriptor.contentMembers)) == vectors.descriptor.descriptorHash
