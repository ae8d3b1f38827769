title: A seat takes both sides' consent, and is lost only as the text says
vars:
  accounts: [$J1, $J2, $J3, $E]
  actors: [$W, $G, $owner.A, $J1]
  seated: [ACTIVE, SUSPENDED]
  live: [CANDIDATE, ACTIVE, SUSPENDED]
  unconcluded: [FORMING, ACTIVE, SUSPENDED]
  now: 0
steps:
  - id: usual
    use: usual

  - id: module
    deploy: SwarmTestModule

  - let:
      lead: "$merge(usual.leadRole, { min: 1, max: 2, selfJoin: false })"
      worker: "$put(usual.role, 'max', 2)"
      screened: "$put(worker, 'eligibility', module.address)"
      unseated: "$merge(worker, { roleId: usual.initiator })"
      plain: { roles: [$lead, $worker, $unseated], minMembers: 2, maxMembers: 3 }
      timed: $put(usual.phase, 'inputWindow', 5h)
      closed: { boundary: CLOSED }
      gated: { boundary: GATED }
      # W admits, G removes, and a third reinstates.
      held: { REMOVE: $usual.heldByG, REINSTATE: "$put(usual.heldByG, 'target', owner.A.address)" }

  - id: drafts
    each:
      open: { phases: [$timed] }
      gated: { phases: ["$merge(usual.phase, gated)"] }
      screened: { roles: [$lead, $screened, $unseated] }
      contributing: { phases: [$timed], contributions: MEMBERS }
      narrowing: { phases: [$usual.phase, "$merge(usual.inheriting, gated)", "$merge(usual.selecting, closed)", $timed], contributions: OPEN }
      selecting:
        phases: [$usual.phase, $usual.selecting, "$merge(usual.inheriting, closed)", $usual.selecting]
        roles: [$lead, $screened, $unseated]
    use: draft
    with: { spec: "$merge(plain, item)", authorities: $held }

  # A registry may refuse the specs and calls of an optional profile. One that it takes, it has to run.
  - id: offered
    each: $drafts
    call: SwarmRegistry.form
    args: $item.args
    may_revert: true

  - let:
      name: open

  - steps: &form
      - id: swarm
        use: founded
        with: { args: "$drafts[name].args" }

      - let:
          spec: $drafts[name].args.spec
          seats: "$accounts.map(it, { status: 'NONE', exitReason: 'NONE', roleId: ZERO_HASH, suspension: 'NONE', suspendedAt: 0, epoch: 0 })"
          passing: [true, true, true, false]

      - when: spec.roles[1] == screened
        each: [0, 1, 2]
        send: SwarmTestModule.setEligible
        at: $module
        args: [$swarm.id, $usual.worker, "$accounts[item]", true]

  - let:
      first: $swarm.id

  - id: consent
    use: sign-join
    with: { id: $swarm.id, signer: $J1, roleId: $usual.worker, charterHash: $usual.charter, deadline: $2 ** 40 }

  - id: signatures
    call: SwarmRegistry.joinBySig
    args: $consent.args
    may_revert: true
