title: Submit an answer to a tender, hashed as the hashlock verifier wants it
params:
  tender:
  fulfiller: $J2
  answer: $utf8('the answer')
steps:
  - let:
      resultHash: $sha256(bytes(answer, address(fulfiller)))

  - id: submitted
    send: TaskToken.submitFulfillment
    from: fulfiller
    args: [$tender.id, $resultHash, ipfs://result]
outputs:
  id: $submitted.event.FulfillmentSubmitted.submissionId
  resultHash: $resultHash
  deadline: $submitted.time + tender.terms.judgmentWindow
