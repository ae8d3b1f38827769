title: Have the test method find a value for a FORMAL question
params:
  case:
  value:
  question: 0
steps:
  - id: pinned
    call: ADRFDisputeRegistry.getSubQuestion
    args: [$case.id, $question]

  - send: ADRFTestMethod.setValue
    at: $pinned.result.method
    args: [$value]

  - send: ADRFDisputeRegistry.resolveFormal
    args: [$case.id, $question, 0x]
