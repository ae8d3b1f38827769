title: A spec is refused as malformed
params:
  case:
steps:
  - id: draft
    use: draft
    with: { spec: "$get(case, 'spec', {})", authorities: "$get(case, 'authorities', {})" }

  - name: is refused
    proves: 8447.spec.shape
    call: SwarmRegistry.form
    args: $draft.args
    reverts: $case.error
