title: The confidentiality descriptor of an ERC-8414 task
params:
  bytes:
  root: $null           # the bytes of its package's root
  tdHash: $null
steps:
  - id: opened
    name: the root that was given is one
    proves: 8414.package.root
    skip: if(is_null(root), 'no root was given', null)
    fits: erc-8414#root
    cbor: $root

  - name: descriptor
    use: documents/parts/confidentiality
    proves: 8414.package.confidential
    with:
      bytes: $bytes
      root: $opened.result
      primary: $opened.result.td
      terms: terms
      primaryHash: $tdHash
