title: A sole judge accepts what is right, rejects what is wrong, and abstains where it cannot know
needs: [0-judges]
steps:
  - id: head
    read: block

  - let:
      bare: $sha256(utf8('{"n":1}'))
      other: $sha256(utf8('another'))
      cases:
        - { status: accepted, with: {} }
        - { status: rejected, with: { answer: wrong } }
        - status: accepted
          with: { resultHash: $bare, shown: "$data_uri(utf8('{\"n\":1}'), 'application/json')" }
        - { why: bare hash, with: { resultHash: $bare } }
        - { why: not among, with: { answer: wrong, task: { packageHash: $other } } }
        - { why: units of fuel, with: { answer: wrong, skill: { own: loops } } }
        - { why: that the task names, with: { answer: wrong, task: { acceptance: { mode: judge, answerHash: $other } } } }
        - { why: no foga.task/1, with: { answer: wrong, task: { schema: another } } }
        - why: could not be run
          with: { answer: wrong, skill: finch-extract-verify, input: { document: filing.txt } }
        - why: depends on an endpoint
          with: { answer: wrong, skill: foga-probe, input: { subject: $W.address, block: $head.block } }
        - { why: taskHash pins, with: {} }
        - { why: has been changed, with: {} }

  - id: tenders
    each: $range(len(cases))
    use: submitted
    with:
      judge: $sole.at
      skill: "$get(cases[item].with, 'skill', { own: 'echo' })"
      input: "$get(cases[item].with, 'input', { n: 1 })"
      answer: $get(cases[item].with, 'answer', '{"n":1}')
      task: $get(cases[item].with, 'task', {})
      resultHash: $get(cases[item].with, 'resultHash', null)
      shown: $get(cases[item].with, 'shown', '')

  - name: a demander swaps the input behind a right answer
    send: TaskToken.setTaskURI
    args: ["$tenders[10].id", "$data_uri(utf8(json(merge(tenders[10].task, { input: 2 }))), 'application/json')"]

  - send: TaskToken.updateTask
    args: ["$tenders[11].id", $other, $other]

  - use: submitted
    with: { judge: $W }

  - id: held
    each: [--daily-gas-wei=1, --max-steps=1, "$concat('--demander=', E.address)"]
    use: review
    with: { key: $sole.key, flags: [$item, --tender, "$str(tenders[0].id)"] }

  - name: the cap on fees, the budget of steps and the choice of demanders each keep it from sending
    read: nonce
    of: $sole.at
    expect:
      - result == 0
      - held.map(ran, ran.exit) == [4, 4, 0]
      - "'--daily-gas-wei' in held[0].report.submissions[0].reason"
      - held[1].report.ended == 'steps' and held[2].report.submissions == []

  - id: crashed
    use: review
    with: { key: $sole.key, flags: [--crash-after, "2"] }

  - id: resumed
    use: review
    with: { key: $sole.key }

  - name: a crash after a broadcast costs no second transaction
    read: nonce
    of: $sole.at
    expect: crashed.exit == 75 and result == 3

  - name: the chain has the ruling, or none
    each: $range(len(cases))
    call: TaskToken.submissionOf
    args: ["$tenders[item].id", 1]
    expect: lower(result.status) == get(cases[item], 'status', 'pending')

  - name: the report gives the reason for each abstention
    each: $range(len(cases)).filter(n, 'why' in cases[n])
    expect: >-
      resumed.report.submissions.any(s, s.tokenId == str(tenders[item].id) and s.status == 'abstained'
      and cases[item].why in s.reason)

  - name: it leaves out another judge's tender, and asks for a person
    expect: len(resumed.report.submissions) == len(cases) - 1 and resumed.exit == 4
