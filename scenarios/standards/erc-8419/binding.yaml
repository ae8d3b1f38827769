title: A controller-bound assertion counts only while its agent has the same owner
vars:
  claim: $keccak(utf8('an instance'))
steps:
  - id: agent
    use: agent
    with: { owner: $G }

  - id: scheme
    name: a scheme of each binding
    each:
      identity: 0
      controller: 1
      instance: 2
    use: scheme
    with: { binding: $item }

  - id: said
    name: an assertion under each
    each: $scheme
    use: attest
    with: { subject: $agent.subject, scheme: $item.id, level: 2, claim: $claim }

  - name: the witness follows the binding
    proves: [8419.binding.witness, 8419.subject.types]
    each:
      identity: $ZERO_HASH
      controller: $keccak(word(G.address))
      instance: $claim
    call: KYARegistry.getAssertion
    args: ["$said[key].id"]
    returns: { bindingWitness: $item }
    expect: said[key].events.one(log, log.event == 'Asserted').bindingWitness == item

  # 0 is NOT_APPLICABLE, 1 SATISFIED and 2 VIOLATED.
  - name: under its first owner the binding holds
    proves: 8419.binding.witness
    each:
      identity: 0
      controller: 1
      instance: 1
    call: KYARegistry.bindingStatus
    args: ["$said[key].id"]
    returns: $item

  - id: registered
    send: KYAPolicyRegistry.registerPolicyWithRules
    args: ["", $claim, [{ schemeId: $scheme.controller.id, minLevel: 2, issuers: [$W] }]]

  - let:
      policy: $registered.event.PolicyRegistered.policyId

  - send: IdentityRegistry.transferFrom
    from: G
    args: [$G, $E, $agent.id]

  - name: a transfer violates only the controller binding
    proves: 8419.binding.transfer
    each:
      identity: 0
      controller: 2
      instance: 1
    call: KYARegistry.bindingStatus
    args: ["$said[key].id"]
    returns: $item

  - name: and only that assertion stops counting
    proves: 8419.binding.transfer
    each:
      identity: true
      controller: false
      instance: true
    call: KYARegistry.check
    args: [$agent.subject, "$scheme[key].id", 2, [$W]]
    returns: $item

  - name: it no longer resolves
    proves: 8419.binding.transfer
    call: KYARegistry.resolve
    args: [$agent.subject, $scheme.controller.id, [$W]]
    returns: { level: 0, assertionId: $ZERO_HASH }

  - name: a policy that needs it fails
    proves: 8419.binding.transfer
    call: KYAPolicyRegistry.evaluate
    args: [$agent.subject, $policy]
    returns: false

  - name: local resolution still finds it
    proves: 8419.resolve.local
    call: KYARegistry.resolveLocal
    args: [$agent.subject, $scheme.controller.id, [$W]]
    returns: { level: 2, assertionId: $said.controller.id }

  - id: anew
    use: attest
    with: { subject: $agent.subject, scheme: $scheme.controller.id, level: 1, issuer: $J1 }

  - name: an assertion about the new owner counts
    proves: 8419.binding.transfer
    call: KYARegistry.resolve
    args: [$agent.subject, $scheme.controller.id, [$W, $J1]]
    returns: { level: 1, assertionId: $anew.id }

  - send: IdentityRegistry.transferFrom
    from: E
    args: [$E, $G, $agent.id]

  - name: back with its owner, the first counts again
    proves: 8419.binding.return
    call: KYARegistry.resolve
    args: [$agent.subject, $scheme.controller.id, [$W, $J1]]
    returns: { level: 2, assertionId: $said.controller.id }

  - name: and the policy holds
    proves: 8419.binding.return
    call: KYAPolicyRegistry.evaluate
    args: [$agent.subject, $policy]
    returns: true
