title: Each update is the next version, until the task is frozen
vars:
  td: $sha256(utf8('second document'))
  second: $sha256(utf8('second task'))
  third: $sha256(utf8('third task'))
steps:
  - id: tender
    use: erc-8414/mint

  - name: an update that keeps taskHash is refused
    proves: 8414.update.differs
    call: TaskToken.updateTask
    from: G
    args: [$tender.id, $td, $tender.binding.taskHash]
    reverts: "TaskToken: taskHash must differ"

  - name: an update is logged as the next version
    proves: [8414.update.version, 8414.update.differs]
    each:
      with two new hashes: { tdHash: $td, taskHash: $second, version: 2 }
      keeping tdHash: { tdHash: $td, taskHash: $third, version: 3 }
    send: TaskToken.updateTask
    from: G
    args: [$tender.id, $item.tdHash, $item.taskHash]
    emits:
      TaskUpdated: { tokenId: $tender.id, tdHash: $item.tdHash, taskHash: $item.taskHash, version: $item.version }

  - name: a frozen task is logged as such
    proves: 8414.freeze.final
    send: TaskToken.freezeTask
    from: G
    args: [$tender.id]
    emits:
      TaskFrozen: { tokenId: $tender.id }

  - name: it reads as frozen
    proves: 8414.freeze.final
    call: TaskToken.isTaskFrozen
    args: [$tender.id]
    returns: true

  - name: it takes no update
    proves: 8414.freeze.final
    call: TaskToken.updateTask
    from: G
    args: [$tender.id, $td, $second]
    reverts: "TaskToken: frozen"

  - name: its URI can still change, which logs no version
    proves: [8414.uri.transport, 8414.freeze.scope]
    send: TaskToken.setTaskURI
    from: G
    args: [$tender.id, ipfs://mirror]
    emits:
      TaskURIUpdated: { tokenId: $tender.id, taskURI: ipfs://mirror }
    expect: not events.any(e, e.event == 'TaskUpdated')

  - name: the new URI reads back
    proves: 8414.uri.transport
    call: TaskToken.taskURI
    args: [$tender.id]
    returns: ipfs://mirror

  - name: it is still version 3
    proves: [8414.update.version, 8414.uri.transport]
    call: TaskToken.taskOf
    args: [$tender.id]
    returns: { tdHash: $td, taskHash: $third, version: 3 }

  - name: its authority can still change
    proves: 8414.freeze.scope
    send: TaskToken.setUpdateAuthority
    from: G
    args: [$tender.id, $J3]
    emits:
      TaskUpdateAuthorityChanged: { newAuthority: $J3 }

  - send: TaskToken.fundTask
    value: 1000
    args: [$tender.id, 1000]

  - id: work
    use: erc-8414/submit
    with: { tender: $tender }

  - name: a submission names the version it was made for
    proves: 8414.submit.record
    call: TaskToken.submissionOf
    args: [$tender.id, $work.id]
    returns: { taskVersion: 3 }

  - name: the frozen task still pays
    proves: 8414.freeze.scope
    send: TaskToken.acceptFulfillment
    from: J1
    args: [$tender.id, $work.id]
    emits:
      FulfillmentAccepted: { reward: 1000 }

  - send: TaskToken.cancelTask
    from: J3
    args: [$tender.id]

  - name: updates, funding, payment and cancellation have left the terms alone
    proves: 8414.terms.immutable
    call: TaskToken.tenderTermsOf
    args: [$tender.id]
    returns: $tender.terms
