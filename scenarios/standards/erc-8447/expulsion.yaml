title: An ineligible member is expelled after its grace, if the module still says so
needs: [00-profiles]
requires: dev-chain
vars:
  gas: 3_000_000
steps:
  - name: with modules
    when: offers.modules
    steps:
      - id: usual
        use: usual

      - id: module
        deploy: SwarmTestModule

      - id: swarm
        use: swarm
        with: { spec: { roles: ["$merge(usual.role, { eligibility: module.address })"] } }

      - let:
          id: $swarm.id

      - use: passes
        with: { module: $module, id: $id, accounts: [$J1, $J2, $J3, $G] }

      - each: [$J1, $J2, $J3]
        send: SwarmRegistry.join
        from: item
        args: [$id, $usual.worker, $usual.charter]

      - send: SwarmRegistry.substitute
        args: [$id, $J3, $G]

      - use: passes
        with: { module: $module, id: $id, accounts: [$J1, $J2, $G], answer: false }

      - name: a substitute that has become ineligible does not take its seat
        proves: [8447.substitute, 8447.admit.eligible]
        call: SwarmRegistry.acceptCharter
        from: G
        args: [$id, $usual.charter]
        reverts: SAI_Ineligible

      - wait: 1h

      - id: suspended
        each: [$J2, $J1]
        send: SwarmRegistry.challenge
        args: [$id, $item]
        gas: $gas

      - wait: { until: "$suspended[1].time + usual.spec.ineligibleGrace" }

      - name: in the last second of its grace a member cannot be expelled
        proves: 8447.expel
        call: SwarmRegistry.expel
        from: E
        args: [$id, $J1]
        reverts: SAI_GraceRunning

      - name: a second later anyone expels it
        proves: 8447.expel
        send: SwarmRegistry.expel
        from: E
        args: [$id, $J1]
        gas: $gas
        emits:
          MemberExited: { swarmId: $id, account: $J1, reason: INELIGIBLE, onAmendment: false, by: $E }
        # The text does not ask for a Challenged event here. One that is there has to be true.
        expect: events.count(log, log.event == 'Challenged' and (log.account != J1.address or log.eligible)) == 0

      - name: the expulsion is counted
        use: counts
        with: { swarm: $swarm, suspended: 1, candidates: 1 }

      - name: it ends a seat epoch
        proves: 8447.sig.epoch
        when: offers.signatures
        call: SwarmRegistry.seatEpochOf
        args: [$id, $J1]
        returns: 1

      - name: it cannot be expelled twice
        proves: 8447.expel
        call: SwarmRegistry.expel
        args: [$id, $J1]
        reverts: SAI_NotSuspended

      - each: { broken: REVERTS, starved: STARVES }
        steps:
          - send: SwarmTestModule.setFault
            at: $module
            args: [$item]

          - name: a module that gives no answer expels nobody
            proves: 8447.expel
            send: SwarmRegistry.expel
            args: [$id, $J2]
            gas: $gas
            reverts: SAI_Unevaluable

      - use: passes
        with: { module: $module, id: $id, accounts: [$J2] }

      - name: a member that is eligible again is reinstated instead, however little gas the module leaves
        proves: [8447.expel, 8447.challenge.unevaluable]
        send: SwarmRegistry.expel
        args: [$id, $J2]
        gas: $gas
        emits:
          MemberReinstated: { swarmId: $id, account: $J2, by: $W }
        expect: events.count(log, log.event == 'Challenged' and (log.account != J2.address or not log.eligible)) == 0

      - use: passes
        with: { module: $module, id: $id, accounts: [$J2], answer: false }

      - name: a no that leaves less than an eighth of the gas does not count
        proves: 8447.challenge.unevaluable
        send: SwarmRegistry.challenge
        args: [$id, $J2]
        gas: $gas
        expect: not ('Challenged' in event or 'MemberSuspended' in event or 'Changed' in event)

      - send: SwarmTestModule.setFault
        at: $module
        args: [LABOURS]

      - name: one that leaves a sixth does
        proves: 8447.challenge.unevaluable
        send: SwarmRegistry.challenge
        args: [$id, $J2]
        gas: $gas
        emits:
          MemberSuspended: { account: $J2 }

      - name: the new suspension has a grace of its own
        proves: 8447.expel
        call: SwarmRegistry.expel
        args: [$id, $J2]
        reverts: SAI_GraceRunning
