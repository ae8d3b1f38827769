title: A swarm changes state only by its authorities and its fallbacks
vars:
  actors: [$W, $G, $E, $J1, $owner.A, $owner.B, $owner.C, $operator.A]
  apart: { ACTIVATE: $G, ABORT: $E, SUSPEND: $owner.A, RESUME: $owner.B, CONCLUDE: $owner.C, DISSOLVE: $operator.A }
  together: { ACTIVATE: $G, ABORT: $G, SUSPEND: $G, RESUME: $G, CONCLUDE: $G, DISSOLVE: $G }
  working: [ACTIVE, SUSPENDED]
  now: 0
  met: false
steps:
  - id: usual
    use: usual

  - id: parent
    use: swarm

  - let:
      tables: >-
        $[apart, together].map(held, keys(usual.authorities).map(point,
        if(point in held, put(usual.heldByG, 'target', held[point].address), usual.authorities[point])))
      roles: ["$put(usual.leadRole, 'min', 1)", $usual.role]
      plain: { roles: $roles, authorities: "$tables[0]", minMembers: 2, maxDuration: 9h, inactivityTimeout: 2h }
      phases: [$usual.phase, $usual.inheriting, $usual.selecting, $usual.inheriting, $usual.phase]
      successor: "$put(usual.spec, 'roles', usual.spec.roles + [put(usual.role, 'roleId', usual.initiator)])"
      judged: { kind: MILESTONED, milestoneCount: 2, acceptanceAuthority: $J3.address }

  # The initiator holds ADVANCE, the fifth point, and SUCCEED, the eighth, only where that profile is tried.
  - id: drafts
    each:
      by authority: { spec: "$merge(plain, { maxDuration: 0 })", objective: $judged }
      by roster: { spec: "$merge(plain, { activation: 'ROSTER_MET', inactivityTimeout: 0 })" }
      by both: { spec: "$merge(plain, { activation: 'BOTH', authorities: tables[1] })", objective: "$put(judged, 'acceptanceAuthority', G.address)" }
      in phases: { spec: "$merge(plain, { phases: phases, authorities: put(plain.authorities, 4, usual.own) })" }
      succeeded: { spec: "$merge(plain, { authorities: put(plain.authorities, 7, usual.own) })", parent: $parent.id }
    use: draft
    with: $item

  # A registry may refuse the specs and calls of an optional profile. One that it takes, it has to run.
  - id: offered
    each: $drafts
    call: SwarmRegistry.form
    args: $item.args
    may_revert: true

  - id: succession
    use: takes-call
    with: { point: SUCCEED, call: succeed }

  - let:
      name: by authority

  - steps: &form
      - id: swarm
        use: founded
        with: { args: "$drafts[name].args" }

      - let:
          spec: $drafts[name].args.spec
          objective: $drafts[name].args.objective
          holder: $if(name == 'by both', together, apart)
          members: []
          accepted: []
          reformed: []    # the phases that formed their roster anew

  - let:
      first: $swarm.id
