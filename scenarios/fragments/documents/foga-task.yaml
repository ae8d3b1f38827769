title: FOGA's task document, which its tenders have in place of a package
params:
  bytes:
  hash: $null           # taskHash
steps:
  - id: read
    name: it names a skill, its package and how the work is accepted
    proves: docs.task
    fits: foga#task
    json: $bytes

  - let:
      task: $read.result

  - name: it has the hash that the chain holds
    proves: docs.task
    skip: if(is_null(hash), concat('no hash was given; it has ', sha256(utf8(stringify(task)))), null)
    expect: sha256(utf8(stringify(task))) == hash
