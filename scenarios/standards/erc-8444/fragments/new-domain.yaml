title: A domain that nobody has claimed
steps:
  - id: label
    random: nonce

  - let:
      name: $concat('d', slice(label.result, 0, 8), '.example')
outputs:
  name: $name
  hash: $keccak(utf8(name))
