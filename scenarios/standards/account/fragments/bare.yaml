title: A funded account that has adopted nothing, and a target whose `work` and `retreat` its operator may call
params:
  owner: $owner.A
  operator: $operator.A
  clauses: 1
  combinator: All
steps:
  - id: specifications
    deploy: ASFTestSpecRegistry

  - id: target
    deploy: AccountTestTarget

  - let:
      agreed:
        specRegistry: $specifications.address
        subjectKey: $keccak(utf8('subject'))
        scopeKey: $keccak(utf8('scope'))
        enforcement: 18
        interveners: [{ account: $G.address, rights: 3 }]
      demanded: { versions: [1], adopter: $ZERO_ADDRESS }
      adopted:
        version: 1
        contentHash: $word(1)
        paramsHash: $ZERO_HASH
        paramsLocator: ""
        authorityRef: $ZERO_HASH
        validFrom: 0
        validUntil: 0
        parentBindingId: $ZERO_HASH
        salt: $ZERO_HASH
      specs: "$range(clauses).map(n, merge(agreed, { specId: word(n + 1) }))"
      requirement:
        combinator: $combinator
        k: 0
        clauses: $specs.map(spec, merge(spec, demanded))

  - id: deployed
    deploy: FogaCellAccount
    args: [$world.ASFBindingRegistry, $owner, $operator, $G, $J1, $requirement]

  - send: { to: $deployed, value: 1000 wei }

  - send: FogaCellAccount.setOperatorAllowedBatch
    at: $deployed
    from: owner
    args:
      targets: [$target, $target]
      selectors: [$selector('AccountTestTarget.work'), $selector('AccountTestTarget.retreat')]
      allowed: true

  - send: FogaCellAccount.setDeriskAllowed
    at: $deployed
    from: owner
    args: [$target, $selector('AccountTestTarget.retreat'), true]
outputs:
  account: $deployed.address
  owner: $owner
  operator: $operator
  recovery: $J1
  target: $target.address
  specifications: $specifications.address
  requirement: $requirement
  inputs: $specs.map(spec, merge(spec, adopted))
