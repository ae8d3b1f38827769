title: A source binds itself, within what the policy allows
steps:
  - id: strict
    use: court

  - id: middling
    use: court
    with:
      policy: { standing: BENEFICIARIES }

  - id: open
    use: court
    with:
      policy: { standing: OPEN }

  - name: only a source binds
    proves: 8471.bind.source
    each: { a key: $W, another contract: $strict.method }
    call: ADRFDisputeRegistry.bind
    from: item
    args: [$strict.terms]
    reverts: { ADRF_InvalidBinding: [source interface] }

  - name: an unknown policy is refused
    proves: 8471.bind.within-policy
    call: ADRFDisputeRegistry.bind
    from: strict.source
    args: ["$merge(strict.terms, { policyId: strict.bindingId })"]
    reverts: { ADRF_UnknownPolicy: [$strict.bindingId] }

  - id: head
    read: block

  - name: terms within the policy are taken
    proves: 8471.bind.within-policy
    each:
      beneficiaries: { policyId: $middling.policyId, beneficiaries: [$J2] }
      open challenge: { policyId: $open.policyId, openChallenge: true }
      a second to live: { validUntil: $head.time + 1 }
    call: ADRFDisputeRegistry.bind
    from: strict.source
    block: $head.block
    args: &varied ["$merge(strict.terms, without(item, 'error'))"]

  - name: terms beyond it are refused
    proves: 8471.bind.within-policy
    each:
      beneficiaries: { beneficiaries: [$J2], error: beneficiaries not allowed by policy }
      open challenge: { policyId: $middling.policyId, openChallenge: true, error: open challenge not allowed by policy }
      post-dispute: { mode: POST_DISPUTE, error: policy has no acceptance window }
      no time to live: { validUntil: $head.time, error: validUntil in the past }
      an unknown effect: { authorizedEffects: [$strict.effects.fee, $word(1)], error: effect not declared by policy }
      a zero executor: { executors: [$J1, $ZERO_ADDRESS], error: zero executor }
      a zero beneficiary: { policyId: $open.policyId, beneficiaries: [$J2, $ZERO_ADDRESS], error: zero beneficiary }
    call: ADRFDisputeRegistry.bind
    from: strict.source
    block: $head.block
    args: *varied
    reverts: { ADRF_InvalidBinding: [$item.error] }

  - let:
      terms:
        policyId: $open.policyId
        scopeKey: $keccak(utf8('scope'))
        mode: PRE_COMMIT
        openChallenge: true
        downgradeOnClock: true
        validUntil: $head.time + 1d
        termsHash: $keccak(utf8('other terms'))

  - id: bound
    name: the caller is the source
    proves: 8471.bind.source
    send: ADRFDisputeRegistry.bind
    from: open.source
    args: ["$merge(open.terms, terms, { executors: [J1, J3], beneficiaries: [J2] })"]
    emits:
      BindingRegistered:
        source: $open.source
        policyId: $open.policyId
        mode: PRE_COMMIT
        scopeKey: $terms.scopeKey

  - let:
      binding: $bound.event.BindingRegistered.bindingId

  - name: the binding reads back
    proves: 8471.bind.source
    call: ADRFDisputeRegistry.getBinding
    args: [$binding]
    returns: "$merge(terms, { source: open.source, hasBeneficiaries: true, revoked: false, createdAt: bound.time })"

  - name: a plain binding reads back
    proves: 8471.bind.source
    call: ADRFDisputeRegistry.getBinding
    args: [$open.bindingId]
    returns: { mode: PRE_COMMIT, openChallenge: false, hasBeneficiaries: false, downgradeOnClock: false }

  - name: a binding authorises the effects it names
    proves: 8471.bind.within-policy
    each: { refund: true, fee: true, fine: false }
    call: ADRFDisputeRegistry.isAuthorizedEffect
    args: [$binding, "$open.effects[key]"]
    returns: $item

  - each:
      the source: { account: $open.source.account, executor: true, beneficiary: false }
      an executor: { account: $J3.address, executor: true, beneficiary: false }
      a beneficiary: { account: $J2.address, executor: false, beneficiary: true }
    steps:
      - name: a binding's executors are the source and those named
        proves: 8471.bind.source
        call: ADRFDisputeRegistry.isExecutor
        args: [$binding, $item.account]
        returns: $item.executor

      - name: a binding's beneficiaries are those named
        proves: 8471.bind.source
        call: ADRFDisputeRegistry.isBeneficiary
        args: [$binding, $item.account]
        returns: $item.beneficiary
