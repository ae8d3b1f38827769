title: Who may ask what of whom
steps:
  - id: court
    use: court
    with:
      policy: { standing: OPEN }

  - id: claim
    use: claim
    with: { court: $court }

  - id: bound
    each:
      parties: {}
      beneficiaries: { beneficiaries: [$J2] }
      open: { openChallenge: true }
      scoped: { scopeKey: "$keccak(abi_encode('IADRFTypes.ObjectRef', claim.input.object))" }
    send: ADRFDisputeRegistry.bind
    from: court.source
    args: ["$merge(court.terms, item)"]

  - name: someone with standing files
    proves: 8471.file.standing
    each:
      a party: { binding: parties, claimant: $W }
      a beneficiary: { binding: beneficiaries, claimant: $J2 }
      a stranger, where all may: { binding: open, claimant: $E }
    call: ADRFDisputeRegistry.file
    from: item.claimant
    args: &under ["$bound[item.binding].event.BindingRegistered.bindingId", $claim.input]

  - name: someone without standing is refused
    proves: 8471.file.standing
    each:
      an executor: { binding: parties, claimant: $J1 }
      another binding's beneficiary: { binding: parties, claimant: $J2 }
      a stranger: { binding: beneficiaries, claimant: $E }
    call: ADRFDisputeRegistry.file
    from: item.claimant
    args: *under
    reverts: { ADRF_NoStanding: [$item.claimant] }

  - let:
      scoped: $bound.scoped.event.BindingRegistered.bindingId

  - name: a scoped binding covers its object
    proves: 8471.bind.scope
    call: ADRFDisputeRegistry.file
    args: [$scoped, $claim.input]

  - name: a scoped binding covers no other version of its object
    proves: 8471.bind.scope
    call: ADRFDisputeRegistry.file
    args: [$scoped, "$merge(claim.input, { object: merge(claim.input.object, { versionHash: word(1) }) })"]
    reverts: { ADRF_NoStanding: [$W] }

  - name: the other party, or the source, can be made to answer
    proves: 8471.file.accountable
    each: { party: $G.address, source: $court.source.account }
    call: ADRFDisputeRegistry.file
    args: &against [$court.bindingId, "$merge(claim.input, { respondent: item })"]

  - name: a stranger, or the claimant, cannot be made to answer
    proves: 8471.file.accountable
    each: { stranger: $E.address, claimant: $W.address }
    call: ADRFDisputeRegistry.file
    args: *against
    reverts: { ADRF_NotAccountable: [$item] }

  - name: an effect beyond the binding's substantive ones is refused
    proves: 8471.file.effects
    each: { unauthorised: $court.effects.fine, procedural: $court.effects.fee, unknown: $word(1) }
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, "$merge(claim.input, { requestedEffects: claim.input.requestedEffects + [item] })"]
    reverts: { ADRF_EffectNotAuthorized: [$item] }
