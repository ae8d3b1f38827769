title: An agent is managed by its owner and by those the owner approves
steps:
  - id: agent
    use: erc-8004/register

  - id: now
    read: block

  - id: consent
    use: erc-8004/wallet-consent
    with: { signer: $J3, agentId: $agent.id, deadline: $now.time + 5m }

  - send: IdentityRegistry.setApprovalForAll
    args: [$J1, true]

  - each:
      set the URI: $calldata('IdentityRegistry.setAgentURI', agent.id, 'ipfs://next')
      set metadata: $calldata('IdentityRegistry.setMetadata', agent.id, 'colour', 0x01)
      set the wallet:
        $calldata('IdentityRegistry.setAgentWallet', agent.id, J3.address, now.time + 5m, consent.signature)
      unset the wallet:
        $calldata('IdentityRegistry.unsetAgentWallet', agent.id)
    steps:
      - name: the owner may
        proves: 8004.manage.authority
        call: { to: $world.IdentityRegistry, data: $item }
        returns: 0x

      - name: its operator may
        proves: 8004.manage.authority
        call: { to: $world.IdentityRegistry, data: $item }
        from: J1
        returns: 0x

      - name: a stranger may not
        proves: 8004.manage.authority
        call: { to: $world.IdentityRegistry, data: $item }
        from: E
        reverts: Not authorized

  - name: a new URI is logged with who set it
    proves: 8004.uri.update
    send: IdentityRegistry.setAgentURI
    from: J1
    args: [$agent.id, ipfs://next]
    emits:
      URIUpdated: { agentId: $agent.id, newURI: ipfs://next, updatedBy: $J1 }

  - name: the new URI reads back
    proves: 8004.uri.update
    call: IdentityRegistry.tokenURI
    args: [$agent.id]
    returns: ipfs://next

  - name: metadata is logged
    proves: 8004.metadata.set
    send: IdentityRegistry.setMetadata
    args: [$agent.id, colour, 0xc0ffee]
    emits:
      MetadataSet: { agentId: $agent.id, metadataKey: colour, metadataValue: 0xc0ffee }

  - name: it reads back under its key alone
    proves: 8004.metadata.set
    each: { colour: 0xc0ffee, size: 0x }
    call: IdentityRegistry.getMetadata
    args: [$agent.id, $key]
    returns: $item

  - name: the wallet cannot be set as metadata
    proves: 8004.metadata.reserved
    call: IdentityRegistry.setMetadata
    args: [$agent.id, agentWallet, $E.address]
    reverts: reserved key
finally:
  - send: IdentityRegistry.setApprovalForAll
    args: [$J1, false]
