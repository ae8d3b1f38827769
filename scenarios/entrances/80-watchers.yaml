title: A node is killed after a broadcast, and its watchers then finish the work, keep it alive and take nothing
needs: [00-node]
requires: own-node
steps:
  - id: watched
    use: node/cell
    with:
      at: watched
      name: V
      callers:
        operator: { visibility: operator }
      config:
        identity: { livenessWindow: 2h }

  - id: home
    node: start
    at: watched
    args: [--no-watch]

  - id: untouched
    use: node/tender
    with: { at: watched }

  # Room for two, so that a second submission would be mined if it were sent.
  - id: tender
    use: node/tender
    with: { at: watched, completions: 2 }

  - id: ran
    invoke: skill_run
    at: watched
    as: home.callers.operator
    input: { skill: $tender.task.skill, input: $tender.task.input, tokenId: $tender.id }

  - let:
      submission: { tokenId: $tender.id, resultHash: $ran.result.resultHash }

  - node: cut
    at: watched
    after: eth_sendRawTransaction

  - invoke: tender_submit
    at: watched
    as: home.callers.operator
    input: $submission
    detach: true

  - id: broadcast
    name: the submission is mined, though the node never hears of it
    proves: node.recovery.once
    logs: TaskToken.FulfillmentSubmitted
    where: { tokenId: $tender.id }
    until: len(result) > 0
    expect: len(result) == 1

  - node: kill
    at: watched

  - node: mend
    at: watched

  - node: restart
    at: watched

  - name: after the restart, the same request gives the transaction that was broadcast
    proves: node.recovery.once
    invoke: tender_submit
    at: watched
    as: home.callers.operator
    input: $submission
    expect: ok and result.txHash == broadcast.result[0].tx

  - name: and the chain has one submission
    proves: node.recovery.once
    call: TaskToken.submissionCountOf
    args: [$tender.id]
    returns: 1

  - name: triage shows the unsettled submission, with the time that is left
    foga: [cell, triage, --format, json]
    at: watched
    expect:
      - result.items.map(i, [i.id, i.urgency]) == [['deadline', 'soon']]
      - result.items[0].secondsLeft > 6d and result.items[0].secondsLeft <= 7d
      - exit == 0

  - name: and fails for it if it is told to
    foga: [cell, triage, --fail-on, soon]
    at: watched
    expect: exit == 5

  - node: stop
    at: watched

  - node: start
    at: watched
    args: [--interval, "$if(run.dev, '0.05', '1')"]

  - name: with the watchers on, it is settled unasked
    proves: node.watch.settle
    call: TaskToken.submissionOf
    args: [$tender.id, 1]
    until: result.status == 'Accepted'
    timeout: $if(run.dev, 30s, 5m)
    returns: { status: Accepted, fulfiller: $watched.account }

  - name: under a decision of theirs
    proves: node.watch.settle
    invoke: decision_list
    at: watched
    as: home.callers.operator
    input: { capability: tender_settle }
    expect: result.decisions.map(d, [d.caller, d.gate]) == [['watcher', 'all']]

  - requires: dev-chain
    steps:
      - id: seen
        call: AIDRegistry.lastSeen
        args: [$watched.account]

      - id: halfway
        wait: { until: $seen.result + 1h + 1 }

      - name: past half its window, the anchor is renewed
        proves: node.watch.heartbeat
        call: AIDRegistry.lastSeen
        args: [$watched.account]
        until: result > seen.result
        expect: result >= halfway.time

  # The node hears of its heartbeat after the chain shows it. Stopped in between, it would leave an interrupted job.
  - name: the watchers have seen the other tender
    proves: node.watch.no-take
    invoke: evidence_export
    at: watched
    as: home.callers.operator
    until: concat('watch.tender.', untouched.id) in result.facts and not result.jobs.any(j, j.status == 'running')
    expect: result.facts[concat('watch.tender.', untouched.id)].rewardWei == untouched.reward

  - node: stop
    at: watched

  - name: and have not taken it
    proves: node.watch.no-take
    call: TaskToken.submissionCountOf
    args: [$untouched.id]
    returns: 0

  - name: a guardian's act is not done without a terminal or --yes
    foga: [cell, guardian_suspend, --reason, a test]
    at: watched
    keys: [guardian]
    expect: exit == 1 and 'suspend the binding' in stderr

  - name: so nothing needs attention
    foga: [cell, triage, --format, json]
    at: watched
    expect: result.items == []

  - foga: [cell, tender_precheck, --tokenId, x]
    at: watched

  - name: the digest has the reward, and the one refusal
    foga: [cell, digest, --since, "24h", --format, json]
    at: watched
    expect:
      - result.earnedWei == tender.reward and result.tendersWon == 1 and result.spentWei == 0 and result.feesWei > 0
      - result.profitWei == str(int(result.earnedWei) - int(result.feesWei))
      - "result.refused == { input: 1 }"
finally:
  - node: mend
    at: watched
    when: not is_null(watched)
