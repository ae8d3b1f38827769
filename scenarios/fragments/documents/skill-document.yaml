title: The primary document of an ERC-8338 skill
params:
  bytes:
  hash: $null           # mdHash
steps:
  - name: it is UTF-8
    proves: 8338.package.md
    expect: utf8(text(bytes)) == bytes

  - name: it has the hash that the chain holds
    proves: 8338.package.md
    skip: if(is_null(hash), concat('no hash was given; it has ', sha256(bytes)), null)
    expect: sha256(bytes) == hash
