title: An adapter says no to what is not its anchor, and never reverts
vars:
  views: [exists, controllerOf, backed, anchorHint]
  hash: $sha256(utf8('content'))
  # A token that answers as a funded tender and as a skill would.
  replies:
    ownerOf(uint256): $word(W.address)
    skillOf(uint256): $bytes(hash, hash, word(1))
    taskOf(uint256): $bytes(hash, hash, word(1))
    isTenderCancelled(uint256): $word(0)
    escrowBalanceOf(uint256): $word(1000)
    tenderTermsOf(uint256): $abi_encode('TenderTerms', [ZERO_ADDRESS, 1000, 0, 0, 0, 0, 0, 60])
steps:
  - id: mimic
    deploy: ScriptedContract

  - each: $replies
    send: ScriptedContract.script
    at: $mimic
    args: [$selector(key), $item]

  - each:
      no code as a skill: { adapter: $world.SkillAdapter, target: $E.address, id: 1 }
      no code as a task: { adapter: $world.TaskAdapter, target: $E.address, id: 1 }
      an undeclared skill: { adapter: $world.SkillAdapter, target: $mimic.address, id: 1 }
      an undeclared task: { adapter: $world.TaskAdapter, target: $mimic.address, id: 1 }
      an unminted skill: { adapter: $world.SkillAdapter, target: $world.SkillToken, id: $MAX_UINT }
      an unminted task: { adapter: $world.TaskAdapter, target: $world.TaskToken, id: $MAX_UINT }
      zero as an agent: { adapter: $world.AgentAdapter, target: $ZERO_ADDRESS, id: 0 }
      zero as a registry: { adapter: $world.RegistryAdapter, target: $ZERO_ADDRESS, id: 1 }
      a registry with id 0: { adapter: $world.RegistryAdapter, target: $E.address, id: 0 }
    steps:
      - let:
          anchor: $item

      - name: the answer is zero
        proves: 8444.adapter.total
        each: $views
        call:
          to: $anchor.adapter
          data: $bytes(selector(concat(item, '(address,uint256)')), word(anchor.target), word(anchor.id))
        returns: $ZERO_HASH

  - send: ScriptedContract.script
    at: $mimic
    args: [$selector('supportsInterface(bytes4)'), $word(1)]

  - name: once it declares the interface, the same token is backed
    proves: 8444.adapter.total
    each: { as a skill: $world.SkillAdapter, as a task: $world.TaskAdapter }
    call: IARDKindAdapter.backed
    at: $item
    args: [$mimic, 1]
    returns: true

  - each:
      skillOf(uint256): $world.SkillAdapter
      isTenderCancelled(uint256): $world.TaskAdapter
      escrowBalanceOf(uint256): $world.TaskAdapter
      tenderTermsOf(uint256): $world.TaskAdapter
    steps:
      - send: ScriptedContract.script
        at: $mimic
        args: [$selector(key), 0x]

      - name: while one of its views reverts, it is not
        proves: 8444.adapter.total
        call: IARDKindAdapter.backed
        at: $item
        args: [$mimic, 1]
        returns: false

      - send: ScriptedContract.script
        at: $mimic
        args: [$selector(key), "$replies[key]"]
