title: The operator's transactions since a moment, less those that someone else's node may send unasked
params:
  cell:
  before:               # the operator's nonce, as `read: nonce` yields it
  unasked: [settleFulfillment, withdrawCredit, heartbeat]
steps:
  - id: after
    read: nonce
    of: $cell.operator

  - let:
      moved: $after.result - before.result
      is_watched: $moved > 0 and 'guest' in run.means

  - id: sent
    when: is_watched
    read: transactions
    of: $cell.operator
    since: $before.block + 1
outputs:
  count: $moved - if(is_watched, sent.result.count(t, t.nonce < after.result and t.call.function in unasked), 0)
