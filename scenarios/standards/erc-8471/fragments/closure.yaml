title: A case has just closed, with the ruling that its rounds and its policy make
params:
  case:       # its `id`, `claim`, `track` and decided `rounds`
  closure:
  sent:       # the transaction that closed it
steps:
  - let:
      count: $len(case.rounds)
      latest: $max([0] + range(count).filter(i, case.rounds[i].result != 'NoDecision').map(i, i + 1))
      preserving: $case.track.reviewMode == 'PRESERVE_UNLESS_OVERTURNED'
      source: $if(preserving and latest > 0, latest, count)
      adopted: $case.rounds[source - 1]
      # Where there is no decision to preserve, the text names no source round.
      named: $latest > 0 or not preserving
      logged: >-
        $merge({ state: if(latest == 0 and closure == 'TIMEOUT', 'Expired', 'Final'), result: adopted.result, reason: adopted.reason,
        adoptedFromEarlierRound: source < count }, if(named, { sourceRound: source }, {}))
      ruling: >-
        $merge(logged, { closure: closure, finalAt: sent.time, roundCount: count, effectClass: 'Binding', proposition: case.claim.proposition,
        allowedEffect: get({ Sustained: case.claim.effectOnSustained, NotSustained: case.claim.effectOnNotSustained }, adopted.result, ZERO_HASH),
        fallbackRef: if(adopted.result == 'NoDecision', case.claim.fallbackRef, ZERO_HASH) },
        if(adopted.result == 'NoDecision', {}, { decidedAt: adopted.at, bySilence: adopted.bySilence, supportKinds: adopted.supportKinds }),
        if('judgment' in adopted and adopted.result != 'NoDecision', { judgment: adopted.judgment }, {}))

  - name: the round that the policy names is adopted
    proves: [8471.review.adoption, 8471.deadline.hard, 8471.deadline.vacated]
    expect: [sent.event.CaseFinalized.caseId == case.id, "keys(logged).all(field, sent.event.CaseFinalized[field] == logged[field])"]

  - name: the case holds its key for good
    proves: 8471.file.exclusive
    call: ADRFDisputeRegistry.finalCaseOf
    args: [$case.key]
    returns: $case.id
outputs:
  case: "$merge(case, { state: logged.state, ruling: ruling })"
