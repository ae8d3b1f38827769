title: The decision adapter is set up for a vote, and knows which calls each point may order
vars:
  sound:
    swarms_: $world.SwarmRegistry
    decisions_: $world.ACDFRegistry
    decidingRole_: $word(1)
    kNumerator_: 3
    kDenominator_: 3
    window_: 1h
    margin_: 10m
  orders:
    activate: ACTIVATE
    abort: ABORT
    suspend: SUSPEND
    resume: RESUME
    advance: ADVANCE
    conclude: CONCLUDE
    dissolve: DISSOLVE
    admit: ADMIT
    substitute: ADMIT
    remove: REMOVE
    suspendMember: REMOVE
    reinstate: REINSTATE
    amend: AMEND
    setCharterURI: AMEND
    attach: ATTACH
    detach: DETACH
    setAccount: SET_ACCOUNT
steps:
  - name: an adapter that could not hold a vote is refused
    proves: 8447.setup
    each:
      no swarms: { change: { swarms_: $ZERO_ADDRESS }, error: "SAIDecision: zero address" }
      no decisions: { change: { decisions_: $ZERO_ADDRESS }, error: "SAIDecision: zero address" }
      no votes needed: { change: { kNumerator_: 0 }, error: "SAIDecision: threshold" }
      more than all needed: { change: { kNumerator_: 4 }, error: "SAIDecision: threshold" }
      no time to vote: { change: { window_: 0 }, error: "SAIDecision: window" }
    deploy: SwarmDecisionAdapter
    args: $merge(sound, item.change)
    reverts: $item.error

  - id: adapter
    deploy: SwarmDecisionAdapter
    args: $sound

  - name: its own point may order the call
    proves: 8447.decision.open
    each: $orders
    call: SwarmDecisionAdapter.allowed
    at: $adapter
    args: [$item, "$selector(concat('SwarmRegistry.', key))"]
    returns: true

  - name: another point may not
    proves: 8447.decision.open
    each: $orders
    call: SwarmDecisionAdapter.allowed
    at: $adapter
    args: [REPRESENT, "$selector(concat('SwarmRegistry.', key))"]
    returns: false

  - name: ADMIT may remove, as it drops candidates
    proves: 8447.decision.open
    call: SwarmDecisionAdapter.allowed
    at: $adapter
    args: [ADMIT, $selector('SwarmRegistry.remove')]
    returns: true

  - name: no vote orders the call
    proves: 8447.decision.open
    each:
      succeed: SUCCEED
      transferAuthority: ADMIT
    call: SwarmDecisionAdapter.allowed
    at: $adapter
    args: [$item, "$selector(concat('SwarmRegistry.', key))"]
    returns: false

  - name: the point has its own question
    proves: 8447.decision.open
    each: $unique(values(orders)) + ['SUCCEED', 'REPRESENT']
    call: SwarmDecisionAdapter.questionOf
    at: $adapter
    args: [$item]
    returns: $keccak(utf8(concat('sai.dp.', replace(lower(item), '_', '-'))))
