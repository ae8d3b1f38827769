title: Register a draft
params:
  bodies: [{}]
  nodes: [{}]
  change: {}
steps:
  - id: draft
    use: draft
    with: { bodies: $bodies, nodes: $nodes, change: $change }

  - id: registered
    send: ACDFPolicyRegistry.registerPolicy
    args: [$draft.spec]
outputs:
  id: $registered.event.PolicyRegistered.policyId
  spec: $draft.spec
