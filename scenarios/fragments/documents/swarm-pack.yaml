title: The root of an ERC-8447 Swarm Pack
params:
  bytes:
  hash: $null           # charterHash
  version: $null        # charterVersion
  specHash: $null
  objectiveHash: $null
  commitmentHash: $null
steps:
  - id: read
    name: it fits the schema of a pack
    proves: 8447.pack
    fits: erc-8447#pack
    json: $bytes

  - let:
      pack: $read.result

  - name: it has the hash that the chain holds
    proves: 8447.pack
    skip: if(is_null(hash), concat('no hash was given; it has ', sha256(jcs(pack))), null)
    expect: sha256(jcs(pack)) == hash

  - name: it has what its swarm records
    proves: 8447.pack
    each:
      version:
        own: $pack.version
        given: $version
      specHash:
        own: $pack.specHash
        given: $specHash
      objectiveHash:
        own: $sha256(jcs(pack.objective))
        given: $objectiveHash
      commitmentHash:
        own: $if('commitment' in pack, sha256(jcs(pack.commitment)), ZERO_HASH)
        given: $commitmentHash
    skip: if(is_null(item.given), concat('no ', key, ' was given; it has ', item.own), null)
    expect: item.own == item.given
