title: A sample of each document of ERC-8444 keeps its rules
steps:
  - name: ard-descriptor
    use: documents/ard-descriptor
    with:
      bytes: $utf8(fixtures['ard-descriptor.json'])
      hash: 0x529d9e0cdec301932343a5951498ef1b284dee439b6f506ebc3a47bbb23e9ede
      kind: task

  - name: ai-task
    use: documents/ai-task
    with:
      bytes: $utf8(fixtures['ai-task.json'])
