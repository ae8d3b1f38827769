title: A sample of each document of ERC-8414 keeps its rules
vars:
  root: $fixtures['task-root.hex']
  second: $fixtures['task-root-2.hex']
steps:
  - name: task-document
    use: documents/task-document
    with:
      bytes: $utf8(fixtures['TASK.md'])
      hash: 0xe9d116b228f4239f0b22a3099c827ef7186a95a7465dd3a50b02c4ecb323aff9

  - name: task-root
    use: documents/task-root
    with:
      bytes: $root
      hash: 0xaa3b1c1f63670b0030abff7105478f186834b829398694aeace137d0998db5d5
      tdHash: 0xe9d116b228f4239f0b22a3099c827ef7186a95a7465dd3a50b02c4ecb323aff9
      version: 1

  - name: task-root of an encrypted second version
    use: documents/task-root
    with:
      bytes: $second
      hash: 0x5847a37783c5df600a3764033fc8ad98bb754b6a9acb08e24a654935455772a3
      version: 2
      prev: 0xaa3b1c1f63670b0030abff7105478f186834b829398694aeace137d0998db5d5

  - name: task-manifest
    use: documents/task-manifest
    with:
      bytes: $utf8(fixtures['task-manifest.json'])
      root: $root

  - name: task-fulfillment
    use: documents/task-fulfillment
    with:
      bytes: $utf8(fixtures['task-fulfillment.json'])
      root: $root
      maxCompletions: 3

  - name: task-confidentiality
    use: documents/task-confidentiality
    with:
      bytes: $utf8(fixtures['task-confidentiality.json'])
      root: $second
      tdHash: 0xe9d116b228f4239f0b22a3099c827ef7186a95a7465dd3a50b02c4ecb323aff9
