title: Ballots and the clock decide each round, and the rounds decide the issue
vars:
  actors: [$J1, $J2, $J3, $G, $E]
  channels: [ON_CHAIN_TALLY, SIGNED_BALLOTS, AUTHORIZED_SUBMITTER]
  alone: { members: [$J1], k: 1 }
  submitter: { kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$J2], k: 1, window: 40m }
  four: [$alone, { members: [$J1, $J2], k: 1, window: 50m }, $submitter, { members: [$J3], k: 1, window: 30m }]
  leaves: [{ body: 2 }, { body: 0 }, { body: 3 }, { body: 1 }]
  vetoed: [{ members: [$J1, $J2], k: 2, window: 30m }, $alone]
  appeals: { maxAppeals: 2, appealWindow: 10m, appealable: 3, maxTotalDuration: 200m }
  issue: { id: $ZERO_HASH, state: None }
  other: $issue
  root: { status: Pending }
  now: 0
steps:
  # No threshold is the same for a Yes and for a No.
  - id: drafts
    each:
      two of four: { bodies: [{ members: [$J1, $J2, $J3, $G], k: 2 }] }
      three of four: { bodies: [{ members: [$J1, $J2, $J3, $G], k: 3 }] }
      signed: { bodies: [{ acceptance: SIGNED_BALLOTS, members: [$J1, $J2, $J3, $G], k: 3 }], change: $appeals }
      preserved: { bodies: [$alone], change: $appeals }
      fresh: { bodies: [$alone], change: "$merge(appeals, { appealMode: 'REQUIRE_FRESH_DECISION', appealStanding: 'CONSUMER_OR_FILER' })" }
      only decisions: { bodies: [$alone], change: "$merge(appeals, { appealable: 1, appealStanding: 'CONSUMER_OR_FILER' })" }
      only silence: { bodies: [$alone], change: "$merge(appeals, { appealable: 2, maxAppeals: 1 })" }
      all: { bodies: [$submitter, $alone], nodes: [{ op: ALL, children: [1, 2] }, { body: 1 }, { body: 0 }], change: $appeals }
      any: { bodies: [$alone, $submitter], nodes: [{ op: ANY, children: [1, 2] }, { body: 0 }, { body: 1 }], change: $appeals }
      two bodies of four: { bodies: $four, nodes: "$[{ op: 'KOFM', k: 2, children: [1, 2, 3, 4] }] + leaves" }
      three bodies of four: { bodies: $four, nodes: "$[{ op: 'KOFM', k: 3, children: [4, 3, 2, 1] }] + leaves" }
      veto: { bodies: $vetoed, nodes: [{ op: VETO, target: 1, vetoBody: 0 }, { body: 1 }], change: $appeals }
      clearance: { bodies: $vetoed, nodes: [{ op: VETO, target: 1, vetoBody: 1, silence: REQUIRE_CLEARANCE }, { body: 0 }] }
    use: draft
    with: $item

  # A registry may refuse the policies of an optional profile. One that it takes, it has to run.
  - id: offered
    each: $drafts
    send: ACDFPolicyRegistry.registerPolicy
    args: [$item.spec]
    may_revert: true

  - id: usual
    use: filing
    with: { policy: { id: $ZERO_HASH } }
