title: The fulfillment descriptor of an ERC-8414 task
params:
  bytes:
  root: $null           # the bytes of its package's root
  maxCompletions: $null # of the tender
steps:
  - id: read
    name: it has the required members and a known mode
    proves: 8414.package.fulfillment
    fits: erc-8414#fulfillment
    json: $bytes

  - let:
      descriptor: $read.result

  - name: it has the tender's maxCompletions
    proves: 8414.package.fulfillment
    skip: if(is_null(maxCompletions), 'no maxCompletions was given', null)
    expect: str(descriptor.maxCompletions) == str(maxCompletions)

  - id: opened
    name: the root that was given is one
    proves: 8414.package.root
    skip: if(is_null(root), 'no root was given', null)
    fits: erc-8414#root
    cbor: $root

  - name: the root links it
    proves: 8414.package.fulfillment
    expect: sha256(bytes) == opened.result.fulfillment.digest
