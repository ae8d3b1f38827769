title: A skill token says what it is, and knows only the skills it minted
steps:
  - name: it declares the interface
    proves: 8338.erc165
    each: { ERC-165: 0x01ffc9a7, ERC-721: 0x80ac58cd, ISkillToken: 0x734553a6 }
    call: SkillToken.supportsInterface
    args: [$item]
    returns: true

  - name: it does not declare the invalid id
    proves: 8338.erc165
    call: SkillToken.supportsInterface
    args: [0xffffffff]
    returns: false

  - id: skill
    use: erc-8338/mint

  - each: [skillOf, skillURI, updateAuthorityOf, isSkillFrozen]
    steps:
      - let:
          view: $selector(concat(item, '(uint256)'))

      - name: the view answers for a minted id
        proves: 8338.views.nonexistent
        call: { to: $world.SkillToken, data: "$bytes(view, word(skill.id))" }
        expect: len(result) >= 32

      - name: the view refuses an unminted id
        proves: 8338.views.nonexistent
        call: { to: $world.SkillToken, data: "$bytes(view, word(MAX_UINT))" }
        reverts: "SkillToken: nonexistent token"
