title: The spec and the Swarm Pack of a swarm that works on one tender
params:
  tokenId:
  eligibility:          # the module of both roles
  amender:              # who holds AMEND
steps:
  - let:
      coordinator: $keccak(utf8('sai.role.coordinator'))
      worker: $keccak(utf8('sai.role.worker'))
      origin:
        kind: $keccak(utf8('sai.origin.task'))
        ref: $keccak(abi_encode('uint256,address,uint256', run.chainId, world.TaskToken, tokenId))

  # The pack describes the spec and pins its hash, and the spec pins the hashes of the descriptions, which come first.
  - let:
      phase:
        name: execution
        payoff: sai.payoff.shared
        topology: sai.topology.partitioned
        coordination: sai.coordination.collective
        boundary: OPEN
        admission: RECRUIT
        inputWindow: 0
        description: The workers share out the fields, and the coordinator hands in the report.
      standing:
        module: $checksum(eligibility)
        description: An ERC-8004 agent with an active anchor, at level 2 or more with W.
      described:
        roles:
          - roleId: $coordinator
            name: sai.role.coordinator
            description: Speaks for the swarm.
            eligibility: $standing
          - roleId: $worker
            name: sai.role.worker
            description: Extracts fields, and votes on the charter.
            eligibility: $standing
        mode: { namedProfile: cooperation, phases: [$phase] }

  - let:
      nobody: { kind: NONE, target: $ZERO_ADDRESS, roleId: $ZERO_HASH }
      initiator: { kind: INITIATOR, target: $ZERO_ADDRESS, roleId: $ZERO_HASH }
      authorities:
        ACTIVATE: $nobody
        ABORT: $initiator
        SUSPEND: $initiator
        RESUME: $initiator
        ADVANCE: $nobody
        CONCLUDE: $initiator
        DISSOLVE: $initiator
        SUCCEED: $nobody
        ADMIT: $initiator
        REMOVE: $initiator
        REINSTATE: $initiator
        AMEND: { kind: ADDRESS, target: $amender, roleId: $ZERO_HASH }
        ATTACH: $initiator
        DETACH: $initiator
        SET_ACCOUNT: $initiator
        REPRESENT: { kind: ROLE, target: $ZERO_ADDRESS, roleId: $coordinator }
      spec:
        roles:
          - { roleId: $coordinator, min: 1, max: 1, eligibility: $eligibility, selfJoin: true }
          - { roleId: $worker, min: 2, max: 3, eligibility: $eligibility, selfJoin: true }
        phases:
          - name: $slice(bytes(utf8(phase.name), ZERO_HASH), 0, 32)
            payoff: $keccak(utf8(phase.payoff))
            topology: $keccak(utf8(phase.topology))
            coordination: $keccak(utf8(phase.coordination))
            boundary: $phase.boundary
            admission: $phase.admission
            inputWindow: $phase.inputWindow
            descriptorHash: $sha256(jcs(phase))
        authorities: $values(authorities)
        activation: ROSTER_MET
        contributions: MEMBERS
        minMembers: 3
        maxMembers: 4
        recruitmentWindow: 7d
        maxDuration: 30d
        inactivityTimeout: 0
        ineligibleGrace: 1d
        settlementWindow: 7d
        amendmentExitWindow: 1d
        descriptorHash: $sha256(jcs(described))

  - let:
      charter: Three cells fulfil one judged tender and share its reward.
      pack:
        version: 1
        specHash: $keccak(abi_encode('SwarmSpec', spec))
        prev: $null
        origin:
          kind: sai.origin.task
          ref: $origin.ref
          description: $concat('Tender ', tokenId)
        charter:
          path: charter.md
          digest: $replace(str(sha256(utf8(charter))), '0x', 'sha256:')
        objective:
          kind: TERMINAL
          goal: $concat('Have a report accepted for tender ', tokenId, '.')
          preconditions: [The tender is funded.]
          successCriteria: [The council accepts what the swarm account submits.]
          acceptance:
            kind: obligation
            authority: $checksum(world.SwarmTenderAdapter)
            obligation: { chainId: $run.chainId, target: $checksum(world.TaskToken), id: $str(tokenId) }
            description: The tender's own record settles the outcome.
          amendmentRule: Every worker has to agree.
        commitment:
          allocation:
            - phase: $phase.name
              rule: equal
              params: { coordinator: 1, worker: 1 }
              description: Rewards are paid to the swarm account and stay there.
          costs: [Each member pays its own gas.]
          liabilities: [A member who leaves early has no share.]
          dataAccess: [Every member reads the filing.]
          externalActions: [The coordinator submits to tenders.]
        mode: $described.mode
        roles: $described.roles
        resources: []
outputs:
  coordinator: $coordinator
  worker: $worker
  origin: $origin
  spec: $spec
  pack: $pack
  charterHash: $sha256(jcs(pack))
  commitmentHash: $sha256(jcs(pack.commitment))
  objective:
    objectiveHash: $sha256(jcs(pack.objective))
    kind: TERMINAL
    acceptanceAuthority: $world.SwarmTenderAdapter
    obligation: { chainId: $run.chainId, target: $world.TaskToken, id: $tokenId }
    milestoneCount: 0
