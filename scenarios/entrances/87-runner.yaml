title: The runner loses its chain in the middle of a tender, and goes on by itself
needs: [00-node]
requires: own-node
steps:
  - id: start
    read: block

  - id: worker
    use: node/cell
    with:
      at: worker
      name: R
      config:
        policy:
          tenders: { firstBlock: $start.block + 1 }
        runtime:
          model: { dailyCalls: 1 }

  - node: start
    at: worker
    args: [--no-watch]

  - id: tenders
    each: [first, second]
    use: node/tender
    with: { at: worker }

  - node: cut
    at: worker
    after: eth_sendRawTransaction

  - node: restart
    at: worker
    command: run
    args: [--interval, "$if(run.dev, '0.05', '0.2')"]

  - name: the first submission is mined, though the node never hears of it
    proves: node.runner.outage
    call: TaskToken.submissionCountOf
    args: ["$tenders[0].id"]
    until: result > 0
    timeout: $if(run.dev, 60s, 5m)
    returns: 1

  - name: the node says that it cannot act
    proves: node.health.unable
    http: { path: /healthz }
    at: worker
    expect: status == 503 and 'chain' in body.faults

  - node: mend
    at: worker

  - name: with the chain back, each tender is completed
    proves: node.runner.outage
    each: { first: "$tenders[0]", second: "$tenders[1]" }
    call: TaskToken.completionsOf
    args: [$item.id]
    until: result > 0
    timeout: $if(run.dev, 60s, 5m)
    returns: 1

  - node: stop
    at: worker

  - name: by one submission
    proves: node.runner.outage
    each: { first: "$tenders[0]", second: "$tenders[1]" }
    call: TaskToken.submissionCountOf
    args: [$item.id]
    returns: 1
finally:
  - node: mend
    at: worker
    when: not is_null(worker)
