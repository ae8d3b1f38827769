title: The proposer asked for a case's tender, and was refused
params:
  tender:               # with its case's gate
  proposer:
  caller:               # one who sees every decision
  patience:
steps:
  - let:
      job: "$concat('precheck:', tender.id)"

  - name: the proposer is refused at its gate every time
    proves: loop-d.refuse.proposer
    invoke: decision_list
    as: caller
    input: { capability: tender_precheck, limit: 1000 }
    until: result.decisions.any(d, d.caller == proposer and not is_null(d.jobId) and d.jobId == job)
    timeout: $patience
    expect: >-
      result.decisions.filter(d, d.caller == proposer and not is_null(d.jobId) and d.jobId == job)
      .all(d, d.verdict == 'refused' and d.gate == tender.gate)
