title: Every tender reward and service fee paid since a block, read from the chain's logs alone
params:
  since:
steps:
  - id: rewards
    logs: TaskToken.FulfillmentAccepted
    since: $since

  - id: calls
    logs: ADRFServiceEscrow.CallOpened
    since: $since

  - id: fees
    logs: ADRFServiceEscrow.Released
    since: $since

  - let:
      tender_payments: >-
        $rewards.result.map(log, {
          ref: concat('erc8414:', log.emitter, '/', log.tokenId, '/', log.submissionId),
          recipient: log.fulfiller, amount: log.reward, tx: log.tx })
      service_payments: >-
        $fees.result.filter(log, calls.result.any(call, call.callId == log.callId)).map(log, {
          ref: concat('erc8471:', log.emitter, '/', log.callId, '/', log.ordinal),
          recipient: calls.result.one(call, call.callId == log.callId).provider, amount: log.amount, tx: log.tx })
      payments: $tender_payments + service_payments

  - id: mined
    each: $range(len(payments))
    read: receipt
    of: $payments[item].tx
outputs:
  payments: "$range(len(payments)).map(n, merge(payments[n], { time: mined[n].result.time }))"
