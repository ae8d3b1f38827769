title: Premises come first, and one that fails takes its question with it
steps:
  - id: court
    use: court

  # The decisive question rests on question 0, which rests on question 3. Question 2 stands apart.
  - id: case
    use: case
    with:
      court: $court
      questions:
        - { dependsOn: [3], requiredValues: ["FALSE"] }
        - { dependsOn: [0], requiredValues: ["TRUE"] }
        - { qType: JUDGED }
        - { qType: FORMAL, inputsHash: $keccak(word(2)) }
      change: { decisive: 1 }

  - name: a question waits for its premise
    proves: 8471.resolve.premises
    call: ADRFDisputeRegistry.resolveEvidenced
    args: [$case.id, 0, "$abi_encode('uint8,uint8', 1, 1)"]
    reverts: { ADRF_PremisePending: [0, 3] }

  - send: ADRFDisputeRegistry.resolveFormal
    args: [$case.id, 3, $word(2)]

  - use: find
    with: { case: $case, question: 0, value: "TRUE", support: 1 }

  - use: find
    with: { case: $case, question: 1, value: "TRUE", support: 4 }

  - name: a finding keeps its own support
    proves: [8471.support.provenance, 8471.resolve.premises]
    call: ADRFDisputeRegistry.getFinding
    args: [$case.id, 1]
    returns: { value: "TRUE", supportKinds: 4 }

  - send: ADRFDisputeRegistry.decide
    args: [$case.id]

  - name: the round has that of every premise, however remote
    proves: 8471.support.provenance
    call: ADRFDisputeRegistry.getRound
    args: [$case.id, 1]
    returns: { result: Sustained, supportKinds: 7 }

  - id: doomed
    use: case
    with:
      court: $court
      questions:
        - { dependsOn: [3, 4], requiredValues: ["TRUE", "TRUE"] }
        - { dependsOn: [4], requiredValues: ["TRUE"], qType: FORMAL }
        - { dependsOn: [0], requiredValues: ["FALSE"], qType: JUDGED }
        - {}
        - {}

  - use: find
    with: { case: $doomed, question: 3, value: "TRUE" }

  - name: a question waits for every premise
    proves: 8471.resolve.premises
    call: ADRFDisputeRegistry.resolveEvidenced
    args: [$doomed.id, 0, 0x]
    reverts: { ADRF_PremisePending: [0, 4] }

  - use: find
    with: { case: $doomed, question: 4, value: "FALSE" }

  # The method would revert on these empty inputs, so success shows that it was not run.
  - name: a failed premise makes the finding, without the method
    proves: 8471.resolve.premises
    each:
      evidenced: $calldata('ADRFDisputeRegistry.resolveEvidenced', doomed.id, 0, 0x)
      formal: $calldata('ADRFDisputeRegistry.resolveFormal', doomed.id, 1, 0x)
      judged: $calldata('ADRFDisputeRegistry.openJudgment', doomed.id, 2)
    send: { to: $world.ADRFDisputeRegistry, data: $item }
    emits:
      FindingRecorded:
        value: UNDETERMINED
        reason: PREMISE_NOT_ESTABLISHED
        supportKinds: 0
        acceptedBy: $ZERO_ADDRESS
    expect: len(events) == 1

  - name: the round is then undecided for that reason
    proves: 8471.decide.burden
    send: ADRFDisputeRegistry.decide
    args: [$doomed.id]
    emits:
      RoundDecided: { result: NoDecision, reason: PREMISE_NOT_ESTABLISHED }
