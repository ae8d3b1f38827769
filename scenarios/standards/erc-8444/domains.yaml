title: Anyone claims a well-formed domain, once
steps:
  - id: domain
    use: new-domain

  - name: a malformed domain is refused
    proves: 8444.domain.valid
    each:
      empty: ""
      upper case: Example.org
      a dot first: .example.org
      a dot last: example.org.
      two dots: example..org
      a space: exam ple.org
      an underscore: exam_ple.org
      before 0: exam/ple.org
      after 9: exam:ple.org
      before a: exam`ple.org
      after z: exam{ple.org
      not ASCII: exämple.org
      254 bytes: $concat(repeat('a.', 126), 'aa')
    call: ARDOnchainRegistry.claimDomain
    args: [$item]
    reverts: InvalidDomain

  - name: a well-formed domain is taken
    proves: 8444.domain.valid
    each:
      one letter: a
      each end of each range: a-z.0-9
      253 bytes: $concat(repeat('a.', 126), 'a')
    call: { to: $world.ARDOnchainRegistry, data: "$calldata('ARDOnchainRegistry.claimDomain', item)" }
    returns: 0x

  - name: a domain's hash is that of its bytes
    proves: 8444.domain.hash
    call: ARDOnchainRegistry.domainHashOf
    args: [$domain.name]
    returns: $domain.hash

  - name: an address claims the domain
    proves: [8444.claim.many, 8444.domain.hash]
    each: { first: $J1, second: $J2, third: $J3 }
    send: ARDOnchainRegistry.claimDomain
    from: item
    args: [$domain.name]
    emits:
      DomainClaimed: { domainHash: $domain.hash, controller: $item, domain: $domain.name }

  - name: all three are listed
    proves: 8444.claim.many
    call: ARDOnchainRegistry.claimsOf
    args: [$domain.hash]
    expect: len(result) == 3 and J1.address in result and J2.address in result and J3.address in result

  - name: only a claimant has a claim
    proves: 8444.claim.many
    each:
      a claimant: { who: $J2, claims: true }
      a stranger: { who: $E, claims: false }
    call: ARDOnchainRegistry.hasClaim
    args: [$domain.hash, $item.who]
    returns: $item.claims

  - name: a claimant cannot claim again
    proves: 8444.claim.once
    call: ARDOnchainRegistry.claimDomain
    from: J1
    args: [$domain.name]
    reverts: AlreadyClaimed
