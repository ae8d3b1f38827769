title: Each power over a swarm's charter, resources and account lies with its authority alone
vars:
  actors: [$W, $G, $E, $J1, $J2]
  unconcluded: [FORMING, ACTIVE, SUSPENDED]
  now: 0
steps:
  - id: usual
    use: usual

  - let:
      anyMember: $put(usual.nobody, 'kind', 'ANY_MEMBER')
      byE: $put(usual.heldByG, 'target', E.address)

  - id: drafts
    each:
      named: { AMEND: $usual.heldByG, ADMIT: $usual.heldByG }
      by role: { AMEND: $usual.heldByLead, ADMIT: $anyMember }
      with resources: { AMEND: $byE, ATTACH: $usual.heldByG, DETACH: $byE }
      with an account: { SET_ACCOUNT: $byE, REPRESENT: $usual.heldByG }
      with all: { AMEND: $anyMember, ATTACH: $usual.heldByLead, DETACH: $anyMember, SET_ACCOUNT: $usual.own, REPRESENT: $usual.heldByLead }
    use: draft
    with: { authorities: $item }

  # A registry may refuse the specs and calls of an optional profile. One that it takes, it has to run.
  - id: offered
    each: $drafts
    call: SwarmRegistry.form
    args: $item.args
    may_revert: true

  - id: takes
    each: { attach: ATTACH, setAccount: SET_ACCOUNT }
    use: takes-call
    with: { point: $item, call: $key }

  - let:
      name: named
      points: $keys(usual.authorities)
      tried: $range(16).filter(i, points[i] in ['ADMIT', 'AMEND', 'ATTACH', 'DETACH', 'SET_ACCOUNT', 'REPRESENT'])

  - steps: &form
      - id: swarm
        use: founded
        with: { args: "$drafts[name].args" }

      - id: purse
        deploy: SwarmAccount
        args: [$world.SwarmRegistry, $swarm.id, $J2]

      - send: { to: $purse, value: 1000 }

      - let:
          authorities: $drafts[name].args.spec.authorities
          objective: { objectiveHash: $usual.objective.objectiveHash, version: 1 }
          standing: { J1: NONE, J2: NONE }    # J1 leads and J2 works
          resources: []
          account: { funds: 1000, recovery: $J2 }

  - id: calls
    each: { W: $W, G: $G, E: $E, J1: $J1, J2: $J2 }
    use: erc-8447/account-calls
    with: { to: $item.address, value: 1 }

  - let:
      first: $swarm.id
      holders: {}
