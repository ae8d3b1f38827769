title: File a claim
params:
  court:
  info: {}
  questions: [{}]
  change: {}
steps:
  - id: claim
    use: claim
    with: { court: $court, info: $info, questions: $questions, change: $change }

  - id: filed
    send: ADRFDisputeRegistry.file
    args: [$court.bindingId, $claim.input]

  - let:
      decisive: $claim.input.subQuestions[claim.input.decisive].proposition
outputs:
  id: $filed.event.CaseFiled.caseId
  time: $filed.time
  input: $claim.input
  key: $keccak(abi_encode('address,bytes32,bytes32', court.source.account, claim.info.obligationRef, decisive))
