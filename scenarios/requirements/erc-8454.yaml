# Follows ERCS/erc-auf.md of garyyang-finchip/aifi-unit-framework at 04372082.
standard: ERC-8454
title: AIFi units and assertions
suite: standards/erc-8454
parts:
  registries: [8454/AUFUnitRegistry, 8454/AUFAssertionRegistry]
requirements:
  - id: 8454.abi.auf-unit-registry
    text: It has every function and event of IAUFUnitRegistry, with their types, return types and indexing.
    of: 8454/AUFUnitRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8454, IAUFUnitRegistry
  - id: 8454.abi.auf-assertion-registry
    text: It has every function and event of IAUFAssertionRegistry, with their types, return types and indexing.
    of: 8454/AUFAssertionRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8454, IAUFAssertionRegistry
  - id: 8454.erc165
    text: Each registry declares ERC-165 and its own interface.
    of: [8454/AUFUnitRegistry, 8454/AUFAssertionRegistry]
    level: must
    source: ERC-8454, 2 Conformance
  - id: 8454.wiring
    text: An assertion registry names the one unit registry that it serves.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 1
  - id: 8454.unit.sequence
    text: Units are numbered from 1, and each new one takes the next id.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 1
  - id: 8454.unit.register
    text: A new unit has version 1 and the controller it was registered for.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4 Unit Registry interface
  - id: 8454.unit.hash
    text: No version has a zero boundary hash.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 2
    error: open
  - id: 8454.unit.unknown
    text: Reading a unit or version that does not exist reverts.
    of: 8454/AUFUnitRegistry
    level: reference
    source: ERC-8454, the reference contracts
    error: open
  - id: 8454.version.unchanged
    text: A version may have the boundary hash of the one before.
    of: 8454/AUFUnitRegistry
    level: reference
    source: ERC-8454, the reference contracts
  - id: 8454.version.controller
    text: Nobody but the controller publishes a version or passes control on.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 3
    error: open
  - id: 8454.version.sequence
    text: Each new version takes the next number and leaves earlier ones as they were.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 3.6 and 4, rule 4
  - id: 8454.control.transfer
    text: A change of controller takes effect immediately.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 3
    error: open
  - id: 8454.control.freeze
    text: A unit with no controller gets neither a new version nor a new controller.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 3
    error: open
  - id: 8454.control.born-frozen
    text: A unit can be registered with no controller.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 3.6 Versions, containment and freezing
  - id: 8454.contains.exists
    text: A version can contain only versions that exist.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 2
    error: open
  - id: 8454.contains.self
    text: A unit contains no version of itself.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 2
    error: open
  - id: 8454.contains.pinned
    text: A version goes on containing exactly the versions that it named.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 3.6 Versions, containment and freezing
  - id: 8454.ack.record
    text: An acknowledgment is dated, and holds for one unit, version, element, kind and account.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 5
  - id: 8454.ack.guard
    text: An acknowledgment names a kind and an existing version.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 5
    error: open
  - id: 8454.ack.withdraw
    text: Only an existing acknowledgment can be withdrawn, which erases it.
    of: 8454/AUFUnitRegistry
    level: must
    source: ERC-8454, 4, rule 5
    error: open
  - id: 8454.descriptor.once
    text: The first registration of a descriptor's hash stands.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 9 Method descriptors
  - id: 8454.descriptor.guard
    text: A zero or registered hash is refused, and so is reading an unregistered one.
    of: 8454/AUFAssertionRegistry
    level: reference
    source: ERC-8454, the reference contracts
    error: open
  - id: 8454.assert.record
    text: An assertion is stored as it was given, announced, and listed under its unit version.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 6.1 Envelope
  - id: 8454.assert.subject
    text: An assertion is about a unit version that exists.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 1
    error: open
  - id: 8454.assert.kind
    text: An assertion has a kind.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 1
    error: open
  - id: 8454.assert.hash
    text: An assertion has a non-zero content hash.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 1
    error: open
  - id: 8454.assert.validity
    text: An assertion's validity, if it ends, ends after it starts.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 1
    error: open
  - id: 8454.assert.id
    text: An assertion's id is derived from the registry, the asserter and the asserter's nonce.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 3
  - id: 8454.assert.nonce
    text: Each assertion, direct or signed, advances its asserter's nonce by one.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 3
  - id: 8454.assert.by-controller
    text: An assertion remembers whether its asserter controlled the unit at that moment.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 4
  - id: 8454.assert.permanent
    text: An assertion can still be read after it is revoked, superseded or expired.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 7
  - id: 8454.assert.unknown
    text: Reading an assertion or a core that does not exist reverts.
    of: 8454/AUFAssertionRegistry
    level: reference
    source: ERC-8454, the reference contracts
  - id: 8454.assert.past
    text: An assertion whose validity is already over can be recorded.
    of: 8454/AUFAssertionRegistry
    level: reference
    source: ERC-8454, the reference contracts
  - id: 8454.payload.empty
    text: Only observations and valuations carry a payload.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 2
    error: open
  - id: 8454.payload.exact
    text: A payload with bytes after its core is refused.
    of: 8454/AUFAssertionRegistry
    level: reference
    source: ERC-8454, the reference contracts
  - id: 8454.observation.core
    text: An observation's payload is a well-formed core, which is stored and announced.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 2
    error: open
  - id: 8454.observation.window
    text: An observation's window ends no earlier than it starts.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 2
    error: open
  - id: 8454.valuation.core
    text: A valuation's payload is a well-formed core, which is stored and announced.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 2
    error: open
  - id: 8454.valuation.kind
    text: A valuation's result is of one of the eleven kinds, four of which can have any value.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 2
    error: open
  - id: 8454.valuation.method
    text: A valuation's method is its profile.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 2
    error: open
  - id: 8454.valuation.value
    text: The registry itself refuses a value in a kind of result that has none.
    of: 8454/AUFAssertionRegistry
    level: reference
    source: ERC-8454, the reference contracts
  - id: 8454.supersede.effect
    text: A superseded assertion is marked so and points to its successor.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 5
  - id: 8454.supersede.active
    text: Only an assertion that already exists, and is Active, can be superseded.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 5
    error: open
  - id: 8454.supersede.match
    text: An assertion supersedes only one of the same kind, unit and asserter.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 5
    error: open
  - id: 8454.revoke.asserter
    text: Nobody but its asserter revokes an assertion.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 6
    error: open
  - id: 8454.revoke.final
    text: Only an Active assertion can be revoked, and that revives no other.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 6
    error: open
  - id: 8454.sig.accept
    text: A relayed assertion is its signer's, not the relayer's.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 12 Signed assertions
  - id: 8454.sig.contract
    text: An asserter with code signs by ERC-1271.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 12 Signed assertions
    error: open
  - id: 8454.sig.deadline
    text: A signature is good up to its deadline and no later.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 12 Signed assertions
    error: open
  - id: 8454.sig.invalid
    text: A signature serves only its own signer, content, nonce, chain and registry.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 12 Signed assertions
    error: open
  - id: 8454.sig.rules
    text: A signed assertion is held to every rule of a direct one.
    of: 8454/AUFAssertionRegistry
    level: must
    source: ERC-8454, 11, rule 1
    error: open
  - id: 8454.sig.low-s
    text: A signature with a high s is refused.
    of: 8454/AUFAssertionRegistry
    level: reference
    source: ERC-8454, the reference contracts
  - id: 8454.document.hash
    text: A publisher stores the keccak-256 of a document's RFC 8785 form.
    of: document
    level: must
    source: ERC-8454, 3.2 Canonicalization and boundary hash
  - id: 8454.measure.receipt
    text: A measurement receipt can be recomputed from the chain alone.
    of: document
    level: reference
    source: FOGA 0.6.0, realized net cash flow
  - id: 8454.measure.forgery
    text: Recomputation exposes a receipt that miscounts, names an unknown method or puts a value on its unit.
    of: document
    level: reference
    source: FOGA 0.6.0, realized net cash flow
  - id: 8454.document.definition
    text: A unit definition has its required members, distinct elements, and quantities as decimal strings.
    of: document
    level: must
    source: ERC-8454, 3 Unit Definition
  - id: 8454.document.references
    text: Elements are named by CAIP identifiers, unit references, DIDs, URNs or URIs.
    of: document
    level: should
    source: ERC-8454, 3.3 Elements
  - id: 8454.document.containment
    text: A definition's contains relations pin versions in the same registry, and no dependency has to acknowledge.
    of: document
    level: must
    source: ERC-8454, 3.6 and 5.2
  - id: 8454.document.profile
    text: An assertion's profileId is that of its content model, or of its method if it is a valuation.
    of: document
    level: must
    source: ERC-8454, 6.3 Profiles and identifiers
  - id: 8454.document.roles
    text: A characterization names its subject, and its roles, attributes, models and structure have the defined forms.
    of: document
    level: must
    source: ERC-8454, 6.1 Envelope and 7 Characterization
  - id: 8454.document.characterization
    text: A characterization has a role, a structure or a knowledge state, and names the mechanism of each source.
    of: document
    level: should
    source: ERC-8454, 7 Characterization
  - id: 8454.document.observation
    text: An observation has its required members, reconciles for each asset, and gives no figure for what is missing.
    of: document
    level: must
    source: ERC-8454, 8 Observation records
  - id: 8454.document.method
    text: A method descriptor fixes its schemas, its algorithm and how it composes.
    of: document
    level: must
    source: ERC-8454, 9 Method descriptors
  - id: 8454.document.valuation
    text: A receipt names its subject, interest, snapshot and method, explains another boundary, and has the result that its kind demands.
    of: document
    level: must
    source: ERC-8454, 10 Valuation receipts
  - id: 8454.document.profiles
    text: A circuit model and a credit statement have their members, and the probabilities of a conditional payoff add up to 1.
    of: document
    level: must
    source: ERC-8454, 14 Profiles
  - id: 8454.document.figures
    text: Internal transfers are kept apart, nothing unobserved is given as zero, and a value is what its profile's formula gives.
    of: document
    level: must
    source: ERC-8454, 8.1, 8.3, 14.3 and 14.4
    unproved: A document does not show how its figures came about.
  - id: 8454.document.ports
    text: A unit with many counterparties has a bounded set of port templates.
    of: document
    level: should
    source: ERC-8454, 3.5 Ports
    unproved: A definition does not show who its counterparties are.
  - id: 8454.resolver.containment
    text: A resolver expands containment by pinned versions, and says when a tree exceeds its limits.
    of: document
    level: must
    source: ERC-8454, 3.6 Versions, containment and freezing
    unproved: It binds resolvers and consumers, for which the standard gives no interface to call.
  - id: 8454.resolver.rights
    text: No right over an element is inferred from control of a definition.
    of: document
    level: must
    source: ERC-8454, 3.7 Authorities
    unproved: It binds resolvers and consumers, for which the standard gives no interface to call.
  - id: 8454.resolver.acknowledgments
    text: A resolver reports acknowledgments by element, kind and account, and whether that account is plausible.
    of: document
    level: must
    source: ERC-8454, 5.1 and 5.3
    unproved: It binds resolvers and consumers, for which the standard gives no interface to call.
  - id: 8454.resolver.current
    text: A resolver returns expired, revoked and superseded assertions, but never as current.
    of: document
    level: must
    source: ERC-8454, 6.4 Validity, revocation and supersession
    unproved: It binds resolvers and consumers, for which the standard gives no interface to call.
  - id: 8454.resolver.missing
    text: A resolver takes an absent quantity for unknown, not for zero.
    of: document
    level: must
    source: ERC-8454, 8.3 Coverage
    unproved: It binds resolvers and consumers, for which the standard gives no interface to call.
  - id: 8454.resolver.valuations
    text: A resolver shows each valuation with its terms, and adds up none that differ in them.
    of: document
    level: must
    source: ERC-8454, 10.6 On-chain core and resolver rules
    unproved: It binds resolvers and consumers, for which the standard gives no interface to call.
  - id: 8454.resolver.unsupported
    text: A consumer reports a document as unsupported if it does not know its version or a required extension.
    of: document
    level: must
    source: ERC-8454, 13.3 and 13.4
    unproved: It binds resolvers and consumers, for which the standard gives no interface to call.
