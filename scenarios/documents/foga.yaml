title: A sample of FOGA's task document keeps its rules
steps:
  - name: foga-task
    use: documents/foga-task
    with:
      bytes: $utf8(fixtures['foga-task.json'])
      hash: 0x944437b17e64846d34e281c392ea5eecd22d0d8ccd10dd8f678a121bbcccb7f5
