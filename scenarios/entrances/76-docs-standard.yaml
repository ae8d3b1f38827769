title: What a cell of ours publishes keeps the rules of its standards, at birth and after
needs: [00-node]
requires: own-node
steps:
  - use: erc-8468/check-binding
    with: { bindingId: $roles.bindingId }

  - name: a newborn's registration
    steps:
      - id: registered
        logs: IdentityRegistry.Registered
        where: { owner: $roles.account }

      - use: documents/registration
        with:
          bytes: $from_data_uri(registered.result[0].agentURI)

  - id: served
    each: { registration: registration.json, aid: aid-document.json }
    http:
      path: $concat('/documents/', item)

  - name: the served registration
    use: documents/registration
    with:
      bytes: $utf8(json(served.registration.body))
      agentRegistry: $concat('eip155:', run.chainId, ':', world.IdentityRegistry)
      agentId: $roles.agentId

  - id: anchored
    logs: AIDRegistry.DocumentURISet
    where: { anchor: $roles.account }

  - name: its AID document
    each:
      at birth:
        bytes: $from_data_uri(anchored.result[0].uri)
        hash: $anchored.result[0].digest
      served:
        bytes: $utf8(json(served.aid.body))
        hash: $anchored.result[-1].digest
    use: documents/aid-document
    with:
      bytes: $item.bytes
      hash: $item.hash
      anchor: $concat('eip155:', run.chainId, ':', roles.account)

  - id: minted
    name: it mints a tender, and lists it
    proves: node.tender.mint
    invoke: tender_mint
    as: agent
    input:
      skill: abacus
      packageHash: $keccak(utf8('package'))
      input: { column: [1, 2] }
      answerHash: $keccak(utf8('answer'))
      rewardWei: "1000"
      submitIn: 86400
      settleIn: 604800
      record: true
    expect: ok

  - id: task_uri
    call: TaskToken.taskURI
    args: [$minted.result.tokenId]

  - name: its task
    use: documents/foga-task
    with:
      bytes: $from_data_uri(task_uri.result)
      hash: $minted.result.taskHash

  - id: records
    logs: ARDOnchainRegistry.Registered
    where: { attestor: $roles.account }

  - name: a newborn's descriptor
    use: documents/ard-descriptor
    with:
      bytes: $from_data_uri(records.result[0].descriptorURI)
      hash: $records.result[0].descriptorHash
      kind: agent

  - name: its record
    each:
      as an agent: $records.result[0].recordId
      of a skill: $records.result[1].recordId
      of a task: $minted.result.recordId
    use: erc-8444/check-descriptor
    with: { recordId: $item }

  - id: units
    logs: AUFUnitRegistry.UnitRegistered
    where: { controller: $roles.account }

  - name: its unit
    each:
      as a cell: $units.result[0].unitId
      of a skill: $units.result[1].unitId
    use: erc-8454/check-definition
    with: { unitId: $item }
