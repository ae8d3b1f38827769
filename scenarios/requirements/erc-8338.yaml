# Follows ERCS/erc-8338.md of ethereum/ERCs at 028cc2e6.
standard: ERC-8338
title: Skill tokens
suite: standards/erc-8338
parts:
  token: [8338/SkillToken]
open: [erc-8338/mint-call]
requirements:
  - id: 8338.abi
    text: It has every function and event of ISkillToken, with their types, return types and indexing.
    of: 8338/SkillToken
    extension: a build that gives its ABI
    level: must
    source: ERC-8338, ISkillToken
  - id: 8338.erc165
    text: The contract declares ERC-165, ERC-721 and ISkillToken within 30,000 gas, and no id that it does not have.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Compliance
  - id: 8338.erc721
    text: A token has one owner, and only that, its operators and the approved address move it. A transfer is logged and ends the approval.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Compliance; ERC-721
    error: open
  - id: 8338.erc721.approval
    text: The owner and its operators alone approve, one address a token; an owner names and dismisses any number of operators.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Compliance; ERC-721, approve and setApprovalForAll
    error: open
  - id: 8338.erc721.receiver
    text: A safe transfer to a contract calls its hook afterwards, and is refused without the right answer.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Compliance; ERC-721, safeTransferFrom
    error: open
  - id: 8338.erc721.metadata
    text: The contract has a name, a symbol, and a URI for each token that exists and for no other.
    of: 8338/SkillToken
    extension: the metadata extension, which the standard recommends
    level: must
    source: ERC-8338, Compliance; ERC-721, the metadata extension
    error: open
  - id: 8338.views.nonexistent
    text: No view answers for an id that was never minted.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Existence and update behavior
    error: open
  - id: 8338.mint.binding
    text: A new skill has both hashes, its URI and its update authority, at version 1.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Existence and update behavior
  - id: 8338.mint.events
    text: A mint logs the first version, and the authority as a change from zero.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Existence and update behavior
  - id: 8338.hash.nonzero
    text: A zero mdHash or packageHash is refused at the mint and in an update.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Existence and update behavior
    error: open
  - id: 8338.update.authority
    text: Nobody but the update authority updates, sets the URI, hands over or freezes.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Update authority
    error: open
  - id: 8338.update.approval
    text: An ERC-721 approval or operator has no power to publish.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Update authority
    error: open
  - id: 8338.update.version
    text: An update stores and logs both hashes, and raises the version by one.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Existence and update behavior
  - id: 8338.update.differs
    text: An update that keeps the current packageHash is refused.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Existence and update behavior
    error: open
  - id: 8338.update.same-md
    text: An update may keep mdHash.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Existence and update behavior
  - id: 8338.update.overflow
    text: An update past version 2^64 - 1 is refused.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Existence and update behavior
    unproved: No run can make that many updates.
  - id: 8338.uri.transport
    text: A new URI is stored and logged, and leaves the version as it was.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Identity versus transport
  - id: 8338.authority.handover
    text: After a handover the new authority publishes and the old one cannot.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Update authority
    error: open
  - id: 8338.authority.nonzero
    text: The update authority is never the zero address.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Update authority
    error: open
  - id: 8338.authority.transfer
    text: Transferring the token changes nothing else about it, even if the seller is its update authority.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Update authority
  - id: 8338.freeze.final
    text: Freezing is logged, and no authority can update the skill afterwards.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Freezing
    error: open
  - id: 8338.freeze.scope
    text: A frozen skill can still change its URI, its authority and its owner, and no other skill is frozen with it.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Freezing
  - id: 8338.doc.erc165
    text: A contract with the document extension declares it.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, Compliance
    error: open
  - id: 8338.doc.nonexistent
    text: The document views refuse an id that was never minted.
    of: 8338/SkillToken
    extension: the document on chain
    level: must
    source: ERC-8338, On-chain document interface
    error: open
  - id: 8338.doc.absent
    text: Until a document is stored, none is reported and reading it is refused.
    of: 8338/SkillToken
    extension: the document on chain
    level: must
    source: ERC-8338, On-chain document interface
    error: open
  - id: 8338.doc.hash
    text: Publishing is refused unless the SHA-256 of the bytes is mdHash.
    of: 8338/SkillToken
    extension: the document on chain
    level: must
    source: ERC-8338, On-chain document interface
    error: open
  - id: 8338.doc.publish
    text: A published document reads back byte for byte, at the same version.
    of: 8338/SkillToken
    extension: the document on chain
    level: must
    source: ERC-8338, On-chain document interface
  - id: 8338.doc.guard
    text: Once a document is stored, a plain update has to keep mdHash.
    of: 8338/SkillToken
    extension: the document on chain
    level: must
    source: ERC-8338, On-chain document interface
    error: open
  - id: 8338.doc.atomic
    text: An update with a document changes document, hashes and version together.
    of: 8338/SkillToken
    extension: the document on chain
    level: must
    source: ERC-8338, On-chain document interface
  - id: 8338.doc.permanent
    text: A stored document survives updates, freezing and transfers.
    of: 8338/SkillToken
    extension: the document on chain
    level: must
    source: ERC-8338, On-chain document interface
  - id: 8338.package.root
    text: packageHash is the SHA-256 of a well-formed root in canonical DAG-CBOR.
    of: document
    level: must
    source: ERC-8338, Hash definitions; SkillRoot
  - id: 8338.package.md
    text: mdHash is the SHA-256 of the primary document, which is UTF-8.
    of: document
    level: must
    source: ERC-8338, Hash definitions; SkillRoot
  - id: 8338.package.paths
    text: Paths are relative, use forward slashes, and have no empty, dot or dot-dot segment.
    of: document
    level: must
    source: ERC-8338, Package paths
  - id: 8338.package.prev
    text: The first version links to nothing, and each later one to the version before it.
    of: document
    level: must
    source: ERC-8338, SkillRoot
  - id: 8338.package.manifest
    text: The manifest is public, has the required members and names the root's entry.
    of: document
    level: must
    source: ERC-8338, Manifest
  - id: 8338.package.leaves
    text: Each file hashes to its link in the root.
    of: document
    level: must
    source: ERC-8338, Verification
  - id: 8338.package.entries
    text: The primary document and the licence have paths of their own, and the entry's link is that of the file it names.
    of: document
    level: must
    source: ERC-8338, SkillRoot
  - id: 8338.package.confidential
    text: A public descriptor lists each encrypted object with the root's link and its plaintext's hash, which for the primary document is mdHash.
    of: document
    level: must
    source: ERC-8338, Confidentiality descriptor
  - id: 8338.package.names
    text: The primary document is called SKILL.md, and a manifest's own members have namespaced keys.
    of: document
    level: should
    source: ERC-8338, SkillRoot; Manifest
  - id: 8338.package.markdown
    text: The primary document is Markdown.
    of: document
    level: should
    source: ERC-8338, SkillRoot
    unproved: Any text is Markdown.
  - id: 8338.runtime.verify
    text: A consumer checks all content against the hashes, and trusts neither URI.
    of: document
    level: must
    source: ERC-8338, Identity versus transport; Verification
    unproved: It binds consumers, whose reading cannot be seen from outside.
  - id: 8338.runtime.pin
    text: A runtime pins versions by hash, follows no update by itself, and guesses at no unknown profile.
    of: document
    level: must
    source: ERC-8338, SkillRoot; Confidentiality descriptor; Verification
    unproved: It binds runtimes, which have no interface in the standard.
  - id: 8338.doc.confidential
    text: A skill whose primary document is confidential has none on chain.
    of: 8338/SkillToken
    level: must
    source: ERC-8338, On-chain document interface
    unproved: A contract cannot tell that a package is confidential; its publisher decides.
  - id: 8338.erc721.self-transfer
    text: An owner can transfer a token to itself.
    of: 8338/SkillToken
    level: reference
    source: ERC-8338, the reference contract
  - id: 8338.mint.arguments
    text: A mint refuses a zero recipient and an empty URI, and numbers skills one after another.
    of: 8338/SkillToken
    level: reference
    source: ERC-8338, the reference contract
  - id: 8338.uri.token
    text: The URI is never empty, and tokenURI gives it too.
    of: 8338/SkillToken
    level: reference
    source: ERC-8338, the reference contract
  - id: 8338.freeze.once
    text: Freezing twice is refused.
    of: 8338/SkillToken
    level: reference
    source: ERC-8338, the reference contract
  - id: 8338.doc.publisher
    text: Only the update authority publishes the document, which it may repeat, also when frozen. An update logs its document as published, even an empty one.
    of: 8338/SkillToken
    extension: the document on chain
    level: reference
    source: ERC-8338, the reference contract
