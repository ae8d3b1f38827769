# Follows ERCS/erc-9999.md of garyyang-finchip/task-token-standard at 0f46dcc7.
standard: ERC-8414
title: Task tenders
suite: standards/erc-8414
parts:
  token: [8414/TaskToken]
open: [erc-8414/mint-call]
requirements:
  - id: 8414.abi
    text: It has every function and event of ITaskToken and ITaskTender, with their types, return types and indexing.
    of: 8414/TaskToken
    extension: a build that gives its ABI
    level: must
    source: ERC-8414, ITaskToken and ITaskTender
  - id: 8414.erc165
    text: The contract declares ERC-165, ERC-721, ITaskToken and ITaskTender within 30,000 gas, and no id that it does not have.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Compliance
  - id: 8414.erc721
    text: A token has one owner, and only that, its operators and the approved address move it. A transfer is logged and ends the approval.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Compliance; ERC-721
    error: open
  - id: 8414.erc721.approval
    text: The owner and its operators alone approve, one address a token; an owner names and dismisses any number of operators.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Compliance; ERC-721, approve and setApprovalForAll
    error: open
  - id: 8414.erc721.receiver
    text: A safe transfer to a contract calls its hook afterwards, and is refused without the right answer.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Compliance; ERC-721, safeTransferFrom
    error: open
  - id: 8414.erc721.metadata
    text: The contract has a name, a symbol, and a URI for each token that exists and for no other.
    of: 8414/TaskToken
    extension: the metadata extension, which the standard recommends
    level: must
    source: ERC-8414, Compliance; ERC-721, the metadata extension
    error: open
  - id: 8414.views.nonexistent
    text: No view answers for an id that was never minted.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Existence and update behavior
    error: open
  - id: 8414.mint.binding
    text: A new task is at version 1, and its hashes and both authorities are stored and logged.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Existence and update behavior
  - id: 8414.mint.nonzero
    text: A mint with a zero hash or a zero authority is refused.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Existence and update behavior
    error: open
  - id: 8414.mint.terms
    text: Terms need a reward, a judgment window, settleBy no earlier than submitBy, and both epoch fields or neither.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Tender terms
    error: open
  - id: 8414.terms.immutable
    text: Nothing changes the terms after the mint.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Tender terms
  - id: 8414.update.authority
    text: Nobody but the update authority updates, sets the URI, hands over, freezes or cancels.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The three separated powers
    error: open
  - id: 8414.update.approval
    text: An ERC-721 approval or operator has no power to publish or to judge.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The three separated powers
    error: open
  - id: 8414.update.handover
    text: A handover is logged. The new update authority then publishes, and the old one cannot.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The three separated powers
    error: open
  - id: 8414.update.version
    text: An update stores and logs both hashes and raises the version by one. It may keep tdHash.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Existence and update behavior
  - id: 8414.update.differs
    text: An update that keeps the current taskHash is refused.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Existence and update behavior
    error: open
  - id: 8414.update.overflow
    text: An update past version 2^64 - 1 is refused.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Existence and update behavior
    unproved: No run can make that many updates.
  - id: 8414.uri.transport
    text: A new URI is stored and logged, and leaves the version as it was.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Identity versus transport
  - id: 8414.authority.nonzero
    text: Neither authority can be handed to the zero address.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The three separated powers
    error: open
  - id: 8414.authority.transfer
    text: Transferring the token changes neither authority, nor the task or its tender, even if the seller is both.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The three separated powers
  - id: 8414.judge.handover
    text: The acceptance authority alone names its successor, and that is logged.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The three separated powers
    error: open
  - id: 8414.freeze.final
    text: Freezing is logged, and the task cannot be updated afterwards.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Freezing
    error: open
  - id: 8414.freeze.scope
    text: A frozen task can still change its URI, authorities and owner, be funded, pay, be cancelled and refund.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Freezing
  - id: 8414.doc.erc165
    text: A contract with the document extension declares it.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Compliance
    error: open
  - id: 8414.doc.nonexistent
    text: The document views refuse an id that was never minted.
    of: 8414/TaskToken
    extension: the document on chain
    level: must
    source: ERC-8414, On-chain document interface
    error: open
  - id: 8414.doc.hash
    text: Only bytes whose SHA-256 is tdHash can be published, and they read back at the same version.
    of: 8414/TaskToken
    extension: the document on chain
    level: must
    source: ERC-8414, On-chain document interface
    error: open
  - id: 8414.doc.atomic
    text: A stored document stays, and tdHash then changes only along with it.
    of: 8414/TaskToken
    extension: the document on chain
    level: must
    source: ERC-8414, On-chain document interface
    error: open
  - id: 8414.doc.confidential
    text: A task whose primary document is confidential has none on chain.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, On-chain document interface
    unproved: A contract cannot tell that a package is confidential; its publisher decides.
  - id: 8414.vault.distinct
    text: Every task keeps one vault, shared with no other task and apart from the contract.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The task vault
  - id: 8414.vault.balance
    text: The escrow is whatever the vault holds now, however it got there.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The task vault
  - id: 8414.vault.locked
    text: No function of the vault or the contract lets the owner or an authority draw on a live tender.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The task vault; Security Considerations
    error: open
  - id: 8414.vault.once
    text: A reward, credit, refund or residual leaves the vault once, even for a recipient that calls back.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The task vault; Security Considerations
  - id: 8414.fund.open
    text: Anyone can fund a tender, more than once, and the vault receives the money.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Funding
  - id: 8414.fund.value
    text: Native funding has to send exactly the amount it names, to a task that exists.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Funding
    error: open
  - id: 8414.fund.erc20
    text: ERC-20 funding is drawn from the funder's allowance, and refuses native value.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Funding
    error: open
  - id: 8414.fund.measured
    text: With a token that delivers less than it is asked to, a funder is counted for what the vault gained.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Funding
  - id: 8414.fund.closed
    text: Funding ends with cancellation, or with the first refund.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Funding
    error: open
  - id: 8414.submit.record
    text: Anyone can submit. Submissions count from 1 and keep sender, hash, version, time and mode.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Submission
  - id: 8414.submit.nonzero
    text: A zero resultHash is refused.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Submission
    error: open
  - id: 8414.submit.deadline
    text: A submission after submitBy or settleBy is refused.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Submission
    error: open
  - id: 8414.submit.slot
    text: A pending submission takes up one of the completions.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Submission
    error: open
  - id: 8414.submit.solvent
    text: A submission is refused unless the vault covers its reward besides those reserved.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Submission
    error: open
  - id: 8414.accept.authority
    text: Nobody but the current acceptance authority accepts, rejects or names the next one.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.settle.effects
    text: Settlement pays the submitter one reward and moves the submission from pending to completed.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
  - id: 8414.settle.once
    text: A submission that does not exist, or is not pending, cannot be paid.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.settle.order
    text: A settlement's changes of state come before its transfer.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
  - id: 8414.settle.deadline
    text: Acceptance and settlement by proof end with settleBy.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.settle.solvent
    text: A vault that has shrunk below one reward pays none, and locks no more than it holds.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement; Submission
    error: open
  - id: 8414.settle.epoch
    text: An epoch's cap limits payments, and does not limit submissions.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Epoch pacing
    error: open
  - id: 8414.machine.open
    text: Whoever brings a valid proof has the submitter paid.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
  - id: 8414.machine.retry
    text: A proof that fails is refused and leaves the submission pending.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.machine.verifier
    text: Settlement by proof is refused unless the acceptance authority is a verifier.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.machine.recheck
    text: A submission that its verifier rejects while verifying is not paid.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.reject.final
    text: A rejection cannot be undone, pays nothing, frees the reservation and allows another try.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.reject.window
    text: A rejection after the submission's deadline is refused.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.claim.default
    text: Once its deadline has passed, and no sooner, anyone can have an unjudged submission paid.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The judgment deadline
    error: open
  - id: 8414.claim.unstoppable
    text: A claim succeeds after cancellation and after settleBy.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The judgment deadline
  - id: 8414.claim.paced
    text: A claim waits for an epoch with room.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The judgment deadline
    error: open
  - id: 8414.claim.judged-only
    text: A submission made to a verifier cannot be claimed.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The judgment deadline
    error: open
  - id: 8414.release.expired
    text: Once its deadline has passed, and no sooner, anyone can release a submission made to a verifier.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The judgment deadline
    error: open
  - id: 8414.release.machine-only
    text: A submission made to a judge cannot be released.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The judgment deadline
    error: open
  - id: 8414.deadline.snapshot
    text: Claim and release go by the mode at submission; rulings go by the current authority.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The judgment deadline
    error: open
  - id: 8414.deadline.wide
    text: A window of 2^64 - 1 seconds overflows nothing.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, The judgment deadline
    error: open
  - id: 8414.credit.fallback
    text: If the submitter will not take its reward, the settlement stands and the reward is credited.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
  - id: 8414.credit.withdraw
    text: A credit is withdrawn once, to its holder, with no gas cap.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.credit.reserved
    text: Credited money covers no submission, refund or residual.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
    error: open
  - id: 8414.credit.push-gas
    text: The push has gas enough for an ordinary contract to be paid at once.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
  - id: 8414.credit.bad-token
    text: A token whose transfer fails, or answers unreadably, leads to a credit and not a revert.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement
  - id: 8414.cancel.final
    text: Cancellation is logged and ends submissions. The task's content is untouched.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Cancellation and refund
    error: open
  - id: 8414.cancel.pending
    text: Submissions pending at cancellation can still be accepted, settled or rejected.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Cancellation and refund
    error: open
  - id: 8414.refund.gate
    text: Refund and residual wait until the tender is over and nothing is pending.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Cancellation and refund
    error: open
  - id: 8414.refund.prorata
    text: Each funder reclaims once, in proportion to its contribution, whoever goes first.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Cancellation and refund
    error: open
  - id: 8414.refund.gifts-first
    text: Gifts to the vault are spent before the funders' money.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Cancellation and refund
  - id: 8414.refund.pull
    text: A refund or residual that its recipient refuses is not lost, and is paid with no gas cap.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Settlement; Cancellation and refund
  - id: 8414.residual.owner
    text: Unspent gifts and rounding dust go to the token's owner of the moment, once.
    of: 8414/TaskToken
    level: must
    source: ERC-8414, Cancellation and refund
    error: open
  - id: 8414.verifier.erc165
    text: A verifier declares ITaskVerifier by ERC-165.
    of: 8414/HashlockVerifier
    level: must
    source: ERC-8414, Verifier interface; The three separated powers
  - id: 8414.package.root
    text: taskHash is the SHA-256 of a well-formed root in canonical DAG-CBOR, whose spec and acceptance are files of the package.
    of: document
    level: must
    source: ERC-8414, Hash definitions; TaskRoot
  - id: 8414.package.td
    text: tdHash is the SHA-256 of the primary document, which is UTF-8.
    of: document
    level: must
    source: ERC-8414, Hash definitions; TaskRoot
  - id: 8414.package.paths
    text: Paths are relative, use forward slashes, and have no empty, dot or dot-dot segment.
    of: document
    level: must
    source: ERC-8414, Package paths
  - id: 8414.package.prev
    text: The first version links to nothing, and each later one to the version before it.
    of: document
    level: must
    source: ERC-8414, TaskRoot
  - id: 8414.package.manifest
    text: The manifest is public, has the required members and names the root's spec.
    of: document
    level: must
    source: ERC-8414, Manifest
  - id: 8414.package.fulfillment
    text: The descriptor is public, has a known mode, and has the chain's maxCompletions.
    of: document
    level: must
    source: ERC-8414, Fulfillment descriptor
  - id: 8414.package.confidential
    text: A public descriptor lists each encrypted object with the root's link and its plaintext's hash, which for the primary document is tdHash.
    of: document
    level: must
    source: ERC-8414, Confidentiality descriptor
  - id: 8414.package.names
    text: The primary document is called TASK.md, and a manifest's own members have namespaced keys.
    of: document
    level: should
    source: ERC-8414, TaskRoot; Manifest; Hash definitions
  - id: 8414.package.forms
    text: The primary document is Markdown, and a resultHash is that of a root encoded as a task's is.
    of: document
    level: should
    source: ERC-8414, TaskRoot; Hash definitions
    unproved: Any text is Markdown, and a hash does not show how it was made.
  - id: 8414.runtime.verify
    text: A consumer checks all content against the hashes, trusts no URI, guesses at no unknown profile, and treats a task as hostile input.
    of: document
    level: must
    source: ERC-8414, Identity versus transport; Fulfillment descriptor; Security Considerations
    unproved: It binds consumers, whose reading cannot be seen from outside.
  - id: 8414.publisher.panel
    text: A judging contract's own timeout is shorter than the judgment window, and a verifier's profile says how it stands to front-running.
    of: document
    level: must
    source: ERC-8414, Security Considerations
    unproved: It binds whoever sets a tender up; the standard gives a judging contract no interface.
  - id: 8414.publisher.care
    text: A publisher freezes before funding, uses no epoch under a minute, and gates submissions where it expects hostile ones.
    of: document
    level: should
    source: ERC-8414, Freezing; Security Considerations
    unproved: It is advice to publishers; a contract has to allow the other choices too.
  - id: 8414.erc721.self-transfer
    text: An owner can transfer a token to itself.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.hashlock.commit
    text: The task's update authority alone commits an answer hash, once and never zero.
    of: 8414/HashlockVerifier
    level: reference
    source: ERC-8414, the reference verifier
  - id: 8414.hashlock.binding
    text: An answer proves only a resultHash made for the same submitter.
    of: 8414/HashlockVerifier
    level: reference
    source: ERC-8414, the reference verifier
  - id: 8414.mint.arguments
    text: Tasks are numbered in order. A mint needs a recipient and a URI, and an update both hashes.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.uri.token
    text: The URI is never empty, and tokenURI gives it too.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.flags.once
    text: Freezing twice and cancelling twice are refused.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.fund.limits
    text: Funding is logged net of a token's fee, and is refused if nothing arrives. Any vault takes native money.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.doc.publisher
    text: Only the update authority publishes the document. An update logs its document as published, even an empty one.
    of: 8414/TaskToken
    extension: the document on chain
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.reclaim.nothing
    text: A withdrawal, refund or residual that would pay nothing is refused.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.reclaim.anyone
    text: Anyone can have a credit sent to its owner.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.residual.caller
    text: Only the token's owner asks for the residual.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.refund.shrunk
    text: A vault that has shrunk refunds what it holds.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.reentrancy
    text: No call that moves money can be made from inside another, and a pushed reward has 150,000 gas.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
  - id: 8414.powers.outlast
    text: A cancelled task's content can still change, and a judge can still accept once its window has closed.
    of: 8414/TaskToken
    level: reference
    source: ERC-8414, the reference contract
