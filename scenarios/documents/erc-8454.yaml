title: A sample of each document of ERC-8454 keeps its rules
steps:
  - name: unit-definition
    use: documents/unit-definition
    with:
      bytes: $utf8(fixtures['unit-definition.json'])
      hash: 0xa568a75beb44978a80f3597a21cf961071920b98ae2fa4c02e369a2485d7f7f4
      registry: eip155:1:0x1111111111111111111111111111111111111111

  - name: characterization
    use: documents/characterization
    with:
      bytes: $utf8(fixtures['characterization.json'])
      hash: 0xc55423e35e9270ceafa2b3c7f5441091b40c47fb47a52c75e5f183738d11fd79
      profileId: $keccak(utf8('auf:characterization:v1@1'))

  - name: observation
    use: documents/observation
    with:
      bytes: $utf8(fixtures['observation.json'])
      hash: 0x5ea36a37a9a5d76fe3f4d59fa618aaa4c1d777d2556bed00052ac3c37bbcc1c1
      profileId: $keccak(utf8('auf:observation:v1@1'))

  - name: method
    use: documents/method
    with:
      bytes: $utf8(fixtures['method.json'])
      hash: 0x0f155e7989c8b539d6f8d9fda90f4c5ceb319c80188fec3f1298dd0c4e1483a6

  - name: valuation
    use: documents/valuation
    with:
      bytes: $utf8(fixtures['valuation.json'])
      hash: 0xb41cce1f0bbc650fe991126dc3b7010d97064aa697ffc2c83edcc6eb6f2ca24f
      profileId: 0xefefefefefefefefefefefefefefefefefefefefefefefefefefefefefefefef
