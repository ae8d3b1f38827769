title: W registers an ordered ERC-8419 scheme
params:
  name:
  description:
  dimension:
  levels:               # from "0" upwards, without a gap
  verifier: $ZERO_ADDRESS
  extra: {}             # further members of the descriptor
steps:
  - let:
      proved: $verifier != ZERO_ADDRESS
      descriptor:
        type: "https://eips.ethereum.org/EIPS/eip-8419#kya-scheme-v1"
        name: $name
        description: $description
        version: 1.0.0
        mode: $if(proved, 'proved', 'attested')
        binding: identity
        result: { kind: ordered-level }
        dimensions: [$dimension]
        levels: $levels
      scheme:
        schemeURI: $data_uri(merge(descriptor, extra))
        schemeHash: $keccak(jcs(merge(descriptor, extra)))
        mode: $if(proved, 1, 0)
        binding: 0
        resultKind: 0
        levelMask: $2 ** len(levels) - 1
        verifier: $verifier
        predecessor: $ZERO_HASH

  - id: nonce
    call: KYASchemeRegistry.schemeNonce
    args: [$W]

  - id: registered
    send: KYASchemeRegistry.registerScheme
    args: [$scheme]

  - name: the scheme exists under the id derived for it
    proves: 8419.scheme.id
    call: KYASchemeRegistry.getScheme
    args:
      - >-
        $keccak(abi_encode('uint256,address,address,bytes32,uint256',
        run.chainId, world.KYASchemeRegistry, W.address, scheme.schemeHash, nonce.result))
    returns: $scheme

  - name: descriptor
    use: documents/kya-scheme
    with:
      bytes: $from_data_uri(scheme.schemeURI)
      hash: $scheme.schemeHash
      mode: $scheme.mode
      binding: $scheme.binding
      resultKind: $scheme.resultKind
      levelMask: $scheme.levelMask
outputs:
  id: $registered.event.SchemeRegistered.schemeId
