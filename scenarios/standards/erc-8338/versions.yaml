title: Each update is the next version, and a URI is none
vars:
  md: $sha256(utf8('second document'))
  second: $sha256(utf8('second package'))
  third: $sha256(utf8('third package'))
steps:
  - id: skill
    use: erc-8338/mint

  - name: an update with a zero hash is refused
    proves: 8338.hash.nonzero
    each:
      mdHash: [$ZERO_HASH, $second]
      packageHash: [$md, $ZERO_HASH]
    call: SkillToken.updateSkill
    from: G
    args: [$skill.id, "$item[0]", "$item[1]"]
    reverts: "SkillToken: zero hash"

  - name: an update that keeps the package is refused
    proves: 8338.update.differs
    call: SkillToken.updateSkill
    from: G
    args: [$skill.id, $md, $skill.binding.packageHash]
    reverts: "SkillToken: packageHash must differ"

  - name: an update with two new hashes is logged
    proves: [8338.update.version, 8338.update.differs]
    send: SkillToken.updateSkill
    from: G
    args: [$skill.id, $md, $second]
    emits:
      SkillUpdated: { tokenId: $skill.id, mdHash: $md, packageHash: $second, version: 2 }

  - name: it is version 2
    proves: 8338.update.version
    call: SkillToken.skillOf
    args: [$skill.id]
    returns: { mdHash: $md, packageHash: $second, version: 2 }

  - name: the next update keeps the document
    proves: 8338.update.same-md
    send: SkillToken.updateSkill
    from: G
    args: [$skill.id, $md, $third]
    emits:
      SkillUpdated: { mdHash: $md, packageHash: $third, version: 3 }

  - name: a new URI is logged, and no version is
    proves: 8338.uri.transport
    send: SkillToken.setSkillURI
    from: G
    args: [$skill.id, ipfs://mirror]
    emits:
      SkillURIUpdated: { tokenId: $skill.id, packageURI: ipfs://mirror }
    expect: not events.any(e, e.event == 'SkillUpdated')

  - name: the new URI reads back
    proves: 8338.uri.transport
    call: SkillToken.skillURI
    args: [$skill.id]
    returns: ipfs://mirror

  - name: it is still version 3
    proves: [8338.uri.transport, 8338.update.same-md]
    call: SkillToken.skillOf
    args: [$skill.id]
    returns: { mdHash: $md, packageHash: $third, version: 3 }
