title: The manifest of an ERC-8414 task
params:
  bytes:
  root: $null           # the bytes of its package's root
steps:
  - id: read
    name: it has the required members
    proves: 8414.package.manifest
    fits: erc-8414#manifest
    json: $bytes

  - let:
      manifest: $read.result

  - id: opened
    name: the root that was given is one
    proves: 8414.package.root
    skip: if(is_null(root), 'no root was given', null)
    fits: erc-8414#root
    cbor: $root

  - name: the root links it, and has the same spec
    proves: 8414.package.manifest
    expect:
      - sha256(bytes) == opened.result.manifest.digest
      - manifest.specPath == opened.result.spec.path

  - name: its other members have a namespace
    proves: 8414.package.names
    fits: erc-8414#manifest-keys
    of: $manifest
