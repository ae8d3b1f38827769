title: The primary document of an ERC-8414 task
params:
  bytes:
  hash: $null           # tdHash
steps:
  - name: it is UTF-8
    proves: 8414.package.td
    expect: utf8(text(bytes)) == bytes

  - name: it has the hash that the chain holds
    proves: 8414.package.td
    skip: if(is_null(hash), concat('no hash was given; it has ', sha256(bytes)), null)
    expect: sha256(bytes) == hash
