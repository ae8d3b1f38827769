title: An adapter to a new policy
params:
  bodies:
  nodes: [{}]
  change: {}
steps:
  - id: family
    random: nonce

  - let:
      body: { kind: ROSTER_KOFN, acceptance: ON_CHAIN_TALLY, k: 1, window: 1h }
      node: { op: BODY, body: 0, k: 0, target: 0, vetoBody: 0, silence: PASS_THROUGH, children: [] }
      spec:
        family: $family.result
        version: 1
        previous: $ZERO_HASH
        updateAuthority: $W
        bodies: $bodies.map(given, merge(body, given))
        nodes: $nodes.map(given, merge(node, given))
        maxAppeals: 0
        appealWindow: 0
        appealable: 0
        appealStanding: ANYONE
        appealMode: PRESERVE_UNLESS_OVERTURNED
        maxTotalDuration: 1d
        ackWindow: 0
        allowAdvisory: false
        descriptorHash: $family.result

  - id: registered
    send: ACDFPolicyRegistry.registerPolicy
    args: ["$merge(spec, change)"]

  - id: adapter
    deploy: ACDFTaskTenderAdapter
    args: [$world.ACDFRegistry, $world.TaskToken, $registered.event.PolicyRegistered.policyId, 1h]
outputs:
  address: $adapter.address
  policy: $registered.event.PolicyRegistered.policyId
