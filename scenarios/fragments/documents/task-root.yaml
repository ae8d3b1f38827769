title: The root of an ERC-8414 task's package
params:
  bytes:
  hash: $null           # taskHash
  tdHash: $null
  version: $null
  prev: $null           # the hash of the version before
steps:
  - id: read
    name: it is a root in canonical DAG-CBOR
    proves: 8414.package.root
    fits: erc-8414#root
    cbor: $bytes

  - let:
      root: $read.result
      files: $get(root, 'files', {})

  - name: it has the hash that the chain holds
    proves: 8414.package.root
    skip: if(is_null(hash), concat('no hash was given; it has ', sha256(bytes)), null)
    expect: sha256(bytes) == hash

  - name: its paths are relative and plain
    proves: 8414.package.paths
    fits: packages#paths
    of: $root

  - name: each file has one path, and the spec and the acceptance are among them
    proves: 8414.package.root
    expect:
      - root.td.path not in files
      - "'terms' not in root or (root.terms.path != root.td.path and root.terms.path not in files)"
      - root.spec.cid == if(root.spec.path == root.td.path, root.td.cid, get(files, root.spec.path, {}))
      - "'acceptance' not in root or root.acceptance.cid == get(files, root.acceptance.path, {})"

  # Of an encrypted package only its descriptor can tell.
  - name: it links the primary document that the chain names
    proves: 8414.package.td
    when: "'confidentiality' not in root"
    skip: if(is_null(tdHash), 'no tdHash was given', null)
    expect: root.td.cid.digest == tdHash

  - name: it links a version before it unless it is the first
    proves: 8414.package.prev
    skip: if(is_null(version), 'no version was given', null)
    expect: ('prev' in root) == (version > 1)

  - name: that is the version before it
    proves: 8414.package.prev
    when: "'prev' in root"
    skip: if(is_null(prev), 'no prev was given', null)
    expect: root.prev.digest == prev

  - name: the primary document has the usual name
    proves: 8414.package.names
    expect: root.td.path == 'TASK.md'
