title: Anyone can ask for an opinion, which binds nobody
steps:
  - id: court
    use: court

  - id: claim
    use: claim
    with: { court: $court }

  - id: head
    read: block

  - let:
      request: { policyId: $court.policyId, claim: $claim.input, eventAt: $head.time, normDeclaredAt: 1 }

  - id: offered
    name: the registry gives opinions
    proves: 8471.policy.profiles
    call: ADRFDisputeRegistry.fileAdvisory
    args: $request

  - name: an opinion needs a known policy
    proves: 8471.advisory.inert
    call: ADRFDisputeRegistry.fileAdvisory
    args: "$merge(request, { policyId: court.bindingId })"
    reverts: { ADRF_UnknownPolicy: [$court.bindingId] }

  - name: times that make sense are taken
    proves: 8471.advisory.inert
    each:
      an event just now: { normDeclaredAt: $head.time }
      the oldest event: { eventAt: $head.time - 1h }
    call: ADRFDisputeRegistry.fileAdvisory
    block: $head.block
    args: $merge(request, item)

  - name: an event that has not happened is refused
    proves: 8471.file.identifiable
    each:
      at time zero: { eventAt: 0 }
      in a second: { eventAt: $head.time + 1 }
      unnamed: { claim: "$merge(claim.input, { eventRef: ZERO_HASH })" }
    call: ADRFDisputeRegistry.fileAdvisory
    block: $head.block
    args: $merge(request, item)
    reverts: { ADRF_NotIdentifiable: [event] }

  - name: a norm without a time is refused
    proves: 8471.file.norm
    call: ADRFDisputeRegistry.fileAdvisory
    args: "$merge(request, { normDeclaredAt: 0 })"
    reverts: { ADRF_MissingElement: [norm] }

  - name: a norm younger than the event is refused
    proves: 8471.file.norm
    call: ADRFDisputeRegistry.fileAdvisory
    args: "$merge(request, { normDeclaredAt: head.time + 1 })"
    reverts: { ADRF_NormNotApplicable: [norm declared after event] }

  - name: an event too long ago is refused
    proves: 8471.file.window
    call: ADRFDisputeRegistry.fileAdvisory
    block: $head.block
    args: "$merge(request, { eventAt: head.time - 1h - 1 })"
    reverts: { ADRF_OutsideWindow: [filing] }

  - id: filed
    name: a stranger's request is admitted as Advisory
    proves: 8471.advisory.inert
    send: ADRFDisputeRegistry.fileAdvisory
    from: E
    args: $request
    emits:
      CaseFiled: { policyId: $court.policyId, bindingId: $ZERO_HASH, claimant: $E }
      CaseAdmitted: { effectClass: Advisory }

  - let:
      case: { id: $filed.event.CaseFiled.caseId }

  - name: an Advisory case has no source, obligation or key
    proves: 8471.advisory.inert
    call: ADRFDisputeRegistry.getCase
    args: [$case.id]
    returns: { source: $ZERO_ADDRESS, obligationRef: $ZERO_HASH, exclusivityKey: $ZERO_HASH }

  - use: decide
    with: { case: $case, value: "TRUE" }

  - name: an Advisory case allows no effect, even when sustained
    proves: 8471.advisory.inert
    call: ADRFDisputeRegistry.getRuling
    args: [$case.id]
    returns: { state: Final, result: Sustained, effectClass: Advisory, allowedEffect: $ZERO_HASH }

  - name: an Advisory case takes no enactment report
    proves: 8471.advisory.inert
    call: ADRFDisputeRegistry.reportEnactment
    from: court.source
    args: [$case.id, $court.effects.refund, Enacted, $ZERO_HASH]
    reverts: { ADRF_AdvisoryNoEffect: [$case.id] }

  - name: a Binding case on the same point is still possible
    proves: 8471.advisory.inert
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, $claim.input]
    expect: result != case.id
