title: An agent changes hands as an ERC-721 token, and leaves its wallet behind
steps:
  - name: the registry declares the interface
    proves: 8004.erc721
    each: { ERC-721: 0x80ac58cd, ERC-721 metadata: 0x5b5e139f }
    call: IdentityRegistry.supportsInterface
    args: [$item]
    returns: true

  - id: agent
    use: erc-8004/register

  - name: a stranger cannot move the agent
    proves: [8004.erc721, 8004.manage.authority]
    call: IdentityRegistry.transferFrom
    from: E
    args: [$W, $J1, $agent.id]
    reverts: ERC721InsufficientApproval

  - name: its owner can
    proves: 8004.erc721
    send: IdentityRegistry.transferFrom
    args: [$W, $J1, $agent.id]
    emits:
      Transfer: { from: $W, to: $J1, tokenId: $agent.id }

  - name: the recipient owns it
    proves: 8004.erc721
    call: IdentityRegistry.ownerOf
    args: [$agent.id]
    returns: $J1

  - name: it keeps its URI
    proves: 8004.erc721
    call: IdentityRegistry.tokenURI
    args: [$agent.id]
    returns: ipfs://agent

  - name: it has no wallet
    proves: 8004.wallet.transfer
    call: IdentityRegistry.getAgentWallet
    args: [$agent.id]
    returns: $ZERO_ADDRESS

  - name: the old owner no longer manages it
    proves: 8004.manage.authority
    call: IdentityRegistry.setAgentURI
    args: [$agent.id, ipfs://next]
    reverts: Not authorized
