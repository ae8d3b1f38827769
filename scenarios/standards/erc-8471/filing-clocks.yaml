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
    expect: events.map(e, e.event) == ['CaseFiled', 'CaseDowngraded', 'CaseAdmitted']

  - name: the downgraded case keeps its source, and holds no key
    proves: [8471.file.clock, 8471.advisory.inert]
    call: ADRFDisputeRegistry.getCase
    args: [$filed.event.CaseFiled.caseId]
    returns:
      state: Admitted
      effectClass: Advisory
      bindingId: $lenient.event.BindingRegistered.bindingId
      source: $court.source
      exclusivityKey: $ZERO_HASH
