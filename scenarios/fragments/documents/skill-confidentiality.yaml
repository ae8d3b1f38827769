title: The confidentiality descriptor of an ERC-8338 skill
params:
  bytes:
  root: $null           # the bytes of its package's root
  mdHash: $null
steps:
  - id: opened
    name: the root that was given is one
    proves: 8338.package.root
    skip: if(is_null(root), 'no root was given', null)
    fits: erc-8338#root
    cbor: $root

  - name: descriptor
    use: documents/parts/confidentiality
    proves: 8338.package.confidential
    with:
      bytes: $bytes
      root: $opened.result
      primary: $opened.result.md
      terms: license
      primaryHash: $mdHash
