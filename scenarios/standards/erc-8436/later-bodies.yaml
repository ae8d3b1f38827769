# No body here has the number of the round or of its node, so one cannot be taken for the other.
title: Each input goes to the body and the round that it names
needs: [00-profiles]
vars:
  sole: { members: [$G], k: 1 }
  submitter: { kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$G], k: 1 }
steps:
  - name: with a submitter as the third body
    when: offers.composition and offers.submitters
    steps:
      - id: mixed
        use: policy
        with:
          bodies: [$sole, $sole, $submitter]
          nodes: [{ op: ANY, children: [1, 2, 3] }, { body: 2 }, { body: 0 }, { body: 1 }]

      - id: reported
        use: issue
        with: { policy: $mixed }

      - name: the report names its body
        proves: 8436.submitter
        send: ACDFRegistry.submitBodyResult
        from: G
        args: [$reported.id, 1, 2, "Yes"]
        emits:
          BodyResultSubmitted: { issueId: $reported.id, round: 1, body: 2, submitter: $G, status: "Yes" }

      - name: only that body has a value
        proves: 8436.submitter
        each: [0, 1, 2]
        call: ACDFRegistry.bodyStatus
        args: [$reported.id, 1, $item]
        returns: { status: "$if(item == 2, 'Yes', 'Pending')" }

      - name: and of the leaves, only the one that names it
        proves: 8436.compose
        each: [1, 2, 3]
        call: ACDFRegistry.nodeStatus
        args: [$reported.id, 1, $item]
        returns: { status: "$if(item == 1, 'Yes', 'Pending')" }

  - name: with the first body holding a veto
    when: offers.vetoes
    steps:
      - id: guarded
        use: policy
        with:
          bodies: [$sole, $sole]
          nodes: [{ op: VETO, target: 1, vetoBody: 0 }, { body: 1 }]

      - each:
          vetoed: { votes: { b: true, a: true }, status: "No", reason: VETOED }
          cleared: { votes: { b: true, a: false }, status: "Yes", reason: NONE }
        steps:
          - id: voted
            use: votes
            with: { policy: $guarded, votes: $item.votes }

          - name: the node hears that body
            proves: 8436.veto.outcome
            call: ACDFRegistry.nodeStatus
            args: [$voted.id, 1, 0]
            returns: { status: $item.status, reason: $item.reason }

  - name: with an appeal while the second body has not voted
    when: offers.composition and offers.appeals
    steps:
      - id: either
        use: policy
        with:
          bodies: [$sole, $sole]
          nodes: [{ op: ANY, children: [1, 2] }, { body: 0 }, { body: 1 }]
          change: { maxAppeals: 1, appealWindow: 1h, appealable: 1 }

      - id: appealed
        use: votes
        with: { policy: $either, votes: { a: true } }

      - send: ACDFRegistry.settleRound
        args: [$appealed.id]

      - send: ACDFRegistry.appeal
        args: [$appealed.id]

      - name: its ballot for the old round is refused, though its window there is open
        proves: 8436.ballot.round
        call: ACDFRegistry.castBallot
        from: G
        args: [$appealed.id, 1, 1, true]
        reverts: "ACDF: round mismatch"

      - name: its ballot for the new round counts
        proves: 8436.ballot.round
        send: ACDFRegistry.castBallot
        from: G
        args: [$appealed.id, 2, 1, true]
        emits:
          BallotCast: { issueId: $appealed.id, round: 2, body: 1, voter: $G, approve: true, signed: false }
