title: The descriptor of an ERC-8419 scheme
params:
  bytes:
  hash: $null           # schemeHash
  mode: $null           # this and the rest as the registry's numbers
  binding: $null
  resultKind: $null
  levelMask: $null
steps:
  - id: read
    name: it fits the schema of a scheme
    proves: 8419.document.scheme
    fits: erc-8419#scheme
    json: $bytes

  - let:
      scheme: $read.result
      numbers:
        mode: { attested: 0, proved: 1 }
        binding: { identity: 0, controller: 1, instance: 2 }
        kind: { ordered-level: 0, categorical: 1, opaque: 2 }
      domain: $if(scheme.result.kind == 'ordered-level', scheme.levels, get(scheme.result, 'codes', {}))

  - name: it has the hash that the chain holds
    proves: 8419.scheme.descriptor
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(bytes)), null)
    expect: keccak(bytes) == hash

  - name: it says what the registry says
    proves: 8419.scheme.descriptor
    each:
      mode:
        own: $numbers.mode[scheme.mode]
        given: $mode
      binding:
        own: $numbers.binding[scheme.binding]
        given: $binding
      resultKind:
        own: $numbers.kind[scheme.result.kind]
        given: $resultKind
      levelMask:
        own: $sum(keys(domain).map(level, 2 ** int(level)))
        given: $levelMask
    when: key != 'levelMask' or scheme.result.kind != 'opaque'
    skip: if(is_null(item.given), concat('no ', key, ' was given; it has ', item.own), null)
    expect: item.own == int(item.given)
