title: A node's submission is settled, by this caller unless the node's watchers are quicker
params:
  tender:               # from node/tender
  submissionId:
  caller:
  at: main
steps:
  - invoke: tender_settle
    at: $at
    as: caller
    input: { tokenId: $tender.id, submissionId: $str(submissionId), answer: $tender.answer }

  - name: the chain accepts the submission
    proves: node.tender.take
    call: TaskToken.submissionOf
    args: [$tender.id, $submissionId]
    until: result.status == 'Accepted'
    timeout: $if(run.dev, 30s, 5m)
    returns: { status: Accepted, resultHash: $tender.resultHash }
