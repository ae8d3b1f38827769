title: A swarm hands over to a successor, whose members have to accept anew
needs: [00-profiles]
steps:
  - name: with succession
    when: offers.succession
    steps:
      - id: usual
        use: usual

      - id: parent
        use: swarm

      - let:
          parent_id: $if(offers.nesting, parent.id, ZERO_HASH)

      - id: swarm
        use: swarm
        with: { authorities: { SUCCEED: $usual.heldByG }, parent: $parent_id, workers: [$J1, $J2, $J3] }

      - send: SwarmRegistry.suspendMember
        args: [$swarm.id, $J3]

      - let:
          args:
            swarmId: $swarm.id
            newSpec: >-
              $merge(usual.spec, { roles: usual.spec.roles + [merge(usual.role, { roleId: usual.initiator })] })
            charterHash: $usual.amended
            commitmentHash: $word(5)
            charterURI: ipfs://successor
            objective: "$merge(usual.objective, { objectiveHash: word(6), kind: 'STANDING' })"
            carried: [$J1.address, $J2.address]
            roles: [$usual.lead, $usual.worker]

      - name: a faulty succession is refused
        proves: 8447.succeed
        each:
          no roles: { change: { roles: [] }, error: SAI_CarriedShape }
          a malformed spec: { change: { newSpec: "$merge(usual.spec, { minMembers: 0 })" }, error: SAI_MinMembers }
          a role too many: { change: { roles: [$usual.lead, $usual.lead, $usual.lead] }, error: SAI_CarriedShape }
          no objective:
            change: { objective: "$merge(usual.objective, { objectiveHash: ZERO_HASH })" }
            error: SAI_ZeroObjective
          a stranger: { change: { carried: [$E, $J1] }, error: SAI_NotCarriedMember }
          a suspended member: { change: { carried: [$J1, $J3] }, error: SAI_NotCarriedMember }
          an unknown role: { change: { roles: [$usual.lead, $usual.unknown] }, error: SAI_UnknownRole }
          the initiator role: { change: { roles: [$usual.lead, $usual.initiator] }, error: SAI_InitiatorRoleSeated }
        call: SwarmRegistry.succeed
        from: G
        args: $merge(args, item.change)
        reverts: $item.error

      - name: a member cannot be carried twice
        proves: 8447.strict
        call: SwarmRegistry.succeed
        from: G
        args: "$merge(args, { carried: [J1.address, J1.address] })"
        reverts: SAI_NotCarriedMember

      - id: module
        deploy: AllowlistEligibility
        args: [$W]

      - send: AllowlistEligibility.setAllowed
        at: $module
        args: [$W, true]

      - let:
          vetted: "$merge(usual.role, { roleId: usual.initiator, eligibility: module.address })"

      - name: the initiator role's module has to pass the caller, not the first initiator
        proves: [8447.succeed, 8447.form.initiator]
        when: offers.modules
        call: SwarmRegistry.succeed
        from: G
        args: "$merge(args, { newSpec: merge(usual.spec, { roles: usual.spec.roles + [vetted] }) })"
        reverts: SAI_Ineligible

      - name: the call returns a new id
        proves: 8447.succeed
        call: SwarmRegistry.succeed
        from: G
        args: $args
        expect: result not in [ZERO_HASH, swarm.id, parent.id]

      - id: succeeded
        name: the authority names a successor
        proves: [8447.succeed, 8447.revision]
        send: SwarmRegistry.succeed
        from: G
        args: $args
        emits:
          SwarmFormed:
            initiator: $G
            predecessorId: $swarm.id
            parentId: $parent_id
            originKind: $keccak(utf8('sai.origin.succession'))
            originRef: $swarm.id
          Changed: { swarmId: $swarm.id, selector: $selector('SwarmRegistry.succeed'), by: $G }
          SwarmConcluded: { swarmId: $swarm.id, outcome: SUPERSEDED, reason: SUCCESSION }
          SwarmSucceeded: { swarmId: $swarm.id, by: $G }
        expect:
          - event.SwarmSucceeded.successorId == event.SwarmFormed.swarmId
          - events.any(log, log.event == 'Changed' and log.swarmId == event.SwarmFormed.swarmId)

      - let:
          next: $succeeded.event.SwarmFormed.swarmId

      - name: the old swarm is superseded
        proves: 8447.succeed
        call: SwarmRegistry.getSwarm
        args: [$swarm.id]
        returns: { state: CONCLUDING, outcome: SUPERSEDED, reason: SUCCESSION, successorId: $next }

      - name: the new one is forming, under the same parent
        proves: 8447.succeed
        call: SwarmRegistry.getSwarm
        args: [$next]
        returns:
          state: FORMING
          initiator: $G
          predecessorId: $swarm.id
          parentId: $parent_id
          origin: { kind: $keccak(utf8('sai.origin.succession')), ref: $swarm.id }
          charterHash: $usual.amended
          commitmentHash: $word(5)
          specHash: $keccak(abi_encode('SwarmSpec', args.newSpec))
          charterVersion: 1
          charterURI: ipfs://successor

      - name: it has its own objective
        proves: 8447.succeed
        call: SwarmRegistry.objectiveOf
        args: [$next]
        returns: "$merge(args.objective, { version: 1 })"

      - name: the old ledger is left to settle as it was
        use: counts
        with: { swarm: $swarm, active: 2, suspended: 1 }

      - name: a carried member is an admitted candidate
        proves: 8447.succeed
        call: SwarmRegistry.getMember
        args: [$next, $J1]
        returns: { status: CANDIDATE, roleId: $usual.lead, admitted: true, accepted: false }

      - name: both candidates are counted
        use: counts
        with: { swarm: { id: $next }, candidates: 2 }

      - name: it is a member once it accepts
        proves: 8447.succeed
        send: SwarmRegistry.acceptCharter
        from: J1
        args: [$next, $usual.amended]
        emits:
          MemberActivated: { swarmId: $next, account: $J1 }
