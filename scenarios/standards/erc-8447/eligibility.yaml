title: A role's module decides who gets a seat and who keeps it
requires: dev-chain
vars:
  gas: 1_000_000
steps:
  - id: usual
    use: usual

  - id: module
    deploy: SwarmTestModule

  - id: swarm
    use: swarm
    with: { spec: { roles: [$usual.leadRole, "$merge(usual.role, { eligibility: module.address })"] } }

  - let:
      id: $swarm.id
      worker: $usual.worker

  - name: an ineligible account cannot join
    proves: 8447.admit.eligible
    call: SwarmRegistry.join
    from: J1
    args: [$id, $worker, $usual.charter]
    reverts: SAI_Ineligible

  - name: it can be offered a seat
    proves: 8447.admit.eligible
    send: SwarmRegistry.admit
    args: [$id, $J1, $worker]
    emits:
      MemberAdmitted: { account: $J1 }

  - name: but cannot complete it
    proves: 8447.admit.eligible
    call: SwarmRegistry.acceptCharter
    from: J1
    args: [$id, $usual.charter]
    reverts: SAI_Ineligible

  - name: a candidate cannot be challenged
    proves: 8447.challenge.suspend
    call: SwarmRegistry.challenge
    args: [$id, $J1]
    reverts: SAI_NotMember

  - name: the module passes the worker
    each: [$J1, $J2]
    send: SwarmTestModule.setEligible
    at: $module
    args: [$id, $worker, $item, true]

  - name: an eligible account joins
    proves: 8447.admit.eligible
    each: [$J1, $J2]
    send: SwarmRegistry.join
    from: item
    args: [$id, $worker, $usual.charter]
    emits:
      MemberActivated: { account: $item }

  - name: an ineligible one is no substitute
    proves: 8447.substitute
    call: SwarmRegistry.substitute
    args: [$id, $J1, $E]
    reverts: SAI_Ineligible

  - send: SwarmRegistry.join
    from: J3
    args: [$id, $usual.lead, $usual.charter]

  - name: a role without a module cannot be challenged
    proves: 8447.challenge.suspend
    call: SwarmRegistry.challenge
    args: [$id, $J3]
    reverts: SAI_NoModule

  - name: a challenge says what the module answered
    proves: 8447.challenge.suspend
    call: SwarmRegistry.challenge
    args: [$id, $J1]
    returns: { evaluated: true, eligible: true }

  - name: an eligible member is left alone
    proves: 8447.challenge.suspend
    send: SwarmRegistry.challenge
    from: E
    args: [$id, $J1]
    gas: $gas
    emits:
      Challenged: { swarmId: $id, account: $J1, by: $E, eligible: true }
    expect: events.map(log, log.event) == ['Challenged', 'Changed']

  - name: and cannot be expelled
    proves: 8447.expel
    call: SwarmRegistry.expel
    args: [$id, $J1]
    reverts: SAI_NotSuspended

  - send: SwarmTestModule.setEligible
    at: $module
    args: [$id, $worker, $J1, false]

  - name: anyone's challenge suspends an ineligible member
    proves: 8447.challenge.suspend
    send: SwarmRegistry.challenge
    from: E
    args: [$id, $J1]
    gas: $gas
    emits:
      Challenged: { eligible: false }
      MemberSuspended: { account: $J1, cause: INELIGIBLE, by: $E }

  - name: a second one does not restart its grace
    proves: 8447.challenge.suspend
    send: SwarmRegistry.challenge
    args: [$id, $J1]
    gas: $gas
    expect: events.map(log, log.event) == ['Challenged', 'Changed']

  - name: the authority cannot overrule the module
    proves: 8447.challenge.reinstate
    call: SwarmRegistry.reinstate
    args: [$id, $J1]
    reverts: SAI_Ineligible

  - send: SwarmTestModule.setEligible
    at: $module
    args: [$id, $worker, $J1, true]

  - name: it can agree with it
    proves: 8447.challenge.reinstate
    call: SwarmRegistry.reinstate
    args: [$id, $J1]

  - name: anyone's challenge reinstates a member that is eligible again
    proves: 8447.challenge.reinstate
    send: SwarmRegistry.challenge
    from: E
    args: [$id, $J1]
    gas: $gas
    emits:
      MemberReinstated: { account: $J1, by: $E }

  # A suspension by the authority is none of the module's business.
  - send: SwarmRegistry.suspendMember
    args: [$id, $J1]

  - name: a challenge does not lift it
    proves: 8447.challenge.reinstate
    call: SwarmRegistry.challenge
    args: [$id, $J1]
    reverts: SAI_NotMember

  - name: it leads to no expulsion
    proves: 8447.expel
    call: SwarmRegistry.expel
    args: [$id, $J1]
    reverts: SAI_NotSuspended

  - name: the module fails the worker
    each: [$J1, $J2]
    send: SwarmTestModule.setEligible
    at: $module
    args: [$id, $worker, $item, false]

  - name: the authority lifts it unasked
    proves: 8447.member.judgment
    send: SwarmRegistry.reinstate
    args: [$id, $J1]
    emits:
      MemberReinstated: { account: $J1 }

  # Expulsion
  - send: SwarmRegistry.challenge
    args: [$id, $J2]
    gas: $gas

  - id: suspended
    send: SwarmRegistry.challenge
    args: [$id, $J1]
    gas: $gas

  - wait: { until: $suspended.time + usual.spec.ineligibleGrace }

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
      Challenged: { account: $J1, by: $E, eligible: false }
      MemberExited: { account: $J1, reason: INELIGIBLE, onAmendment: false }

  - name: it cannot be expelled twice
    proves: 8447.expel
    call: SwarmRegistry.expel
    args: [$id, $J1]
    reverts: SAI_NotSuspended

  - send: SwarmTestModule.setFault
    at: $module
    args: [REVERTS]

  - name: a broken module expels nobody
    proves: 8447.expel
    call: SwarmRegistry.expel
    args: [$id, $J2]
    reverts: SAI_Unevaluable

  - send: SwarmTestModule.setFault
    at: $module
    args: [NONE]

  - send: SwarmTestModule.setEligible
    at: $module
    args: [$id, $worker, $J2, true]

  - name: a member that is eligible again is reinstated instead
    proves: 8447.expel
    send: SwarmRegistry.expel
    args: [$id, $J2]
    gas: $gas
    emits:
      Challenged: { eligible: true }
      MemberReinstated: { account: $J2 }

  # A module that has used nearly all its gas
  - send: SwarmTestModule.setFault
    at: $module
    args: [STARVES]

  - name: its yes counts
    proves: 8447.challenge.unevaluable
    send: SwarmRegistry.challenge
    args: [$id, $J2]
    gas: $gas
    emits:
      Challenged: { eligible: true }

  - send: SwarmTestModule.setEligible
    at: $module
    args: [$id, $worker, $J2, false]

  - name: its no does not
    proves: 8447.challenge.unevaluable
    send: SwarmRegistry.challenge
    args: [$id, $J2]
    gas: 3_000_000
    expect: len(events) == 0
