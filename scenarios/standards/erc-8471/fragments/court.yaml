title: A policy, and a source bound to it whose parties are W and G
params:
  types: [FORMAL]
  burden: NO_DECISION
  track: {}
  policy: {}
  terms: {}
steps:
  - id: draft
    use: draft
    with: { types: $types, burden: $burden, track: $track, change: $policy }

  - id: registered
    send: ADRFPolicyRegistry.registerPolicy
    args: [$draft.spec]

  - id: deployed
    deploy: ADRFTestSource
    args: [[$W, $G]]

  - let:
      source: { account: $deployed.address, operator: $W }
      plain:
        policyId: $registered.event.PolicyRegistered.policyId
        scopeKey: $ZERO_HASH
        mode: PRE_COMMIT
        authorizedEffects: [$draft.effects.refund, $draft.effects.release, $draft.effects.fee]
        executors: [$J1]
        beneficiaries: []
        openChallenge: false
        downgradeOnClock: false
        validUntil: 0
        termsHash: $keccak(utf8('terms'))

  - id: bound
    send: ADRFDisputeRegistry.bind
    from: source
    args: ["$merge(plain, terms)"]
outputs:
  policyId: $plain.policyId
  bindingId: $bound.event.BindingRegistered.bindingId
  spec: $draft.spec
  terms: $merge(plain, terms)
  effects: $draft.effects
  method: $draft.method
  source: $source
