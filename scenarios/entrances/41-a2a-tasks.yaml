title: Quotes, and what a caller can do with its tasks
needs: [00-node]
vars:
  quote: { mode: quote }
  context: $concat(run.id, '-context')
steps:
  - id: before
    read: nonce
    of: $cell.operator

  - id: policy
    invoke: spec_read
    input: { name: policy }

  - id: holding
    invoke: skill_list

  - id: in_words
    http:
      a2a: SendMessage
      params:
        message:
          messageId: $concat(run.id, '-words')
          role: ROLE_USER
          parts: [{ text: "What do you charge?" }]

  - id: in_data
    use: ask
    with: { id: data, foga: $quote }

  - let:
      rules: $parse_json(policy.result.text).tenders
      quotes:
        in words: $in_words.body.result.task.artifacts[0].parts[0].data.foga.quote
        in data: $in_data.task.artifacts[0].parts[0].data.foga.quote

  - name: the public's quote is complete at once
    proves: a2a.quote
    expect:
      - "[in_words.body.result.task, in_data.task].all(t, t.status.state == 'TASK_STATE_COMPLETED')"
      - in_data.task.artifacts[0].name == 'quote'

  - name: it has the cell's skills and the policy's terms
    proves: a2a.quote
    each: $quotes
    expect:
      - item.account == cell.account and sort(item.skills.map(s, s.name)) == sort(cell.skills.offered)
      - item.skills.all(s, holding.result.skills.one(h, h.name == s.name).packageHash == s.packageHash)
      - item.terms.acceptance == 'hashlock' and item.terms.verifier == world.HashlockVerifier
      - item.terms.asset == 'native' and item.terms.minRewardWei == rules.minRewardWei
      - item.terms.minSubmitWindowSeconds == rules.minSubmitWindowSeconds
      - item.terms.minSettleWindowSeconds == rules.minSettleWindowSeconds
      - item.terms.counterpartyMinLevel == rules.counterpartyMinLevel

  - id: one_skill
    use: ask
    with:
      id: one-skill
      foga: { mode: quote, skill: "$cell.skills.offered[0]", input: { any: thing } }

  - name: a quote for one skill has only that, and echoes the input
    proves: a2a.quote
    expect:
      - one_skill.task.artifacts[0].parts[0].data.foga.quote.skills.map(s, s.name) == [cell.skills.offered[0]]
      - one_skill.task.artifacts[0].parts[0].data.foga.quote.inputEchoed.any == 'thing'

  - id: meanwhile
    use: node/sent
    with: { cell: $cell, before: $before }

  - name: nothing is sent for a quote
    proves: a2a.quote
    expect: meanwhile.count == 0

  - id: unknown
    use: ask
    with:
      id: unknown
      foga: { mode: quote, skill: no-such-skill }

  - name: a skill that is not offered is rejected, with those that are
    proves: a2a.quote.unknown
    expect:
      - unknown.task.status.state == 'TASK_STATE_REJECTED'
      - not unknown.task.status.message.parts[1].data.foga.quote.offered
      - sort(unknown.task.status.message.parts[1].data.foga.quote.available) == sort(cell.skills.offered)

  - id: again
    use: ask
    with:
      id: data
      foga: { mode: quote, skill: no-such-skill }

  - name: the same message id gives the same task, whatever it says
    proves: a2a.duplicate
    expect: again.task.id == in_data.task.id and again.task.status.state == 'TASK_STATE_COMPLETED'

  - id: late
    use: ask
    with:
      id: late
      foga: $quote
      more: { taskId: $in_data.task.id }

  - name: a task that has ended takes no more messages
    proves: a2a.task.terminal
    expect: late.body.error.code == -32004

  - name: nor can it be cancelled
    proves: a2a.cancel
    http: { a2a: CancelTask, params: { id: $in_data.task.id } }
    expect: body.error.code == -32002 and body.error.data.any(d, get(d, 'reason', '') == 'TASK_NOT_CANCELABLE')

  - name: the history keeps as many of its latest messages as asked
    proves: a2a.history
    each:
      none: { length: 0, roles: [] }
      one: { length: 1, roles: [ROLE_AGENT] }
      all: { length: 9, roles: [ROLE_USER, ROLE_AGENT] }
    http: { a2a: GetTask, params: { id: $in_data.task.id, historyLength: $item.length } }
    expect: get(body.result, 'history', []).map(m, m.role) == item.roles

  - id: waiting
    use: ask
    with:
      id: waiting
      foga: { mode: tender }

  - name: a waiting task is cancelled
    proves: a2a.cancel
    http: { a2a: CancelTask, params: { id: $waiting.task.id } }
    expect:
      - waiting.task.status.state == 'TASK_STATE_INPUT_REQUIRED'
      - body.result.status.state == 'TASK_STATE_CANCELED'

  - name: and stays so
    proves: a2a.cancel
    http: { a2a: GetTask, params: { id: $waiting.task.id } }
    expect: body.result.status.state == 'TASK_STATE_CANCELED'

  # A key's tasks are its own.

  - id: mine
    each:
      data: $quote
      rejected: { mode: quote, skill: no-such-skill }
      newest: $quote
    use: ask
    with:
      id: $key
      foga: $item
      caller: $agent
      more: { contextId: $context }

  - name: the public's message id makes a new task for another caller
    proves: a2a.duplicate
    expect: mine.data.task.id != in_data.task.id and mine.data.task.contextId == context

  - id: first_page
    name: the first page has the newest task, without its artifacts
    proves: a2a.list
    http: { a2a: ListTasks, params: { contextId: $context, pageSize: 1 } }
    as: agent
    expect:
      - body.result.tasks.map(t, t.id) == [mine.newest.task.id]
      - body.result.totalSize == 3 and body.result.pageSize == 1
      - "'artifacts' not in body.result.tasks[0]"

  - name: the last page has the rest, with artifacts if asked
    proves: a2a.list
    http:
      a2a: ListTasks
      params:
        contextId: $context
        pageSize: 2
        pageToken: $first_page.body.result.nextPageToken
        includeArtifacts: true
    as: agent
    expect:
      - body.result.tasks.map(t, t.id) == [mine.rejected.task.id, mine.data.task.id]
      - body.result.nextPageToken == '' and body.result.tasks[1].artifacts[0].name == 'quote'

  - name: a listing is filtered by state
    proves: a2a.list
    http: { a2a: ListTasks, params: { contextId: $context, status: TASK_STATE_REJECTED } }
    as: agent
    expect: body.result.tasks.map(t, t.id) == [mine.rejected.task.id]

  - name: and by time
    proves: a2a.list
    each: { "2001-01-01T00:00:00Z": 3, "2201-01-01T00:00:00Z": 0 }
    http: { a2a: ListTasks, params: { contextId: $context, statusTimestampAfter: $key } }
    as: agent
    expect: body.result.totalSize == item

  - name: its caller can get a task
    proves: a2a.task.private
    http: { a2a: GetTask, params: { id: $mine.data.task.id } }
    as: agent
    expect: body.result.id == mine.data.task.id

  - name: the public cannot
    proves: a2a.task.private
    http: { a2a: GetTask, params: { id: $mine.data.task.id } }
    expect: body.error.code == -32001 and body.error.data.any(d, get(d, 'reason', '') == 'TASK_NOT_FOUND')

  - name: another key can neither get nor cancel it
    proves: a2a.task.private
    each: [GetTask, CancelTask]
    http: { a2a: $item, params: { id: $mine.data.task.id } }
    as: other
    expect: body.error.code == -32001

  - name: nor is it in that key's listing
    proves: a2a.task.private
    http: { a2a: ListTasks, params: { contextId: $context } }
    as: other
    expect: body.result.tasks == [] and body.result.totalSize == 0
