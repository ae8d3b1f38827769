title: Freezing makes a version the last, and stops nothing else
vars:
  hash: $sha256(utf8('next'))
steps:
  - id: skill
    use: erc-8338/mint

  - name: before the freeze an update is possible
    proves: 8338.freeze.final
    call: &update
      to: $world.SkillToken
      data: $calldata('SkillToken.updateSkill', skill.id, hash, hash)
    from: G
    returns: 0x

  - name: the freeze is logged
    proves: 8338.freeze.final
    send: SkillToken.freezeSkill
    from: G
    args: [$skill.id]
    emits:
      SkillFrozen: { tokenId: $skill.id }

  - name: the skill reads as frozen
    proves: 8338.freeze.final
    call: SkillToken.isSkillFrozen
    args: [$skill.id]
    returns: true

  - name: the same update is refused
    proves: 8338.freeze.final
    call: *update
    from: G
    reverts: "SkillToken: frozen"

  - name: the URI can still change
    proves: 8338.freeze.scope
    send: SkillToken.setSkillURI
    from: G
    args: [$skill.id, ipfs://mirror]
    emits:
      SkillURIUpdated: { packageURI: ipfs://mirror }

  - name: the authority can still change
    proves: 8338.freeze.scope
    send: SkillToken.setUpdateAuthority
    from: G
    args: [$skill.id, $J1]
    emits:
      SkillUpdateAuthorityChanged: { newAuthority: $J1 }

  - name: the new authority cannot update either
    proves: 8338.freeze.final
    call: *update
    from: J1
    reverts: "SkillToken: frozen"
