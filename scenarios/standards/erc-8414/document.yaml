title: A document on chain always hashes to tdHash, and stays
vars:
  first: $bytes(utf8('First'), 0x0d0a)
  second: $utf8(repeat('A document that fills several storage words. ', 4))
  tasks: $range(3).map(n, sha256(word(n)))
steps:
  - id: extension
    call: TaskToken.supportsInterface
    args: [0xeb078d05]

  - id: tender
    use: erc-8414/mint
    with:
      task: { tdHash: $sha256(first) }

  - when: extension.result
    steps:
      - name: a new task has no document
        proves: 8414.doc.hash
        call: TaskToken.hasOnchainTaskDocument
        args: [$tender.id]
        returns: false

      - name: an absent document cannot be read
        proves: 8414.doc.hash
        call: TaskToken.taskDocument
        args: [$tender.id]
        reverts: "TaskToken: no on-chain document"

      - name: other bytes cannot be published
        proves: 8414.doc.hash
        call: TaskToken.publishTaskDocument
        from: G
        args: [$tender.id, "$bytes(first, 0x0a)"]
        reverts: "TaskToken: doc != tdHash"

      - name: the right bytes can
        proves: 8414.doc.hash
        send: TaskToken.publishTaskDocument
        from: G
        args: [$tender.id, $first]
        emits:
          TaskDocumentPublished: { tokenId: $tender.id, tdHash: $sha256(first) }

      - name: they read back exactly
        proves: 8414.doc.hash
        call: TaskToken.taskDocument
        args: [$tender.id]
        returns: $first

      - name: publishing was no new version
        proves: 8414.doc.hash
        call: TaskToken.taskOf
        args: [$tender.id]
        returns: $tender.binding

      - name: a plain update cannot leave the document behind
        proves: 8414.doc.atomic
        call: TaskToken.updateTask
        from: G
        args: [$tender.id, $sha256(second), "$tasks[0]"]
        reverts: "TaskToken: use doc update"

      - name: a plain update that keeps tdHash is fine
        proves: 8414.doc.atomic
        send: TaskToken.updateTask
        from: G
        args: [$tender.id, $sha256(first), "$tasks[0]"]
        emits:
          TaskUpdated: { version: 2 }

      - name: the holder cannot update with a document
        proves: 8414.update.authority
        call: TaskToken.updateTaskWithDocument
        args: [$tender.id, $second, "$tasks[1]"]
        reverts: "TaskToken: not publisher"

      - name: an update with a document needs a new taskHash
        proves: 8414.update.differs
        call: TaskToken.updateTaskWithDocument
        from: G
        args: [$tender.id, $second, "$tasks[0]"]
        reverts: "TaskToken: taskHash must differ"

      - name: the authority updates with a document
        proves: 8414.doc.atomic
        send: TaskToken.updateTaskWithDocument
        from: G
        args: [$tender.id, $second, "$tasks[1]"]
        emits:
          TaskUpdated: { tdHash: $sha256(second), taskHash: "$tasks[1]", version: 3 }
          TaskDocumentPublished: { tdHash: $sha256(second) }

      - send: TaskToken.freezeTask
        from: G
        args: [$tender.id]

      - name: a frozen task takes no update with a document
        proves: 8414.freeze.final
        call: TaskToken.updateTaskWithDocument
        from: G
        args: [$tender.id, $first, "$tasks[2]"]
        reverts: "TaskToken: frozen"

      - name: there is still a document
        proves: 8414.doc.atomic
        call: TaskToken.hasOnchainTaskDocument
        args: [$tender.id]
        returns: true

      - name: it is the latest one
        proves: 8414.doc.atomic
        call: TaskToken.taskDocument
        args: [$tender.id]
        returns: $second
