title: What the node says of its world, its cell and its skills is what the chain says
needs: [00-node]
steps:
  - id: surroundings
    invoke: world_describe

  - name: the node is on this chain, and uses this world's contracts
    proves: node.read.world
    requires: chain
    expect:
      - surroundings.result.chainId == run.chainId
      - >-
        ['8414/TaskToken', '8414/HashlockVerifier', '8338/SkillToken', '8434/AIDRegistry', '8468/ASFBindingRegistry']
        .all(name, surroundings.result.contracts[name] == world[name])

  - name: a contract that it names has code
    proves: node.read.world
    each: $surroundings.result.contracts
    read: code
    of: $item
    expect: len(result) > 0

  - name: its owner is the account's
    proves: node.read.status
    call: FogaCellAccount.owner
    at: $cell.account
    returns: $cell.owner

  - name: its operator is the account's
    proves: node.read.status
    call: FogaCellAccount.operator
    at: $cell.account
    returns: $cell.operator

  - id: anchor
    name: its liveness is the anchor's
    proves: node.read.status
    call: AIDRegistry.state
    args: [$cell.account]
    expect: str(result) == cell.liveness.one(l, l.registry == world.AIDRegistry).state

  - name: its agent is the one that the anchor is bound to
    proves: node.read.status
    call: AIDRegistry.bindingOf
    args: [$cell.account]
    expect: result.agentId == cell.agentId

  - id: standing
    name: its safety verdict is the account's
    proves: node.read.status
    call: FogaCellAccount.status
    at: $cell.account
    expect:
      - str(result.verdict) == cell.safety.verdict
      - result.reasons.map(r, str(r)) == cell.safety.reasons and result.restrictions == cell.safety.restrictions

  - id: presented
    call: FogaCellAccount.presentedBindings
    at: $cell.account

  - name: it reports the bindings that the account presents
    proves: node.read.identity
    invoke: safety_status
    expect: result.bindings.map(b, b.bindingId) == presented.result and result.verdict == str(standing.result.verdict)

  - name: it resolves its own address as the registries do
    proves: node.read.identity
    invoke: identity_resolve
    input: { address: $cell.account }
    expect:
      - result.liveness.one(l, l.registry == world.AIDRegistry).state == str(anchor.result)
      - result.isContract and result.agent.agentId == cell.agentId and result.safety.bindings == presented.result

  - id: nobody
    random: role

  - name: it knows nothing of a new address
    proves: node.read.identity
    invoke: identity_resolve
    input: { address: $nobody.address }
    expect: not result.isContract and is_null(result.agent) and is_null(result.record) and is_null(result.safety)

  - id: binding
    call: ASFBindingRegistry.bindingOf
    args: ["$presented.result[0]"]

  - name: the specification that it serves is the one that the cell has adopted
    proves: node.read.spec
    invoke: spec_read
    input: { name: foga-cell-v1 }
    expect: keccak(jcs(parse_json(result.text))) == binding.result.contentHash

  - name: it holds every skill that it offers
    proves: node.read.skill
    when: len(cell.skills.offered) > 0
    expect: cell.skills.offered.all(name, name in holdings.map(s, s.name))

  - proves: node.read.skill
    when: len(holdings) > 0
    steps:
      - name: a skill's hashes and version are its token's
        each: $holdings
        call: SkillToken.skillOf
        args: [$item.tokenId]
        returns: { mdHash: $item.mdHash, packageHash: $item.packageHash, version: $item.version }

      - name: the cell owns the skill's token
        each: $holdings
        call: SkillToken.ownerOf
        args: [$item.tokenId]
        returns: $cell.account

  - requires: config
    steps:
      - name: the node is the configured cell
        proves: node.read.status
        expect:
          - "['account', 'owner', 'operator', 'guardian'].all(role, cell[role] == node.config.identity[role])"
          - cell.name == node.config.name and sort(cell.skills.offered) == sort(node.config.skills.offered)

      - name: the policy that it publishes is the configured one
        proves: node.read.spec
        expect: policy.budget == node.config.policy.budget and policy.tenders == node.config.policy.tenders
