title: A confidentiality descriptor, which skills and tasks have alike
params:
  bytes:
  root:
  primary:              # the root's entry for the primary document
  terms:                # the root's key for its licence or terms
  primaryHash:
steps:
  - id: read
    name: it lists each encrypted object by its path
    fits: packages#confidentiality
    json: $bytes

  - let:
      objects: $read.result.objects
      singles: $[primary, get(root, terms, primary)]
      files: $get(root, 'files', {})

  - name: the root links it, and each ciphertext
    expect:
      - sha256(bytes) == root.confidentiality.digest
      - >-
        keys(objects).filter(path, objects[path].ciphertext
        != (singles.filter(it, it.path == path).map(it, it.cid) + [get(files, path, { '/': '' })])[0]['/']) == []

  - name: the primary document has the chain's hash in the clear
    skip: if(is_null(primaryHash), 'no hash of the primary document was given', null)
    expect: >-
      concat('0x', replace(str(get(objects, primary.path, { plaintextHash: primary.cid.digest }).plaintextHash),
      '0x', '')) == primaryHash
