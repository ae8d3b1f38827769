title: A FOGA-EIP712 header, built from the typed data alone, so that any part of it can be made wrong
params:
  signer:               # the header enters the evidence, so use a role that the run made
  cell:                 # account, chainId
  request: $null        # method, path, body (text); a Session has none
  lifetime: 60s
  issuedIn: 0
  overrides: {}         # keys of the envelope, replaced after signing
steps:
  - id: clock
    read: clock

  - id: nonce
    random: nonce

  - let:
      session: $is_null(request)
      validity:
        issuedAt: $clock.result + issuedIn
        expiresAt: $clock.result + issuedIn + lifetime
        nonce: $nonce.result
      binding: >-
        $if(session, {}, { method: request.method, path: request.path, bodyHash: keccak(utf8(request.body)) })
      validityFields:
        - { name: issuedAt, type: uint256 }
        - { name: expiresAt, type: uint256 }
        - { name: nonce, type: bytes32 }
      bindingFields:
        - { name: method, type: string }
        - { name: path, type: string }
        - { name: bodyHash, type: bytes32 }

  - id: signed
    sign:
      domain: { name: FOGA, version: "1", chainId: $cell.chainId, verifyingContract: $cell.account }
      types: "$if(session, { Session: validityFields }, { Request: bindingFields + validityFields })"
      primaryType: $if(session, 'Session', 'Request')
      message: $merge(binding, validity)
    as: signer

  - let:
      sender: { v: 1, signer: $checksum(signer.address) }
      proof: "$merge(if(session, {}, { request: binding }), { signature: signed.signature })"
outputs:
  header: $concat('FOGA-EIP712 ', base64url(utf8(json(merge(sender, validity, proof, overrides)))))
