title: ERC-8436's published values
vars:
  vectors: $parse_json(fixtures['erc-8436.json'])
  ballots: $vectors.ballotDigests
  issues: $vectors.issueIds
steps:
  - name: a policy's id
    each: $vectors.policyIds
    call: ACDFPolicyRegistry.policyIdOf
    args: [$item.spec]
    returns: $item.policyId

  - name: a published policy is well formed
    each: $vectors.policyIds
    call: ACDFPolicyRegistry.registerPolicy
    args: [$item.spec]
    returns: $item.policyId

  # The vectors name a registry at an address that no deployment can have. The suite ties our registry to `sign`.
  - name: a ballot's digest
    each: $range(len(ballots))
    as: W
    sign:
      domain: $vectors.ballotDomain
      primaryType: Ballot
      types:
        Ballot:
          - { name: issueId, type: bytes32 }
          - { name: round, type: uint32 }
          - { name: body, type: uint32 }
          - { name: voter, type: address }
          - { name: approve, type: bool }
      message: $without(ballots[item], 'digest')
    expect: digest == ballots[item].digest

  - name: the issues' ids
    expect: issues.all(i, keccak(abi_encode('uint256,address,uint256', i.chainId, i.registry, i.counter)) == i.issueId)

  - name: a descriptor's hash
    expect: keccak(jcs(vectors.fogaCouncilDescriptor.document)) == vectors.fogaCouncilDescriptor.descriptorHash
