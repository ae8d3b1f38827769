title: The bridge puts a judged question to an ERC-8436 policy, at the registry's word alone
steps:
  - id: council
    proves: 8436.policy.profiles
    use: council

  - name: a judgment lasts as long as its policy may
    proves: 8471.policy.judgment-fits
    each:
      known: { policy: $council.id, duration: $council.cap }
      unknown: { policy: $word(1), duration: 0 }
    call: ADRFACDFBridge.maxDuration
    args: [$item.policy]
    returns: $item.duration

  - id: court
    proves: 8471.policy.profiles
    use: court
    with:
      track: { decisionWindow: 3h }
      policy: { methods: [$council.method] }

  - id: case
    use: case
    with:
      court: $court
      questions: [{ qType: JUDGED }, { qType: JUDGED, proposition: $word(5) }]

  - let:
      request: [$case.id, 1, $word(5), $council.id, $case.time + 3h]
      link: $keccak(bytes(case.id, word(1)))

  - name: nobody but the registry opens a judgment
    proves: 8471.bridge.issue
    call: ADRFACDFBridge.open
    args: $request
    reverts: { Bridge_NotRegistry: [$W] }

  - name: there is nothing to import before it is opened
    proves: 8471.bridge.import
    call: ADRFACDFBridge.importResult
    args: [$case.id, 1]
    reverts: { Bridge_NotOpened: [$case.id, 1] }

  - id: opened
    name: the registry's handle is the issue
    proves: 8471.bridge.issue
    send: ADRFDisputeRegistry.openJudgment
    args: [$case.id, 1]
    emits:
      IssueOpened: { caseId: $case.id, subQuestion: 1, acdfPolicyId: $council.id }
    expect:
      - event.JudgmentOpened.handle == event.IssueFiled.issueId
      - event.IssueOpened.issueId == event.IssueFiled.issueId

  - let:
      issue: $opened.event.JudgmentOpened.handle

  - name: the issue is tied to the case, the question and the deadline
    proves: 8471.bridge.issue
    call: ACDFRegistry.getIssue
    args: [$issue]
    returns:
      policyId: $council.id
      mode: CONSUMER_FILED
      consumer: $world.ADRFACDFBridge
      subject: { chainId: $run.chainId, target: $world.ADRFDisputeRegistry, id: $int(case.id), dataHash: $word(5) }
      question: $keccak(bytes(keccak(utf8('adrf:judgment/v1')), word(1)))
      effectYes: $keccak(utf8('adrf:finding/TRUE'))
      effectNo: $keccak(utf8('adrf:finding/FALSE'))
      disposition: $keccak(utf8('adrf:finding/UNDETERMINED'))
      obligationId: $link
      consumerDeadline: $case.time + 3h

  - name: the bridge finds the issue by the question
    proves: 8471.bridge.issue
    call: ADRFACDFBridge.issueOf
    args: [$link]
    returns: $issue

  - name: the bridge finds the question by the issue
    proves: 8471.bridge.issue
    call: ADRFACDFBridge.linkOf
    args: [$issue]
    returns: { caseId: $case.id, subQuestion: 1, imported: false }

  - name: even the registry opens a question only once
    proves: 8471.bridge.issue
    call: ADRFACDFBridge.open
    from: world.ADRFDisputeRegistry
    args: $request
    reverts: { Bridge_AlreadyOpened: [$case.id, 1] }

  - name: nobody but the registry asks the bridge for a review
    proves: 8471.bridge.no-review
    call: ADRFACDFBridge.review
    args: [$case.id, 1]
    reverts: { Bridge_NotRegistry: [$W] }
