title: An agent's data URI holds a registration file
params:
  agentId:
steps:
  - id: uri
    call: IdentityRegistry.tokenURI
    args: [$agentId]

  - name: file
    use: documents/registration
    with:
      bytes: $from_data_uri(uri.result)
