title: A sample of each document of ERC-8434 keeps its rules
steps:
  - name: aid-document
    use: documents/aid-document
    with:
      bytes: $utf8(fixtures['aid-document.json'])
      hash: 0xa169ae302d08bf94755afb29c03a75ce235e70285fb33feedc411b7bd8f51050
      anchor: eip155:1:0x5aaeb6053f3e94c9b9a09f33669435e7ef1beaed
