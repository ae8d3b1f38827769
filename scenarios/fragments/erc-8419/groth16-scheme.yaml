title: Register a proved scheme of levels 0 to 4 on an adapter
params:
  adapter:
steps:
  - id: registered
    name: W registers the scheme
    send: KYASchemeRegistry.registerScheme
    args:
      - schemeURI: ipfs://proved
        schemeHash: $keccak(utf8('proved'))
        mode: 1
        binding: 0
        resultKind: 0
        levelMask: 31
        verifier: $adapter
        predecessor: $ZERO_HASH
outputs:
  id: $registered.event.SchemeRegistered.schemeId
