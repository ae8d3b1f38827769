title: The manifest of an ERC-8338 skill
params:
  bytes:
  root: $null           # the bytes of its package's root
steps:
  - id: read
    name: it has the required members
    proves: 8338.package.manifest
    fits: erc-8338#manifest
    json: $bytes

  - let:
      manifest: $read.result

  - id: opened
    name: the root that was given is one
    proves: 8338.package.root
    skip: if(is_null(root), 'no root was given', null)
    fits: erc-8338#root
    cbor: $root

  - name: the root links it, and has the same entry
    proves: 8338.package.manifest
    expect:
      - sha256(bytes) == opened.result.manifest.digest
      - manifest.entrypoint == opened.result.entry.path

  - name: its other members have a namespace
    proves: 8338.package.names
    fits: erc-8338#manifest-keys
    of: $manifest
