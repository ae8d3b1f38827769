title: A claim comes soon enough after the event, and long enough before the source's deadline
requires: [dev-chain]
steps:
  - id: court
    use: court

  - id: claim
    use: claim
    with: { court: $court }

  - wait: { until: $claim.info.eventAt + 1h }

  - name: a claim is taken in the filing window's last second
    proves: 8471.file.window
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, $claim.input]
    expect: time == claim.info.eventAt + 1h

  - id: now
    wait: 1s

  - name: a claim a second after the filing window is refused
    proves: 8471.file.window
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, $claim.input]
    reverts: { ADRF_OutsideWindow: [filing] }

  # The procedure may take a day, and enacting its ruling three hours.
  - let:
      last: $now.time + 10m
      deadline: $last + 1d + 3h

  - id: pressing
    use: claim
    with:
      court: $court
      info: { adoptionDeadline: $deadline }

  - wait: { until: $last }

  - name: a claim is taken while a ruling could just be enacted
    proves: 8471.file.clock
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, $pressing.input]
    expect: time == last

  - wait: 1s

  - name: a claim is refused once a ruling could not be enacted
    proves: 8471.file.clock
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, $pressing.input]
    reverts: { ADRF_ClockIncompatible: [$deadline, $deadline + 1] }

  - id: lenient
    send: ADRFDisputeRegistry.bind
    from: court.source
    args: ["$merge(court.terms, { downgradeOnClock: true })"]

  - id: filed
    name: a binding may have it downgraded instead
    proves: 8471.file.clock
    send: ADRFDisputeRegistry.file
    args: [$lenient.event.BindingRegistered.bindingId, $pressing.input]
    emits:
      CaseDowngraded: { reason: CLOCK_INCOMPATIBLE }
      CaseAdmitted: { effectClass: Advisory }
    expect: event.CaseDowngraded.caseId == event.CaseFiled.caseId

  - name: the downgraded case keeps its binding and its source
    proves: 8471.file.clock
    call: ADRFDisputeRegistry.getCase
    args: [$filed.event.CaseFiled.caseId]
    returns:
      state: Admitted
      effectClass: Advisory
      bindingId: $lenient.event.BindingRegistered.bindingId
      source: $court.source

  - let:
      downgraded: { id: $filed.event.CaseFiled.caseId }

  - id: timely
    use: case
    with:
      court: "$merge(court, { bindingId: lenient.event.BindingRegistered.bindingId })"
      info: { obligationRef: $pressing.info.obligationRef, adoptionDeadline: $deadline + 1d }

  - name: it has taken no key, and a claim that fits is not downgraded
    proves: [8471.file.clock, 8471.file.exclusive]
    call: ADRFDisputeRegistry.getCase
    args: [$timely.id]
    returns: { effectClass: Binding }

  - use: decide
    with: { case: $downgraded, value: "TRUE" }

  - name: its ruling allows no effect
    proves: [8471.file.clock, 8471.ruling.effect]
    call: ADRFDisputeRegistry.getRuling
    args: [$downgraded.id]
    returns: { state: Final, result: Sustained, effectClass: Advisory, allowedEffect: $ZERO_HASH }

  - name: it takes no report, even of a fee
    proves: 8471.enact.guard
    call: ADRFDisputeRegistry.reportEnactment
    from: J1
    args: [$downgraded.id, $court.effects.fee, Enacted, $ZERO_HASH]
    reverts: { ADRF_AdvisoryNoEffect: [$downgraded.id] }

  - name: its end leaves the key to the Binding case
    proves: 8471.file.exclusive
    each: { activeCaseOf: $timely.id, finalCaseOf: $ZERO_HASH }
    call: { to: $world.ADRFDisputeRegistry, data: "$calldata(concat('ADRFDisputeRegistry.', key), timely.key)" }
    returns: $item
