title: Only a well-formed answer from the identity registry names an owner
requires: [reference]
steps:
  - id: alice
    use: new-role

  - id: identities
    deploy: ScriptedContract

  - let:
      answer: $word(alice.role.address)

  - each: [ownerOf(uint256), getAgentWallet(uint256)]
    send: ScriptedContract.script
    at: $identities
    args: [$selector(item), $answer]

  - name: on a well-formed answer the anchor binds
    proves: 8434.state.garbled
    send: AIDRegistry.bind
    from: alice.role
    args: [$identities, 7]

  - each:
      a byte short: $calldata('ScriptedContract.script', selector('ownerOf(uint256)'), slice(answer, 0, 31))
      too wide: $calldata('ScriptedContract.script', selector('ownerOf(uint256)'), bytes(0x01, slice(answer, 1, 32)))
      in a revert: $calldata('ScriptedContract.scriptRevert', selector('ownerOf(uint256)'), answer)
    steps:
      - send: { to: $identities, data: $item }

      - name: on a garbled one it is STALE
        proves: 8434.state.garbled
        call: AIDRegistry.state
        args: [$alice.role]
        returns: STALE
