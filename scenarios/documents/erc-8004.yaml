title: A sample of each document of ERC-8004 keeps its rules
steps:
  - name: registration
    use: documents/registration
    with:
      bytes: $utf8(fixtures['registration.json'])
      agentRegistry: eip155:1:0x1111111111111111111111111111111111111111
      agentId: 22

  - name: feedback
    use: documents/feedback
    with:
      bytes: $utf8(fixtures['feedback.json'])
      hash: 0x469179e151fac20b55ccc4eec3fb39c1158592385eb714c4228e3f67323d872a
