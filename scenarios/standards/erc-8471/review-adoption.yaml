title: A review overturns the first decision, keeps it, or voids it
steps:
  - id: courts
    each: { preserving: PRESERVE_UNLESS_OVERTURNED, fresh: REQUIRE_FRESH_DECISION }
    proves: 8471.policy.profiles
    use: court
    with:
      track: { maxReviews: 1, reviewMode: $item }

  - each:
      overturned:
        court: preserving
        found: "FALSE"
        ruling: { result: NotSustained, reason: NONE, sourceRound: 2, adoptedFromEarlierRound: false }
      preserved:
        court: preserving
        found: UNDETERMINED
        ruling: { result: Sustained, reason: NONE, sourceRound: 1, adoptedFromEarlierRound: true }
      vacated:
        court: fresh
        found: UNDETERMINED
        ruling: { result: NoDecision, reason: METHOD_UNDETERMINED, sourceRound: 2, adoptedFromEarlierRound: false }
    steps:
      - id: case
        use: case
        with: { court: "$courts[item.court]" }

      - id: first
        use: decide
        with: { case: $case, value: "TRUE" }

      - send: ADRFDisputeRegistry.requestReview
        args: [$case.id, 1, [0]]

      - use: find
        with: { case: $case, value: $item.found }

      - id: second
        name: the last round closes the case
        proves: 8471.review.adoption
        send: ADRFDisputeRegistry.decide
        args: [$case.id]
        emits:
          RoundDecided: { round: 2, reviewOpenUntil: 0 }
          CaseFinalized: $item.ruling

      - name: the ruling is that of the round adopted
        proves: 8471.review.adoption
        call: ADRFDisputeRegistry.getRuling
        args: [$case.id]
        returns: "$merge(item.ruling, { roundCount: 2, decidedAt: [first, second][item.ruling.sourceRound - 1].time })"

      - name: the first round stays on the record
        proves: 8471.review.adoption
        call: ADRFDisputeRegistry.getRound
        args: [$case.id, 1]
        returns: { result: Sustained, at: $first.time }
