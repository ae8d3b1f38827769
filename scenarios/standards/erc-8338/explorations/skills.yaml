title: A skill follows its update authority alone, whoever holds it
vars:
  actors: [$W, $G, $E, $J1]
  documents: ["$utf8('first document')", "$utf8('second document')"]
  hashes: $documents.map(document, sha256(document))
  operators: []
steps:
  - id: extension
    call: SkillToken.supportsInterface
    args: [0x7050dd2c]

  - id: token
    deploy: FickleToken

  - id: minted
    each: { apart: $G, together: $W }
    use: erc-8338/mint
    with: { authority: $item.address }

  - let:
      new: { holder: $W, approved: $ZERO_ADDRESS, uri: ipfs://first, frozen: false, document: null }
      skills:
        - "$merge(new, { id: minted.apart.id, binding: minted.apart.binding, authority: G })"
        - "$merge(new, { id: minted.together.id, binding: minted.together.binding, authority: W })"
actions:
  - name: update
    weight: 2
    draw:
      n: &any-skill [0, 1]
      who: &mostly-the-authority ["$skills[n].authority", "$skills[n].authority", "$skills[n].holder", $G, $E]
      md: ["$hashes[0]", "$hashes[1]", "$skills[n].binding.mdHash", $ZERO_HASH]
      package: &packages
        - $sha256(skills[n].binding.packageHash)
        - $keccak(skills[n].binding.packageHash)
        - $skills[n].binding.packageHash
        - $ZERO_HASH
    steps:
      - let:
          skill: $skills[n]
          next: { mdHash: $md, packageHash: $package, version: $skill.binding.version + 1 }

      - id: sent
        name: an update is logged
        proves: 8338.update.version
        send: SkillToken.updateSkill
        from: who
        args: [$skill.id, $md, $package]
        may_revert: true
        emits:
          SkillUpdated: { tokenId: $skill.id, mdHash: $md, packageHash: $package, version: $next.version }

      - when: sent.success
        steps:
          - &only-the-authority
            name: only the update authority got through
            proves: 8338.update.authority
            expect: who.address == skill.authority.address

          - &not-frozen
            name: the skill was not frozen
            proves: 8338.freeze.final
            expect: not skill.frozen

          - &another-package
            name: the package is another one
            proves: [8338.update.differs, 8338.hash.nonzero]
            expect: [package != skill.binding.packageHash, package != ZERO_HASH, next.mdHash != ZERO_HASH]

          - name: a stored document keeps its hash
            proves: 8338.doc.guard
            expect: is_null(skill.document) or md == skill.binding.mdHash

          - let:
              skills: $put(skills, n, 'binding', next)

  - name: update with a document
    when: extension.result
    draw: { n: *any-skill, who: *mostly-the-authority, document: $documents, package: *packages }
    steps:
      - let:
          skill: $skills[n]
          next: { mdHash: $sha256(document), packageHash: $package, version: $skill.binding.version + 1 }

      - id: sent
        send: SkillToken.updateSkillWithDocument
        from: who
        args: [$skill.id, $document, $package]
        may_revert: true

      - when: sent.success
        steps:
          - *only-the-authority
          - *not-frozen
          - *another-package
          - let:
              skills: "$put(skills, n, merge(skill, { binding: next, document: document }))"

  - name: publish the document
    when: extension.result
    draw: { n: *any-skill, who: *mostly-the-authority, document: $documents }
    steps:
      - id: sent
        name: only the document that the binding names is taken
        proves: 8338.doc.hash
        send: SkillToken.publishSkillDocument
        from: who
        args: ["$skills[n].id", $document]
        may_revert: true
        expect: not success or sha256(document) == skills[n].binding.mdHash

      - when: sent.success
        let:
          skills: $put(skills, n, 'document', document)

  - name: set the URI
    draw: { n: *any-skill, who: *mostly-the-authority, uri: [ipfs://first, ipfs://second] }
    steps:
      - id: sent
        name: the update authority and nobody else sets the URI, frozen or not
        proves: [8338.update.authority, 8338.freeze.scope]
        send: SkillToken.setSkillURI
        from: who
        args: ["$skills[n].id", $uri]
        may_revert: true
        expect: if(who.address == skills[n].authority.address, success or uri == skills[n].uri, not success)

      - when: sent.success
        let:
          skills: $put(skills, n, 'uri', uri)

  - name: hand over
    draw: { n: *any-skill, who: *mostly-the-authority, heir: $actors }
    steps:
      - id: sent
        name: the update authority and nobody else hands over, frozen or not
        proves: [8338.authority.handover, 8338.freeze.scope]
        send: SkillToken.setUpdateAuthority
        from: who
        args: ["$skills[n].id", $heir]
        may_revert: true
        expect: if(who.address == skills[n].authority.address, success or heir.address == who.address, not success)

      - when: sent.success
        let:
          skills: $put(skills, n, 'authority', heir)

  - name: freeze
    draw: { n: *any-skill, who: $actors }
    steps:
      - id: sent
        name: the update authority and nobody else freezes
        proves: 8338.update.authority
        send: SkillToken.freezeSkill
        from: who
        args: ["$skills[n].id"]
        may_revert: true
        expect: if(who.address == skills[n].authority.address, success or skills[n].frozen, not success)

      - when: sent.success
        let:
          skills: $put(skills, n, 'frozen', true)

  - name: approve
    draw: { n: *any-skill, who: &mostly-the-holder ["$skills[n].holder", $W, $G, $E, $J1], agent: $actors }
    steps:
      - id: sent
        name: only the holder and its operators approve
        proves: 8338.erc721.approval
        send: SkillToken.approve
        from: who
        args: [$agent, "$skills[n].id"]
        may_revert: true
        expect: not success or who.address == skills[n].holder.address or concat(skills[n].holder.role, who.role) in operators

      - when: sent.success
        let:
          skills: $put(skills, n, 'approved', agent.address)

  - name: name or dismiss an operator
    draw: { who: $actors, agent: $actors, allowed: [true, false] }
    steps:
      - id: sent
        send: SkillToken.setApprovalForAll
        from: who
        args: [$agent, $allowed]
        may_revert: true

      - when: sent.success
        let:
          pair: $concat(who.role, agent.role)
          operators: $operators.filter(other, other != pair) + if(allowed, [pair], [])

  - name: transfer
    weight: 2
    draw: { n: *any-skill, who: *mostly-the-holder, buyer: $actors }
    steps:
      - let:
          skill: $skills[n]
          entitled: $who.address in [skill.holder.address, skill.approved] or concat(skill.holder.role, who.role) in operators

      - id: sent
        name: the holder, its operators and the approved address move it, and nobody else
        proves: 8338.erc721
        send: SkillToken.transferFrom
        from: who
        args: [$skill.holder, $buyer, $skill.id]
        may_revert: true
        emits:
          Transfer: { from: $skill.holder, to: $buyer, tokenId: $skill.id }
        expect: if(entitled, success or buyer.address == skill.holder.address, not success)

      - when: sent.success
        let:
          skills: "$put(skills, n, merge(skill, { holder: buyer, approved: ZERO_ADDRESS }))"

  - name: send it to a contract without the hook
    draw: { n: *any-skill }
    steps:
      - name: a safe transfer is refused
        proves: 8338.erc721.receiver
        send: SkillToken.safeTransferFrom(address,address,uint256)
        from: skills[n].holder
        args: ["$skills[n].holder", $token, "$skills[n].id"]
        may_revert: true
        expect: not success

  - name: ask about an id that was never minted
    draw:
      view: [skillOf, skillURI, updateAuthorityOf, isSkillFrozen, hasOnchainSkillDocument, skillDocument]
      unminted: [$MAX_UINT, "$skills[1].id + 1"]
    steps:
      - name: no view answers
        proves: 8338.views.nonexistent
        call: { to: $world.SkillToken, data: "$calldata(concat('SkillToken.', view), unminted)" }
        may_revert: true
        expect: not success
invariants:
  - each: *any-skill
    steps:
      - let:
          skill: $skills[item]

      - name: its hashes and version are those of its last update
        proves: 8338.update.version
        call: SkillToken.skillOf
        args: [$skill.id]
        returns: $skill.binding

      - name: its URI is the last that was set
        proves: 8338.uri.transport
        call: SkillToken.skillURI
        args: [$skill.id]
        returns: $skill.uri

      - name: its update authority changes only by a handover
        proves: 8338.authority.transfer
        call: SkillToken.updateAuthorityOf
        args: [$skill.id]
        returns: $skill.authority

      - name: it is frozen from its freeze on, and not before
        proves: 8338.freeze.final
        call: SkillToken.isSkillFrozen
        args: [$skill.id]
        returns: $skill.frozen

      - name: its holder is the last buyer
        proves: 8338.erc721
        call: SkillToken.ownerOf
        args: [$skill.id]
        returns: $skill.holder

      - name: a stored document stays
        proves: 8338.doc.permanent
        when: not is_null(skill.document)
        call: SkillToken.skillDocument
        args: [$skill.id]
        returns: $skill.document
