title: W registers an attested ERC-8419 scheme with the levels 0 to 3
steps:
  - id: registered
    send: KYASchemeRegistry.registerScheme
    args:
      - schemeURI: "data:,standing"
        schemeHash: $keccak(utf8('standing'))
        mode: 0
        binding: 0
        resultKind: 0
        levelMask: 15
        verifier: $ZERO_ADDRESS
        predecessor: $ZERO_HASH
outputs:
  id: $registered.event.SchemeRegistered.schemeId