actions:
  - name: form
    when: swarm.state == 'DISSOLVED' or swarm.id == first
    weight: 30
    draw:
      pick: $keys(offered).filter(it, offered[it].success)
      staffed: [true, true, false]
    steps:
      - let:
          name: $pick

      - steps: *form

      - when: staffed
        steps:
          - each: [$J1, $J2]
            steps:
              - send: SwarmRegistry.admit
                args: [$swarm.id, $item, $usual.worker]

              - send: SwarmRegistry.acceptCharter
                from: item
                args: [$swarm.id, $usual.charter]

          - send: SwarmRegistry.activate
            args: [$swarm.id]

          - let:
              hired: { status: ACTIVE, roleId: $usual.worker, admitted: true, substituted: false, accepted: [$usual.charter, 1, 1] }
              seats: $[0, 1, 2, 3].map(i, merge(seats[i], if(i < 2, hired, {})))

          - &read-the-record
            steps:
              - id: stored
                call: SwarmRegistry.getSwarm
                args: [$swarm.id]

              - let:
                  swarm: "$merge(swarm, { record: stored.result, state: stored.result.state })"

  - name: take a step towards a seat
    weight: 16
    proves: [8447.admit.two-sided, 8447.admit.boundary, 8447.admit.capacity, 8447.admit.window, 8447.admit.eligible, 8447.charter.current]
    draw:
      a: $[0, 1, 2, 3] + flatten([0, 1, 2, 3].filter(i, seats[i].status not in seated).map(i, [i, i]))
      way: >-
        $['applyToJoin', 'join', 'admit', 'acceptCharter'] + if(signatures.success, ['joinBySig', 'joinBySig'], [])
        + if(seats[a].status == 'CANDIDATE', range(4).map(i, if(seats[a].admitted, 'acceptCharter', 'admit')), ['join', 'admit'])
      r: $[0, 0, 1, 1, 1, 2] + if(seats[a].status in live, range(9).map(i, if(seats[a].roleId == usual.lead, 0, 1)), [])
      slip: $range(6).map(i, 'none') + if(way == 'joinBySig', ['signer', 'epoch', 'phase', 'expired', 'word'], ['word'])
      closes: ["$swarm.record.phaseStartedAt + spec.phases[swarm.record.phase].inputWindow"]
      moment: $range(30).map(i, now) + [closes - 1, closes + 1].filter(at, at > now)
    steps:
      - let:
          account: $accounts[a]
          role: $spec.roles[if(way == 'acceptCharter', if(seats[a].roleId == usual.lead, 0, 1), r)]
          named: $if(slip == 'word', if(swarm.record.charterVersion > 1, usual.charter, usual.amended), swarm.record.charterHash)
          data: >-
            $if(way == 'admit', calldata('SwarmRegistry.admit', swarm.id, account, role.roleId),
            if(way == 'acceptCharter', calldata('SwarmRegistry.acceptCharter', swarm.id, named),
            calldata(if(way == 'join', 'SwarmRegistry.join', 'SwarmRegistry.applyToJoin'), swarm.id, role.roleId, named)))
          who: $if(way == 'admit', if(slip == 'word', G, W), if(way == 'joinBySig', G, account))
          versions: { charterVersion: $swarm.record.charterVersion, commitmentVersion: $swarm.record.commitmentVersion }

      - when: way == 'joinBySig'
        steps:
          - id: signed
            use: sign-join
            with:
              id: $swarm.id
              account: $account.address
              signer: $if(slip == 'signer', G, account)
              roleId: $role.roleId
              charterHash: $named
              deadline: $moment + if(slip == 'expired', -1, 1)
              seatEpoch: $if(slip != 'epoch', seats[a].epoch, if(seats[a].epoch > 0, seats[a].epoch - 1, 1))
              phase: $if(slip != 'phase', swarm.record.phase, if(swarm.record.phase > 0, swarm.record.phase - 1, 1))

          - let:
              data: $calldata('SwarmRegistry.joinBySig', swarm.id, account, role.roleId, named, signed.args.deadline, signed.args.signature)

      - id: rule
        use: entry
        with:
          way: $way
          seat: $seats[a]
          role: $role
          seats: $seats
          spec: $spec
          record: $swarm.record
          passes: $role != screened or passing[a]
          moment: $moment

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          moment: $moment
          data: $data
          may: $slip == 'none' and role != unseated and rule.may
          must: $slip == 'none' and role != unseated and rule.must
          logs: >-
            $merge(if(way == 'admit', { MemberAdmitted: { account: account, roleId: role.roleId, by: who } },
            { CharterAccepted: merge(versions, { account: account, charterHash: named, signed: way == 'joinBySig' }) }),
            if(way == 'applyToJoin', { MemberApplied: { account: account, roleId: role.roleId, charterHash: named } }, {}),
            if(rule.completes, { MemberActivated: { account: account, roleId: role.roleId, phase: swarm.record.phase } }, {}))
          activity: true

      - let:
          completed: $swarm.events.count(it, it.event == 'MemberActivated') > 0
          next: "$merge(rule.seat, if(completed, { status: 'ACTIVE', suspension: 'NONE' }, {}))"

      - name: a seat is completed only with both sides, within the limits
        expect: rule.completes or not completed

      - &the-seat-changes
        when: swarm.changed
        steps:
          - let:
              seats: $put(seats, a, merge(seats[a], next))

          - name: the seat has its role, and the charter that its holder last accepted
            proves: [8447.charter.current, 8447.amend.consent]
            when: seats[a].status in live
            call: SwarmRegistry.getMember
            args: [$swarm.id, "$accounts[a]"]
            returns: { roleId: "$seats[a].roleId", suspension: "$if(seats[a].status == 'SUSPENDED', seats[a].suspension, 'NONE')" }
            expect: "[result.acceptedCharter, result.acceptedVersion, result.acceptedCommitment] == seats[a].accepted or seats[a].accepted[1] == 0"

          - name: the epoch counts the seats that were closed
            proves: 8447.sig.epoch
            when: signatures.success
            call: SwarmRegistry.seatEpochOf
            args: [$swarm.id, "$accounts[a]"]
            returns: $seats[a].epoch

  - name: leave
    weight: 2
    proves: [8447.leave.always, 8447.amend.consent]
    draw:
      a: &mostly-a-live-one $[0, 1, 2, 3] + flatten([0, 1, 2, 3].filter(i, seats[i].status in live).map(i, [i, i, i]))
      moment: $[now, now] + [-1, 1].map(by, max(now, swarm.record.exitWindowUntil + by))
    steps:
      - let:
          dissents: $seats[a].status in live and seats[a].accepted[2] < swarm.record.commitmentVersion
          flag: "$if(moment == swarm.record.exitWindowUntil, {}, { onAmendment: dissents and moment < swarm.record.exitWindowUntil })"
          next: { status: EXITED, exitReason: LEFT, epoch: "$seats[a].epoch + 1" }

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $accounts[a]
          moment: $moment
          data: $calldata('SwarmRegistry.leave', swarm.id)
          may: $seats[a].status in live
          logs: { MemberExited: "$merge(flag, { account: accounts[a], reason: 'LEFT', by: accounts[a] })" }
          activity: false

      - *the-seat-changes

  - name: judge a member
    weight: 6
    proves: [8447.member.judgment, 8447.challenge.reinstate, 8447.concluding.frozen]
    draw:
      a: *mostly-a-live-one
      way: $['suspendMember', 'remove', 'reinstate', if(seats[a].status == 'SUSPENDED', 'reinstate', 'suspendMember')]
      holder: ["$if(way == 'reinstate', owner.A, if(way == 'remove' and seats[a].status == 'CANDIDATE', W, G))"]
      other: $actors
      who: [$holder, $holder, $other]
    steps:
      - let:
          seat: $seats[a]
          barred: $seat.roleId == usual.worker and spec.roles[1] == screened and not passing[a]
          rule:
            suspendMember:
              may: $seat.status in seated
              must: $seat.status == 'ACTIVE'
              logs: { MemberSuspended: { account: "$accounts[a]", cause: AUTHORITY, by: $who } }
              next: { status: SUSPENDED, suspension: AUTHORITY }
            remove:
              may: $seat.status in live
              logs: { MemberExited: { account: "$accounts[a]", reason: REMOVED, onAmendment: false, by: $who } }
              next: { status: EXITED, exitReason: REMOVED, epoch: $seat.epoch + 1 }
            reinstate:
              may: $seat.status == 'SUSPENDED' and not (barred and seat.suspension == 'INELIGIBLE')
              must: $seat.status == 'SUSPENDED' and not barred
              logs: { MemberReinstated: { account: "$accounts[a]", by: $who } }
              next: { status: ACTIVE }
          next: $rule[way].next
          entitled: $swarm.state in unconcluded and who == holder

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata(concat('SwarmRegistry.', way), swarm.id, accounts[a])
          may: $entitled and rule[way].may
          must: $entitled and get(rule[way], 'must', rule[way].may)
          logs: $rule[way].logs
          activity: $if(way == 'reinstate', null, false)

      - *the-seat-changes

  - name: substitute
    weight: 2
    proves: 8447.substitute
    draw: { a: *mostly-a-live-one, b: [0, 1, 2, 3], who: [$W, $W, $W, $G] }
    steps:
      - let:
          roleId: $seats[a].roleId
          next: { status: EXITED, exitReason: REPLACED, epoch: "$seats[a].epoch + 1" }
          offer: { status: CANDIDATE, exitReason: NONE, roleId: $roleId, admitted: true, substituted: true, accepted: [$ZERO_HASH, 0, 0] }

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.substitute', swarm.id, accounts[a], accounts[b])
          may: >-
            $swarm.state in unconcluded and who == W and seats[a].status in seated and seats[b].status not in live
            and (roleId == usual.lead or spec.roles[1] != screened or passing[b])
          logs: { MemberSubstituted: { previous: "$accounts[a]", next: "$accounts[b]", roleId: $roleId, by: $who } }

      - *the-seat-changes
      - when: swarm.changed
        let:
          seats: $put(seats, b, merge(seats[b], offer))

  - name: change the module's answer
    when: spec.roles[1] == screened
    weight: 3
    draw: { a: *mostly-a-live-one }
    steps:
      - let:
          passing: $put(passing, a, not passing[a])

      - send: SwarmTestModule.setEligible
        at: $module
        args: [$swarm.id, $usual.worker, "$accounts[a]", "$passing[a]"]

  - name: ask the module again
    when: spec.roles[1] == screened
    weight: 8
    proves: [8447.challenge.suspend, 8447.challenge.reinstate, 8447.expel]
    draw:
      a: *mostly-a-live-one
      way: $['challenge', 'challenge', 'expel'] + if(seats[a].status == 'SUSPENDED', ['expel', 'expel'], [])
      who: $actors
      moment: $[now] + [0, 1, 1].map(by, max(now, seats[a].suspendedAt + spec.ineligibleGrace + by))
    steps:
      - let:
          seat: $seats[a]
          barred: $seat.status == 'SUSPENDED' and seat.suspension == 'INELIGIBLE'
          asked: $barred or (way == 'challenge' and seat.status == 'ACTIVE')
          next: >-
            $if(not asked or passing[a] != barred, {}, if(barred, { status: 'ACTIVE' },
            { status: 'SUSPENDED', suspension: 'INELIGIBLE', suspendedAt: moment }))
          expelled: $way == 'expel' and not passing[a]
          ripe: $way == 'challenge' or moment > seat.suspendedAt + spec.ineligibleGrace
          due: $swarm.state in unconcluded and seat.roleId == usual.worker and asked and ripe

      # A challenge of a member that the authority has suspended may be taken, if it changes nothing.
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          moment: $moment
          data: $calldata(concat('SwarmRegistry.', way), swarm.id, accounts[a])
          may: $due or (way == 'challenge' and swarm.state in unconcluded and seat.status in seated)
          must: $due
          logs: >-
            $if(way == 'challenge', { Challenged: { account: accounts[a], by: who, eligible: passing[a] } },
            if(expelled, { MemberExited: { account: accounts[a], reason: 'INELIGIBLE' } }, { MemberReinstated: { account: accounts[a] } }))
          activity: $if(passing[a] and barred, null, false)

      - let:
          next: "$if(not due, {}, if(expelled, { status: 'EXITED', exitReason: 'INELIGIBLE', epoch: seat.epoch + 1 }, next))"

      - *the-seat-changes

  - name: contribute
    when: spec.contributions != 'DISABLED'
    weight: 3
    proves: [8447.contribution, 8447.admit.window]
    draw:
      a: *mostly-a-live-one
      closes: ["$if(spec.phases[swarm.record.phase].inputWindow == 0, now + 1h, swarm.record.phaseStartedAt + 5h)"]
      moment: $[now, now, now, now, closes - 1, closes + 1].map(at, max(at, now))
    steps:
      - let:
          ends: $if(spec.phases[swarm.record.phase].inputWindow == 0, MAX_UINT, closes)
          welcome: $swarm.state == 'ACTIVE' and (spec.contributions == 'OPEN' or seats[a].status in seated)
          standing: { isMember: "$seats[a].status in seated", whileSuspended: "$seats[a].status == 'SUSPENDED'" }

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $accounts[a]
          moment: $moment
          data: $calldata('SwarmRegistry.recordContribution', swarm.id, word(now), 'ipfs://work')
          may: $welcome and moment <= ends
          must: $welcome and moment < ends
          logs:
            Contribution: >-
              $merge(standing, { contributor: accounts[a], phase: swarm.record.phase, contributionHash: word(now),
              uri: 'ipfs://work', charterVersion: swarm.record.charterVersion })
          activity: true

  - name: advance
    when: swarm.state == 'ACTIVE' and swarm.record.phase + 1 < len(spec.phases)
    weight: 6
    proves: [8447.advance.roster, 8447.form.initiator]
    draw:
      admission: ["$spec.phases[swarm.record.phase + 1].admission"]
      active: ["$[0, 1, 2, 3].filter(i, seats[i].status == 'ACTIVE')"]
      one: *mostly-a-live-one
      listed: $if(admission == 'SELECT', [active, active, active.filter(i, i != one), [one], active + [one]], [[], [], [], [], [one]])
      recast: [[], [], [0, 1, 0, 1], [1, 0, 1, 0], [1, 1, 1, 1], [0, 0, 0, 0], [2, 1, 0, 2]]
    steps:
      - let:
          roles: $if(len(recast) == 0, [], listed.map(i, spec.roles[recast[i]].roleId))
          cast: $[0, 1, 2, 3].map(i, if(len(recast) == 0, seats[i].roleId, spec.roles[recast[i]].roleId))
          sound: >-
            $len(unique(listed)) == len(listed) and listed.count(i, i not in active) == 0
            and spec.roles.all(role, listed.count(i, cast[i] == role.roleId) <= role.max) and len(listed) <= spec.maxMembers
            and (admission == 'SELECT' or len(listed) == 0) and usual.initiator not in listed.map(i, cast[i])
          barred: $listed.count(i, cast[i] == usual.worker and spec.roles[1] == screened and not passing[i]) > 0
          phase: $swarm.record.phase + 1

      # The text has a module asked about the roles that are named, and is silent about those that are kept.
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $W
          data: $calldata('SwarmRegistry.advance', swarm.id, listed.map(i, accounts[i]), roles)
          may: $sound and not (barred and len(roles) > 0)
          must: $sound and not barred
          logs: >-
            $merge({ PhaseAdvanced: { phase: phase, by: W, carried: if(admission == 'INHERIT', seats.count(it, it.status in seated), len(listed)) } },
            if(len(listed) > 0, { MemberCarried: { account: accounts[listed[-1]], roleId: cast[listed[-1]], phase: phase } }, {}))
          change: { phase: $phase, phaseStartedAt: $now }
          activity: true

      - when: swarm.changed and admission != 'INHERIT'
        let:
          seats: >-
            $[0, 1, 2, 3].map(i, merge(seats[i], if(i in listed, { roleId: cast[i] },
            if(seats[i].status in live, { status: 'EXITED', exitReason: 'NOT_CARRIED' }, {}))))

  - name: amend
    when: swarm.state in unconcluded
    weight: 2
    draw: { material: [true, true, false] }
    steps:
      - send: SwarmRegistry.amend
        args: [$swarm.id, $word(now), "", $ZERO_HASH, $ZERO_HASH, $material]

      - *read-the-record

  - name: move the swarm on
    when: swarm.state != 'DISSOLVED'
    weight: 4
    draw:
      way: >-
        $if(swarm.state == 'FORMING', range(9).map(i, 'activate') + ['abort'], if(swarm.state == 'CONCLUDING', ['dissolve'],
        if(swarm.state == 'SUSPENDED', ['resume', 'resume', 'resume', 'conclude'], ['stay', 'stay', 'stay', 'stay', 'suspend', 'suspend', 'conclude'])))
    steps:
      - when: way != 'stay'
        send:
          to: $world.SwarmRegistry
          data: $if(way == 'conclude', calldata('SwarmRegistry.conclude', swarm.id, 'FAILED', ZERO_HASH), calldata(concat('SwarmRegistry.', way), swarm.id))

      - *read-the-record
      - when: swarm.state == 'DISSOLVED'
        let:
          seats: "$seats.map(it, if(it.status in live, merge(it, { status: 'EXITED', exitReason: 'SWARM_DISSOLVED' }), it))"
