title: A sample of each document of ERC-8447 keeps its rules
steps:
  - name: swarm-pack
    use: documents/swarm-pack
    with:
      bytes: $utf8(fixtures['swarm-pack.json'])
      hash: 0x589f74a4be779d08e2c1c5441237b29c51f61edf81f3a0a3a3f643c95042cb3b
      version: 1
      specHash: 0xabababababababababababababababababababababababababababababababab
      objectiveHash: 0x9c9fc25860071e9289abe5810aa5efbd1f4e353e6b3412667f48bba61bc028db
      commitmentHash: 0x5f59372f14c5a31591ba09fcea5a1a5fce3a53d40d84347fcbcc7ef4d6699949
