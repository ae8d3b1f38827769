title: An ERC-8454 unit definition
params:
  bytes:
  hash: $null           # boundaryHash
  registry: $null       # eip155:CHAIN:ADDRESS of its unit registry
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8454.document.definition
    with: { bytes: $bytes, member: auf }

  - id: read
    name: it has the members of a definition
    proves: 8454.document.definition
    fits: erc-8454#definition
    of: $envelope.document

  - let:
      unit: $read.result
      elements: "$unit.elements.map(it, merge(it, { id: keccak(utf8(concat(it.kind, ':', it.ref))) }))"
      ids: $elements.map(it, it.id)
      relations: $unit.relations
      fractions: $relations.map(it, split(get(it, 'share', '1'), '/')).filter(parts, len(parts) == 2)
      contained: $relations.filter(it, it.type == 'contains')
      pinned: >-
        $elements.filter(it, it.kind == 'unit')
        .filter(it, matches(it.ref, '^auf:eip155:[0-9]+:0x[0-9a-f]{40}:[0-9]+@[1-9][0-9]*$'))
      dependencies: >-
        $except(relations.filter(it, it.type == 'depends-on' and it.from == 'unit').map(it, it.to),
        relations.filter(it, it.type != 'depends-on').map(it, it.to))

  - name: it has the hash that the chain holds
    proves: 8454.document.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(unit))), null)
    expect: keccak(jcs(unit)) == hash

  - name: no element is there twice
    proves: 8454.document.definition
    when: len(ids) > 1
    expect: len(unique(ids)) == len(ids)

  - name: each relation is between the unit and its elements, with a share of at most 1
    proves: 8454.document.definition
    when: len(relations) > 0
    expect:
      - except(flatten(relations.map(it, [it.from, it.to])), ids + ['unit']) == []
      - fractions.filter(parts, parts[0] > parts[1]) == []

  - when: len(contained) > 0
    proves: 8454.document.containment
    steps:
      - name: only the unit contains, and only pinned versions of units
        expect:
          - contained.all(it, it.from == 'unit')
          - except(contained.map(it, it.to), pinned.map(it, it.id)) == []

      - name: they are in its own registry
        skip: if(is_null(registry), 'no registry was given', null)
        expect: >-
          except(contained.map(it, it.to),
          pinned.filter(it, starts_with(it.ref, concat('auf:', lower(registry), ':'))).map(it, it.id)) == []

  - name: no dependency has to acknowledge
    proves: 8454.document.containment
    when: len(dependencies) > 0
    expect: >-
      except(dependencies, elements.filter(it, len(get(it, 'expectedAcks', [])) > 0).map(it, it.id)) == dependencies

  - name: its elements are named by identifiers
    proves: 8454.document.references
    when: len(ids) > 0
    fits: erc-8454#references
    of: $unit
