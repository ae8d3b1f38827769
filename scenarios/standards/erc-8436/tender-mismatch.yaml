title: The tender adapter does not trust a tender contract to keep a submission as it was
steps:
  - id: policy
    use: policy

  - id: tender
    deploy: ScriptedContract

  - id: adapter
    deploy: ACDFTaskTenderAdapter
    args: [$world.ACDFRegistry, $tender, $policy.id, 1h]

  - let:
      submission:
        fulfiller: $G
        resultHash: $keccak(utf8('work'))
        taskVersion: 1
        submittedAt: $adapter.time
        machineSettled: false
        status: Pending

  - each:
      acceptanceAuthorityOf: $word(adapter.address)
      tenderTermsOf: $abi_encode('ITaskTender.TenderTerms', [ZERO_ADDRESS, 1, 1, 0, 0, 0, 0, 3d])
      submissionOf: "$abi_encode('ITaskTender.Submission', merge(submission, { machineSettled: true }))"
    send: ScriptedContract.script
    at: $tender
    args: ["$selector(concat('ITaskTender.', key))", $item]

  - name: a submission made to a verifier is not judged
    proves: 8436.adapter.open
    call: ACDFTaskTenderAdapter.open
    at: $adapter
    args: [1, 1]
    reverts: "ACDFTender: machine-path submission"

  - send: ScriptedContract.script
    at: $tender
    args: ["$selector('ITaskTender.submissionOf')", "$abi_encode('ITaskTender.Submission', submission)"]

  - id: opened
    send: ACDFTaskTenderAdapter.open
    at: $adapter
    args: [1, 1]

  - let:
      issue: { id: $opened.event.CaseOpened.issueId }

  - use: decide
    with: { issue: $issue }

  - send: ACDFRegistry.settleRound
    args: [$issue.id]

  - each:
      result: { resultHash: $policy.id }
      version: { taskVersion: 2 }
    steps:
      - send: ScriptedContract.script
        at: $tender
        args:
          - $selector('ITaskTender.submissionOf')
          - $abi_encode('ITaskTender.Submission', merge(submission, item))

      - name: a decision about something else is not enacted
        proves: 8436.adapter.execute
        call: ACDFTaskTenderAdapter.execute
        at: $adapter
        args: [$issue.id]
        reverts: "ACDFTender: submission mismatch"
