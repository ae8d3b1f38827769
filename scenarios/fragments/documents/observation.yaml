title: The content of an ERC-8454 observation
params:
  bytes:
  hash: $null           # contentHash
  profileId: $null
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8454.document.observation
    with: { bytes: $bytes, member: auf }

  - id: read
    name: it has the members of an observation
    proves: 8454.document.observation
    fits: erc-8454#observation
    of: $envelope.document

  - let:
      content: $read.result
      quantities: [opening, closing, inflow, outflow, minted, burned]
      whole: >-
        $content.assets.filter(it, quantities.all(name, name in it))
        .filter(it, 'adjustments' not in get(it, 'missing', []))
      partial: $content.assets.filter(it, len(get(it, 'missing', [])) > 0)

  - name: it has the hash that the chain holds
    proves: 8454.document.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(content))), null)
    expect: keccak(jcs(content)) == hash

  - name: it is asserted under its content model
    proves: 8454.document.profile
    skip: if(is_null(profileId), 'no profileId was given', null)
    expect: profileId == keccak(utf8('auf:observation:v1@1'))

  - name: each asset reconciles
    proves: 8454.document.observation
    when: len(whole) > 0
    unknown: if(matches(json(whole), '"-?([0-9]+[.])?[0-9]{71}'), 'a figure has over 70 digits', null)
    expect: >-
      whole.all(it, sum_decimals([it.closing, it.outflow, it.burned])
      == sum_decimals([it.opening, it.inflow, it.minted] + get(it, 'adjustments', []).map(each, each.amount)))

  - name: what is missing has no figure
    proves: 8454.document.observation
    when: len(partial) > 0
    expect: partial.all(it, except(it.missing, keys(it)) == it.missing)
