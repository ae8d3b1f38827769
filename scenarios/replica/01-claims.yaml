title: The node owns what it claims, and is the cell that its configuration describes
needs: [00-node]
steps:
  - id: surroundings
    invoke: world_describe

  - name: a contract that the node names has code
    proves: node.read.world
    each: $surroundings.result.contracts
    read: code
    of: $item
    expect: len(result) > 0

  - name: its agent is the one that its anchor is bound to
    proves: node.read.status
    call: AIDRegistry.bindingOf
    args: [$cell.account]
    expect: result.agentId == cell.agentId

  - name: it holds every skill that it offers
    proves: node.read.skill
    when: len(cell.skills.offered) > 0
    expect: cell.skills.offered.all(name, name in holdings.map(s, s.name))

  - when: len(holdings) > 0
    steps:
      - name: the cell owns the skill's token
        proves: node.read.skill
        each: $holdings
        call: SkillToken.ownerOf
        args: [$item.tokenId]
        returns: $cell.account

  - name: the public may not make the cell act
    proves: node.permission.visibility
    invoke: aid_heartbeat
    expect: gate == 'permission'

  - name: the node is the configured cell
    proves: node.read.status
    requires: config
    expect:
      - "['account', 'owner', 'operator', 'guardian'].all(role, cell[role] == node.config.identity[role])"
      - cell.name == node.config.name and sort(cell.skills.offered) == sort(node.config.skills.offered)

  - name: the policy that it publishes is the configured one
    proves: node.read.spec
    requires: config
    expect: policy.budget == node.config.policy.budget and policy.tenders == node.config.policy.tenders
