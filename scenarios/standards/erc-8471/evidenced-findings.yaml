title: An evidence rule gives a finding and its support, which a round gathers from its premises
steps:
  - id: court
    proves: 8471.policy.profiles
    use: court
    with: { types: [FORMAL, EVIDENCED] }

  # The decisive question rests on question 0, which rests on question 3. Question 2 stands apart.
  - id: case
    use: case
    with:
      court: $court
      questions:
        - { qType: EVIDENCED, dependsOn: [3], requiredValues: ["FALSE"] }
        - { qType: EVIDENCED, dependsOn: [0], requiredValues: ["TRUE"] }
        - { qType: EVIDENCED }
        - { qType: FORMAL }
      change: { decisive: 1 }

  - use: find
    with: { case: $case, question: 3, value: "FALSE" }

  - each:
      signed: { question: 0, claimed: 1, support: 1 }
      evidenced: { question: 1, claimed: 4, support: 4 }
      everything: { question: 2, claimed: 15, support: 7 }
    steps:
      - send: ADRFDisputeRegistry.resolveEvidenced
        args: [$case.id, $item.question, "$abi_encode('uint8,uint8', 1, item.claimed)"]

      - name: a finding has the support that its rule claims, but never judged
        proves: [8471.evidenced.masked, 8471.support.provenance]
        call: ADRFDisputeRegistry.getFinding
        args: [$case.id, $item.question]
        returns:
          value: "TRUE"
          supportKinds: $item.support
          resultHash: $keccak(bytes(case.id, word(item.question), keccak(utf8('breach')), word(2)))
          acceptedBy: $court.method

  - send: ADRFDisputeRegistry.decide
    args: [$case.id]

  - name: the round has the support of every premise, however remote
    proves: 8471.support.provenance
    call: ADRFDisputeRegistry.getRound
    args: [$case.id, 1]
    returns: { result: Sustained, supportKinds: 7 }

  - id: doomed
    use: case
    with:
      court: $court
      questions: [{ qType: EVIDENCED, dependsOn: [1], requiredValues: ["TRUE"] }, {}]

  - use: find
    with: { case: $doomed, question: 1, value: "FALSE" }

  - name: a failed premise makes the finding, without the rule
    proves: 8471.resolve.premises
    send: ADRFDisputeRegistry.resolveEvidenced
    args: [$doomed.id, 0, 0x]
    emits:
      FindingRecorded: { value: UNDETERMINED, reason: PREMISE_NOT_ESTABLISHED, acceptedBy: $ZERO_ADDRESS }
    expect: len(events) == 1
