title: A binding that is revoked or has expired takes no new case, and still sees the old ones through
requires: [dev-chain]
steps:
  - id: court
    use: court

  - id: case
    use: case
    with: { court: $court }

  - id: claim
    use: claim
    with: { court: $court }

  - id: rebound
    send: ADRFDisputeRegistry.bind
    from: court.source
    args: ["$merge(court.terms, { validUntil: case.time + 10m })"]

  - let:
      brief: $rebound.event.BindingRegistered.bindingId

  - name: an unknown binding takes no case
    proves: 8471.bind.revoke
    call: ADRFDisputeRegistry.file
    args: [$court.policyId, $claim.input]
    reverts: { ADRF_UnknownBinding: [$court.policyId] }

  - name: an unknown binding cannot be revoked
    proves: 8471.bind.revoke
    call: ADRFDisputeRegistry.revokeBinding
    args: [$court.policyId]
    reverts: { ADRF_UnknownBinding: [$court.policyId] }

  - name: only its source revokes a binding
    proves: 8471.bind.revoke
    each: { an executor: $J1, the source's operator: $W }
    call: ADRFDisputeRegistry.revokeBinding
    from: item
    args: [$court.bindingId]
    reverts: { ADRF_NotSource: [$court.bindingId] }

  - name: the source revokes its binding
    proves: 8471.bind.revoke
    send: ADRFDisputeRegistry.revokeBinding
    from: court.source
    args: [$court.bindingId]
    emits:
      BindingRevoked: { bindingId: $court.bindingId, source: $court.source }

  - name: the binding shows it, and keeps its terms
    proves: 8471.bind.revoke
    call: ADRFDisputeRegistry.getBinding
    args: [$court.bindingId]
    returns: { revoked: true, source: $court.source, policyId: $court.policyId }

  - name: a new case is then refused
    proves: 8471.bind.revoke
    call: ADRFDisputeRegistry.file
    args: [$court.bindingId, $claim.input]
    reverts: { ADRF_BindingInactive: [$court.bindingId] }

  - use: decide
    with: { case: $case, value: "TRUE" }

  - name: the old case still ends in a remedy
    proves: 8471.bind.revoke
    call: ADRFDisputeRegistry.getRuling
    args: [$case.id]
    returns: { state: Final, allowedEffect: $court.effects.refund }

  - name: its executor still reports on it
    proves: 8471.bind.revoke
    call: ADRFDisputeRegistry.reportEnactment
    from: J1
    args: [$case.id, $court.effects.refund, Enacted, $ZERO_HASH]

  - wait: { until: $case.time + 10m - 1 }

  - id: last
    name: a binding takes a case a second before it expires
    proves: 8471.bind.revoke
    call: ADRFDisputeRegistry.file
    args: [$brief, $claim.input]

  - wait: 1s

  - name: a binding includes its last second
    proves: 8471.last-second
    call: ADRFDisputeRegistry.file
    args: [$brief, $claim.input]

  - name: no two bindings, and no two cases, share an id
    proves: 8471.ids.unique
    expect:
      - court.bindingId != brief
      - case.id != last.result

  - id: bindings
    skip: if(run.fork, 'needs the logs from before the fork', null)
    logs: ADRFDisputeRegistry.BindingRegistered
    since: 0

  - name: bindings and cases are counted together
    proves: 8471.ids.counter
    skip: if(run.fork, 'needs the logs from before the fork', null)
    logs: ADRFDisputeRegistry.CaseFiled
    since: 0
    expect: >-
      brief == keccak(abi_encode('uint256,address,uint256',
      run.chainId, world.ADRFDisputeRegistry, len(bindings.result) + len(result)))

  - wait: 1s

  - name: a binding takes no case a second after it expires
    proves: 8471.bind.revoke
    call: ADRFDisputeRegistry.file
    args: [$brief, $claim.input]
    reverts: { ADRF_BindingInactive: [$brief] }
