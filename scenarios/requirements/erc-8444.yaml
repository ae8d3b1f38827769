# Follows ERCS/erc-8444.md of ethereum/ERCs at 0eb8a6b1.
standard: ERC-8444
title: Resource discovery
suite: standards/erc-8444
parts:
  registry: [8444/ARDOnchainRegistry]
  skill adapter: [8444/SkillAdapter]
  task adapter: [8444/TaskAdapter]
  agent adapter: [8444/AgentAdapter]
  registry adapter: [8444/RegistryAdapter]
requirements:
  - id: 8444.abi
    text: It has every function and event of IARDOnchainRegistry, with their types, return types and indexing.
    of: 8444/ARDOnchainRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8444, IARDOnchainRegistry
  - id: 8444.erc165
    text: The registry declares IARDOnchainRegistry and ERC-165, and not the invalid id.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
  - id: 8444.kinds.four
    text: Skills, tasks, agents and registries each have an adapter of that kind.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 2 Kinds
  - id: 8444.kind.owner
    text: Nobody but the owner adds a kind or hands on the ownership.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.kind.once
    text: A kind keeps its first adapter.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.kind.match
    text: A kind needs an adapter that reports that kind.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.kind.renounce
    text: Once the owner is zero, no kind can be added.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.record.id
    text: A record's id is the keccak-256 of the ABI-encoded chain id, target and id.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 3 Records, anchors and identifiers
  - id: 8444.register.effect
    text: A new record is stored and logged, Active, with its sender as registrant.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
  - id: 8444.register.kind
    text: A kind with no adapter is refused.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.register.hash
    text: A zero descriptor hash is refused.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.register.anchor
    text: An anchor that does not exist as that kind is refused.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.register.controller
    text: Nobody but the anchor's controller registers it.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.register.once
    text: An anchor is registered once, as whatever kind, and neither a transfer nor retirement frees it.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 3 Records, anchors and identifiers
    error: open
  - id: 8444.register.empty-urn
    text: A record needs no URN.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 3 Records, anchors and identifiers
  - id: 8444.update.controller
    text: Nobody but the current controller updates a record or sets its status.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.update.effect
    text: An update stores and logs a new hash, URI and URN, and leaves anchor and status as they were.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
  - id: 8444.update.hash
    text: An update to a zero descriptor hash is refused.
    of: 8444/ARDOnchainRegistry
    level: reference
    source: ERC-8444, the reference contract
  - id: 8444.record.unknown
    text: An unknown record cannot be written, and the live views refuse it.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.status.moves
    text: A record moves between Active and Suspended, or from either to Retired, and in no other way.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 6 Levels and status
    error: open
  - id: 8444.status.retired
    text: A Retired record cannot be written, by this controller or a later one.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 6 Levels and status
    error: open
  - id: 8444.controller.live
    text: Control passes with the token, with no call to the registry.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.controller.destroyed
    text: The record of a destroyed anchor has no controller, and cannot be written.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 8 Kind adapter interface
    error: open
  - id: 8444.adopt.transfer
    text: A transfer of the token does not change the registrant.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
  - id: 8444.adopt.recommit
    text: An update makes its sender the registrant, even with the same hash.
    of: 8444/ARDOnchainRegistry
    level: reference
    source: ERC-8444, the reference contract, 1.1
  - id: 8444.adopt.status
    text: A change of status changes neither the registrant nor the descriptor.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
  - id: 8444.views.forward
    text: controllerOf, backed and anchorHintOf give what the adapter gives, whatever the record's status.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
  - id: 8444.adapter.kind
    text: An adapter reports the id of its kind.
    of: [8444/SkillAdapter, 8444/TaskAdapter, 8444/AgentAdapter, 8444/RegistryAdapter]
    level: must
    source: ERC-8444, 2 Kinds
  - id: 8444.adapter.total
    text: An adapter answers false or zero, and never reverts, for what is not its anchor.
    of: [8444/SkillAdapter, 8444/TaskAdapter, 8444/AgentAdapter, 8444/RegistryAdapter]
    level: must
    source: ERC-8444, 8 Kind adapter interface
  - id: 8444.skill.views
    text: A skill is controlled by its holder; its package hash is its hint, and backs it unless that is zero.
    of: 8444/SkillAdapter
    level: must
    source: ERC-8444, 8 Kind adapter interface
  - id: 8444.task.views
    text: A task is controlled by its holder, and its hint is its current task hash.
    of: 8444/TaskAdapter
    level: must
    source: ERC-8444, 8 Kind adapter interface
  - id: 8444.task.backed
    text: A task is backed while it has escrow, is not cancelled, and settleBy is still ahead.
    of: 8444/TaskAdapter
    level: must
    source: ERC-8444, 8 Kind adapter interface
  - id: 8444.agent.anchor
    text: An agent's anchor is its address with id 0, and it controls that itself.
    of: 8444/AgentAdapter
    level: must
    source: ERC-8444, 8 Kind adapter interface
    error: open
  - id: 8444.agent.backed
    text: An agent is backed while its identity is ACTIVE, and its hint is its document digest.
    of: 8444/AgentAdapter
    level: must
    source: ERC-8444, 8 Kind adapter interface
  - id: 8444.registry.anchor
    text: A registry's anchor is an address with a non-zero id, and is never backed.
    of: 8444/RegistryAdapter
    level: must
    source: ERC-8444, 8 Kind adapter interface
    error: open
  - id: 8444.domain.valid
    text: A domain is 1 to 253 bytes of a-z, 0-9, hyphens and dots, with no empty label.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 5.1 Claims
    error: open
  - id: 8444.domain.hash
    text: A domain's hash is the keccak-256 of its bytes.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 5.1 Claims
  - id: 8444.claim.many
    text: Claims are logged and listed by domain, and a domain can have more than one claimant.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 5.1 Claims
  - id: 8444.claim.once
    text: An address cannot claim a domain that it already claims.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.claim.release
    text: A release ends the claim of its sender on that domain, and no other.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
  - id: 8444.sig.accept
    text: A relayed claim is its signer's, and uses up one nonce.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 5.1 Claims
  - id: 8444.sig.contract
    text: A contract's signature is checked by ERC-1271.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 5.1 Claims
    error: open
  - id: 8444.sig.deadline
    text: A signature past its deadline is refused.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.sig.nonce
    text: A signature over any nonce but the current one is refused.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.sig.signer
    text: A signature by another key, over other terms or for another registry is refused.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 7 Registry interface
    error: open
  - id: 8444.descriptor.hash
    text: A publisher commits to the SHA-256 of the RFC 8785 form of its descriptor's content members.
    of: document
    level: must
    source: ERC-8444, 4.1 Member classes and hash
  - id: 8444.descriptor.kind
    text: A publisher's descriptor names its record's kind in value:kind.
    of: document
    level: must
    source: ERC-8444, 4.2 Authored value members
  - id: 8444.claim.limit
    text: A domain has room for 64 claimants, and no more.
    of: 8444/ARDOnchainRegistry
    level: reference
    source: ERC-8444, the reference contract
  - id: 8444.adapter.garbled
    text: No reply of the contracts that it asks makes an adapter revert.
    of: [8444/SkillAdapter, 8444/TaskAdapter, 8444/AgentAdapter]
    level: must
    source: ERC-8444, 8 Kind adapter interface
  - id: 8444.adapter.strict
    text: An adapter takes a reply that it cannot decode for no answer.
    of: [8444/SkillAdapter, 8444/TaskAdapter, 8444/AgentAdapter]
    level: reference
    source: ERC-8444, our contracts
  - id: 8444.claim.idle
    text: An address with no claim cannot release one.
    of: 8444/ARDOnchainRegistry
    level: reference
    source: ERC-8444, the reference contract
  - id: 8444.status.dated
    text: A change of status moves the record's updatedAt.
    of: 8444/ARDOnchainRegistry
    level: reference
    source: ERC-8444, the reference contract
  - id: 8444.deploy
    text: A registry takes no constructor arguments, and its deployer owns it.
    of: 8444/ARDOnchainRegistry
    level: reference
    source: ERC-8444, the reference contract
  - id: 8444.agent.wiring
    text: An agent adapter is given its identity registry at deployment, and names it.
    of: 8444/AgentAdapter
    level: reference
    source: ERC-8444, the reference contract
  - id: 8444.kind.posture
    text: A new kind stands for a new value posture, never for a payload format.
    of: 8444/ARDOnchainRegistry
    level: must
    source: ERC-8444, 2 Kinds
    unproved: It binds the registry's owner, and a kind's id does not show what it means.
  - id: 8444.descriptor.entry
    text: A descriptor is a valid ARD entry, whose value members have the forms that are defined.
    of: document
    level: must
    source: ERC-8444, 4 Descriptor
  - id: 8444.descriptor.task
    text: A task's payload is an application/ai-task+json that fits its schema without any on-chain member.
    of: document
    level: must
    source: ERC-8444, 4.2 Authored value members
  - id: 8444.registry.discriminator
    text: A registry anchor's id is the keccak-256 of its endpoint's URL.
    of: document
    level: should
    source: ERC-8444, 8 Kind adapter interface
    unproved: It binds those who publish, in what no registry sees.
  - id: 8444.resolver.descriptor
    text: A resolver serves only a descriptor with the committed hash, and finds no Retired record in a search.
    of: document
    level: must
    source: ERC-8444, 9 Resolvers and gateways
    unproved: It binds resolvers and gateways, for which a run has no subject.
  - id: 8444.resolver.urn
    text: A resolver treats a URN as canonical only under a verified binding, and otherwise as stale.
    of: document
    level: must
    source: ERC-8444, 3 Records, anchors and identifiers
    unproved: It binds resolvers and gateways, for which a run has no subject.
  - id: 8444.resolver.alias
    text: A gateway derives its alias from the anchor, and clients compare records by anchor.
    of: document
    level: must
    source: ERC-8444, 3 Records, anchors and identifiers
    unproved: It binds resolvers and gateways, for which a run has no subject.
  - id: 8444.resolver.binding
    text: A resolver derives a binding's state from the claims and the domain's manifest.
    of: document
    level: must
    source: ERC-8444, 5.3 Binding states
    unproved: It binds resolvers and gateways, for which a run has no subject.
  - id: 8444.resolver.level
    text: A record is at level 2 only if it is Active and backed, and its packageDigest is the hint.
    of: document
    level: must
    source: ERC-8444, 6 Levels and status
    unproved: It binds resolvers and gateways, for which a run has no subject.
  - id: 8444.gateway.search
    text: A gateway has ARD's search and a manifest that describes it, and serves each record's anchor and hash.
    of: document
    level: must
    source: ERC-8444, 9 Resolvers and gateways
    unproved: It binds resolvers and gateways, for which a run has no subject.
  - id: 8444.gateway.explore
    text: A gateway has ARD's explore endpoint, and refers to other registries.
    of: document
    level: should
    source: ERC-8444, 9 Resolvers and gateways
    unproved: It binds resolvers and gateways, for which a run has no subject.
