title: Members of a council vote, and see the procedure through
needs: [0-judges]
steps:
  - id: pair
    use: council
    with:
      bodies: [{ members: [$first.at, $second.at, $J1], k: 2 }]
      change: { maxAppeals: 1, appealWindow: 1h, appealable: 1 }

  - id: right
    use: submitted
    with: { judge: $pair.address }

  - id: wrong
    use: submitted
    with: { judge: $pair.address, answer: wrong }

  - id: votes
    each: $range(3)
    use: review
    with: { key: "$[first, first, second][item].key" }

  - name: each votes once, and nothing is carried out while an appeal is possible
    logs: ACDFRegistry.BallotCast
    expect:
      - result.map(ballot, ballot.approve) == [true, false, true, false]
      - votes.all(ran, ran.exit == 0 and ran.report.submissions.map(s, s.status) == ['waiting', 'waiting'])

  - wait: 2h

  - id: ended
    use: review
    with: { key: $first.key }

  - name: afterwards a member has the decisions carried out
    expect: ended.report.submissions.map(s, s.status) == ['accepted', 'rejected']

  - id: signing
    use: council
    with:
      bodies: [{ members: [$first.at], acceptance: SIGNED_BALLOTS }]

  - id: reporting
    use: council
    with:
      bodies: [{ members: [$first.at], kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, k: 0 }]

  - id: vetoing
    use: council
    with:
      bodies: [{ members: [$second.at] }, { members: [$first.at] }]
      nodes: [{ op: VETO, target: 1, vetoBody: 1 }, {}]

  - each: [$signing.address, $reporting.address, $vetoing.address]
    steps:
      - use: submitted
        with: { judge: $item }

      - use: submitted
        with: { judge: $item, answer: wrong }

  - id: others
    each: $range(2)
    use: review
    with: { key: "$[first, second][item].key", flags: [--daily-gas-wei, $str(1 ether)] }

  - name: it signs a ballot, reports as a submitter, and vetoes only what is wrong
    expect:
      - others[0].report.submissions.map(s, s.status) == ['accepted', 'rejected', 'accepted', 'rejected', 'waiting', 'rejected']
      - others[1].report.submissions.map(s, s.status) == ['accepted']

  - id: genuine
    use: submitted
    with: { judge: $pair.address, answer: wrong }

  - id: opened
    send: ACDFTaskTenderAdapter.open
    at: $pair
    args: [$genuine.id, 1]

  - id: impostor
    deploy: ScriptedContract

  - each:
      policyId: $pair.policy
      issueOf: $opened.event.CaseOpened.issueId
    send: ScriptedContract.script
    at: $impostor
    args: ["$selector(concat('ACDFTaskTenderAdapter.', key))", $item]

  - id: bait
    use: submitted
    with: { judge: $impostor.address }

  - id: baited
    use: review
    with: { key: $first.key, flags: [--tender, $str(bait.id)] }

  - name: a right submission elsewhere wins no vote on another's issue
    call: ACDFRegistry.hasVoted
    args: [$opened.event.CaseOpened.issueId, 1, 0, $first.at]
    expect: not result and baited.report.submissions[0].status == 'quarantined'
