title: The verifiers compute their propositions from the escrow's books
steps:
  - id: escrow
    use: escrow

  - let:
      service: $word(escrow.address)
      differs: $keccak(utf8('adrf:prop/declared-version-differs/v1'))
      repeats: $keccak(utf8('adrf:prop/duplicate-settlement/v2'))

  - each:
      another version: { declared: $word(2), found: "TRUE" }
      the same version: { declared: $word(1), found: "FALSE" }
      no version: { declared: $ZERO_HASH, found: UNDETERMINED }
    steps:
      - id: served
        use: service-call
        with: { escrow: $escrow, declared: $item.declared }

      - name: the declared version is compared with the committed one
        proves: 8471.verifier.version
        call: DeclaredVersionVerifier.verify
        args: ["$keccak(bytes(differs, service, word(served.id)))", $service, $word(served.id)]
        returns:
          value: $item.found
          resultHash: $keccak(bytes(service, word(served.id), word(1), item.declared))

  - id: call
    use: service-call
    with: { escrow: $escrow, charges: [first, second] }

  - let:
      id: $word(call.id)

  - name: one call's version does not answer for another's
    proves: 8471.verifier.version
    call: DeclaredVersionVerifier.verify
    args: ["$keccak(bytes(differs, service, word(call.id - 1)))", $service, $id]
    returns: { value: UNDETERMINED, resultHash: $ZERO_HASH }

  - name: a charge is a duplicate if it was made and is not the first
    proves: 8471.verifier.duplicate
    each:
      first: { ordinal: 1, found: "FALSE" }
      second: { ordinal: 2, found: "TRUE" }
      third: { ordinal: 3, found: "FALSE" }
    call: DuplicateSettlementVerifier.verify
    args: ["$keccak(bytes(repeats, service, id, word(item.ordinal)))", $service, "$bytes(id, word(item.ordinal))"]
    returns:
      value: $item.found
      resultHash: $keccak(bytes(service, id, word(item.ordinal), word(2)))

  - name: inputs that are not about the proposition prove nothing
    proves: 8471.verifier.duplicate
    each:
      charge zero: { claimed: 0, given: 0 }
      another charge: { claimed: 3, given: 2 }
    call: DuplicateSettlementVerifier.verify
    args: ["$keccak(bytes(repeats, service, id, word(item.claimed)))", $service, "$bytes(id, word(item.given))"]
    returns: { value: UNDETERMINED, resultHash: $ZERO_HASH }