actions:
  - name: form
    when: swarm.state == 'DISSOLVED' or swarm.id == first
    weight: 16
    draw:
      pick: $keys(offered).filter(it, offered[it].success)
    steps:
      - let:
          name: $pick

      - steps: *form

  - name: join
    weight: 5
    proves: [8447.admit.two-sided, 8447.suspend.blocks]
    when: len(members) < 3
    draw:
      who: $[J1, J2, E].filter(it, it not in members)
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.join', swarm.id, if(who == J1, usual.lead, usual.worker), swarm.record.charterHash)
          may: $swarm.state in ['FORMING', 'ACTIVE']
          activity: true

      - when: swarm.changed
        let:
          members: $members + [who]

  - name: leave
    proves: 8447.leave.always
    when: len(members) > 0
    draw: { who: $members }
    steps:
      - id: swarm
        use: attempt
        with: { swarm: $swarm, sender: $who, data: "$calldata('SwarmRegistry.leave', swarm.id)", may: true, activity: false }

      - let:
          members: $members.filter(it, it != who)

  - name: activate
    weight: 4
    proves: 8447.activate.rule
    draw: { other: $actors, who: [$holder.ACTIVATE, $holder.ACTIVATE, $other] }
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.activate', swarm.id)
          may: $swarm.state == 'FORMING' and (spec.activation == 'ROSTER_MET' or who == holder.ACTIVATE) and (spec.activation == 'AUTHORITY' or met)
          logs:
            SwarmActivated: { at: $now, hardDeadline: "$if(spec.maxDuration == 0, 0, now + spec.maxDuration)", by: $who }
          change: { state: ACTIVE, activatedAt: $now, phaseStartedAt: $now }

  - name: abort
    proves: 8447.abort
    draw:
      other: $actors
      who: [$holder.ABORT, $other, $other]
      moment: $[now, now] + [0, 1].map(by, max(now, swarm.record.formedAt + spec.recruitmentWindow + by))
    steps:
      - let:
          lapsed: $moment > swarm.record.formedAt + spec.recruitmentWindow
          reason: "$if(lapsed and who == holder.ABORT, {}, { reason: if(lapsed, 'RECRUITMENT_EXPIRED', 'AUTHORITY') })"

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          moment: $moment
          data: $calldata('SwarmRegistry.abort', swarm.id)
          may: $swarm.state == 'FORMING' and (lapsed or who == holder.ABORT)
          logs:
            SwarmConcluded: "$merge(reason, { outcome: 'ABANDONED', by: who })"
            SwarmDissolved: { at: $moment, by: $who }
          change: "$merge(reason, { state: 'DISSOLVED', outcome: 'ABANDONED', dissolvedAt: moment })"

  - name: suspend
    weight: 2
    proves: [8447.suspend.blocks, 8447.authority.guards]
    draw: { other: $actors, who: [$holder.SUSPEND, $other] }
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.suspend', swarm.id)
          may: $swarm.state == 'ACTIVE' and who == holder.SUSPEND
          logs: { SwarmSuspended: { reason: AUTHORITY, by: $who } }
          change: { state: SUSPENDED, reason: AUTHORITY, suspendedAt: $now }
          activity: false

  - name: resume
    weight: 3
    proves: [8447.fallback.roster, 8447.authority.guards]
    draw: { other: $actors, who: [$holder.RESUME, $other] }
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.resume', swarm.id)
          may: $swarm.state == 'SUSPENDED' and (who == holder.RESUME or (swarm.record.reason == 'ROSTER_LOST' and met))
          logs: { SwarmResumed: { by: $who } }
          change: { state: ACTIVE }

  - name: enforce the roster
    weight: 2
    proves: [8447.fallback.roster, 8447.advance.deferral]
    draw:
      who: $actors
      moment: $[now] + [-1, 0].map(by, if(len(reformed) == 0, now, max(now, swarm.record.phaseStartedAt + spec.recruitmentWindow + by)))
    steps:
      # The text does not say whether an INHERIT phase ends the deferral of the phase before it.
      - let:
          lost: $swarm.state == 'ACTIVE' and not met
          early: $moment < swarm.record.phaseStartedAt + spec.recruitmentWindow

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          moment: $moment
          data: $calldata('SwarmRegistry.enforceRoster', swarm.id)
          may: $lost and not (early and swarm.record.phase in reformed)
          must: $lost and not (early and len(reformed) > 0)
          logs: { SwarmSuspended: { reason: ROSTER_LOST, by: $who } }
          change: { state: SUSPENDED, reason: ROSTER_LOST, suspendedAt: $moment }
          activity: false

  - name: enforce inactivity
    weight: 2
    proves: 8447.fallback.inactivity
    draw:
      who: $actors
      ends: ["$if(swarm.state == 'SUSPENDED', swarm.record.suspendedAt, swarm.record.lastActivity) + spec.inactivityTimeout"]
      moment: $[now, ends - 1, ends + 1].map(at, max(at, now))
    steps:
      - let:
          timed: $swarm.state in working and spec.inactivityTimeout > 0
          paused: $swarm.state == 'SUSPENDED'

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          moment: $moment
          data: $calldata('SwarmRegistry.enforceInactivity', swarm.id)
          may: $timed and moment >= ends
          must: $timed and moment > ends
          logs: "$put({}, if(paused, 'SwarmConcluded', 'SwarmSuspended'), { reason: 'INACTIVITY', by: who })"
          change: >-
            $if(paused, { state: 'CONCLUDING', outcome: 'ABANDONED', reason: 'INACTIVITY', concludedAt: moment },
            { state: 'SUSPENDED', reason: 'INACTIVITY', suspendedAt: moment })

  - name: enforce the deadline
    proves: 8447.fallback.deadline
    draw:
      who: $actors
      moment: $[now] + [0, 1].map(by, max(now, swarm.record.activatedAt + spec.maxDuration + by))
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          moment: $moment
          data: $calldata('SwarmRegistry.enforceDeadline', swarm.id)
          may: $swarm.state in working and spec.maxDuration > 0 and moment > swarm.record.activatedAt + spec.maxDuration
          logs: { SwarmConcluded: { outcome: ABANDONED, reason: TIMEOUT, by: $who } }
          change: { state: CONCLUDING, outcome: ABANDONED, reason: TIMEOUT, concludedAt: $moment }

  - name: advance
    when: len(spec.phases) > 1
    weight: 5
    proves: [8447.advance.roster, 8447.suspend.blocks]
    draw: { who: [$W, $W, $W, $G] }
    steps:
      - let:
          next: $swarm.record.phase + 1
          admission: $nth(spec.phases, next).admission
          carried: $if(admission == 'SELECT', members.filter(it, it != J2), [])

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.advance', swarm.id, carried, [])
          may: $swarm.state == 'ACTIVE' and who == W and next < len(spec.phases)
          change: { phase: $next, phaseStartedAt: $now }
          activity: true

      - when: swarm.changed and admission != 'INHERIT'
        let:
          members: $carried
          reformed: $reformed + [next]

  - name: record a milestone
    when: objective.kind == 'MILESTONED'
    weight: 5
    proves: 8447.milestone.record
    draw:
      who: $[J3, G, W, holder.CONCLUDE] + range(5).map(i, if(name == 'by both', G, J3))
      index: [0, 0, 1, 1, 2]
      status: [ACCEPTED, ACCEPTED, ACCEPTED, REJECTED, REJECTED, PENDING]
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.recordMilestone', swarm.id, index, status, word(now))
          may: $swarm.state == 'ACTIVE' and who.address == objective.acceptanceAuthority and index < 2 and index not in accepted and status != 'PENDING'
          logs: { MilestoneRecorded: { index: $index, status: $status, resultHash: $word(now), by: $who } }
          activity: true

      - when: swarm.changed
        steps:
          - let:
              accepted: $accepted + if(status == 'ACCEPTED', [index], [])

          - name: the milestone is stored
            call: SwarmRegistry.milestoneOf
            args: [$swarm.id, $index]
            returns: [$status, $word(now), $now]

          - name: the accepted ones are counted
            call: SwarmRegistry.objectiveOf
            args: [$swarm.id]
            returns: { milestonesAccepted: $len(accepted) }

  - name: conclude
    weight: 2
    proves: [8447.conclude.who, 8447.milestone.outcome]
    draw:
      other: $actors
      who: [$holder.CONCLUDE, $J3, $other]
      outcome: [ACHIEVED, ACHIEVED, PARTIAL, PARTIAL, FAILED, ABANDONED, NONE, SUPERSEDED]
    steps:
      - let:
          accepting: $who.address == objective.acceptanceAuthority
          needed: "$get({ ACHIEVED: objective.milestoneCount, PARTIAL: min(1, objective.milestoneCount) }, outcome, 0)"
          ending: { outcome: $outcome, reason: "$if(accepting, 'ACCEPTANCE', 'AUTHORITY')", resultHash: $word(now) }

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.conclude', swarm.id, outcome, ending.resultHash)
          may: $swarm.state in working and (accepting or who == holder.CONCLUDE) and outcome not in ['NONE', 'SUPERSEDED'] and len(accepted) >= needed
          logs: { SwarmConcluded: "$put(ending, 'by', who)" }
          change: "$merge(ending, { state: 'CONCLUDING', concludedAt: now })"

  - name: succeed
    when: succession.taken and name == 'succeeded' and swarm.record.activatedAt > 0
    weight: 8
    proves: [8447.succeed, 8447.form.initiator]
    draw:
      who: [$W, $W, $holder.CONCLUDE]
      carried: [[], $members, $members, [$J2]]
      role: [$usual.worker, $usual.worker, $usual.lead, $usual.initiator, $usual.unknown]
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: >-
            $calldata('SwarmRegistry.succeed', swarm.id, successor, usual.amended, usual.commitment, '', usual.objective,
            carried, carried.map(it, role))
          may: $swarm.state in working and who == W and carried.count(it, it not in members or role not in [usual.worker, usual.lead]) == 0
          logs: { SwarmSucceeded: { swarmId: $swarm.id, by: $who } }
          change: { state: CONCLUDING, outcome: SUPERSEDED, reason: SUCCESSION, concludedAt: $now }
          chosen: successorId

      - when: swarm.changed
        steps:
          - name: the successor is forming, under the same parent
            call: SwarmRegistry.getSwarm
            args: [$swarm.record.successorId]
            returns: { state: FORMING, initiator: $who, predecessorId: $swarm.id, parentId: $parent.id, origin: { ref: $swarm.id } }

          - name: those who were carried have yet to accept
            call: SwarmRegistry.memberCount
            args: [$swarm.record.successorId]
            returns: [0, 0, $len(carried)]

  - name: dissolve
    weight: 2
    proves: 8447.dissolve.window
    draw:
      other: $actors
      who: [$holder.DISSOLVE, $other, $other]
      moment: $[now] + [0, 1].map(by, max(now, swarm.record.concludedAt + spec.settlementWindow + by))
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          moment: $moment
          data: $calldata('SwarmRegistry.dissolve', swarm.id)
          may: $swarm.state == 'CONCLUDING' and (who == holder.DISSOLVE or moment > swarm.record.concludedAt + spec.settlementWindow)
          logs: { SwarmDissolved: { at: $moment, by: $who } }
          change: { state: DISSOLVED, reason: $swarm.record.reason, dissolvedAt: $moment }
invariants:
  - id: head
    read: block

  - let:
      now: $head.time + 1
      members: $if(swarm.state == 'DISSOLVED', [], members)
      met: $len(members) >= spec.minMembers and J1 in members

  - name: the roster is met with enough members, of whom one leads
    proves: 8447.roster.active
    when: swarm.state != 'DISSOLVED'
    call: SwarmRegistry.rosterMet
    args: [$swarm.id]
    returns: $met
