# Follows the text at garyyang-finchip/swarm-ai-framework, ERCS/erc-8447.md, ee5d7708.
standard: ERC-8447
title: Swarm AI framework
suite: standards/erc-8447
parts:
  registry: [8447/SwarmRegistry]
open: [erc-8447/account-calls]
requirements:
  - id: 8447.abi.swarm-registry
    text: It has every function and event of ISwarmRegistry, with their types, return types and indexing.
    of: 8447/SwarmRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8447, ISwarmRegistry
  - id: 8447.abi.swarm-account
    text: It has every function and event of ISwarmAccount, with their types, return types and indexing.
    of: 8447/SwarmAccount
    extension: a build that gives its ABI
    level: must
    source: ERC-8447, ISwarmAccount
  - id: 8447.erc165
    text: The registry declares its interface through ERC-165.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, sections 2 and 16
  - id: 8447.clock
    text: The registry says which clock it runs on.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 15
  - id: 8447.clock.conversion
    text: No duration is converted between clocks to claim that a window will be met.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 15
    unproved: A call shows the deadline, not how it was arrived at.
  - id: 8447.profiles
    text: The registry offers every optional profile. The rules of one that it refuses do not apply.
    of: 8447/SwarmRegistry
    level: reference
    source: ERC-8447, section 2
  - id: 8447.terms.base
    text: The fourteen base terms are registered from the start.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 7.1
  - id: 8447.terms.once
    text: Anyone can add a non-zero term to a known dimension, once.
    of: 8447/SwarmRegistry
    extension: vocabulary extension
    level: must
    source: ERC-8447, section 7.1
    error: open
  - id: 8447.spec.hash
    text: The spec hash is the hash of the ABI-encoded spec.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 3.1
  - id: 8447.spec.readable
    text: The whole spec can be read back.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 12
  - id: 8447.spec.shape
    text: A spec with malformed roles, phases, terms, authorities or bounds is refused.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 3.2
    error: open
  - id: 8447.spec.liveness
    text: A spec needs a recruitment window, a fallback against stalling and a way to conclude.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 3.2
    error: open
  - id: 8447.objective.valid
    text: An objective has a non-zero hash, and has milestones exactly when it is milestoned.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 8
    error: open
  - id: 8447.form.record
    text: Each formation has an id of its own and is recorded as FORMING at version 1, with its initiator and origin.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, sections 3.4 and 5.2
  - id: 8447.form.initiator
    text: The initiator role's module has to pass the initiator, and nobody is seated in that role.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 3.2
    error: open
  - id: 8447.form.parent
    text: A parent swarm is FORMING or ACTIVE.
    of: 8447/SwarmRegistry
    extension: nesting
    level: must
    source: ERC-8447, section 9.2
    error: open
  - id: 8447.revision
    text: Each change raises the revision by one and ends with a Changed event.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.4
  - id: 8447.activity
    text: >-
      Admission, acceptance, work, an advance, an amendment and an attachment are a swarm's activity; housekeeping and
      challenges are not.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.3
  - id: 8447.activate.rule
    text: A swarm is activated by its roster, its authority or both, as its spec says.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.2
    error: open
  - id: 8447.roster.active
    text: Only ACTIVE members count towards the roster, in all and for each role.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, sections 6.5 and 12
  - id: 8447.abort
    text: The authority can abort a forming swarm at any time; anyone can after the recruitment window.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.2
    error: open
  - id: 8447.suspend.blocks
    text: While its authority has it suspended, a swarm takes no admission, contribution, milestone or advance.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.2
    error: open
  - id: 8447.fallback.roster
    text: Anyone can suspend a swarm that has lost its roster, and resume it once the roster is back.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.2
    error: open
  - id: 8447.fallback.inactivity
    text: Anyone can suspend an inactive swarm, and conclude it as ABANDONED if it stays suspended.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, sections 5.2 and 5.3
    error: open
  - id: 8447.fallback.deadline
    text: Anyone can conclude a swarm as ABANDONED after its hard deadline.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.2
    error: open
  - id: 8447.conclude.who
    text: The acceptance and CONCLUDE authorities conclude, each under its own reason, and never as NONE or SUPERSEDED.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, sections 5.2 and 8
    error: open
  - id: 8447.concluding.frozen
    text: While a swarm concludes, its outcome is fixed and seats change only by leaving.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.2
    error: open
  - id: 8447.dissolve.window
    text: The authority can dissolve a concluding swarm at once; anyone can after the settlement window.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 5.2
    error: open
  - id: 8447.dissolved.final
    text: A dissolved swarm takes no call, has no members and gives nobody authority.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, sections 5.2 and 11.1
    error: open
  - id: 8447.admit.two-sided
    text: A seat takes both an admission and the member's acceptance, in either order.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 6.2
    error: open
  - id: 8447.admit.boundary
    text: Joining unaided needs an OPEN phase and a self-join role; a CLOSED phase admits nobody.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 6.2
    error: open
  - id: 8447.admit.capacity
    text: The maxima of a role and of the swarm hold, and an account has one seat.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 6.2
    error: open
  - id: 8447.admit.window
    text: Admissions and contributions end with the phase's input window.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, sections 6.2 and 12
    error: open
  - id: 8447.admit.eligible
    text: A role's module has to pass an account when its seat is completed.
    of: 8447/SwarmRegistry
    extension: eligibility modules
    level: must
    source: ERC-8447, sections 6.2 and 6.4
    error: open
  - id: 8447.charter.current
    text: Only the current charter can be accepted, and only by the holder of a seat.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 4.2
    error: open
  - id: 8447.sig.join
    text: A valid signature, before its deadline, acts as the account's own call.
    of: 8447/SwarmRegistry
    extension: signed acceptance
    level: must
    source: ERC-8447, section 4.3
    error: open
  - id: 8447.sig.replay
    text: A signature cannot reopen a seat that has been closed.
    of: 8447/SwarmRegistry
    extension: signed acceptance
    level: must
    source: ERC-8447, section 4.3
    error: open
  - id: 8447.sig.epoch
    text: An account's seat epoch counts its seats that were closed by leaving, removal, expulsion or substitution.
    of: 8447/SwarmRegistry
    extension: signed acceptance
    level: must
    source: ERC-8447, section 4.3
  - id: 8447.leave.always
    text: The holder of any live seat can leave until the swarm is dissolved.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 6.3
    error: open
  - id: 8447.member.judgment
    text: Suspending, removing and reinstating a member each need their authority; ADMIT drops a candidate.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 6.3
    error: open
  - id: 8447.substitute
    text: A substitute takes over a member's role, even in a CLOSED phase, once it accepts the charter.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 6.3
    error: open
  - id: 8447.challenge.suspend
    text: Anyone's challenge suspends a member that is no longer eligible.
    of: 8447/SwarmRegistry
    extension: eligibility modules
    level: must
    source: ERC-8447, section 6.4
    error: open
  - id: 8447.challenge.reinstate
    text: A challenge reinstates a member that is eligible again; no authority can overrule the module.
    of: 8447/SwarmRegistry
    extension: eligibility modules
    level: must
    source: ERC-8447, section 6.4
    error: open
  - id: 8447.challenge.unevaluable
    text: A challenge changes nothing when the module gives no clear answer.
    of: 8447/SwarmRegistry
    extension: eligibility modules
    level: must
    source: ERC-8447, section 6.4
  - id: 8447.expel
    text: An expulsion waits out the grace period and asks the module again.
    of: 8447/SwarmRegistry
    extension: eligibility modules
    level: must
    source: ERC-8447, section 6.4
    error: open
  - id: 8447.contribution
    text: Contributions follow the spec's mode, and carry the phase, the charter version and the contributor's standing.
    of: 8447/SwarmRegistry
    extension: contributions
    level: must
    source: ERC-8447, section 6.6
    error: open
  - id: 8447.advance.roster
    text: A new phase keeps every member (INHERIT), the listed ones (SELECT) or none (RECRUIT).
    of: 8447/SwarmRegistry
    extension: several phases
    level: must
    source: ERC-8447, section 7.2
    error: open
  - id: 8447.advance.deferral
    text: A roster that is formed anew has the recruitment window before it can be enforced.
    of: 8447/SwarmRegistry
    extension: several phases
    level: must
    source: ERC-8447, section 7.2
    error: open
  - id: 8447.milestone.record
    text: Only the acceptance authority records a milestone, and ACCEPTED is final.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 8
    error: open
  - id: 8447.milestone.outcome
    text: ACHIEVED needs every milestone accepted, and PARTIAL at least one.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 8
    error: open
  - id: 8447.amend.minor
    text: A minor amendment, by its authority, raises the charter version and not the commitment version.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 9.1
    error: open
  - id: 8447.amend.material
    text: A new objective or commitment makes an amendment material, whatever its flag says.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 9.1
  - id: 8447.amend.consent
    text: After a material amendment members stay, candidates accept again, and leaving in the window is flagged.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 9.1
  - id: 8447.authority.resolve
    text: Each kind of authority is held by exactly those it names.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 11.1
    error: open
  - id: 8447.authority.guards
    text: Each guarded call needs its own decision point, and no other will do.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 11.1
    error: open
  - id: 8447.authority.transfer
    text: Only the holder of an ADDRESS authority hands it on, and the spec stays as formed.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 11.3
    error: open
  - id: 8447.succeed
    text: A succeeded swarm is SUPERSEDED and linked to its successor, whose carried members have yet to accept.
    of: 8447/SwarmRegistry
    extension: succession
    level: must
    source: ERC-8447, section 9.2
    error: open
  - id: 8447.resource
    text: Attaching needs the authority, a kind and a digest that its adapter confirms; detaching keeps the record.
    of: 8447/SwarmRegistry
    extension: resources
    level: must
    source: ERC-8447, section 10
    error: open
  - id: 8447.account.bind
    text: A swarm binds one account, which names that swarm and registry.
    of: 8447/SwarmRegistry
    extension: the swarm account
    level: must
    source: ERC-8447, section 13.2
    error: open
  - id: 8447.account.represent
    text: Only a holder of REPRESENT acts through the swarm's account.
    of: 8447/SwarmAccount
    extension: the swarm account
    level: must
    source: ERC-8447, section 13.2
    error: open
  - id: 8447.account.recovery
    text: After dissolution only the recovery address acts through the account, and it can no longer be changed.
    of: 8447/SwarmAccount
    extension: the swarm account
    level: must
    source: ERC-8447, section 13.2
    error: open
  - id: 8447.account.calls
    text: An account acts through execute, recover and setRecoveryAddress, announces each, and declares its interface.
    of: 8447/SwarmAccount
    level: reference
    source: our contracts, where ERC-8447 is silent
  - id: 8447.identity.live
    text: An account declares only an agent that it controls, agent 0 too, and is eligible only while it does.
    of: 8447/ERC8004Eligibility
    level: must
    source: ERC-8447, section 14.2
    error: open
  - id: 8447.tender.settle
    text: The tender adapter concludes a swarm from the tender's record alone.
    of: 8447/SwarmTenderAdapter
    extension: obligation binding
    level: must
    source: ERC-8447, section 14.3
    error: open
  - id: 8447.tender.manners
    text: The tender adapter announces each conclusion, and refuses a call that leaves an accepted submission unnamed.
    of: 8447/SwarmTenderAdapter
    level: reference
    source: our contracts, where ERC-8447 is silent
  - id: 8447.decision.open
    text: A proposal needs a point that the adapter holds, a call of that point and the exact deciding roster.
    of: 8447/SwarmDecisionAdapter
    level: must
    source: ERC-8447, section 14.1
    error: open
  - id: 8447.decision.enact
    text: Only a final Yes performs the proposed call, once.
    of: 8447/SwarmDecisionAdapter
    level: must
    source: ERC-8447, section 14.1
    error: open
  - id: 8447.decision.stale
    text: A Yes lapses when the commitments or the phase have changed since it was proposed.
    of: 8447/SwarmDecisionAdapter
    level: must
    source: ERC-8447, section 14.1
    error: open
  - id: 8447.decision.views
    text: >-
      The adapter announces and keeps its proposals, says which calls each point may order, and leaves time for a vote.
    of: 8447/SwarmDecisionAdapter
    level: reference
    source: our contracts, where ERC-8447 is silent
  - id: 8447.modules
    text: The allowlist, identity state, assertion level and composite modules answer from their sources.
    of:
      - 8447/AllowlistEligibility
      - 8447/IdentityStateEligibility
      - 8447/AssertionLevelEligibility
      - 8447/CompositeEligibility
    level: reference
    source: our contracts, where ERC-8447 is silent
  - id: 8447.setup
    text: A registry, account or adapter refuses constructor arguments that it could not work with.
    of: [8447/SwarmRegistry, 8447/SwarmAccount, 8447/SwarmTenderAdapter, 8447/SwarmDecisionAdapter]
    level: reference
    source: our contracts, where ERC-8447 is silent
  - id: 8447.strict
    text: >-
      Where the text allows either, the registry does as ours does. It takes a repeated application and the admission of
      an ineligible account, and refuses a second suspension and a substitute under suspension.
    of: 8447/SwarmRegistry
    level: reference
    source: our contracts, where ERC-8447 is silent
  - id: 8447.ids
    text: Swarm ids hash their counter, resources count from 0, and an unknown swarm reads as zeros and takes no call.
    of: 8447/SwarmRegistry
    level: reference
    source: our contracts, where ERC-8447 is silent
  - id: 8447.last-second
    text: An input window, an exit window, a timeout and a signature each include their last second.
    of: 8447/SwarmRegistry
    level: reference
    source: our contracts, where ERC-8447 is silent
  - id: 8447.errors
    text: Refusals use the listed custom errors, or reason strings that mean the same.
    of: 8447/SwarmRegistry
    level: should
    source: ERC-8447, section 18
    unproved: Any reason string may be an equivalent one, so all words pass. Each row shows them.
  - id: 8447.reserved
    text: A deployment claims no conformance to a reserved extension.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, sections 2 and 17
    unproved: Such a claim is made off the chain.
  - id: 8447.module.stable
    text: A module does not answer from what the account can change within one transaction.
    of:
      - 8447/AllowlistEligibility
      - 8447/IdentityStateEligibility
      - 8447/AssertionLevelEligibility
      - 8447/CompositeEligibility
    level: must
    source: ERC-8447, section 6.4
    unproved: What a module reads is its own affair, so no call can try everything that an account might change.
  - id: 8447.resource.adapter
    text: A resource adapter's views never revert.
    of: 8447/SwarmRegistry
    level: must
    source: ERC-8447, section 13.3
    unproved: An adapter is chosen at deployment and has no role, and its kind's anchors are not the standard's.
  - id: 8447.pack
    text: A Swarm Pack fits its schema, and has the hashes, the spec hash and the version that its swarm records.
    of: document
    level: must
    source: ERC-8447, section 4.1
  - id: 8447.pack.posture
    text: A Swarm Pack describes the posture that its swarm's spec has.
    of: document
    level: must
    source: ERC-8447, section 7.1
    unproved: A pack is checked without its spec.
