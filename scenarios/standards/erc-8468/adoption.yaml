title: A binding records who adopted what, once
steps:
  - name: the binding registry declares
    proves: 8468.erc165
    each:
      ERC-165: { id: 0x01ffc9a7, declared: true }
      its interface: { id: 0xcff7f826, declared: true }
      no wildcard: { id: 0xffffffff, declared: false }
    call: ASFBindingRegistry.supportsInterface
    args: [$item.id]
    returns: $item.declared

  - id: terms
    use: terms

  - id: now
    read: block

  - let:
      input: "$merge(terms.input, { validFrom: now.time - 1h, validUntil: now.time + 30d, salt: word(7) })"
      binding: >-
        $keccak(abi_encode('uint256,address,address,bytes32,bytes32,address,bytes32,uint32,bytes32',
        run.chainId, world.ASFBindingRegistry, W.address,
        input.subjectKey, input.scopeKey, input.specRegistry, input.specId, input.version, input.salt))

  - name: the id is known in advance
    proves: 8468.adopt.sender
    call: ASFBindingRegistry.computeBindingId
    from: E
    args: [$W, $input]
    returns: $binding

  - name: adopting returns the id
    proves: 8468.adopt.sender
    call: ASFBindingRegistry.adopt
    args: [$input]
    returns: $binding

  - name: before adoption nothing knows the id
    proves: 8468.adopt.initial
    each:
      bindingOf: $calldata('ASFBindingRegistry.bindingOf', binding)
      intervenersOf: $calldata('ASFBindingRegistry.intervenersOf', binding)
      suspend: $calldata('ASFBindingRegistry.suspend', binding, 1, ZERO_HASH, ZERO_HASH)
      resume: $calldata('ASFBindingRegistry.resume', binding, ZERO_HASH)
      terminate: $calldata('ASFBindingRegistry.terminate', binding, ZERO_HASH)
      setParamsLocator: $calldata('ASFBindingRegistry.setParamsLocator', binding, 'ipfs://moved')
    call: { to: $world.ASFBindingRegistry, data: $item }
    reverts: UnknownBinding

  - name: not even the zero address has rights over an unknown id
    proves: 8468.rights
    call: ASFBindingRegistry.rightsOf
    args: [$binding, $ZERO_ADDRESS]
    returns: 0

  - id: adopted
    name: adopting announces the binding, then its first state
    proves: [8468.adopt.sender, 8468.transition.event]
    send: ASFBindingRegistry.adopt
    args: [$input]
    emits:
      BindingCreated:
        bindingId: $binding
        adopter: $W
        subjectKey: $input.subjectKey
        scopeKey: $input.scopeKey
        specRegistry: $input.specRegistry
        specId: $input.specId
        version: 1
        contentHash: $input.contentHash
        parentBindingId: $ZERO_HASH
      BindingStateChanged:
        bindingId: $binding
        previous: None
        current: Active
        restrictions: 0
        responseRef: $ZERO_HASH
        actor: $W
        reasonRef: $ZERO_HASH
    expect: events.map(e, e.event) == ['BindingCreated', 'BindingStateChanged']

  - name: the record holds the input
    proves: 8468.adopt.sender
    call: ASFBindingRegistry.bindingOf
    args: [$binding]
    returns: $without(input, 'salt', 'interveners')

  - id: record
    name: it is Active, unrestricted and dated by its block, not by validFrom
    proves: 8468.adopt.initial
    call: ASFBindingRegistry.bindingOf
    args: [$binding]
    returns:
      adopter: $W
      depth: 0
      createdAt: $adopted.time
      stateChangedAt: $adopted.time
      state: Active
      restrictions: 0
      responseRef: $ZERO_HASH
      suspendedBy: $ZERO_ADDRESS

  - name: its interveners are those given
    proves: 8468.adopt.interveners
    call: ASFBindingRegistry.intervenersOf
    args: [$binding]
    returns: $input.interveners

  - name: the id cannot be adopted again, even with other parameters
    proves: 8468.adopt.once
    call: ASFBindingRegistry.adopt
    args: ["$merge(input, { paramsHash: word(1), interveners: [] })"]
    reverts: BindingExists

  # Whatever the publisher does next leaves the binding alone.

  - name: the publisher changes all that it can
    each:
      publish: $calldata('ASFSpecificationRegistry.publishVersion', input.specId, word(3), 'ipfs://third', [])
      move: $calldata('ASFSpecificationRegistry.setLocator', input.specId, 1, 'ipfs://moved')
      deprecate: $calldata('ASFSpecificationRegistry.deprecateVersion', input.specId, 1, ZERO_HASH)
      freeze: $calldata('ASFSpecificationRegistry.setPublisher', input.specId, ZERO_ADDRESS)
    send: { to: $world.ASFSpecificationRegistry, data: $item }

  - name: the record is as it was
    proves: 8468.pin.stable
    call: ASFBindingRegistry.bindingOf
    args: [$binding]
    returns: $record.result

  - name: so is the verdict
    proves: 8468.pin.stable
    call: ASFBindingRegistry.checkBinding
    args: [$binding, $terms.clause]
    returns: { verdict: Satisfied, reason: None, restrictions: 0 }

  - id: sibling
    name: a deprecated version of a frozen specification can be adopted
    proves: 8468.spec.frozen
    send: ASFBindingRegistry.adopt
    args: ["$merge(input, { scopeKey: input.subjectKey })"]
    emits: { BindingCreated: {} }

  - send: ASFBindingRegistry.terminate
    args: [$binding, $ZERO_HASH]

  - name: termination does not free the id
    proves: 8468.adopt.once
    call: ASFBindingRegistry.adopt
    args: [$input]
    reverts: BindingExists

  # Three bindings of W now share a subject, and two of them a scope.

  - id: third
    use: adopt
    with: { terms: $terms }

  - let:
      by_subject: [$binding, $sibling.event.BindingCreated.bindingId, $third.id]

  - name: bindings are counted by subject
    proves: 8468.adopt.indexed
    each: { adopter: { who: $W, count: 3 }, stranger: { who: $E, count: 0 } }
    call: ASFBindingRegistry.countBySubject
    args: [$input.subjectKey, $item.who]
    returns: $item.count

  - name: bindings are counted by scope
    proves: 8468.adopt.indexed
    each: { adopter: { who: $W, count: 2 }, stranger: { who: $E, count: 0 } }
    call: ASFBindingRegistry.countByScope
    args: [$input.scopeKey, $item.who]
    returns: $item.count

  - name: a subject's bindings are paged in adoption order
    proves: 8468.adopt.indexed
    each:
      no limit: { offset: 0, limit: 0, page: $by_subject }
      the middle: { offset: 1, limit: 1, page: ["$by_subject[1]"] }
      a limit past the end: { offset: 2, limit: $MAX_UINT, page: [$third.id] }
      an offset at the end: { offset: 3, limit: 0, page: [] }
      an offset past the end: { offset: 4, limit: 1, page: [] }
    call: ASFBindingRegistry.bindingsBySubject
    args: [$input.subjectKey, $W, $item.offset, $item.limit]
    returns: $item.page

  - name: a scope's bindings are listed too
    proves: 8468.adopt.indexed
    call: ASFBindingRegistry.bindingsByScope
    args: [$input.scopeKey, $W, 0, 0]
    returns: [$binding, $third.id]