actions:
  - name: form
    when: swarm.state == 'DISSOLVED' or swarm.id == first
    weight: 8
    draw:
      pick: $keys(offered).filter(it, offered[it].success)
    steps:
      - let:
          name: $pick

      - steps: *form

  - name: change a member's standing
    when: swarm.state in ['FORMING', 'ACTIVE']
    weight: 4
    draw:
      who: [$J1, $J1, $J2]
      way: "${ NONE: ['join'], ACTIVE: ['suspendMember', 'leave'], SUSPENDED: ['reinstate'] }[standing[who.role]]"
    steps:
      - send:
          to: $world.SwarmRegistry
          data: >-
            $if(way == 'join', calldata('SwarmRegistry.join', swarm.id, if(who == J1, usual.lead, usual.worker), swarm.record.charterHash),
            if(way == 'leave', calldata('SwarmRegistry.leave', swarm.id), calldata(concat('SwarmRegistry.', way), swarm.id, who)))
        from: if(way in ['join', 'leave'], who, W)

      - let:
          standing: "$put(standing, who.role, get({ suspendMember: 'SUSPENDED', leave: 'NONE' }, way, 'ACTIVE'))"

      - &read-the-record
        steps:
          - id: stored
            call: SwarmRegistry.getSwarm
            args: [$swarm.id]

          - let:
              swarm: "$merge(swarm, { record: stored.result, state: stored.result.state })"

  - name: move the swarm on
    when: swarm.state != 'DISSOLVED'
    weight: 2
    draw:
      way: >-
        $if(swarm.state == 'FORMING', ['activate'], if(swarm.state == 'CONCLUDING', ['dissolve'],
        [if(swarm.state == 'ACTIVE', 'suspend', 'resume'), 'conclude']))
    steps:
      - send:
          to: $world.SwarmRegistry
          data: $if(way == 'conclude', calldata('SwarmRegistry.conclude', swarm.id, 'FAILED', ZERO_HASH), calldata(concat('SwarmRegistry.', way), swarm.id))

      - *read-the-record

  - name: amend
    weight: 4
    proves: [8447.amend.minor, 8447.amend.material]
    draw:
      who: $actors + holders.AMEND + holders.AMEND + holders.AMEND
      charterHash: [$word(now), $word(now), $word(now), $word(now), $usual.charter, $swarm.record.charterHash, $ZERO_HASH]
      objectiveHash: [$ZERO_HASH, $ZERO_HASH, $objective.objectiveHash, $word(now + 1)]
      commitmentHash: [$ZERO_HASH, $ZERO_HASH, $swarm.record.commitmentHash, $word(now + 2)]
      declared: [false, false, true]
    steps:
      - let:
          retargets: $objectiveHash not in [ZERO_HASH, objective.objectiveHash]
          recommits: $commitmentHash not in [ZERO_HASH, swarm.record.commitmentHash]
          material: $declared or retargets or recommits
          next:
            charterHash: $charterHash
            charterURI: $concat('ipfs://', now)
            charterVersion: $swarm.record.charterVersion + 1
            commitmentHash: $if(recommits, commitmentHash, swarm.record.commitmentHash)
            commitmentVersion: $swarm.record.commitmentVersion + if(material, 1, 0)
          until: $now + usual.spec.amendmentExitWindow

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.amend', swarm.id, charterHash, next.charterURI, objectiveHash, commitmentHash, declared)
          may: $swarm.state in unconcluded and who in holders.AMEND and charterHash not in [ZERO_HASH, swarm.record.charterHash]
          logs:
            CharterAmended: >-
              $merge(next, { material: material, by: who, objectiveHash: if(retargets, objectiveHash, objective.objectiveHash) },
              if(material, { exitUntil: until }, {}))
          change: "$merge(next, { lastAmendedAt: now }, if(material, { exitWindowUntil: until }, {}))"
          activity: true

      - when: swarm.changed
        steps:
          - let:
              objective: "$if(retargets, { objectiveHash: objectiveHash, version: next.charterVersion }, objective)"

          - name: the objective has the version of the charter that last changed it
            call: SwarmRegistry.objectiveOf
            args: [$swarm.id]
            returns: $merge(usual.objective, objective)

  - name: move the charter
    proves: 8447.authority.guards
    draw:
      who: $actors + holders.AMEND + holders.AMEND
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.setCharterURI', swarm.id, concat('ar://', now))
          may: $who in holders.AMEND
          logs: { CharterURIUpdated: { charterURI: "$concat('ar://', now)" } }
          change: { charterURI: "$concat('ar://', now)" }
          activity: false

  - name: hand an authority on
    weight: 3
    proves: 8447.authority.transfer
    draw:
      point: $keys(holders)
      who: $actors + holders[point] + holders[point] + holders[point]
      heir: [$W.address, $G.address, $E.address, $J1.address, $ZERO_ADDRESS]
    steps:
      - let:
          place: $range(16).one(i, points[i] == point)
          may: $authorities[place].kind == 'ADDRESS' and who in holders[point] and heir != ZERO_ADDRESS

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.transferAuthority', swarm.id, point, heir)
          may: $may
          must: $may and heir != who.address and swarm.state != 'CONCLUDING'
          logs: { AuthorityTransferred: { decisionPoint: $point, previous: $who, next: $heir } }
          activity: false

      - when: swarm.changed
        steps:
          - let:
              authorities: $put(authorities, place, 'target', heir)

          - name: the point has its new holder
            call: SwarmRegistry.authorityOf
            args: [$swarm.id, $point]
            returns: $authorities[place]

          - name: the spec stays as it was formed
            call: SwarmRegistry.specOf
            args: [$swarm.id]
            returns: $drafts[name].args.spec

  - name: ask who holds a point
    weight: 2
    draw:
      point: $keys(holders)
    steps:
      - name: those whom its authority names, and nobody in a dissolved swarm
        proves: [8447.authority.resolve, 8447.dissolved.final]
        each: $actors
        call: SwarmRegistry.isAuthorized
        args: [$swarm.id, $point, $item]
        returns: $item in holders[point]

  - name: attach
    when: takes.attach.taken and name in ['with resources', 'with all']
    weight: 4
    proves: 8447.resource
    draw:
      who: $actors + holders.ATTACH + holders.ATTACH + holders.ATTACH + holders.ATTACH
      vary: [{}, {}, { roleId: $usual.worker }, { kind: $usual.unknown }, { kind: $ZERO_HASH }, { digest: $ZERO_HASH }, { roleId: $usual.unknown }]
    steps:
      - let:
          input: "$merge(usual.resource, { digest: word(now) }, vary)"

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.attach', swarm.id, input)
          may: >-
            $swarm.state in ['FORMING', 'ACTIVE'] and who in holders.ATTACH
            and ZERO_HASH not in [input.kind, input.digest] and input.roleId != usual.unknown
          logs: { ResourceAttached: "$put(input, 'by', who)" }
          activity: true

      - when: swarm.changed
        steps:
          - let:
              resourceId: $swarm.events.one(it, it.event == 'ResourceAttached').resourceId

          - name: its id is new
            expect: resourceId not in resources.map(it, it.id)

          - let:
              resources: "$resources + [{ id: resourceId, stored: merge(input, { attachedBy: who, attachedAt: now, detached: false }) }]"

  - name: detach
    when: len(resources) > 0
    weight: 3
    proves: 8447.resource
    draw:
      who: $actors + holders.DETACH + holders.DETACH + holders.DETACH
      r: $range(len(resources))
    steps:
      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.detach', swarm.id, resources[r].id)
          may: $who in holders.DETACH and not resources[r].stored.detached
          logs: { ResourceDetached: { resourceId: "$resources[r].id", by: $who } }
          activity: false

      - when: swarm.changed
        let:
          resources: $put(resources, r, 'stored', 'detached', true)

      - name: each record is kept
        each: $range(len(resources))
        call: SwarmRegistry.getResource
        args: [$swarm.id, "$resources[item].id"]
        returns: $resources[item].stored

  - name: bind the account
    when: takes.setAccount.taken and name in ['with an account', 'with all']
    weight: 3
    proves: 8447.account.bind
    draw:
      who: $actors + holders.SET_ACCOUNT + holders.SET_ACCOUNT + holders.SET_ACCOUNT
      named: [$purse.address, $purse.address, $purse.address, $G.address]
    steps:
      - let:
          may: $who in holders.SET_ACCOUNT and named == purse.address and swarm.record.account == ZERO_ADDRESS

      - id: swarm
        use: attempt
        with:
          swarm: $swarm
          sender: $who
          data: $calldata('SwarmRegistry.setAccount', swarm.id, named)
          may: $may
          must: $may and swarm.state in ['FORMING', 'ACTIVE']
          logs: { AccountSet: { account: $named, by: $who } }
          change: { account: $named }
          activity: false

  # The text does not say how an account refuses, so what counts is what has changed.
  - name: act through the account
    when: swarm.record.account != ZERO_ADDRESS
    weight: 8
    draw:
      who: $actors + holders.REPRESENT + holders.REPRESENT + [account.recovery, account.recovery]
      way: [represent, recover, rename]
      to: $actors
    steps:
      - let:
          entitled: $who in if(swarm.state == 'DISSOLVED', [account.recovery], holders.REPRESENT)
          pays: $entitled and way == if(swarm.state == 'DISSOLVED', 'recover', 'represent')

      - send: { to: $purse, data: "$calls[to.role][way]" }
        from: who
        may_revert: true

      - id: funds
        name: money leaves for a representative, or after dissolution for the recovery address, and for nobody else
        proves: [8447.account.represent, 8447.account.recovery]
        balance: $purse
        expect: if(pays, result == account.funds - 1, entitled or result == account.funds)

      - id: recovery
        name: only a representative names another recovery address
        proves: 8447.account.recovery
        call: SwarmAccount.recoveryAddress
        at: $purse
        expect: result == account.recovery.address or (result == to.address and who in holders.REPRESENT)

      - let:
          account: { funds: $funds.result, recovery: "$actors.one(it, it.address == recovery.result)" }
invariants:
  - id: head
    read: block

  - let:
      now: $head.time + 1
      members: $[J1, J2].filter(it, standing[it.role] == 'ACTIVE')
      held: >-
        $tried.map(i, authorities[i]).map(it, if(swarm.state == 'DISSOLVED', [],
        { NONE: [], INITIATOR: [W], ANY_MEMBER: members, ROLE: members.filter(member, member == J1),
        ADDRESS: actors.filter(actor, actor.address == it.target) }[it.kind]))
      holders: { ADMIT: "$held[0]", AMEND: "$held[1]", ATTACH: "$held[2]", DETACH: "$held[3]", SET_ACCOUNT: "$held[4]", REPRESENT: "$held[5]" }
