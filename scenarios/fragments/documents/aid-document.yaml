title: An ERC-8434 AID document
params:
  bytes:
  hash: $null           # its digest
  anchor: $null         # eip155:CHAIN:ADDRESS
steps:
  - id: read
    name: it has only the members, facet types and resolver kinds that are defined
    proves: 8434.document.shape
    fits: erc-8434#document
    json: $bytes

  - let:
      document: $read.result
      parts: $split(document.aid, ':')

  - name: each facet ends
    proves: 8434.document.window
    when: len(document.facets) > 0
    fits: erc-8434#windows
    of: $document

  - name: its aid has a checksum
    proves: 8434.document.aid
    expect: document.aid == concat('eip155:', parts[1], ':', checksum(parts[2]))

  - name: its aid is its anchor's
    proves: 8434.document.aid
    skip: if(is_null(anchor), 'no anchor was given', null)
    expect: lower(document.aid) == lower(anchor)

  - name: it has the hash that the chain holds
    proves: 8434.document.digest
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(document))), null)
    expect: keccak(jcs(document)) == hash
