title: T4, organization. The three cells form a swarm, whose seats last only as long as their standing
needs: [t3-labour]
steps:
  # W posts work that no hash can judge.

  - id: t4_head
    read: block

  - let:
      filing: { document: "$data_uri(utf8(fixtures['sample-filing.txt']), 'text/plain')" }

  - id: swarm_tender
    use: judged-tender
    with:
      council: $courts.council
      skill: $extract_skill
      input: $filing
      reward: 0.002 ether
      judgmentWindow: $if(run.dev, 7d, 900s)
      settleBy: $t4_head.time + 14d

  - use: cell/record
    with:
      controller: $W
      kind: task
      target: $world.TaskToken
      id: $swarm_tender.tokenId
      slug: $concat('extract-', swarm_tender.tokenId)
      content:
        displayName: A judged extraction from a filing
        type: application/ai-task+json
        data:
          wants: [application/json]
          specURI: $swarm_tender.uri
          bounty: { amount: "0.002", currency: ETH }
        value:provenance:
          packageDigest: $replace(str(swarm_tender.hash), '0x', 'sha256:')

  # A seat takes an agent (ERC-8004), a live anchor (ERC-8434) and standing with W (ERC-8419).

  - id: has_standing
    deploy: AssertionLevelEligibility
    args: [$world.KYARegistry, $S_att, 2, [$W]]

  - id: eligibility
    deploy: CompositeEligibility
    args: [[$world.ERC8004Eligibility, $world.IdentityStateEligibility, $has_standing], true]

  - name: each cell declares its agent
    each: [$A, $B, $C]
    send: ERC8004Eligibility.declareAgent
    from: item
    args: [$item.agentId]

  - id: amender
    deploy: SwarmDecisionAdapter
    args:
      swarms_: $world.SwarmRegistry
      decisions_: $world.ACDFRegistry
      decidingRole_: $keccak(utf8('sai.role.worker'))
      kNumerator_: 2
      kDenominator_: 2
      window_: $if(run.dev, 1d, 180s)
      margin_: $courts.council.margin

  - send: FogaCellAccount.setOperatorAllowed
    at: $B
    from: B.owner
    args: [$amender, $selector('SwarmDecisionAdapter.open'), true]

  # B forms the swarm, and all three join.

  - id: rules
    use: swarm-rules
    with: { tokenId: $swarm_tender.tokenId, eligibility: $eligibility.address, amender: $amender.address }

  - id: formed
    send: SwarmRegistry.form
    from: B
    args:
      spec: $rules.spec
      charterHash: $rules.charterHash
      commitmentHash: $rules.commitmentHash
      charterURI: $data_uri(rules.pack)
      parentId: $ZERO_HASH
      origin: $rules.origin
      objective: $rules.objective

  - let:
      swarmId: $formed.event.SwarmFormed.swarmId

  - use: charter
    with: { swarmId: $swarmId }

  - name: the spec hash is the one that the pack pins
    proves: 8447.spec.hash
    call: SwarmRegistry.getSwarm
    args: [$swarmId]
    returns: { specHash: $rules.pack.specHash }
    expect: sha256(from_data_uri(result.charterURI)) == result.charterHash

  - name: the cell is eligible
    proves: 8447.identity.live
    each: [$A, $B, $C]
    call: CompositeEligibility.isEligible
    at: $eligibility
    args: [$swarmId, $rules.worker, $item]
    returns: true

  - name: a stranger is not eligible
    proves: 8447.identity.live
    call: CompositeEligibility.isEligible
    at: $eligibility
    args: [$swarmId, $rules.worker, $E]
    returns: false

  - name: the cell joins
    each:
      B: { cell: $B, role: $rules.coordinator }
      A: { cell: $A, role: $rules.worker }
      C: { cell: $C, role: $rules.worker }
    send: SwarmRegistry.join
    from: item.cell
    args: [$swarmId, $item.role, $rules.charterHash]

  - name: three joins meet the roster
    proves: 8447.roster.active
    call: SwarmRegistry.rosterMet
    args: [$swarmId]
    returns: true

  - name: the cell is a member
    proves: 8447.admit.boundary
    each: [$A, $B, $C]
    call: SwarmRegistry.memberStatus
    args: [$swarmId, $item]
    returns: { status: ACTIVE }

  - send: SwarmRegistry.activate
    args: [$swarmId]

  - name: a stranger cannot take the free seat
    proves: 8447.admit.eligible
    call: SwarmRegistry.join
    from: E
    args: [$swarmId, $rules.worker, $rules.charterHash]
    reverts: SAI_Ineligible

  # It gets an account, which B drives, and an economic boundary.

  - id: purse
    deploy: SwarmAccount
    args: [$world.SwarmRegistry, $swarmId, $B]

  - send: SwarmRegistry.setAccount
    from: B
    args: [$swarmId, $purse]

  - send: FogaCellAccount.setOperatorAllowed
    at: $B
    from: B.owner
    args: [$purse, $selector('SwarmAccount.execute'), true]

  - send: FogaCellAccount.setCommitmentClass
    at: $B
    from: B.owner
    args: [$purse, $selector('SwarmAccount.execute'), true]

  - name: the swarm is active, with its account
    proves: [8447.activate.rule, 8447.account.bind]
    call: SwarmRegistry.getSwarm
    args: [$swarmId]
    returns: { state: ACTIVE, account: $purse, initiator: $B }

  - name: only the coordinator represents it
    proves: 8447.authority.resolve
    each:
      B: { cell: $B, represents: true }
      A: { cell: $A, represents: false }
    call: SwarmRegistry.isAuthorized
    args: [$swarmId, REPRESENT, $item.cell]
    returns: $item.represents

  - let:
      swarm_ref: $concat('eip155:', run.chainId, ':', purse.address)
      parts: >-
        $[A, B, C].map(cell, concat('auf:eip155:', run.chainId, ':', world.AUFUnitRegistry, ':', cell.unitId, '@1'))
      swarm_definition:
        auf: "1.0"
        kind: unit-definition
        unit: { name: FOGA genesis swarm }
        elements: "$[{ kind: 'agent', ref: swarm_ref }] + parts.map(ref, { kind: 'unit', ref: ref })"
        relations: "$parts.map(ref, { type: 'contains', from: 'unit', to: keccak(utf8(concat('unit:', ref))) })"
        ports:
          - { id: funds-in, direction: in, class: funds, account: $swarm_ref }
        authorities: { definitionController: $B.ref, settlementAccounts: [$swarm_ref] }
      cell_units: "$[A, B, C].map(cell, { unitId: cell.unitId, version: 1 })"

  - id: swarm_unit
    send: AUFUnitRegistry.registerUnit
    from: B
    args: [$B, $keccak(jcs(swarm_definition)), $data_uri(swarm_definition), $cell_units]

  - let:
      swarm: { id: $swarmId, account: $purse.address, unitId: $swarm_unit.event.UnitRegistered.unitId }
      t4_start: $swarm_tender.time

  - use: erc-8454/check-definition
    with: { unitId: $swarm.unitId }

  - name: the swarm's unit contains three others
    proves: 8454.contains.pinned
    call: AUFUnitRegistry.versionOf
    args: [$swarm.unitId, 1]
    returns: { containsCount: 3 }

  - name: it contains the cell's unit at version 1
    proves: 8454.contains.pinned
    each: { A: 0, B: 1, C: 2 }
    call: AUFUnitRegistry.containedAt
    args: [$swarm.unitId, 1, $item]
    returns: $cell_units[item]

  # C loses its standing, and with it its voice, until W vouches for it again.

  - let:
      # A starved challenge succeeds and does nothing, so an estimate would settle on too little.
      challenge_gas: $if(run.dev, 600_000, 3_000_000)

  - send: KYARegistry.revoke
    args: [$C.attestation, 1]

  - send: SwarmRegistry.challenge
    args: [$swarmId, $C]
    gas: $challenge_gas

  - name: without its assertion C is suspended
    proves: [8447.challenge.suspend, 8419.resolve.live]
    call: SwarmRegistry.getMember
    args: [$swarmId, $C]
    returns: { status: SUSPENDED, suspension: INELIGIBLE }

  - name: a suspended member does not count towards the roster
    proves: 8447.roster.active
    call: SwarmRegistry.rosterMet
    args: [$swarmId]
    returns: false

  - id: new_salt
    random: nonce

  - let:
      new_claim: { level: 2, subject: $C.ref, salt: $new_salt.result }

  - send: KYARegistry.attest
    args:
      subject: $C.subject
      schemeId: $S_att
      level: 2
      claimDigest: $keccak(jcs(new_claim))
      expiresAt: $t4_start + 365d
      evidenceURI: $data_uri(new_claim)
      evidenceHash: $keccak(jcs(new_claim))

  - send: SwarmRegistry.challenge
    args: [$swarmId, $C]
    gas: $challenge_gas

  - name: with a new assertion C is reinstated
    proves: [8447.challenge.reinstate, 8419.check.threshold]
    call: SwarmRegistry.getMember
    args: [$swarmId, $C]
    returns: { status: ACTIVE, suspension: NONE }

  - name: the roster is met again
    proves: 8447.roster.active
    call: SwarmRegistry.rosterMet
    args: [$swarmId]
    returns: true
