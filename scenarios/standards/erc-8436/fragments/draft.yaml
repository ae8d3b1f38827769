title: A well-formed spec in a family of its own, and the parts to vary it with
params:
  bodies: [{}]      # each is laid over a roster of the three judges, of whom two decide within an hour
  nodes: [{}]       # each is laid over a leaf for body 0
  change: {}
steps:
  - id: family
    random: nonce

  - let:
      body: { kind: ROSTER_KOFN, acceptance: ON_CHAIN_TALLY, members: [$J1, $J2, $J3], k: 2, window: 1h }
      node: { op: BODY, body: 0, k: 0, target: 0, vetoBody: 0, silence: PASS_THROUGH, children: [] }
      plain:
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
        descriptorHash: $keccak(utf8('descriptor'))
outputs:
  spec: $merge(plain, change)
  body: $body
  node: $node
