title: A cell is born
params:
  name:
  owner:
  operator:
  guardian: $G
  spec:                 # from cell/specification
  scheme:               # an attested ERC-8419 scheme that has a level 2
  scope:                # groups of cell/scope, identity among them
  backing: $null        # a second AID registry, if the world's ERC-8444 agent adapter reads one
steps:
  # A body, and the rules it is bound by.

  - id: cell
    use: cell/account
    with:
      name: $name
      owner: $owner
      operator: $operator
      guardian: $guardian
      spec: $spec
      scope: $scope
      backing: $backing

  - name: the account holds the requirement it was given
    proves: account.requirement.fixed
    call: FogaCellAccount.requirement
    at: $cell
    returns: $cell.requirement

  - name: the requirement's id is its hash
    proves: 8468.requirement.id
    call: FogaCellAccount.requirementId
    at: $cell
    returns: $keccak(abi_encode('RequirementSet', cell.requirement))

  - id: adopted
    name: the account itself adopts the specification
    proves: account.adopt
    send: FogaCellAccount.adoptBinding
    at: $cell
    from: owner
    args: [$cell.binding, 0]
    emits:
      BindingCreated: { adopter: $cell, specId: $spec.id }

  - let:
      bindingId: $adopted.event.BindingAdopted.bindingId
      validUntil: $adopted.time + 365d

  - name: the binding has the id computed for the account
    proves: 8468.adopt.sender
    call: ASFBindingRegistry.computeBindingId
    args: [$cell, $cell.binding]
    returns: $bindingId

  - use: erc-8468/check-binding
    with: { bindingId: $bindingId }

  - name: the requirement is satisfied
    proves: 8468.check.match
    call: FogaCellAccount.status
    at: $cell
    returns: { verdict: Satisfied, reasons: [None], restrictions: [0] }

  # An identity. From here on the operator acts, through the account.

  - let:
      registration:
        type: "https://eips.ethereum.org/EIPS/eip-8004#registration-v1"
        name: $concat('FOGA cell ', name)
        description: An agent whose every act passes through its account.
        services: []
        active: true
        supportedTrust: [reputation]
        x-foga: { cell: $name, anchor: $cell.ref, binding: $bindingId }

  - id: registered
    send: IdentityRegistry.register
    from: cell
    args: [$data_uri(registration)]

  - let:
      agentId: $registered.event.Registered.agentId

  - name: the account owns its agent
    proves: 8004.register.owner
    call: IdentityRegistry.ownerOf
    args: [$agentId]
    returns: $cell

  - use: erc-8004/check-file
    with: { agentId: $agentId }

  - send: AIDRegistry.bind
    from: cell
    args: [$world.IdentityRegistry, $agentId]

  - send: AIDRegistry.heartbeat
    from: cell

  - name: the anchor is active
    proves: 8434.state.active
    call: AIDRegistry.state
    args: [$cell]
    returns: ACTIVE

  - when: not is_null(backing)
    steps:
      - send: AIDRegistry.bind
        at: $backing
        from: cell
        args: [$world.IdentityRegistry, $agentId]

      - name: the anchor is active in the backing registry
        proves: 8434.state.active
        call: AIDRegistry.state
        at: $backing
        args: [$cell]
        returns: ACTIVE

  # Standing: W vouches for it.

  - id: salt
    random: nonce

  - let:
      claim: { level: 2, subject: $cell.ref, binding: $bindingId, salt: $salt.result }

  - id: attested
    send: KYARegistry.attest
    args:
      subject: $cell.subject
      schemeId: $scheme
      level: 2
      claimDigest: $keccak(jcs(claim))
      expiresAt: $validUntil
      evidenceURI: $data_uri(claim)
      evidenceHash: $keccak(jcs(claim))

  - name: it stands at level 2 with W
    proves: 8419.check.threshold
    call: KYARegistry.check
    args: [$cell.subject, $scheme, 2, [$W]]
    returns: true

  # A public face: a document, a listing and an economic boundary.

  - id: document
    use: cell/document
    with:
      cell: $cell
      agentId: $agentId
      registration: $registration
      validUntil: $validUntil
      facets:
        - facetType: aid:core/kya/v1
          provenance: ATTESTED
          issuer: $concat('eip155:', run.chainId, ':', checksum(W.address))
          validUntil: $validUntil
          digest: $keccak(jcs(claim))
          access: { mode: PUBLIC }
          resolver:
            kind: erc8419-assertion
            chainId: $run.chainId
            registry: $world.KYARegistry
            schemeId: $scheme
            issuers: [$W.address]
            assertionId: $attested.event.Asserted.assertionId

  - id: record
    use: cell/record
    with:
      controller: $cell
      kind: agent
      target: $cell.account
      id: 0
      slug: $concat('cell-', lower(name))
      content:
        displayName: $registration.name
        type: application/json
        url: $data_uri(registration)

  - name: its agent record is backed
    proves: 8444.agent.backed
    call: ARDOnchainRegistry.backed
    args: [$record.id]
    returns: true

  - id: unit
    use: cell/unit
    with: { cell: $cell, name: $registration.name }

  - name: the account controls its unit
    proves: 8454.unit.register
    call: AUFUnitRegistry.controllerOf
    args: [$unit.id]
    returns: $cell
outputs:
  name: $name
  account: $cell.account
  owner: $owner
  operator: $operator
  guardian: $guardian
  ref: $cell.ref
  subject: $cell.subject
  binding: $cell.binding
  bindingId: $bindingId
  agentId: $agentId
  registration: $registration
  attestation: $attested.event.Asserted.assertionId
  validUntil: $validUntil
  document: $document
  recordId: $record.id
  unitId: $unit.id
