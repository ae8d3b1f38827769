title: The content of an ERC-8454 valuation receipt
params:
  bytes:
  hash: $null           # contentHash
  profileId: $null
steps:
  - id: envelope
    use: documents/parts/supported
    proves: 8454.document.valuation
    with: { bytes: $bytes, member: auf }

  - id: read
    name: it has the members of a receipt
    proves: 8454.document.valuation
    fits: erc-8454#valuation
    of: $envelope.document

  - let:
      content: $read.result
      # The text gives `method` no members.
      method: $lower(json(content.method))

  - name: it has the hash that the chain holds
    proves: 8454.document.hash
    skip: if(is_null(hash), concat('no hash was given; it has ', keccak(jcs(content))), null)
    expect: keccak(jcs(content)) == hash

  - name: another boundary than the subject's comes with its differences
    proves: 8454.document.valuation
    when: "'assessmentBoundary' in content"
    expect: content.assessmentBoundary.hash == content.subject.boundaryHash or 'deltaURI' in content.assessmentBoundary

  - name: it is asserted under its method
    proves: 8454.document.profile
    when: matches(method, '0x[0-9a-f]{64}')
    skip: if(is_null(profileId), 'no profileId was given', null)
    expect: lower(profileId) in method

  - name: the probabilities of a conditional payoff add up to 1
    proves: 8454.document.profiles
    when: "'auf:method:conditional-payoff@1' in method and 'scenarios' in content.result"
    unknown: if(content.result.scenarios.any(it, matches(it.probability, '[0-9]{71}')), 'one has over 70 digits', null)
    expect: sum_decimals(content.result.scenarios.map(it, it.probability)) == '1'
