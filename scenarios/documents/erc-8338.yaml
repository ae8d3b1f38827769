title: A sample of each document of ERC-8338 keeps its rules
vars:
  root: $fixtures['skill-root.hex']
  second: $fixtures['skill-root-2.hex']
steps:
  - name: skill-document
    use: documents/skill-document
    with:
      bytes: $utf8(fixtures['SKILL.md'])
      hash: 0xa20a6f1831a8ca5e27e0f67fa14d277124f92e0589f18976d24c9c16714db21e

  - name: skill-root
    use: documents/skill-root
    with:
      bytes: $root
      hash: 0x0877b94117fda82d1aa1ec21fa3ae1030720e3af82b3810a973c2704e57684f5
      mdHash: 0xa20a6f1831a8ca5e27e0f67fa14d277124f92e0589f18976d24c9c16714db21e
      version: 1

  - name: skill-root of an encrypted second version
    use: documents/skill-root
    with:
      bytes: $second
      hash: 0x9fbcf67aed253b84d15a27425d4450a494143e9cd714f74cf9fff3389622bee7
      version: 2
      prev: 0x0877b94117fda82d1aa1ec21fa3ae1030720e3af82b3810a973c2704e57684f5

  - name: skill-manifest
    use: documents/skill-manifest
    with:
      bytes: $utf8(fixtures['skill-manifest.json'])
      root: $root

  - name: skill-confidentiality
    use: documents/skill-confidentiality
    with:
      bytes: $utf8(fixtures['skill-confidentiality.json'])
      root: $second
      mdHash: 0xa20a6f1831a8ca5e27e0f67fa14d277124f92e0589f18976d24c9c16714db21e
