# Follows revision 7 of the text: garyyang-finchip/agent-safety-framework, ERCS/erc-asf.md, at e75d70a8.
standard: ERC-8468
title: Agent safety framework, revision 7
suite: standards/erc-8468
parts:
  registries: [8468/ASFSpecificationRegistry, 8468/ASFBindingRegistry]
requirements:
  - id: 8468.abi.asf-specification-registry
    text: It has every function and event of IASFSpecificationRegistry, with their types, return types and indexing.
    of: 8468/ASFSpecificationRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8468, IASFSpecificationRegistry
  - id: 8468.abi.asf-binding-registry
    text: It has every function and event of IASFBindingRegistry, with their types, return types and indexing.
    of: 8468/ASFBindingRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8468, IASFBindingRegistry
  - id: 8468.erc165
    text: Each registry declares ERC-165 and its own interface.
    of: [8468/ASFSpecificationRegistry, 8468/ASFBindingRegistry]
    level: must
    source: ERC-8468, sections 2 and 14
  - id: 8468.spec.id
    text: A specification's id is derived from the chain, the registry, the publisher and a salt.
    of: 8468/ASFSpecificationRegistry
    level: must
    source: ERC-8468, sections 3.3 and 5
  - id: 8468.spec.once
    text: The same id cannot be registered a second time.
    of: 8468/ASFSpecificationRegistry
    level: must
    source: ERC-8468, section 5
    error: open
  - id: 8468.spec.nonzero-hash
    text: No version has a zero content hash.
    of: 8468/ASFSpecificationRegistry
    level: must
    source: ERC-8468, section 5
    error: open
  - id: 8468.spec.versions
    text: Versions are numbered from 1, and each keeps the hash it was published with.
    of: 8468/ASFSpecificationRegistry
    level: must
    source: ERC-8468, section 5
  - id: 8468.spec.publisher-only
    text: Nobody but the current publisher changes a specification.
    of: 8468/ASFSpecificationRegistry
    level: must
    source: ERC-8468, section 5
    error: open
  - id: 8468.spec.frozen
    text: A specification without a publisher never changes again, yet can still be read and adopted.
    of: [8468/ASFSpecificationRegistry, 8468/ASFBindingRegistry]
    level: must
    source: ERC-8468, section 5
    error: open
  - id: 8468.spec.unknown
    text: A version that was never published cannot be read, and an unknown specification cannot be written.
    of: 8468/ASFSpecificationRegistry
    level: must
    source: ERC-8468, section 5
    error: open
  - id: 8468.spec.strict
    text: >-
      Every view of an unknown specification reverts, as does a change to an unknown version. A version can be
      deprecated again.
    of: 8468/ASFSpecificationRegistry
    level: reference
    source: our contracts, where ERC-8468 is silent
  - id: 8468.pin.stable
    text: Whatever the publisher does later, an existing binding and its verdict stay as they were.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, sections 4.4 and 6.3
  - id: 8468.adopt.sender
    text: Whoever sends an adoption is its adopter, and the binding's id follows the formula.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, sections 3.3 and 7
  - id: 8468.adopt.initial
    text: A binding starts Active and unrestricted, dated by its block.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 7
  - id: 8468.adopt.indexed
    text: A binding can be found by its subject and by its scope, under its own adopter only.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 7
  - id: 8468.adopt.paging
    text: A limit of zero means no limit, and a page stops at the end of its list.
    of: 8468/ASFBindingRegistry
    level: reference
    source: our contracts, where ERC-8468 is silent
  - id: 8468.adopt.strict
    text: >-
      Creation is announced as a change of state, the record of an unknown binding cannot be read, and a single
      malformed clause is refused.
    of: 8468/ASFBindingRegistry
    level: reference
    source: our contracts, where ERC-8468 is silent
  - id: 8468.adopt.once
    text: A binding's id is never used again, even after termination.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 7
    error: open
  - id: 8468.adopt.spec-registry
    text: A binding can pin only a registry that declares the specification interface.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 7
    error: open
  - id: 8468.adopt.pin
    text: The pinned version has to exist with exactly the stated hash.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 7
    error: open
  - id: 8468.adopt.window
    text: A binding's end, if it has one, lies after its start and in the future.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 7
    error: open
  - id: 8468.adopt.interveners
    text: A binding has at most 16 interveners, distinct from zero, the adopter and each other, with valid rights.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 7
    error: open
  - id: 8468.derive.parent
    text: A parent has to be Active and pin the version that its child does.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 9.1
    error: open
  - id: 8468.derive.window
    text: A child ends no later than its parent.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 9.1
    error: open
  - id: 8468.derive.depth
    text: A child lies one level below its parent, and at most eight below the root.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 9.1
    error: open
  - id: 8468.derive.ancestors
    text: A child satisfies nothing while any of its ancestors is out of force.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 9.1
  - id: 8468.rights
    text: Suspending, resuming and terminating each take their own right.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, sections 6.5 and 8.1
    error: open
  - id: 8468.suspend.set
    text: A suspension names at least one restriction, and only defined ones.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.2
    error: open
  - id: 8468.suspend.recorded
    text: A suspended binding shows the restrictions, the response document and who suspended it.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.1
  - id: 8468.suspend.once
    text: An adopter can suspend only an Active binding.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.1
    error: open
  - id: 8468.suspend.active-only
    text: An intervener, too, can suspend only an Active binding.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.1
    error: open
  - id: 8468.resume.clears
    text: Only a Suspended binding can be resumed, which erases the suspension from its record.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.1
    error: open
  - id: 8468.resume.not-adopter
    text: An adopter can undo its own suspension, but not an intervener's.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.1
    error: open
  - id: 8468.terminate.adopter
    text: An adopter can terminate even while suspended by an intervener, and the suspension stays on record.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.1
  - id: 8468.terminate.final
    text: A terminated binding never changes state again.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.1
    error: open
  - id: 8468.transition.event
    text: Each change of state is announced with who made it and why.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.1
  - id: 8468.params.locator
    text: Only the adopter relocates a live binding's parameters, and their hash stays.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 7
    error: open
  - id: 8468.stop.recorded
    text: A suspension leaves a standing stop if an intervener made it, and none if the adopter did.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.5
  - id: 8468.stop.follows
    text: A stop holds against the adopter's other and later bindings, and survives termination.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.5
  - id: 8468.stop.named-only
    text: A stop counts only for its own subject, and only in clauses that name its author.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.5
  - id: 8468.stop.widens
    text: While a stop stands, further suspensions can add restrictions to it but remove none.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.5
  - id: 8468.stop.lift
    text: A stop is lifted once, by its author or its author's lifter.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.5
    error: open
  - id: 8468.stop.resume
    text: Resuming lifts the stop too if its author or that author's lifter does it, and otherwise leaves it.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.5
    error: open
  - id: 8468.stop.lifter
    text: An intervener can appoint a lifter and dismiss it again.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 8.5
    error: open
  - id: 8468.check.no-binding
    text: Checking an id that names no binding gives a reason, not a revert.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 10.1
  - id: 8468.check.state
    text: A suspension or termination is reported ahead of any mismatch.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 10.1
  - id: 8468.check.window
    text: A binding is in force from its first second up to, but not at, its end.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, sections 6.6 and 10.1
  - id: 8468.check.match
    text: The first mismatching field of a clause is the reason, and an empty field matches anything.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 10.1
  - id: 8468.check.enforcement
    text: A binding has to declare every place of enforcement that the clause requires.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 10.1
  - id: 8468.check.interveners
    text: Each intervener that a clause names has to be listed with at least the stated rights.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, sections 10.1 and 10.2
  - id: 8468.check.resume-closed
    text: If a clause names interveners, no other listed account may hold the right to resume.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, sections 10.1 and 10.2
  - id: 8468.check.chain-set
    text: The restrictions returned are those of the binding and its ancestors together, or none if one has ended.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 10.1
  - id: 8468.check.unknown
    text: If the pinned specification registry stops answering, the verdict is Unknown.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 10.1
  - id: 8468.check.combinators
    text: All, Any and KOf count satisfied clauses, and are Unknown only if unknown clauses could make up the number.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 10.3
  - id: 8468.check.malformed
    text: A malformed requirement reverts, as does a number of bindings other than the number of clauses.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, sections 10.3 and 10.4
    error: open
  - id: 8468.requirement.id
    text: A requirement's id is the hash of its ABI encoding.
    of: 8468/ASFBindingRegistry
    level: must
    source: ERC-8468, section 10.5
  - id: 8468.consumer.verdict
    text: A consumer asks at the time of the effect, and takes neither NotSatisfied nor Unknown for a pass.
    of: 8468/ASFTaskTenderAdapter
    level: must
    source: ERC-8468, sections 10.3, 11.3 and 11.4
  - id: 8468.consumer.judgment
    text: >-
      A consumer verifies the adopter's authority, the narrowing of a child and the required profiles, and keeps native
      results, states and reports apart.
    of: 8468/ASFTaskTenderAdapter
    level: must
    source: ERC-8468, sections 6.1, 9.2, 10.6, 11 and 13.3
    unproved: These are rules for what a consumer reads and records off the chain.
  - id: 8468.documents
    text: Specifications, parameters, responses, requirement sets and descriptors have their required members.
    of: document
    level: must
    source: ERC-8468, sections 4, 6.2, 8.2, 10.5, 12 and 13
  - id: 8468.documents.hash
    text: A document's hash is the keccak-256 of its RFC 8785 form, and a binding's keys are those of its subject and scope.
    of: document
    level: must
    source: ERC-8468, sections 3.1 and 3.2
  - id: 8468.tender.template
    text: The tender adapter keeps a well-formed template, and makes each fulfiller its adopter and subject.
    of: 8468/ASFTaskTenderAdapter
    level: reference
    source: our contracts, where ERC-8468 is silent
  - id: 8468.tender.judge
    text: The tender adapter accepts a Satisfied fulfiller, rejects one that is not, and makes no ruling on Unknown.
    of: 8468/ASFTaskTenderAdapter
    level: reference
    source: our contracts, where ERC-8468 is silent
