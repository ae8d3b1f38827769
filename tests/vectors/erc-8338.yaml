title: The ERC-8338 vectors
vars:
  vectors: $parse_json(fixtures['erc-8338.json'])
  first: $vectors.published['public-v1']
  second: $vectors.published['update-v2-companion-only']
  small: $vectors.derived.twoFilePackage
steps:
  - id: skill
    use: erc-8338/mint
    with: { mdHash: $first.mdHash, packageHash: $first.packageHash }

  - send: SkillToken.updateSkill
    from: G
    args: [$skill.id, $second.mdHash, $second.packageHash]

  - name: the companion-only update is version 2
    call: SkillToken.skillOf
    args: [$skill.id]
    returns: { mdHash: $first.mdHash, packageHash: $second.packageHash, version: $second.version }

  - name: the two-file package verifies in both forms
    each: [filesKeyOmitted, filesKeyEmptyAsFoga]
    skill:
      verify: { root: "$small[item].root", files: $small.files }
      against: { mdHash: $small.mdHash, packageHash: "$small[item].packageHash", version: 1 }
    expect: valid