actions:
  - name: file
    when: issue.state in ['None', 'Final']
    weight: 6
    draw: &any-policy
      name: $keys(offered).filter(name, offered[name].success)
    steps: &file
      - let:
          policy: $drafts[name].spec
          policyId: $offered[name].event.PolicyRegistered.policyId

      # Under a standing acceptance the filer, E, and the consumer, G, are two.
      - id: accepted
        send: ACDFRegistry.registerStandingAcceptance
        from: G
        args: [[$policyId, $ZERO_ADDRESS, $ZERO_HASH, [], $word(1), $word(2), $word(3), $word(now), 0]]

      - let:
          acceptanceId: $accepted.event.StandingAcceptanceRegistered.acceptanceId
          input: "$merge(usual.input, { policyId: policyId, mode: 'STANDING_ACCEPTANCE', acceptanceId: acceptanceId })"

      - id: sent
        send: ACDFRegistry.file
        from: E
        args: [$input]

      - let:
          other: $issue
          issue: { id: $sent.event.IssueFiled.issueId, input: $input, policy: $policy, rounds: [], deadline: $sent.time + policy.maxTotalDuration }

      - &a-round-opens
        steps:
          - let:
              boxes: >-
                $issue.policy.bodies.map(body, merge(body, { waiting: body.members, Yes: 0, No: 0, value: { status: 'Pending' },
                closes: sent.time + body.window, silence: if(body.kind == 'ROSTER_KOFN', 'QUORUM_NOT_MET', 'SUBMITTER_SILENT') }))
              issue: "$merge(issue, { state: 'Deciding', round: len(issue.rounds) + 1, boxes: boxes, outcome: { outcomeType: 'None' } })"

          - name: the round runs from now to its last body's close
            proves: 8436.ballot.window
            call: ACDFRegistry.getRound
            args: [$issue.id, $issue.round]
            returns: { startedAt: $sent.time, deadline: "$max(boxes.map(box, box.closes))", settled: false }

  - name: file another beside it
    when: issue.state == 'Provisional' or (issue.state == 'Deciding' and other.state == 'None')
    draw: *any-policy
    steps: *file

  - name: turn to the other issue
    when: other.state in ['Deciding', 'Provisional']
    steps:
      - wait: 1s

      - let:
          both: [$issue, $other]
          issue: $both[1]
          other: $both[0]

  - name: vote
    when: issue.state != 'None'
    weight: 12
    draw:
      body: $range(len(issue.boxes))
      vote: $['Yes', 'No'] + if(issue.boxes[body].kind == 'ROSTER_KOFN', [], ['NoDecision'])
      slip: [none, none, none, none, none, none, none, none, none, channel, earlier round, later round, voter, voter, signer, signed vote]
      seat: [0, 1, 2, 3, 4]
      batch: [[0], [0], [0, 1], [0, 1], [0, 0]]
      moment: $[now, now, now, now, now, now, now, now, issue.boxes[body].closes, issue.boxes[body].closes + 1].filter(at, at >= now)
    steps:
      - &until-that-moment
        when: moment > now
        wait: { until: $moment - 1 }

      - let:
          box: $issue.boxes[body]
          channel: $if(slip == 'channel', nth(channels.filter(it, it != box.acceptance), seat), box.acceptance)
          relayed: $channel == 'SIGNED_BALLOTS'
          round: $issue.round + if(slip == 'earlier round', -1, if(slip == 'later round', 1, 0))
          pool: $if(slip == 'voter' or len(box.waiting) == 0, actors, box.waiting)
          voters: $if(relayed, batch, [0]).map(place, nth(pool, seat + place))
          approve: $vote == 'Yes'
          needed: $if(vote == 'No', len(box.members) - box.k + 1, box.k)
          count: $get(box, vote, 0) + len(voters)
          fit:
            state: $issue.state == 'Deciding'
            channel: $channel == box.acceptance
            round: $round == issue.round
            member: $voters.all(voter, voter in box.members)
            first: $voters.all(voter, voter in box.waiting) and len(unique(voters)) == len(voters)
            window: $moment <= box.closes
            undecided: $box.value.status == 'Pending' and count <= needed
            signature: $not relayed or slip not in ['signer', 'signed vote']
          data: >-
            $if(channel == 'AUTHORIZED_SUBMITTER', calldata('ACDFRegistry.submitBodyResult', issue.id, round, body, vote),
            calldata('ACDFRegistry.castBallot', issue.id, round, body, approve))

      - when: relayed
        steps:
          - id: ballots
            each: $range(len(voters))
            use: signed-ballot
            with:
              issue: $issue
              round: $round
              body: $body
              voter: $voters[item].address
              signer: $if(slip == 'signer' and item == len(voters) - 1, W, voters[item])
              approve: $if(slip == 'signed vote', not approve, approve)

          - let:
              data: $calldata('ACDFRegistry.submitSignedBallots', issue.id, body, voters, voters.map(it, approve), ballots.map(it, it.signature))

      - id: sent
        name: a vote that is in order is taken and logged
        proves: 8436.tally.threshold
        send: { to: $world.ACDFRegistry, data: $data }
        from: if(relayed, W, voters[0])
        may_revert: true
        emits: >-
          $if(channel == 'AUTHORIZED_SUBMITTER',
          { BodyResultSubmitted: { issueId: issue.id, round: round, body: body, submitter: voters[0], status: vote } },
          { BallotCast: { issueId: issue.id, round: round, body: body, voter: voters[-1], approve: approve, signed: relayed } })
        expect: success or false in values(fit)

      - when: sent.success
        steps:
          - name: the issue was Deciding, in that round
            proves: [8436.state, 8436.ballot.round]
            expect: [fit.state, fit.round]

          - name: it came by the body's own channel, from the voter
            proves: [8436.ballot.channel, 8436.signed.verify]
            expect: [fit.channel, fit.signature]

          - name: the voter is a member who had not voted
            proves: [8436.ballot.member, 8436.ballot.once]
            expect: [fit.member, fit.first]

          - name: the body was still sitting
            proves: [8436.ballot.window, 8436.ballot.decided]
            expect: [fit.window, fit.undecided]

          # The text gives no reason to a NoDecision that a submitter reports.
          - let:
              reached: "$merge({ status: vote, at: moment }, if(vote == 'NoDecision', {}, { reason: 'NONE' }))"
              box: "$merge(put(box, vote, count), { waiting: box.waiting.filter(it, it not in voters), value: if(count == needed, reached, box.value) })"
              issue: $put(issue, 'boxes', body, box)

          - name: the tally holds each ballot once
            proves: 8436.tally.threshold
            when: box.kind == 'ROSTER_KOFN'
            call: ACDFRegistry.getBodyState
            args: [$issue.id, $round, $body]
            returns: { "yes": $box.Yes, "no": $box.No }

          - name: the voter is on record
            proves: 8436.ballot.once
            when: box.kind == 'ROSTER_KOFN'
            call: ACDFRegistry.hasVoted
            args: [$issue.id, $round, $body, "$voters[0]"]
            returns: true

  - name: settle
    when: issue.state == 'Deciding'
    weight: 5
    draw:
      who: $actors
      closes: $issue.boxes.map(box, box.closes)
      moment: >-
        $if(root.status == 'Pending', [now, now, closes, closes + 1, closes + 1],
        [now, now, now, now, closes + 1, root.at + issue.policy.appealWindow, root.at + issue.policy.appealWindow + 1]).map(at, max(at, now))
    steps:
      - *until-that-moment
      - &the-round-at-that-moment
        id: worth
        use: round-value
        with: { nodes: $issue.policy.nodes, boxes: $issue.boxes, instant: $moment }

      - id: sent
        name: a round is settled once its root has a value, and with that value
        proves: 8436.settle.pending
        send: ACDFRegistry.settleRound
        from: who
        args: [$issue.id]
        may_revert: true
        emits:
          RoundSettled: "$merge(worth.root, { issueId: issue.id, round: issue.round })"
        expect: success == (worth.root.status != 'Pending')

      - when: sent.success
        steps:
          - let:
              until: $min(get(worth.root, 'at', 0) + issue.policy.appealWindow, issue.deadline)
              appealable: $bit_and(issue.policy.appealable, if(worth.root.status == 'NoDecision', 2, 1)) != 0
              provisional: $appealable and issue.round <= issue.policy.maxAppeals and moment <= until
              issue: "$merge(issue, { state: 'Provisional', until: until, rounds: issue.rounds + [worth.root] })"

          - name: it stays open while an appeal is possible, counted from when its value formed
            proves: [8436.settle.final, 8436.appeal.window]
            call: ACDFRegistry.getRound
            args: [$issue.id, $issue.round]
            returns: "$merge(worth.root, { settled: true }, if(provisional, { appealOpenUntil: until }, {}))"
            expect: provisional == ('Finalized' not in sent.event)

          - when: not provisional
            steps: &adopt
              # Where nothing is preserved from several rounds, the text names no source.
              - let:
                  preserving: $issue.policy.appealMode == 'PRESERVE_UNLESS_OVERTURNED'
                  latest: $max([0] + range(issue.round).filter(i, issue.rounds[i].status != 'NoDecision').map(i, i + 1))
                  source: $if(preserving and latest > 0, latest, issue.round)
                  adopted: $issue.rounds[source - 1]
                  decided: $adopted.status != 'NoDecision'
                  logged: >-
                    $merge({ outcomeType: if(decided, 'Decided', 'NoDecision'), outcomeYes: adopted.status == 'Yes', reason: adopted.reason },
                    if(decided or not preserving, { sourceRound: source }, {}))
                  outcome: >-
                    $merge(logged, { finalAt: moment, adoptedFromEarlierRound: source < issue.round }, if(decided, { decidedAt: adopted.at }, {}))
                  issue: "$merge(issue, { state: 'Final', outcome: outcome })"

              - name: the round that the policy names is adopted
                proves: [8436.adopt.preserve, 8436.adopt.fresh]
                expect: [sent.event.Finalized.issueId == issue.id, "keys(logged).all(field, sent.event.Finalized[field] == logged[field])"]

  - name: appeal
    when: issue.state == 'Provisional'
    weight: 10
    draw:
      who: [$E, $G, $J1]
      moment: $[now, now, now, now, issue.until, issue.until + 1].filter(at, at >= now)
    steps:
      - *until-that-moment
      - id: sent
        name: those with standing appeal within the window, and nobody else
        proves: [8436.appeal.window, 8436.appeal.standing]
        send: ACDFRegistry.appeal
        from: who
        args: [$issue.id]
        may_revert: true
        emits:
          Appealed: { issueId: $issue.id, newRound: $issue.round + 1, by: $who }
        expect: success == (moment <= issue.until and (issue.policy.appealStanding == 'ANYONE' or who != J1))

      - when: sent.success
        steps: [*a-round-opens]

  - name: finalize
    when: issue.state == 'Provisional'
    weight: 4
    draw:
      who: $actors
      moment: $[now, issue.until, issue.until + 1].filter(at, at >= now)
    steps:
      - *until-that-moment
      - id: sent
        name: anyone finalizes after the appeal window, and nobody within it
        proves: 8436.appeal.window
        send: ACDFRegistry.finalize
        from: who
        args: [$issue.id]
        may_revert: true
        expect: success == (moment > issue.until)

      - when: sent.success
        steps: *adopt

  - name: enforce the hard deadline
    when: issue.state in ['Deciding', 'Provisional']
    draw:
      who: $actors
      moment: $[now, issue.deadline, issue.deadline + 1].filter(at, at >= now)
    steps:
      - *until-that-moment
      - *the-round-at-that-moment
      - id: sent
        name: anyone closes the issue after its hard deadline, and nobody before
        proves: 8436.deadline.hard
        send: ACDFRegistry.enforceHardDeadline
        from: who
        args: [$issue.id]
        may_revert: true
        expect: success == (moment > issue.deadline)

      - when: sent.success
        let:
          issue: $put(issue, 'rounds', slice(issue.rounds, 0, issue.round - 1) + [worth.root])

      - when: sent.success
        steps: *adopt

  - name: act out of turn
    when: issue.state != 'None'
    draw: { who: [$E, $G] }
    steps:
      - name: the step is refused
        proves: [8436.state, 8436.final.terminal]
        each: >-
          ${ Deciding: ['appeal', 'finalize', 'withdraw'], Provisional: ['settleRound', 'withdraw'],
          Final: ['settleRound', 'appeal', 'finalize', 'enforceHardDeadline', 'withdraw'] }[issue.state]
        call: { to: $world.ACDFRegistry, data: "$calldata(concat('ACDFRegistry.', item), issue.id)" }
        from: who
        may_revert: true
        expect: not success

      - name: its obligation is held until it is Final
        proves: 8436.obligation.single
        call: ACDFRegistry.file
        from: who
        args: [$issue.input]
        may_revert: true
        expect: success == (issue.state == 'Final')

      - name: nothing is enacted before it is Final
        proves: 8436.enact.guard
        when: issue.state != 'Final'
        call: ACDFRegistry.recordEnactment
        from: G
        args: [$issue.id, "$word(if(root.status == 'No', 2, 1))", Enacted, $ZERO_HASH]
        may_revert: true
        expect: not success
invariants:
  - id: head
    read: block

  - let:
      now: $head.time + 1

  - when: issue.state != 'None'
    steps:
      - id: present
        use: round-value
        with: { nodes: $issue.policy.nodes, boxes: $issue.boxes, instant: $head.time }

      - let:
          root: $present.root

      - name: its result is the model's
        proves: [8436.settle.final, 8436.final.terminal]
        call: ACDFRegistry.getResult
        args: [$issue.id]
        returns: "$merge(issue.outcome, { state: issue.state, roundCount: issue.round })"

      - when: issue.state == 'Deciding'
        steps:
          - name: each body follows its ballots and its window
            proves: [8436.tally.threshold, 8436.tally.silence]
            each: $range(len(issue.boxes))
            call: ACDFRegistry.bodyStatus
            args: [$issue.id, $issue.round, $item]
            returns: $present.bodies[item]

          - name: the root follows its bodies
            proves: [8436.compose, 8436.veto.open, 8436.veto.outcome]
            when: len(issue.boxes) > 1
            call: ACDFRegistry.nodeStatus
            args: [$issue.id, $issue.round, 0]
            returns: $root
