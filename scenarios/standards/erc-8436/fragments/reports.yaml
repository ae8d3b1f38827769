title: A new issue on which G, as the submitter of bodies a, b and c, reports in the order given
params:
  policy:
  reports:
steps:
  - id: issue
    use: issue
    with: { policy: $policy }

  - id: sent
    each: $reports
    send: ACDFRegistry.submitBodyResult
    from: G
    args: [$issue.id, 1, "${ a: 0, b: 1, c: 2 }[key]", $item]
outputs:
  id: $issue.id
  time: $issue.time
  sent: $sent
