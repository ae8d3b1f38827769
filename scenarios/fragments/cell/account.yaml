title: Deploy and configure a cell's account, which can do nothing until it adopts `binding`
params:
  name:
  owner:
  operator:
  guardian: $G
  spec:                 # from cell/specification
  scope:                # groups of cell/scope
  backing: $null        # a second AID registry, if the world's ERC-8444 agent adapter reads one
  capital: $if(run.dev, 0.05 ether, 0.005 ether)
steps:
  # The requirement names the account, so the address is needed before the deployment.
  - id: sent
    read: nonce
    of: $owner

  - let:
      account: $create_address(owner.address, sent.result)
      chain: $concat('eip155:', run.chainId, ':')
      ref: $concat(chain, account)
      scope_document: { ref: $ref }
      pinned:
        specRegistry: $world.ASFSpecificationRegistry
        specId: $spec.id
        subjectKey: $keccak(utf8(ref))
        scopeKey: $keccak(jcs(scope_document))
        enforcement: 18                                         # by the account, and by a contract
        interveners: [{ account: $guardian.address, rights: 3 }]  # suspend and resume, but not terminate
      demanded: { versions: [1], adopter: $account }
      requirement:
        combinator: All
        k: 0
        clauses:
          - $merge(pinned, demanded)
      authority:
        - { kind: ownership, ref: "$concat(chain, owner.address)" }
      parameters:
        asf: "1.0"
        kind: safety-binding
        adopter: { ref: $ref, role: the cell itself }
        subject: { ref: $ref, key: $pinned.subjectKey, kind: account }
        scope: { object: $scope_document, key: $pinned.scopeKey }
        specification:
          registry: $concat(chain, pinned.specRegistry)
          specId: $spec.id
          version: 1
          contentHash: $spec.hash
        parameters:
          x:foga:cell@1: { cell: $name, operatorScope: $scope }
        authorityBasis: $authority
        mechanisms:
          - { channel: account, location: account, coverage: full }
          - { channel: registry, location: contract, coverage: partial }
      adopted:
        version: 1
        contentHash: $spec.hash
        paramsHash: $keccak(jcs(parameters))
        paramsLocator: $data_uri(parameters)
        authorityRef: $keccak(jcs(authority))
        validFrom: 0
        validUntil: 0
        parentBindingId: $ZERO_HASH
        salt: $word(1)

  - id: deployed
    deploy: FogaCellAccount
    from: owner
    args: [$world.ASFBindingRegistry, $owner, $operator, $guardian, $owner, $requirement]

  - send: { to: $deployed, value: $capital }

  - send: FogaCellAccount.setOperator
    at: $deployed
    from: owner
    args: [$operator, 0, 0.01 ether]

  - use: cell/scope
    with: { account: $deployed.address, owner: $owner, groups: $scope, backing: $backing }

  - send: FogaCellAccount.setAIDRegistry
    at: $deployed
    from: owner
    args: [$world.AIDRegistry]

  - name: commitments need a live anchor
    each:
      - TaskToken.submitFulfillment
      - SwarmRegistry.join
      - SwarmRegistry.applyToJoin
      - AUFAssertionRegistry.assertStatement
      - ACDFRegistry.castBallot
    send: FogaCellAccount.setCommitmentClass
    at: $deployed
    from: owner
    args:
      target: $world[split(item, '.')[0]]
      selector: $selector(item)
      required: true

  - name: the ways out stay open under a suspension
    each:
      - TaskToken.withdrawCredit
      - TaskToken.reclaimEscrow
      - SwarmRegistry.leave
      - ADRFServiceEscrow.withdrawBalance
    send: FogaCellAccount.setDeriskAllowed
    at: $deployed
    from: owner
    args:
      target: $world[split(item, '.')[0]]
      selector: $selector(item)
      allowed: true
outputs:
  name: $name
  account: $deployed.address
  owner: $owner
  operator: $operator
  guardian: $guardian
  ref: $ref
  subject:
    subjectType: $keccak(utf8('account'))
    subjectData: $abi_encode('uint256,address', run.chainId, deployed.address)
  requirement: $requirement
  binding: $merge(pinned, adopted)
