title: Mint a skill
params:
  holder: $W.address
  authority: $G.address
  mdHash: $sha256(utf8('first document'))
  packageHash: $sha256(utf8('first package'))
  uri: ipfs://first
steps:
  - id: mint
    use: erc-8338/mint-call
    with: { holder: $holder, authority: $authority, mdHash: $mdHash, packageHash: $packageHash, uri: $uri }

  - id: minted
    send: { to: $world.SkillToken, value: $mint.value, data: $mint.data }
    from: mint.sender
outputs:
  id: $minted.event.SkillUpdated.tokenId
  binding: { mdHash: $mdHash, packageHash: $packageHash, version: 1 }
  event: $minted.event
  events: $minted.events
