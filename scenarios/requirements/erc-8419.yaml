# Follows the author's revision of 91,359 characters, which has result domains and admission domains. Its commit is
# unconfirmed; ERCS/erc-8419.md of ethereum/ERCs at 487789ab is a shorter one.
standard: ERC-8419
title: Know-Your-Agent
suite: standards/erc-8419
parts:
  scheme registry: [8419/KYASchemeRegistry]
  assertion registry: [8419/KYARegistry]
  policy registry: [8419/KYAPolicyRegistry]
  bridge: [8419/KYABridge8004]
open: [erc-8419/configure-call]
requirements:
  - id: 8419.abi.kya-scheme-registry
    text: It has every function and event of IKYASchemeRegistry, with their types, return types and indexing.
    of: 8419/KYASchemeRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8419, IKYASchemeRegistry
  - id: 8419.abi.kya-registry
    text: It has every function and event of IKYARegistry, with their types, return types and indexing.
    of: 8419/KYARegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8419, IKYARegistry
  - id: 8419.abi.kya-policy-registry
    text: It has every function and event of IKYAPolicyRegistry, with their types, return types and indexing.
    of: 8419/KYAPolicyRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8419, IKYAPolicyRegistry
  - id: 8419.erc165
    text: Each of the three registries declares its interfaces through ERC-165.
    of: [8419/KYASchemeRegistry, 8419/KYARegistry, 8419/KYAPolicyRegistry]
    level: must
    source: ERC-8419, 10 Interface identifiers
  - id: 8419.subject.key
    text: A subject's key is the hash of its type and its data, encoded as two values.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 2 Subject
  - id: 8419.subject.types
    text: Assertions can be recorded about an ERC-8004 agent and about a subject of an unknown type.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 2 Subject
  - id: 8419.scheme.id
    text: A scheme's id hashes the chain, the registry, the registrant, the scheme hash and a nonce that then advances.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
  - id: 8419.scheme.enums
    text: A reserved mode, binding or result kind is refused.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.scheme.hash
    text: A scheme needs a non-zero descriptor hash.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.scheme.mask
    text: The level mask has to fit the result kind.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.scheme.verifier
    text: A proved scheme names a contract as its verifier, and pins that contract's code hash.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.scheme.attested-verifier
    text: An attested scheme stores no verifier, whatever was passed.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
  - id: 8419.scheme.predecessor
    text: A predecessor has to exist and be under the registrant's control.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.scheme.controller
    text: Nobody but its present controller moves, freezes or hands on a scheme.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.scheme.frozen
    text: Freezing keeps the URI as it is, and stops nothing else.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.scheme.immutable
    text: Nothing in a scheme changes but its URI, its controller and whether it is frozen.
    of: 8419/KYASchemeRegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
  - id: 8419.scheme.lenient
    text: A scheme may be left with no controller, and an attested one be passed a verifier; none is frozen twice.
    of: 8419/KYASchemeRegistry
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.scheme.descriptor
    text: The document at a scheme's URI has the registered hash, mode, binding, result kind and levels.
    of: document
    level: must
    source: ERC-8419, 3.1 Scheme Descriptor
  - id: 8419.scheme.domain
    text: The assertion registry reports a scheme's result kind and level mask.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.attest.scheme
    text: Both paths refuse an unknown scheme and a scheme of the other mode.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
    error: open
  - id: 8419.attest.id
    text: An assertion's id hashes the subject key, the scheme, the issuer and the issuer's nonce.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.attest.record
    text: An attested assertion has the caller as issuer and no anchor; its evidence URI is emitted.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.attest.level
    text: Both paths refuse a level that the scheme does not declare.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.attest.expiry
    text: On both paths an expiry is zero or lies ahead.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
    error: open
  - id: 8419.attest.supersede
    text: A new assertion supersedes its issuer's active one on that subject and scheme.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.attest.latest
    text: An issuer's latest assertion is reported whatever its status.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.revoke.auth
    text: Nobody but the issuer and the scheme's present controller revokes an assertion.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
    error: open
  - id: 8419.revoke.once
    text: An assertion can be revoked only while it is active.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
    error: open
  - id: 8419.binding.witness
    text: The witness is zero, the hash of the agent's owner or the claim digest, by the scheme's binding.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 2.1 Binding
  - id: 8419.binding.unevaluable
    text: Nothing is issued under a controller-bound scheme when the subject's owner cannot be read.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 2.1 Binding
    error: open
  - id: 8419.binding.error
    text: That refusal is KYA_BindingUnevaluable.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.binding.transfer
    text: A controller-bound assertion stops counting when its agent changes hands.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 2.1 Binding
  - id: 8419.binding.return
    text: It counts again when the agent returns to that owner, if it is still the latest.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 2.1 Binding
  - id: 8419.binding.malformed
    text: Subject data with stray bits or bytes names no agent.
    of: 8419/KYARegistry
    level: reference
    source: ERC-8419, our contracts
  - id: 8419.resolve.issuers
    text: Resolution needs a list of issuers, and counts nobody else.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
    error: open
  - id: 8419.resolve.highest
    text: The highest level wins, and among equals the newest.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.resolve.live
    text: A revoked, superseded or expired assertion does not count.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.resolve.local
    text: Local resolution leaves the binding untested.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.resolve.ordered
    text: Only ordered levels can be resolved or checked.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
    error: open
  - id: 8419.check.zero
    text: A check for level zero is refused.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
    error: open
  - id: 8419.check.threshold
    text: A check holds exactly when the resolved level reaches the threshold.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
  - id: 8419.proof.domain
    text: The admission domain hashes its label, the chain and both registries.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
  - id: 8419.proof.record
    text: A proved assertion has the verifier as issuer, its results, and the public inputs' hash as evidence.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
  - id: 8419.proof.invalid
    text: A proof that does not hold records nothing.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    error: open
  - id: 8419.proof.subject
    text: A proof serves only the subject it is about.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    error: open
  - id: 8419.proof.nullifier
    text: A nullifier is spent once in a scheme.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    error: open
  - id: 8419.proof.scheme
    text: A proof serves only the scheme it was made for.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    error: open
  - id: 8419.proof.registry
    text: A proof serves only the registry it was made for.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    error: open
  - id: 8419.proof.epoch
    text: A proof's epoch is the current one or an earlier one within the grace; without epochs it is zero.
    of: [8419/Groth16KYAVerifierAdapter, 8419/Groth16PredicateKYAVerifierAdapter]
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    error: open
  - id: 8419.proof.codehash
    text: A verifier whose code is no longer the pinned code is refused.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 3 Scheme Registry
    error: open
  - id: 8419.proof.zero-nullifier
    text: Zero is a nullifier like any other.
    of: 8419/KYARegistry
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.verifier.sound
    text: A verifier admits no proof whose public inputs were changed.
    of: [8419/Groth16KYAVerifierAdapter, 8419/Groth16PredicateKYAVerifierAdapter]
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    error: open
  - id: 8419.verifier.bound
    text: A verifier admits a proof only for the scheme and the admission domain that it was made for.
    of: [8419/Groth16KYAVerifierAdapter, 8419/Groth16PredicateKYAVerifierAdapter]
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    error: open
  - id: 8419.verifier.results
    text: A verifier's results are those that the proof commits to, and its anchor is the root of the key set.
    of: [8419/Groth16KYAVerifierAdapter, 8419/Groth16PredicateKYAVerifierAdapter]
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
  - id: 8419.verifier.pinned
    text: A verifier that pins a key set admits no proof from another.
    of: [8419/Groth16KYAVerifierAdapter, 8419/Groth16PredicateKYAVerifierAdapter]
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
  - id: 8419.groth16.root
    text: An adapter refuses another key set by name, and takes any if it pins none.
    of: 8419/Groth16KYAVerifierAdapter
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.groth16.predicate
    text: The predicate adapter refuses a false result, a threshold of zero and an empty window.
    of: 8419/Groth16PredicateKYAVerifierAdapter
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.groth16.verifier
    text: The verifier refuses a malformed key, proof or signal.
    of: [8419/Groth16Verifier, 8419/Groth16PredicateVerifier]
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.groth16.record
    text: An adapter answers zeros for a false proof, and the predicate adapter has its own level, digest and expiry.
    of: 8419/Groth16KYAVerifierAdapter
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.groth16.epoch
    text: An adapter refuses an epoch by name, and shows the current one.
    of: [8419/Groth16KYAVerifierAdapter, 8419/Groth16PredicateKYAVerifierAdapter]
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.policy.id
    text: A policy is stored and logged, under an id that hashes its owner, its hash, its rules' hash and a nonce.
    of: 8419/KYAPolicyRegistry
    level: must
    source: ERC-8419, 7 Policy
  - id: 8419.policy.declared
    text: A policy registry that evaluates says so through ERC-165.
    of: 8419/KYAPolicyRegistry
    level: must
    source: ERC-8419, 7 Policy
  - id: 8419.policy.rules
    text: Rules are stored as given and hashed as encoded; each has issuers, a level above zero and an ordered scheme.
    of: 8419/KYAPolicyRegistry
    extension: evaluation on chain
    level: must
    source: ERC-8419, 7 Policy
    error: open
  - id: 8419.policy.evaluate
    text: A policy holds exactly when each of its rules passes a complete check.
    of: 8419/KYAPolicyRegistry
    extension: evaluation on chain
    level: must
    source: ERC-8419, 7 Policy
  - id: 8419.policy.no-rules
    text: A policy without rules on chain cannot be evaluated.
    of: 8419/KYAPolicyRegistry
    extension: evaluation on chain
    level: must
    source: ERC-8419, 7 Policy
    error: open
  - id: 8419.policy.empty
    text: An empty list of rules is refused.
    of: 8419/KYAPolicyRegistry
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.bridge.map
    text: A response map starts at 0, never falls, stays within 100 and covers every level of an ordered scheme.
    of: 8419/KYABridge8004
    level: must
    source: ERC-8419, 8.4 Mirror into the Validation Registry
    error: open
  - id: 8419.bridge.operator
    text: Nobody but the bridge's operator configures it.
    of: 8419/KYABridge8004
    level: must
    source: ERC-8419, 8.4 Mirror into the Validation Registry
    error: open
  - id: 8419.bridge.view
    text: A bridge shows its KYA registry, and the present configuration of each scheme with its hash.
    of: 8419/KYABridge8004
    level: must
    source: ERC-8419, 8.4 Mirror into the Validation Registry
  - id: 8419.bridge.sync
    text: >-
      A sync resolves completely under the present configuration, and answers the agent's request with the mapped level,
      the scheme's tag and a hash of what it rests on.
    of: 8419/KYABridge8004
    level: must
    source: ERC-8419, 8.4 Mirror into the Validation Registry
    error: open
  - id: 8419.bridge.owner
    text: The bridge has an owner, who alone hands it on.
    of: 8419/KYABridge8004
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.bridge.requester
    text: The bridge answers a request only if it was filed for the agent that its hash names.
    of: 8419/KYABridge8004
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.bridge.extras
    text: The bridge logs each configuration and sync, computes request hashes, and refuses to trust nobody.
    of: 8419/KYABridge8004
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.unknown
    text: An unknown scheme, assertion or policy is refused by name.
    of: [8419/KYASchemeRegistry, 8419/KYARegistry, 8419/KYAPolicyRegistry]
    level: reference
    source: ERC-8419, the reference contracts
  - id: 8419.errors
    text: Refusals use the errors that the standard lists.
    of: [8419/KYASchemeRegistry, 8419/KYARegistry, 8419/KYAPolicyRegistry]
    level: should
    source: ERC-8419, 9 Errors
    unproved: Other words still conform. Each row shows them, and --reference holds a contract to the list.
  - id: 8419.attest.evidence
    text: An assertion's evidence URI is not stored.
    of: 8419/KYARegistry
    level: must
    source: ERC-8419, 4 KYA Registry
    unproved: No function of the interface would show it.
  - id: 8419.verifier.immutable
    text: Nothing can change which proofs a registered verifier admits.
    of: [8419/Groth16KYAVerifierAdapter, 8419/Groth16PredicateKYAVerifierAdapter]
    level: must
    source: ERC-8419, 3 Scheme Registry
    unproved: No call shows that a contract has no further function.
  - id: 8419.verifier.circuit
    text: >-
      A circuit derives its nullifier from scheme and domain, binds a credential to its scheme, and splits values in one
      way only.
    of: [8419/Groth16KYAVerifierAdapter, 8419/Groth16PredicateKYAVerifierAdapter]
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    unproved: It takes a dishonest prover for that very circuit.
  - id: 8419.attest.salt
    text: A claim digest is zero or a commitment with at least 128 bits of salt.
    of: document
    level: must
    source: ERC-8419, 4 KYA Registry
    unproved: A digest does not show how it was made.
  - id: 8419.attest.short
    text: Assertions expire, and controller-bound ones soon.
    of: document
    level: should
    source: ERC-8419, 2.1 Binding
    unproved: It binds those who publish, in what no registry sees.
  - id: 8419.document.scheme
    text: A scheme's descriptor fits its schema, with a circuit if it is proved.
    of: document
    level: must
    source: ERC-8419, 3.1 Scheme Descriptor
  - id: 8419.document.policy
    text: A policy's document fits its schema, and has the rulesHash of any projection that it advertises.
    of: document
    level: must
    source: ERC-8419, 7 Policy
  - id: 8419.document.discovery
    text: A discovery document fits its schema.
    of: document
    level: must
    source: ERC-8419, 6 Handshake
  - id: 8419.document.pointers
    text: An agent's kya metadata names its registry and schemes, and a request's URI repeats its six fields.
    of: document
    level: should
    source: ERC-8419, 8 ERC-8004 Binding Profile
    unproved: It binds those who publish, in what no registry sees.
  - id: 8419.party.descriptor
    text: A client checks a descriptor against its hash, and an instance against its claim digest.
    of: document
    level: must
    source: ERC-8419, 2.1 Binding and 3 Scheme Registry
    unproved: It binds relying parties, off chain, for which the standard gives no interface to call.
  - id: 8419.party.local
    text: A local resolution or a mirrored response is never presented as complete.
    of: document
    level: must
    source: ERC-8419, 4 KYA Registry
    unproved: It binds relying parties, off chain, for which the standard gives no interface to call.
  - id: 8419.party.handshake
    text: A presentation is signed by the subject's controller, answers one live challenge once, and meets its policy.
    of: document
    level: must
    source: ERC-8419, 6 Handshake
    unproved: It binds relying parties, off chain, for which the standard gives no interface to call.
  - id: 8419.party.ephemeral
    text: An ephemeral proof is verified under a domain of the relying party and its challenge.
    of: document
    level: must
    source: ERC-8419, 5 ZK-KYA Profile
    unproved: It binds relying parties, off chain, for which the standard gives no interface to call.
  - id: 8419.party.names
    text: A client infers nothing from the name kya outside the places that the standard defines.
    of: document
    level: must
    source: ERC-8419, 8.7 Scope of the kya names
    unproved: It binds relying parties, off chain, for which the standard gives no interface to call.
