title: T9, succession. A hands its agent and a skill to a new account, which inherits nothing else
needs: [t8-measurement]
steps:
  - id: heir
    use: cell/account
    with:
      name: A-prime
      owner: $A.owner
      operator: $A.operator
      spec: $spec
      scope: [identity, skills-provider, labour, service-provider]
      backing: $backing
      capital: $if(run.dev, 0.01 ether, 0.001 ether)

  # The heir needs a safety binding of its own.

  - name: the heir can do nothing before it adopts
    proves: account.gate.presented
    call: AIDRegistry.heartbeat
    from: heir
    reverts: { BindingsNotPresented: [0, 1] }
    refused_by: account

  - name: A's binding does not answer the heir's requirement
    proves: 8468.check.match
    call: ASFBindingRegistry.check
    args: [$heir.requirement, [$A.bindingId]]
    returns: { verdict: NotSatisfied, reasons: [AdopterMismatch] }

  - send: FogaCellAccount.adoptBinding
    at: $heir
    from: heir.owner
    args: [$heir.binding, 0]

  - name: its own binding does
    proves: 8468.check.match
    call: FogaCellAccount.status
    at: $heir
    returns: { verdict: Satisfied }

  # The agent changes hands.

  - name: the heir cannot bind an agent that it does not own
    proves: 8434.bind.takeover-qualified
    call: AIDRegistry.bind
    from: heir
    args: [$world.IdentityRegistry, $A.agentId]
    reverts: { NotAgentOfAnchor: [$heir, $world.IdentityRegistry, $A.agentId] }

  - name: A is active before the transfer
    proves: 8434.state.active
    call: AIDRegistry.state
    args: [$A]
    returns: ACTIVE

  - name: the operator cannot give the agent away
    proves: account.operator.assets
    call: IdentityRegistry.transferFrom
    from: A
    args: [$A, $heir, $A.agentId]
    reverts: OperatorAssetSelector
    refused_by: account

  - send: IdentityRegistry.transferFrom
    from: A
    by: owner
    args: [$A, $heir, $A.agentId]

  - name: the heir owns the agent
    proves: 8004.erc721
    call: IdentityRegistry.ownerOf
    args: [$A.agentId]
    returns: $heir

  - name: which makes A stale
    proves: 8434.state.drift
    call: AIDRegistry.state
    args: [$A]
    returns: STALE

  - name: in the AID registry
    use: take-over
    with: { registry: $world.AIDRegistry, predecessor: $A, heir: $heir }

  - name: in the backing registry
    when: not is_null(backing)
    use: take-over
    with: { registry: $backing, predecessor: $A, heir: $heir }

  - name: the retired cell cannot commit to anything
    proves: account.aid.commitment
    call: TaskToken.submitFulfillment
    from: A
    args: [$filing_tender.tokenId, $filing_tender.answerHash, ""]
    reverts: { AnchorNotActive: [RETIRED] }
    refused_by: account

  # The heir makes its own public face.

  - id: heir_record
    use: cell/record
    with:
      controller: $heir
      kind: agent
      target: $heir.account
      id: 0
      slug: cell-a-prime
      content:
        displayName: FOGA cell A-prime
        type: application/json
        url: $data_uri(A.registration)

  - name: only the living cell's agent record is backed
    proves: 8444.agent.backed
    each:
      heir: { record: $heir_record.id, backed: true }
      A: { record: $A.recordId, backed: false }
    call: ARDOnchainRegistry.backed
    args: [$item.record]
    returns: $item.backed

  - id: heir_document
    use: cell/document
    with: { cell: $heir, agentId: $A.agentId, registration: $A.registration, validUntil: $A.validUntil }

  - name: the heir has a document of its own
    proves: [8434.document.digest, 8434.document.aid]
    call: AIDRegistry.documentURI
    args: [$heir]
    returns: { digest: $heir_document.digest }
    expect: lower(parse_json(text(from_data_uri(result.uri))).aid) == heir.ref

  - id: heir_unit
    use: cell/unit
    with: { cell: $heir, name: FOGA cell A-prime }

  # A skill can be handed on, but its listing is the heir's word only once the heir repeats it.

  - send: SkillToken.safeTransferFrom
    from: A
    by: owner
    args: [$A, $heir, $extract_skill.tokenId]

  - name: the heir holds the skill
    proves: 8338.erc721
    call: SkillToken.ownerOf
    args: [$extract_skill.tokenId]
    returns: $heir

  - name: and so controls its record
    proves: 8444.controller.live
    call: ARDOnchainRegistry.controllerOf
    args: [$extract_skill.recordId]
    returns: $heir

  - id: inherited
    name: the record is still A's word
    proves: 8444.adopt.transfer
    call: ARDOnchainRegistry.recordOf
    args: [$extract_skill.recordId]
    returns: { attestor: $A }

  - send: ARDOnchainRegistry.updateDescriptor
    from: heir
    args:
      recordId: $extract_skill.recordId
      descriptorHash: $inherited.result.descriptorHash
      descriptorURI: $inherited.result.descriptorURI
      urn: $inherited.result.urn

  - name: repeating the descriptor adopts it
    proves: 8444.adopt.recommit
    call: ARDOnchainRegistry.recordOf
    args: [$extract_skill.recordId]
    returns: { attestor: $heir, descriptorHash: $inherited.result.descriptorHash }

  # What A earned stays with A.

  - name: standing is not inherited
    proves: 8419.check.threshold
    each:
      heir: { subject: $heir.subject, stands: false }
      A: { subject: $A.subject, stands: true }
    call: KYARegistry.check
    args: [$item.subject, $S_att, 2, [$W]]
    returns: $item.stands

  - name: nor is the seat in the swarm
    proves: 8447.roster.active
    each:
      heir: { account: $heir.account, status: NONE }
      A: { account: $A.account, status: ACTIVE }
    call: SwarmRegistry.memberStatus
    args: [$swarm.id, $item.account]
    returns: { status: $item.status }

  - name: nor is A's unit
    proves: 8454.unit.register
    call: AUFUnitRegistry.controllerOf
    args: [$A.unitId]
    returns: $A

  - name: and A's document stays A's
    proves: 8434.document.digest
    call: AIDRegistry.documentURI
    args: [$A]
    returns: { digest: $A_document.digest }
    expect: result.digest != heir_document.digest
