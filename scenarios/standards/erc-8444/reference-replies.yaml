title: Only a well-formed answer counts with an adapter
requires: [reference]
vars:
  holder: $word(W.address)
  ownerOf: $selector('ownerOf(uint256)')
  documentURI: $selector('AIDRegistry.documentURI')
  # The head of an answer to documentURI: where the URI starts, and the digest.
  digest: $keccak(utf8('document'))
  head: $bytes(word(64), digest)
steps:
  - id: mimic
    deploy: ScriptedContract

  - send: ScriptedContract.script
    at: $mimic
    args: [$selector('supportsInterface(bytes4)'), $word(1)]

  - each:
      well formed: $calldata('ScriptedContract.script', ownerOf, holder)
      a byte short: $calldata('ScriptedContract.script', ownerOf, slice(holder, 0, 31))
      too wide: $calldata('ScriptedContract.script', ownerOf, bytes(0x01, slice(holder, 1, 32)))
      in a revert: $calldata('ScriptedContract.scriptRevert', ownerOf, holder)
    steps:
      - send: { to: $mimic, data: $item }

      - let:
          controller: $if(key == 'well formed', W.address, ZERO_ADDRESS)

      - name: a token has a controller only if its owner is well formed
        proves: 8444.adapter.garbled
        each: { skill: $world.SkillAdapter, task: $world.TaskAdapter }
        call: IARDKindAdapter.controllerOf
        at: $item
        args: [$mimic, 1]
        returns: $controller

  - id: adapter
    deploy: AgentAdapter
    args: [$mimic]

  - each:
      well formed: $calldata('ScriptedContract.script', documentURI, bytes(head, word(0)))
      a byte short: $calldata('ScriptedContract.script', documentURI, slice(head, 0, 63))
      in a revert: $calldata('ScriptedContract.scriptRevert', documentURI, head)
    steps:
      - send: { to: $mimic, data: $item }

      - name: an agent has a hint only if its digest is well formed
        proves: 8444.adapter.garbled
        call: AgentAdapter.anchorHint
        at: $adapter
        args: [$W, 0]
        returns: $if(key == 'well formed', digest, ZERO_HASH)
