title: The reads agree with the chain
needs: [00-node]
steps:
  - id: described_world
    name: the node describes this chain and these contracts
    proves: node.read.world
    requires: chain
    invoke: world_describe
    expect:
      - result.chainId == run.chainId
      - keys(result.contracts).filter(k, k in world).all(k, result.contracts[k] == world[k])
      - result.contracts['8414/TaskToken'] == world.TaskToken

  - name: each of them has code
    proves: node.read.world
    each: { tasks: 8414/TaskToken, skills: 8338/SkillToken, anchors: 8434/AIDRegistry, agents: identity8004 }
    read: code
    of: $described_world.result.contracts[item]
    expect: len(result) > 0

  - name: the status names the account's role
    proves: node.read.status
    each: { owner: owner(), operator: operator(), guardian: guardian() }
    call: { to: $cell.account, data: $selector(item) }
    expect: result == word(address(cell[key]))

  - name: and its anchor's state
    proves: node.read.status
    call: AIDRegistry.state
    args: [$cell.account]
    returns: $cell.liveness[0].state

  - id: verdict
    name: and its verdict
    proves: node.read.status
    call: FogaCellAccount.status
    at: $cell.account
    returns: $cell.safety

  - name: the public sees neither budget nor open work
    proves: node.read.status-private
    expect: is_null(cell.budget) and is_null(cell.open)

  - name: nor does a caller with a key
    proves: node.read.status-private
    invoke: cell_status
    as: agent
    expect: is_null(result.budget) and is_null(result.open)

  - name: the operator sees both
    proves: node.read.status-private
    invoke: cell_status
    as: chief
    expect: type(result.budget) == 'map' and type(result.open.jobs) == 'list'

  - id: tender
    use: node/tender

  - id: binding
    call: TaskToken.taskOf
    args: [$tender.id]

  - name: a tender is shown as it was minted
    proves: node.read.tender
    invoke: tender_inspect
    input: { tokenId: $tender.id }
    expect:
      - result.tokenId == tender.id and result.demander == W.address and result.asset == ZERO_ADDRESS
      - result.rewardWei == tender.reward and result.escrowWei == tender.reward
      - result.submitBy == tender.submitBy and result.settleBy == tender.settleBy
      - result.maxCompletions == 1 and result.completions == 0 and result.submissions == [] and not result.cancelled
      - result.acceptanceAuthority == world.HashlockVerifier
      - result.taskHash == binding.result.taskHash and result.tdHash == binding.result.tdHash and result.version == 1
      - jcs(result.task) == jcs(tender.task)

  - id: linked
    requires: own-node
    use: node/tender
    with: { uri: $node.trap }

  - name: a task behind a URL is not read
    proves: node.read.tender-nofetch
    invoke: tender_inspect
    input: { tokenId: $linked.id }
    expect: is_null(result.task) and result.taskURI == node.trap

  - name: and the URL was never asked for
    proves: node.read.tender-nofetch
    requires: own-node
    node: status
    expect: trapped == 0

  - id: withdrawn
    use: node/tender

  - send: TaskToken.cancelTask
    args: [$withdrawn.id]

  - http: { path: /healthz }

  - name: the listing has the open tender but not the cancelled one, highest id first
    proves: node.read.tender-list
    invoke: tender_list
    expect:
      - tender.id in result.tenders.map(t, t.tokenId) and withdrawn.id not in result.tenders.map(t, t.tokenId)
      - result.tenders.map(t, 0 - int(t.tokenId)) == sort(result.tenders.map(t, 0 - int(t.tokenId)))

  - name: closed tenders are listed on request
    proves: node.read.tender-list
    invoke: tender_list
    input: { includeClosed: true }
    expect: result.tenders.one(t, t.tokenId == withdrawn.id).cancelled

  - name: the limit is kept
    proves: node.read.tender-list
    invoke: tender_list
    input: { includeClosed: true, limit: 1 }
    expect: len(result.tenders) == 1

  - id: held
    invoke: skill_list

  - each: "$if(len(held.result.skills) == 0, ['none'], held.result.skills)"
    skip: if(len(held.result.skills) == 0, 'needs a cell that holds a skill', null)
    steps:
      - name: a listed skill has its token's hashes
        proves: node.read.skill
        call: SkillToken.skillOf
        args: [$item.tokenId]
        returns: { mdHash: $item.mdHash, packageHash: $item.packageHash, version: $item.version }

      - name: and its owner
        proves: node.read.skill
        call: SkillToken.ownerOf
        args: [$item.tokenId]
        returns: $item.owner

      - name: inspecting it gives the same
        proves: node.read.skill
        invoke: skill_inspect
        input: { tokenId: $item.tokenId }
        expect: result == item

  - id: anchored
    call: AIDRegistry.bindingOf
    args: [$cell.account]

  - id: presented
    call: FogaCellAccount.presentedBindings
    at: $cell.account

  - name: the cell resolves to its agent, its record and its bindings
    proves: node.read.identity
    invoke: identity_resolve
    input: { address: $cell.account }
    expect:
      - result.isContract and result.agent.agentId == anchored.result.agentId and result.agent.owner == cell.account
      - result.record.backed and result.safety.bindings == presented.result

  - id: nobody
    random: role

  - name: a fresh address resolves to nothing
    proves: node.read.identity
    invoke: identity_resolve
    input: { address: $nobody.address }
    expect:
      - is_null(result.agent) and is_null(result.record) and is_null(result.safety)
      - not result.isContract and result.liveness[0].state == 'DORMANT'

  - id: adopted
    call: ASFBindingRegistry.bindingOf
    args: ["$presented.result[0]"]

  - name: the safety status has the binding's state
    proves: node.read.identity
    invoke: safety_status
    expect:
      - result.verdict == verdict.result.verdict
      - result.bindings[0].bindingId == presented.result[0] and result.bindings[0].state == adopted.result.state

  - id: own_scheme
    use: node/scheme

  - id: attested
    use: node/attest
    with: { account: $nobody.address, scheme: $own_scheme.id, level: 2 }

  - http: { path: /healthz }

  - name: a check of standing gives the attested level
    proves: node.read.identity
    each: [2, 3]
    invoke: kya_check
    input: { address: $nobody.address, schemeId: $own_scheme.id, issuers: [$W.address], minLevel: $item }
    expect: result.level == 2 and result.expiresAt == attested.expiresAt and result.meets == (item == 2)

  - name: the served specification is the adopted one
    proves: node.read.spec
    invoke: spec_read
    input: { name: foga-cell-v1 }
    expect: keccak(jcs(parse_json(result.text))) == adopted.result.contentHash
