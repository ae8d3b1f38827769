title: The document of an ERC-8419 policy
params:
  bytes:
  rulesHash: $null      # of the projection that was registered with it
steps:
  - id: read
    name: it fits the schema of a policy
    proves: 8419.document.policy
    fits: erc-8419#policy
    json: $bytes

  - let:
      policy: $read.result
      branches: $descendants(policy.require, 'allOf') + descendants(policy.require, 'anyOf')

  - id: nodes
    name: each node of its tree is a rule, an allOf or an anyOf
    proves: 8419.document.policy
    fits: erc-8419#nodes
    of: $[policy.require] + flatten(branches.filter(it, type(it) == 'list'))

  - let:
      is_expressible: $not nodes.result.any(node, 'anyOf' in node or 'level' in node or 'anchors' in node)

  - when: "'onchain' in policy"
    proves: 8419.document.policy
    steps:
      - name: a projection that leaves a condition out says so
        expect: is_expressible or not get(policy.onchain, 'sufficient', true)

      - name: its rulesHash is that of its rules
        when: is_expressible and len(branches) == 1
        expect: >-
          keccak(abi_encode('(bytes32,uint8,address[])[]', branches[0].map(it, [it.schemeId, it.minLevel, it.issuers])))
          == policy.onchain.rulesHash

      - name: its rulesHash is the registry's
        skip: if(is_null(rulesHash), 'no rulesHash was given', null)
        expect: policy.onchain.rulesHash == rulesHash
