title: A sample of each document of ERC-8419 keeps its rules
steps:
  - name: kya-scheme
    use: documents/kya-scheme
    with:
      bytes: $utf8(fixtures['kya-scheme.json'])
      hash: 0x59cd284b37b9b6be43dc7f7c8f7fc7476e748d5985cc0445cc86756de71e8d76
      mode: 1
      binding: 1
      resultKind: 0
      levelMask: 5

  - name: kya-policy
    use: documents/kya-policy
    with:
      bytes: $utf8(fixtures['kya-policy.json'])
      rulesHash: 0x178acdc2cbd85ac0c7d3c31c34c809209ff794274865441429aeb4a7c73f661e

  - name: kya-discovery
    use: documents/kya-discovery
    with:
      bytes: $utf8(fixtures['kya-discovery.json'])
