title: A document on chain always hashes to mdHash, and stays
vars:
  first: $bytes(utf8('First'), 0x0d0a)
  second: $utf8(repeat('A document that fills several storage words. ', 4))
  packages: $range(3).map(n, sha256(word(n)))
steps:
  - id: extension
    call: SkillToken.supportsInterface
    args: [0x7050dd2c]

  - id: skill
    use: erc-8338/mint
    with: { mdHash: $sha256(first) }

  - name: a contract that does not declare the extension does not have it
    proves: 8338.doc.erc165
    when: not extension.result
    call: SkillToken.hasOnchainSkillDocument
    args: [$skill.id]
    reverts: { data: 0x }

  - when: extension.result
    steps:
      - name: a new skill has no document
        proves: [8338.doc.erc165, 8338.doc.absent]
        call: SkillToken.hasOnchainSkillDocument
        args: [$skill.id]
        returns: false

      - name: an unminted id gets no answer
        proves: 8338.doc.nonexistent
        call: SkillToken.hasOnchainSkillDocument
        args: [$MAX_UINT]
        reverts: "SkillToken: nonexistent token"

      - name: an absent document cannot be read
        proves: 8338.doc.absent
        call: SkillToken.skillDocument
        args: [$skill.id]
        reverts: "SkillToken: no on-chain document"

      - name: other bytes cannot be published
        proves: 8338.doc.hash
        call: SkillToken.publishSkillDocument
        from: G
        args: [$skill.id, "$bytes(first, 0x0a)"]
        reverts: "SkillToken: doc != mdHash"

      - name: the right bytes can
        proves: [8338.doc.hash, 8338.doc.publish]
        send: SkillToken.publishSkillDocument
        from: G
        args: [$skill.id, $first]
        emits:
          SkillDocumentPublished: { tokenId: $skill.id, mdHash: $sha256(first) }

      - name: they read back exactly
        proves: 8338.doc.publish
        call: SkillToken.skillDocument
        args: [$skill.id]
        returns: $first

      - name: publishing was no new version
        proves: 8338.doc.publish
        call: SkillToken.skillOf
        args: [$skill.id]
        returns: $skill.binding

      - name: a plain update cannot leave the document behind
        proves: 8338.doc.guard
        call: SkillToken.updateSkill
        from: G
        args: [$skill.id, $sha256(second), "$packages[0]"]
        reverts: "SkillToken: use updateSkillWithDocument"

      - name: a plain update that keeps mdHash is fine
        proves: 8338.doc.guard
        send: SkillToken.updateSkill
        from: G
        args: [$skill.id, $sha256(first), "$packages[0]"]
        emits:
          SkillUpdated: { version: 2 }

      - name: the holder cannot update with a document
        proves: 8338.update.authority
        call: SkillToken.updateSkillWithDocument
        args: [$skill.id, $second, "$packages[1]"]
        reverts: "SkillToken: not update authority"

      - name: an update with a document needs a new package
        proves: 8338.update.differs
        call: SkillToken.updateSkillWithDocument
        from: G
        args: [$skill.id, $second, "$packages[0]"]
        reverts: "SkillToken: packageHash must differ"

      - name: an update with a document needs a package hash
        proves: 8338.hash.nonzero
        call: SkillToken.updateSkillWithDocument
        from: G
        args: [$skill.id, $second, $ZERO_HASH]
        reverts: "SkillToken: zero hash"

      - name: the authority updates with a document
        proves: 8338.doc.atomic
        send: SkillToken.updateSkillWithDocument
        from: G
        args: [$skill.id, $second, "$packages[1]"]
        emits:
          SkillUpdated: { mdHash: $sha256(second), packageHash: "$packages[1]", version: 3 }
          SkillDocumentPublished: { mdHash: $sha256(second) }

      - name: hashes and version moved with it
        proves: 8338.doc.atomic
        call: SkillToken.skillOf
        args: [$skill.id]
        returns: { mdHash: $sha256(second), packageHash: "$packages[1]", version: 3 }

      - send: SkillToken.freezeSkill
        from: G
        args: [$skill.id]

      - send: SkillToken.transferFrom
        args: [$W, $J1, $skill.id]

      - name: a frozen skill takes no update with a document
        proves: 8338.freeze.final
        call: SkillToken.updateSkillWithDocument
        from: G
        args: [$skill.id, $first, "$packages[2]"]
        reverts: "SkillToken: frozen"

      - name: after updates, a freeze and a transfer there is still a document
        proves: 8338.doc.permanent
        call: SkillToken.hasOnchainSkillDocument
        args: [$skill.id]
        returns: true

      - name: it is the latest one
        proves: [8338.doc.permanent, 8338.doc.atomic]
        call: SkillToken.skillDocument
        args: [$skill.id]
        returns: $second
