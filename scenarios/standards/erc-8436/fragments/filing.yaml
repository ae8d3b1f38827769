title: What W would file as consumer, for an obligation of its own
params:
  policy:
  change: {}
steps:
  - id: obligation
    random: nonce

  - let:
      plain:
        policyId: $policy.id
        mode: CONSUMER_FILED
        acceptanceId: $ZERO_HASH
        consumer: $W
        subject: { chainId: $run.chainId, target: $G, id: 7, dataHash: $keccak(utf8('subject')) }
        question: $keccak(utf8('question'))
        effectYes: $keccak(utf8('pay'))
        effectNo: $keccak(utf8('refuse'))
        disposition: $keccak(utf8('wait'))
        obligationId: $obligation.result
        consumerDeadline: 0
outputs:
  input: $merge(plain, change)
