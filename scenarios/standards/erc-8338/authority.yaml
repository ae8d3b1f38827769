title: A skill changes only at its update authority's word
vars:
  hash: $sha256(utf8('next'))
steps:
  - id: skill
    use: erc-8338/mint

  - let:
      powers:
        update: $calldata('SkillToken.updateSkill', skill.id, hash, hash)
        set the URI: $calldata('SkillToken.setSkillURI', skill.id, 'ipfs://next')
        hand over: $calldata('SkillToken.setUpdateAuthority', skill.id, J3.address)
        freeze: $calldata('SkillToken.freezeSkill', skill.id)

  - send: SkillToken.approve
    args: [$J1, $skill.id]

  - send: SkillToken.setApprovalForAll
    args: [$J2, true]

  - each: $powers
    steps:
      - name: the authority may
        proves: 8338.update.authority
        call: { to: $world.SkillToken, data: $item }
        from: G
        returns: 0x

      - name: a stranger may not
        proves: 8338.update.authority
        call: { to: $world.SkillToken, data: $item }
        from: E
        reverts: &refused "SkillToken: not update authority"

      - name: the holder may not
        proves: 8338.update.authority
        call: { to: $world.SkillToken, data: $item }
        from: W
        reverts: *refused

      - name: the approved address may not
        proves: 8338.update.approval
        call: { to: $world.SkillToken, data: $item }
        from: J1
        reverts: *refused

      - name: the holder's operator may not
        proves: 8338.update.approval
        call: { to: $world.SkillToken, data: $item }
        from: J2
        reverts: *refused

  - name: the authority cannot hand over to nobody
    proves: 8338.authority.nonzero
    call: SkillToken.setUpdateAuthority
    from: G
    args: [$skill.id, $ZERO_ADDRESS]
    reverts: "SkillToken: zero authority"

  - name: it hands over to J3
    proves: 8338.authority.handover
    send: SkillToken.setUpdateAuthority
    from: G
    args: [$skill.id, $J3]
    emits:
      SkillUpdateAuthorityChanged: { tokenId: $skill.id, previousAuthority: $G, newAuthority: $J3 }

  - name: the old authority can no longer update
    proves: 8338.authority.handover
    call: { to: $world.SkillToken, data: $powers.update }
    from: G
    reverts: *refused

  - name: the new one can
    proves: 8338.authority.handover
    send: { to: $world.SkillToken, data: $powers.update }
    from: J3
    emits:
      SkillUpdated: { tokenId: $skill.id, version: 2 }
finally:
  - send: SkillToken.setApprovalForAll
    args: [$J2, false]