invariants:
  - id: head
    read: block

  - let:
      now: $head.time + 1
      active: $seats.filter(it, it.status == 'ACTIVE')
      suspended: $seats.filter(it, it.status == 'SUSPENDED')

  - name: each account stands where the model has it
    proves: [8447.admit.two-sided, 8447.member.judgment, 8447.advance.roster, 8447.dissolved.final]
    each: [0, 1, 2, 3]
    call: SwarmRegistry.memberStatus
    args: [$swarm.id, "$accounts[item]"]
    returns: ["$seats[item].status", "$seats[item].exitReason"]

  - when: swarm.state != 'DISSOLVED'
    proves: 8447.roster.active
    steps:
      - name: the swarm's counts are those of its seats
        call: SwarmRegistry.memberCount
        args: [$swarm.id]
        returns: [$len(active), $len(suspended), "$seats.count(it, it.status == 'CANDIDATE')"]

      - name: so are each role's
        each: [0, 1]
        call: SwarmRegistry.roleCount
        args: [$swarm.id, "$spec.roles[item].roleId"]
        returns: $[active, suspended].map(some, some.count(it, it.roleId == spec.roles[item].roleId))

      - name: only active members meet the roster
        call: SwarmRegistry.rosterMet
        args: [$swarm.id]
        returns: $len(active) >= 2 and active.count(it, it.roleId == usual.lead) > 0
