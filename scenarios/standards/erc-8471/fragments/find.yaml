title: Have the evidence rule find a value
params:
  case:
  value:
  question: 0
  support: 4
steps:
  - let:
      codes: { "UNDETERMINED": 0, "TRUE": 1, "FALSE": 2 }

  - id: found
    send: ADRFDisputeRegistry.resolveEvidenced
    args: [$case.id, $question, "$abi_encode('uint8,uint8', codes[value], support)"]
outputs:
  time: $found.time
