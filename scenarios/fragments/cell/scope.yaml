title: Open groups of calls to a cell's operator
params:
  account:
  owner:
  groups:
  backing: $null
steps:
  - let:
      calls_of:
        identity:
          - IdentityRegistry.register(string)
          - IdentityRegistry.setAgentURI
          - AIDRegistry.bind
          - AIDRegistry.heartbeat
          - AIDRegistry.setDocumentURI
          - AIDRegistry.setLivenessWindow
          - AIDRegistry.retire
          - ARDOnchainRegistry.register
          - ARDOnchainRegistry.updateDescriptor
          - AUFUnitRegistry.registerUnit
          - AUFUnitRegistry.publishVersion
          - ERC8004Eligibility.declareAgent
        standing:
          - KYARegistry.attestWithProof
        skills-provider:
          - SkillToken.mintSkill
          - SkillToken.updateSkill
        labour:
          - TaskToken.submitFulfillment
          - TaskToken.settleFulfillment
          - TaskToken.withdrawCredit
        demander:
          - TaskToken.mintTask
          - TaskToken.fundTask
          - TaskToken.reclaimEscrow
          - HashlockVerifier.commitAnswer
        organization-member:
          - SwarmRegistry.join
          - SwarmRegistry.applyToJoin
          - SwarmRegistry.leave
          - ACDFRegistry.castBallot
        organization-coordinator:
          - SwarmRegistry.form
          - SwarmRegistry.setAccount
        service-provider:
          - ADRFServiceEscrow.deliver
          - ADRFServiceEscrow.settle
          - ADRFServiceEscrow.withdrawBalance
        service-client:
          - ADRFServiceEscrow.deposit
          - ADRFServiceEscrow.openCall
          - ADRFServiceEscrow.withdrawBalance
          - ADRFServiceEscrow.enact
          - ADRFDisputeRegistry.file
      calls: $unique(flatten(groups.map(group, calls_of[group])))
      mirrored: $calls.filter(call, not is_null(backing) and starts_with(call, 'AIDRegistry.'))

  - send: FogaCellAccount.setOperatorAllowedBatch
    at: $account
    from: owner
    args:
      targets: $calls.map(call, world[split(call, '.')[0]]) + mirrored.map(call, backing)
      selectors: $(calls + mirrored).map(call, selector(call))
      allowed: true
