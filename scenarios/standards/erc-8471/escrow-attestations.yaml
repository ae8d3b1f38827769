title: The escrow attests its calls' events, parties and breaches
vars:
  delivery: $keccak(utf8('delivery'))
  charge: "$[0, 1, 2, 3].map(n, keccak(bytes(keccak(utf8('settlement')), word(n))))"
  conforms: $keccak(utf8('the deliverable conforms to the acceptance criteria'))
  performed: $keccak(utf8('the service was actually performed'))
  ran: $keccak(utf8('the version actually used for the call matches the committed version'))
steps:
  - id: escrow
    use: escrow

  - id: call
    use: service-call
    with: { escrow: $escrow, charges: [first, second] }

  - let:
      terms: $keccak(utf8('terms'))
      service: $word(escrow.address)
      differs: $keccak(bytes(keccak(utf8('adrf:prop/declared-version-differs/v1')), service, word(call.id)))
      repeats: >-
        $[0, 1, 2].map(n,
        keccak(bytes(keccak(utf8('adrf:prop/duplicate-settlement/v2')), service, word(call.id), word(n))))

  - name: a call's object covers its terms and its committed version
    proves: 8471.escrow.source
    call: ADRFServiceEscrow.objectOf
    at: $escrow.address
    args: [$call.id]
    returns: [$run.chainId, $escrow.address, $call.id, "$keccak(bytes(word(call.id), terms, word(1)))"]

  - name: an event is attested with its obligation and deadline
    proves: 8471.escrow.source
    each:
      delivery: { ref: $delivery, at: $call.delivered, obligation: delivery, kind: 1 }
      second charge: { ref: "$charge[2]", at: "$call.settled[1]", obligation: payment, kind: 3 }
    call: ADRFServiceEscrow.eventInfo
    at: $escrow.address
    args: [$call.object, $item.ref]
    returns:
      known: true
      eventAt: $item.at
      adoptionDeadline: $item.at + 2d
      obligationRef: $keccak(abi_encode('uint256,string', call.id, item.obligation))
      normRef: $terms
      normDeclaredAt: $call.opened
      obligationKind: $item.kind

  - name: a charge that was not made is unknown
    proves: 8471.escrow.source
    each: [0, 3]
    call: ADRFServiceEscrow.eventInfo
    at: $escrow.address
    args: [$call.object, "$charge[item]"]
    returns: { known: false, eventAt: 0, obligationRef: $ZERO_HASH, normRef: $terms }

  - name: whoever asks, only what happened is known
    proves: 8471.source.own-state
    each:
      the client, about a charge: { asker: $W, ordinal: 2, known: true }
      a stranger, about a charge: { asker: $E, ordinal: 2, known: true }
      the client, about none: { asker: $W, ordinal: 3, known: false }
    call: ADRFServiceEscrow.eventInfo
    at: $escrow.address
    from: item.asker
    args: [$call.object, "$charge[item.ordinal]"]
    returns: { known: $item.known }

  - name: nor does a stranger become a party by asking
    proves: 8471.source.own-state
    call: ADRFServiceEscrow.isParty
    at: $escrow.address
    from: E
    args: [$call.object, $delivery, $E]
    returns: false

  - name: nothing is attested about another version of the call
    proves: 8471.escrow.source
    call: ADRFServiceEscrow.eventInfo
    at: $escrow.address
    args: ["$merge(call.object, { versionHash: word(1) })", $delivery]
    returns: { known: false, normRef: $ZERO_HASH }

  - name: the parties are the client and the provider
    proves: 8471.escrow.source
    each:
      client: { object: {}, account: $W, party: true }
      provider: { object: {}, account: $G, party: true }
      stranger: { object: {}, account: $E, party: false }
      in another contract: { object: { target: $E }, account: $W, party: false }
      in no call: { object: { id: 99 }, account: $ZERO_ADDRESS, party: false }
    call: ADRFServiceEscrow.isParty
    at: $escrow.address
    args: ["$merge(call.object, item.object)", $delivery, $item.account]
    returns: $item.party

  - name: the escrow recognises a breach
    proves: 8471.escrow.source
    each:
      not conforming: [$delivery, 1, $conforms, "FALSE"]
      not performed: [$delivery, 1, $performed, "FALSE"]
      another version run: [$delivery, 1, $ran, "FALSE"]
      another version declared: [$delivery, 1, $differs, "TRUE"]
      a second charge: ["$charge[2]", 3, "$repeats[2]", "TRUE"]
    call: ADRFServiceEscrow.recognizesBreach
    at: $escrow.address
    args: $[call.object] + item
    returns: true

  - name: the escrow recognises nothing else
    proves: 8471.escrow.source
    each:
      conforming: [$delivery, 1, $conforms, "TRUE"]
      the same version declared: [$delivery, 1, $differs, "FALSE"]
      something never promised: [$delivery, 1, $terms, "FALSE"]
      another kind of obligation: [$delivery, 3, $conforms, "FALSE"]
      a first charge: ["$charge[1]", 3, "$repeats[1]", "TRUE"]
      no second charge: ["$charge[2]", 3, "$repeats[2]", "FALSE"]
      another charge's proposition: ["$charge[2]", 3, "$repeats[1]", "TRUE"]
    call: ADRFServiceEscrow.recognizesBreach
    at: $escrow.address
    args: $[call.object] + item
    returns: false

  - name: there is no breach in another version of the call
    proves: 8471.escrow.source
    call: ADRFServiceEscrow.recognizesBreach
    at: $escrow.address
    args: ["$merge(call.object, { versionHash: word(1) })", $delivery, 0, $conforms, "FALSE"]
    returns: false
