title: The council, and the policy under which it hears disputes about service calls
steps:
  # On a public chain every wait is real, so the windows there are as short as its blocks allow.
  - let:
      window: $if(run.dev, 1d, 180s)
      appeal: $if(run.dev, 1h, 60s)
      margin: $if(run.dev, 1h, 60s)
      cap: $2 * window + appeal
      judges: $[J1.address, J2.address, J3.address]
      charter:
        acdf: "1.0"
        kind: policy-descriptor
        name: FOGA-Council
        summary: Any two of three judges decide. A decision can be appealed once, and silence decides nothing.
        bodies:
          - { role: judge, members: $judges, k: 2, acceptance: on-chain-tally, window: $window }
        appeals: { max: 1, window: $appeal, appealable: [Decided], mode: preserve-unless-overturned }
        consumers: [ACDFTaskTenderAdapter, ADRFACDFBridge]
        independence: No judge is a party to a matter, or holds a party's key.

  # A family belongs to whoever claims it first, so each run has its own.
  - id: founded
    send: ACDFPolicyRegistry.registerPolicy
    args:
      - family: $keccak(utf8(concat('foga.council/', run.id)))
        version: 1
        previous: $ZERO_HASH
        updateAuthority: $W
        bodies:
          - { kind: ROSTER_KOFN, acceptance: ON_CHAIN_TALLY, members: $judges, k: 2, window: $window }
        nodes:
          - { op: BODY, body: 0, k: 0, target: 0, vetoBody: 0, silence: PASS_THROUGH, children: [] }
        maxAppeals: 1
        appealWindow: $appeal
        appealable: 1         # a Yes or a No, but not a NoDecision
        appealStanding: ANYONE
        appealMode: PRESERVE_UNLESS_OVERTURNED
        maxTotalDuration: $cap
        ackWindow: 0
        allowAdvisory: false
        descriptorHash: $keccak(jcs(charter))

  - let:
      council: $founded.event.PolicyRegistered.policyId

  - name: the council is two of the three judges
    proves: 8436.policy.readback
    call: ACDFPolicyRegistry.bodyOf
    args: [$council, 0]
    returns: { members: $judges, k: 2, window: $window }

  - id: adapter
    deploy: ACDFTaskTenderAdapter
    args: [$world.ACDFRegistry, $world.TaskToken, $council, $margin]

  - name: the tender adapter answers to the council
    proves: 8436.adapter.open
    call: ACDFTaskTenderAdapter.policyId
    at: $adapter
    returns: $council

  - name: the tender adapter does not pass for a verifier
    proves: 8436.adapter.open
    call: ACDFTaskTenderAdapter.supportsInterface
    at: $adapter
    args: [0x9977db15]
    returns: false

  # The council's cap has to fit the decision window, and the dispute's cap and margin the escrow's hold.
  - let:
      hold: $if(run.dev, 10d, 1800s)
      refund: $keccak(utf8('adrf:effect/refund'))
      windows:
        filingWindow: $if(run.dev, 7d, 1800s)
        evidenceWindow: $if(run.dev, 1d, 180s)
        decisionWindow: $if(run.dev, 3d, 600s)
        reviewWindow: $if(run.dev, 1d, 120s)
        enactmentMargin: $if(run.dev, 1d, 120s)
      procedure:
        acceptanceWindow: 0
        maxReviews: 1
        reviewTypes: 7        # fact, evidence, rule application
        reviewMode: PRESERVE_UNLESS_OVERTURNED
        maxTotalDuration: $2 * windows.decisionWindow + windows.reviewWindow
        optimistic: false
        answerWindow: 0
        silenceRule: NONE
      economics: { kind: economic-declaration, name: FOGA-Service-v1, bonds: none, fees: none, rewards: none }
      rules:
        adrf: "0.2"
        kind: policy-descriptor
        name: FOGA-Service-v1
        summary: A verifier compares declared and committed versions, and the council says which one really ran.
        object: { kind: service-call, escrow: $world.ADRFServiceEscrow }
        methods:
          - { obligation: result, question: FORMAL, method: $world.DeclaredVersionVerifier, burden: NOT_SUSTAINED }
          - { obligation: result, question: JUDGED, method: $world.ADRFACDFBridge, burden: NO_DECISION }
        effects:
          - { id: "adrf:effect/refund", category: substantive, executor: the escrow }
        windows: "$merge(windows, { disputePeriod: hold })"
        standing: parties
        reviews: { max: 1, mode: preserve-unless-overturned, types: [fact, evidence, rule-application] }
        noDecision: No money moves.
      terms:
        kind: binding-terms
        escrow: $world.ADRFServiceEscrow
        policy: FOGA-Service-v1
        funds: A refund comes from the disputed call's own held charge, or not at all.
        thirdParties: none

  - id: registered
    send: ADRFPolicyRegistry.registerPolicy
    args:
      - family: $keccak(utf8(concat('foga.service/', run.id)))
        version: 1
        previous: $ZERO_HASH
        updateAuthority: $W
        objectKind: $keccak(utf8('service-call'))
        methods:
          - [1, FORMAL, $world.DeclaredVersionVerifier, $word(world.ADRFServiceEscrow), NOT_SUSTAINED]
          - [1, JUDGED, $world.ADRFACDFBridge, $council, NO_DECISION]
        effects:
          - [$refund, SUBSTANTIVE]
        track: $merge(windows, procedure)
        standing: PARTIES
        resultProfile: $keccak(utf8('adrf:result/v1'))
        economicDeclaration: $keccak(jcs(economics))
        descriptorHash: $keccak(jcs(rules))

  - let:
      policy: $registered.event.PolicyRegistered.policyId

  - name: the service policy sends judged questions to the council
    proves: 8471.policy.find-method
    call: ADRFPolicyRegistry.findMethod
    args: [$policy, 1, JUDGED]
    returns:
      found: true
      binding: { method: $world.ADRFACDFBridge, params: $council }

  - id: bound
    send: ADRFServiceEscrow.bindTo
    args:
      - policyId: $policy
        scopeKey: $ZERO_HASH
        mode: PRE_COMMIT
        authorizedEffects: [$refund]
        executors: []
        beneficiaries: []
        openChallenge: false
        downgradeOnClock: false
        validUntil: 0
        termsHash: $keccak(jcs(terms))

  - let:
      binding: $bound.event.BindingRegistered.bindingId

  - name: the escrow is the binding's source
    proves: 8471.bind.source
    call: ADRFDisputeRegistry.getBinding
    args: [$binding]
    returns: { source: $world.ADRFServiceEscrow, policyId: $policy, revoked: false }

  - name: the escrow remembers its binding
    proves: 8471.escrow.source
    call: ADRFServiceEscrow.bindingId
    returns: $binding
outputs:
  council: { id: $council, window: $window, appeal: $appeal, cap: $cap, margin: $margin, adapter: $adapter.address }
  service: { policyId: $policy, bindingId: $binding, hold: $hold, refund: $refund }
