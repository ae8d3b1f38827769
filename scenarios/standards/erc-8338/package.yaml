title: What a token pins is enough to verify every byte of its package
steps:
  - id: v1
    skill: { pack: finch-extract-verify }

  - id: skill
    use: erc-8338/mint
    with: { mdHash: $v1.mdHash, packageHash: $v1.packageHash }

  - id: first
    call: SkillToken.skillOf
    args: [$skill.id]

  - name: the token's hashes are those of the root and the primary document
    proves: [8338.package.root, 8338.package.md]
    expect:
      - first.result.packageHash == sha256(v1.root)
      - first.result.mdHash == sha256(utf8(v1.files['SKILL.md']))

  - name: the package verifies against the token
    proves: [8338.package.root, 8338.package.paths, 8338.package.manifest, 8338.package.leaves]
    skill: { verify: $v1, against: $first.result }
    expect: valid

  - name: a root with a byte added does not
    proves: 8338.package.root
    skill:
      verify: { root: "$bytes(v1.root, 0x00)", files: $v1.files }
      against: $first.result
    expect: rule == 'root'

  - name: another mdHash does not
    proves: 8338.package.md
    skill:
      verify: $v1
      against: { mdHash: $v1.packageHash, packageHash: $v1.packageHash, version: 1 }
    expect: rule == 'md'

  - name: a file with a byte added does not
    proves: 8338.package.leaves
    skill:
      verify: $v1
      against: $first.result
      edit:
        fields.json: $concat(v1.files['fields.json'], ' ')
    expect: rule == 'leaves'

  - each:
      a path that climbs out: { ../notes.txt: notes }
      an absolute path: { /notes.txt: notes }
      an empty segment: { docs//notes.txt: notes }
      a backslash: { 'docs\notes.txt': notes }
    steps:
      - id: crooked
        skill: { pack: finch-extract-verify, edit: $item, check: false }

      - name: a package with a bad path is refused
        proves: 8338.package.paths
        skill:
          verify: $crooked
          against: { mdHash: $crooked.mdHash, packageHash: $crooked.packageHash, version: 1 }
        expect: rule == 'paths'

  - id: vague
    skill:
      pack: finch-extract-verify
      check: false
      edit:
        manifest.json: $json(without(v1.manifest, 'summary'))

  - name: a manifest with no summary is refused
    proves: 8338.package.manifest
    skill:
      verify: $vague
      against: { mdHash: $vague.mdHash, packageHash: $vague.packageHash, version: 1 }
    expect: rule == 'manifest'

  - id: v2
    skill:
      pack: finch-extract-verify
      edit: { docs/notes.txt: notes }
      prev: $v1.packageHash

  - send: SkillToken.updateSkill
    from: G
    args: [$skill.id, $v2.mdHash, $v2.packageHash]

  - id: history
    logs: SkillToken.SkillUpdated
    where: { tokenId: $skill.id }

  - id: second
    call: SkillToken.skillOf
    args: [$skill.id]

  - name: version 2 links to the version that the logs put before it
    proves: [8338.package.prev, 8338.update.same-md]
    skill:
      verify: $v2
      against: $second.result
      prev: $history.result.one(e, e.version == 1).packageHash
    expect: [valid, v2.mdHash == v1.mdHash]

  - name: it links to no other
    proves: 8338.package.prev
    skill: { verify: $v2, against: $second.result, prev: $vague.packageHash }
    expect: rule == 'prev'

  - name: it cannot pass for a first version
    proves: 8338.package.prev
    skill:
      verify: $v2
      against: { mdHash: $v2.mdHash, packageHash: $v2.packageHash, version: 1 }
    expect: rule == 'prev'
