title: The chain takes a node's transaction, and the node never hears of it. Once it lives on, and once it is killed
requires: own-node
steps:
  - id: cell
    use: node/cell
    with:
      callers: { agent: {} }

  - id: home
    node: start
    args: [--no-watch]

  - name: the node
    each: [lives, dies]
    steps:
      - id: tender
        use: node/tender

      - id: before
        read: nonce
        of: $cell.operator.address

      - let:
          request: { tokenId: $tender.id, resultHash: $tender.resultHash, jobId: $item }

      - node: cut
        after: eth_sendRawTransaction

      - invoke: tender_submit
        as: home.callers.agent
        input: $request
        detach: true

      - id: mined
        name: the submission is mined
        proves: loop-c.lost-answer
        logs: TaskToken.FulfillmentSubmitted
        since: $tender.block
        where: { tokenId: $tender.id }
        until: len(result) > 0
        timeout: $if(run.dev, 30s, 5m)
        expect: len(result) == 1

      - name: the node has it as sent, with no outcome
        proves: loop-c.lost-answer
        invoke: operation_status
        as: home.callers.agent
        input: { operationId: "$concat('job:', item, ':submit')" }
        expect: result.status == 'sent' and result.txHash == mined.result[0].tx

      - when: item == 'dies'
        node: kill

      - node: mend

      - when: item == 'dies'
        node: restart

      - name: asked again, it answers with that transaction
        proves: loop-c.lost-answer
        invoke: tender_submit
        as: home.callers.agent
        input: $request
        expect: ok and result.txHash == mined.result[0].tx

      - name: the operator has sent one transaction
        proves: loop-c.lost-answer
        read: nonce
        of: $cell.operator.address
        expect: result == before.result + 1
finally:
  - node: mend
