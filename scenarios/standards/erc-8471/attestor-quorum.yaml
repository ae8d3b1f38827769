title: The attestor rule finds what k members of a panel attest
steps:
  - id: fresh
    random: nonce

  # A stranger of this run's own on the panel makes it a new one.
  - let:
      case: $fresh.result
      members: $[J1.address, J2.address, J3.address, address(slice(fresh.result, 0, 20))]
      panel: $keccak(abi_encode('address[],uint32', members, 2))

  - name: a panel that can reach its quorum is taken
    proves: 8471.rule.quorum
    each: [1, 4]
    call: AttestorQuorumRule.registerPanel
    args: [$members, $item]
    returns: $keccak(abi_encode('address[],uint32', members, item))

  - name: a malformed panel is refused
    proves: 8471.rule.quorum
    each:
      no quorum: [$members, 0]
      a quorum above its size: [$members, 5]
      a zero member: [[$J1, $ZERO_ADDRESS], 1]
    call: AttestorQuorumRule.registerPanel
    args: $item
    reverts: Rule_BadPanel

  - name: an unknown panel finds nothing
    proves: 8471.rule.quorum
    call: AttestorQuorumRule.evaluate
    args: &question [$case, 3, $ZERO_HASH, $panel, 0x]
    returns: { value: UNDETERMINED, resultHash: $ZERO_HASH, supportKinds: 0 }

  - name: a panel is announced under its hash
    proves: 8471.rule.quorum
    send: AttestorQuorumRule.registerPanel
    args: [$members, 2]
    emits:
      PanelRegistered: { panelId: $panel, k: 2, attestors: $members }

  - name: a panel is announced only once
    proves: 8471.rule.quorum
    send: AttestorQuorumRule.registerPanel
    args: [$members, 2]
    expect: len(events) == 0

  - name: a panel reads back
    proves: 8471.rule.quorum
    call: AttestorQuorumRule.panelOf
    args: [$panel]
    returns: { attestors: $members, k: 2 }

  - name: a stranger cannot attest
    proves: 8471.rule.quorum
    call: AttestorQuorumRule.attest
    from: E
    args: [$panel, $case, 3, "TRUE"]
    reverts: { Rule_NotAttestor: [$E] }

  - name: an attestation says something
    proves: 8471.rule.quorum
    call: AttestorQuorumRule.attest
    from: J1
    args: [$panel, $case, 3, UNDETERMINED]
    reverts: Rule_BadValue

  - each:
      one for: { attestor: $J1, says: "TRUE", yes: 1, no: 0, found: UNDETERMINED }
      one against: { attestor: $J2, says: "FALSE", yes: 1, no: 1, found: UNDETERMINED }
      two for: { attestor: $J3, says: "TRUE", yes: 2, no: 1, found: "TRUE" }
      a change of mind: { attestor: $J1, says: "FALSE", yes: 1, no: 2, found: "FALSE" }
    steps:
      - name: a member attests
        proves: 8471.rule.quorum
        send: AttestorQuorumRule.attest
        from: item.attestor
        args: [$panel, $case, 3, $item.says]
        emits:
          Attested: { caseId: $case, subQuestion: 3, attestor: $item.attestor, value: $item.says }

      - name: the finding follows the count
        proves: 8471.rule.quorum
        call: AttestorQuorumRule.evaluate
        args: *question
        returns:
          value: $item.found
          resultHash: $keccak(bytes(panel, case, word(3), word(item.yes), word(item.no)))
          supportKinds: 5
