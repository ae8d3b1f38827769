title: File an issue
params:
  policy:
  filer: $W
  change: {}
steps:
  - id: filing
    use: filing
    with: { policy: $policy, change: $change }

  - id: filed
    send: ACDFRegistry.file
    from: filer
    args: [$filing.input]
outputs:
  id: $filed.event.IssueFiled.issueId
  input: $filing.input
  time: $filed.time
