title: A source binds itself, within what the policy allows
steps:
  - id: court
    use: court

  - name: only a source binds
    proves: 8471.bind.source
    each: { a key: $W, another contract: $court.method }
    call: ADRFDisputeRegistry.bind
    from: item
    args: [$court.terms]
    reverts: { ADRF_InvalidBinding: [source interface] }

  - name: an unknown policy is refused
    proves: 8471.bind.within-policy
    call: ADRFDisputeRegistry.bind
    from: court.source
    args: ["$merge(court.terms, { policyId: court.bindingId })"]
    reverts: { ADRF_UnknownPolicy: [$court.bindingId] }

  - id: head
    read: block

  - name: a binding with a second to live is taken
    proves: 8471.bind.within-policy
    call: ADRFDisputeRegistry.bind
    from: court.source
    block: $head.block
    args: ["$merge(court.terms, { validUntil: head.time + 1 })"]

  - name: terms beyond it are refused
    proves: 8471.bind.within-policy
    each:
      beneficiaries: { beneficiaries: [$J2], error: beneficiaries not allowed by policy }
      open challenge: { openChallenge: true, error: open challenge not allowed by policy }
      post-dispute: { mode: POST_DISPUTE, error: policy has no acceptance window }
      no time to live: { validUntil: $head.time, error: validUntil in the past }
      an unknown effect: { authorizedEffects: [$court.effects.fee, $word(1)], error: effect not declared by policy }
      a zero executor: { executors: [$J1, $ZERO_ADDRESS], error: zero executor }
    call: ADRFDisputeRegistry.bind
    from: court.source
    block: $head.block
    args: ["$merge(court.terms, without(item, 'error'))"]
    reverts: { ADRF_InvalidBinding: [$item.error] }

  - let:
      terms:
        policyId: $court.policyId
        scopeKey: $keccak(utf8('scope'))
        mode: PRE_COMMIT
        openChallenge: false
        downgradeOnClock: true
        validUntil: $head.time + 1d
        termsHash: $keccak(utf8('other terms'))

  - name: binding returns a new id
    proves: 8471.ids.unique
    call: ADRFDisputeRegistry.bind
    from: court.source
    args: [$court.terms]
    expect: result not in [ZERO_HASH, court.bindingId]

  - id: bound
    name: the caller is the source
    proves: 8471.bind.source
    send: ADRFDisputeRegistry.bind
    from: court.source
    args: ["$merge(court.terms, terms, { executors: [J1, J3] })"]
    emits:
      BindingRegistered:
        source: $court.source
        policyId: $court.policyId
        mode: PRE_COMMIT
        scopeKey: $terms.scopeKey

  - let:
      binding: $bound.event.BindingRegistered.bindingId

  - name: the binding reads back
    proves: 8471.bind.source
    call: ADRFDisputeRegistry.getBinding
    args: [$binding]
    returns: "$merge(terms, { source: court.source, hasBeneficiaries: false, revoked: false, createdAt: bound.time })"

  - name: a plain binding reads back
    proves: 8471.bind.source
    call: ADRFDisputeRegistry.getBinding
    args: [$court.bindingId]
    returns: { mode: PRE_COMMIT, openChallenge: false, hasBeneficiaries: false, downgradeOnClock: false }

  - name: a binding authorises the effects it names
    proves: 8471.bind.within-policy
    each: { refund: true, fee: true, fine: false }
    call: ADRFDisputeRegistry.isAuthorizedEffect
    args: [$binding, "$court.effects[key]"]
    returns: $item

  - name: a binding's executors are those that it names
    proves: 8471.bind.source
    each:
      first: { binding: $binding, account: $J1, executor: true }
      last: { binding: $binding, account: $J3, executor: true }
      a party: { binding: $binding, account: $G, executor: false }
      another binding's: { binding: $court.bindingId, account: $J3, executor: false }
    call: ADRFDisputeRegistry.isExecutor
    args: [$item.binding, $item.account]
    returns: $item.executor

  - name: the source counts as one
    proves: 8471.strict
    call: ADRFDisputeRegistry.isExecutor
    args: [$binding, $court.source]
    returns: true
