title: A policy is named by its hash, registered once, and read back whole
steps:
  - id: draft
    use: draft
    with:
      bodies:
        - { window: 1h }
        - { acceptance: SIGNED_BALLOTS, members: [$G, $E], k: 1, window: 3h }
        - { kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$G], k: 0, window: 2h }
      nodes:
        - { op: VETO, target: 1, vetoBody: 2, silence: REQUIRE_CLEARANCE }
        - { op: KOFM, k: 2, children: [3, 2] }
        - { body: 1 }
        - { body: 0 }
      change: &timing
        maxAppeals: 2
        appealWindow: 30m
        appealable: 3
        appealStanding: CONSUMER_OR_FILER
        appealMode: REQUIRE_FRESH_DECISION
        maxTotalDuration: 2d
        ackWindow: 10m
        allowAdvisory: true

  - let:
      spec: $draft.spec
      policy: $keccak(abi_encode('IACDFTypes.PolicySpec', spec))

  - name: the id is the hash of the spec
    proves: 8436.policy.id
    call: ACDFPolicyRegistry.policyIdOf
    args: [$spec]
    returns: $policy

  - name: another spec has another id
    proves: 8436.policy.id
    each:
      descriptor: { descriptorHash: $ZERO_HASH }
      appeal mode: { appealMode: PRESERVE_UNLESS_OVERTURNED }
    call: ACDFPolicyRegistry.policyIdOf
    args: ["$merge(spec, item)"]
    expect: result != policy

  - name: it does not exist before it is registered
    proves: 8436.policy.once
    call: ACDFPolicyRegistry.policyExists
    args: [$policy]
    returns: false

  - name: an unknown policy has no timing
    proves: 8436.policy.unknown
    call: ACDFPolicyRegistry.timingOf
    args: [$policy]
    reverts: "ACDF: unknown policy"

  - name: an unknown policy has no header
    proves: 8436.policy.unknown
    call: ACDFPolicyRegistry.policyHeader
    args: [$policy]
    reverts: "ACDF: unknown policy"

  - name: registering returns the id
    proves: 8436.policy.id
    call: ACDFPolicyRegistry.registerPolicy
    args: [$spec]
    returns: $policy

  - name: registering announces the id
    proves: 8436.policy.id
    send: ACDFPolicyRegistry.registerPolicy
    from: E
    args: [$spec]
    emits:
      PolicyRegistered: { policyId: $policy, family: $spec.family, version: 1, by: $E }

  - name: now it exists
    proves: 8436.policy.once
    call: ACDFPolicyRegistry.policyExists
    args: [$policy]
    returns: true

  - name: it cannot be registered again
    proves: 8436.policy.once
    call: ACDFPolicyRegistry.registerPolicy
    args: [$spec]
    reverts: "ACDF: policy exists"

  - name: the header reads back
    proves: 8436.policy.readback
    call: ACDFPolicyRegistry.policyHeader
    args: [$policy]
    returns:
      family: $spec.family
      version: 1
      previous: $ZERO_HASH
      updateAuthority: $W
      descriptorHash: $spec.descriptorHash

  - name: the timing reads back
    proves: 8436.policy.readback
    call: ACDFPolicyRegistry.timingOf
    args: [$policy]
    returns: { <<: *timing, roundDuration: 3h }

  - name: a round lasts as long as the slowest body
    proves: 8436.policy.readback
    call: ACDFPolicyRegistry.roundDurationOf
    args: [$policy]
    returns: 3h

  - name: the bodies are counted
    proves: 8436.policy.readback
    call: ACDFPolicyRegistry.bodyCount
    args: [$policy]
    returns: 3

  - name: each body reads back
    proves: 8436.policy.readback
    each: [0, 1, 2]
    call: ACDFPolicyRegistry.bodyOf
    args: [$policy, $item]
    returns: $spec.bodies[item]

  - name: there is no body past the last
    proves: 8436.policy.unknown
    call: ACDFPolicyRegistry.bodyOf
    args: [$policy, 3]
    reverts: "ACDF: body index"

  - name: the nodes are counted
    proves: 8436.policy.readback
    call: ACDFPolicyRegistry.nodeCount
    args: [$policy]
    returns: 4

  - name: each node reads back
    proves: 8436.policy.readback
    each: [0, 1, 2, 3]
    call: ACDFPolicyRegistry.nodeOf
    args: [$policy, $item]
    returns: $spec.nodes[item]

  - name: there is no node past the last
    proves: 8436.policy.unknown
    call: ACDFPolicyRegistry.nodeOf
    args: [$policy, 4]
    reverts: "ACDF: node index"
