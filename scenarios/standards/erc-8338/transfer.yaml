title: A skill changes hands as an ERC-721 token, and its authority stays behind
steps:
  - id: skill
    use: erc-8338/mint

  - id: before
    call: SkillToken.balanceOf
    args: [$J1]

  - name: the holder owns it
    proves: 8338.erc721
    call: SkillToken.ownerOf
    args: [$skill.id]
    returns: $W

  - name: a stranger cannot move it
    proves: 8338.erc721
    call: SkillToken.transferFrom
    from: E
    args: [$W, $J1, $skill.id]
    reverts: ERC721InsufficientApproval

  - name: the holder approves the stranger
    proves: 8338.erc721
    send: SkillToken.approve
    args: [$E, $skill.id]
    emits:
      Approval: { owner: $W, approved: $E, tokenId: $skill.id }

  - name: now the stranger can
    proves: 8338.erc721
    send: SkillToken.transferFrom
    from: E
    args: [$W, $J1, $skill.id]
    emits:
      Transfer: { from: $W, to: $J1, tokenId: $skill.id }

  - name: the recipient owns it
    proves: 8338.erc721
    call: SkillToken.ownerOf
    args: [$skill.id]
    returns: $J1

  - name: the recipient's balance has grown by one
    proves: 8338.erc721
    call: SkillToken.balanceOf
    args: [$J1]
    returns: $before.result + 1

  - name: the approval is spent
    proves: 8338.erc721
    call: SkillToken.getApproved
    args: [$skill.id]
    returns: $ZERO_ADDRESS

  - name: the update authority has not moved
    proves: 8338.authority.transfer
    call: SkillToken.updateAuthorityOf
    args: [$skill.id]
    returns: $G
