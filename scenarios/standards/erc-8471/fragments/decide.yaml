title: Find a value for question 0, and decide the round on it
params:
  case:
  value:
steps:
  - use: find
    with: { case: $case, value: $value }

  - id: decided
    send: ADRFDisputeRegistry.decide
    args: [$case.id]
outputs:
  time: $decided.time
