title: A cell mints a built-in skill, lists it and draws a unit around it
params:
  cell:
  name:
  price:                # in ether, as text
steps:
  - id: package
    skill: { pack: $name }

  - let:
      locator:
        skill: $name
        version: 1
        mdHash: $package.mdHash
        packageHash: $package.packageHash

  - id: minted
    send: SkillToken.mintSkill
    from: cell
    args: [$cell, $cell, $package.mdHash, $package.packageHash, $data_uri(locator)]

  - let:
      tokenId: $minted.event.SkillUpdated.tokenId

  - name: the token pins the package, at version 1
    proves: 8338.mint.binding
    call: SkillToken.skillOf
    args: [$tokenId]
    returns: { mdHash: $package.mdHash, packageHash: $package.packageHash, version: 1 }
    pin: result.packageHash

  - name: the cell holds the token
    proves: 8338.erc721
    call: SkillToken.ownerOf
    args: [$tokenId]
    returns: $cell

  - id: record
    use: cell/record
    with:
      controller: $cell
      kind: skill
      target: $world.SkillToken
      id: $tokenId
      slug: $name
      content:
        displayName: $name
        description: $package.manifest.summary
        type: application/vnd.erc8338.skill+json
        url: $data_uri(locator)
        value:terms: { unit: call, price: { amount: $price, currency: ETH } }
        value:provenance:
          packageDigest: $replace(str(package.packageHash), '0x', 'sha256:')

  - name: the skill's record is backed
    proves: 8444.skill.views
    call: ARDOnchainRegistry.backed
    args: [$record.id]
    returns: true

  - id: unit
    use: cell/unit
    with:
      cell: $cell
      name: $name
      kind: skill
      ref: $concat('eip155:', run.chainId, '/erc721:', world.SkillToken, '/', tokenId)
outputs:
  name: $name
  tokenId: $tokenId
  mdHash: $package.mdHash
  packageHash: $package.packageHash
  package: $package
  recordId: $record.id
  unitId: $unit.id
