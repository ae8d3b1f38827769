title: The root of an ERC-8338 skill's package
params:
  bytes:
  hash: $null           # packageHash
  mdHash: $null
  version: $null
  prev: $null           # the hash of the version before
steps:
  - id: read
    name: it is a root in canonical DAG-CBOR
    proves: 8338.package.root
    fits: erc-8338#root
    cbor: $bytes

  - let:
      root: $read.result
      files: $get(root, 'files', {})

  - name: it has the hash that the chain holds
    proves: 8338.package.root
    skip: if(is_null(hash), concat('no hash was given; it has ', sha256(bytes)), null)
    expect: sha256(bytes) == hash

  - name: its paths are relative and plain
    proves: 8338.package.paths
    fits: packages#paths
    of: $root

  - name: each file has one path, and the entry is one of them
    proves: 8338.package.entries
    expect:
      - root.md.path not in files
      - "'license' not in root or (root.license.path != root.md.path and root.license.path not in files)"
      - root.entry.cid == if(root.entry.path == root.md.path, root.md.cid, get(files, root.entry.path, {}))

  # Of an encrypted package only its descriptor can tell.
  - name: it links the primary document that the chain names
    proves: 8338.package.md
    when: "'confidentiality' not in root"
    skip: if(is_null(mdHash), 'no mdHash was given', null)
    expect: root.md.cid.digest == mdHash

  - name: it links a version before it unless it is the first
    proves: 8338.package.prev
    skip: if(is_null(version), 'no version was given', null)
    expect: ('prev' in root) == (version > 1)

  - name: that is the version before it
    proves: 8338.package.prev
    when: "'prev' in root"
    skip: if(is_null(prev), 'no prev was given', null)
    expect: root.prev.digest == prev

  - name: the primary document has the usual name
    proves: 8338.package.names
    expect: root.md.path == 'SKILL.md'
