title: An ERC-8436 policy under which J1 alone decides, within an hour, with one appeal
steps:
  - id: family
    random: nonce

  - id: registered
    send: ACDFPolicyRegistry.registerPolicy
    args:
      - family: $family.result
        version: 1
        previous: $ZERO_HASH
        updateAuthority: $W
        bodies:
          - { kind: ROSTER_KOFN, acceptance: ON_CHAIN_TALLY, members: [$J1], k: 1, window: 1h }
        nodes:
          - { op: BODY, body: 0, k: 0, target: 0, vetoBody: 0, silence: PASS_THROUGH, children: [] }
        maxAppeals: 1
        appealWindow: 10m
        appealable: 1
        appealStanding: ANYONE
        appealMode: PRESERVE_UNLESS_OVERTURNED
        maxTotalDuration: 130m
        ackWindow: 0
        allowAdvisory: false
        descriptorHash: $ZERO_HASH
outputs:
  id: $registered.event.PolicyRegistered.policyId
  cap: 130m
  method: [0, JUDGED, $world.ADRFACDFBridge, $registered.event.PolicyRegistered.policyId, NO_DECISION]
