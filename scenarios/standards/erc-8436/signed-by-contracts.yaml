title: A member that is a contract signs through ERC-1271
vars:
  magic: $bytes(0x1626ba7e, slice(ZERO_HASH, 0, 28))
steps:
  - id: wallet
    deploy: PuppetAccount
    args: [$J1]

  - id: odd
    deploy: ScriptedContract

  - id: policy
    proves: 8436.policy.profiles
    use: policy
    with:
      bodies: [{ acceptance: SIGNED_BALLOTS, members: [$wallet.address, $odd.address] }]

  - id: issue
    use: issue
    with: { policy: $policy }

  - id: ballots
    each: { holder: $J1, stranger: $E }
    use: signed-ballot
    with: { issue: $issue, signer: $item, voter: $wallet.address }

  - name: a signature that the wallet disowns is refused
    proves: 8436.signed.verify
    call: ACDFRegistry.submitSignedBallots
    args: [$issue.id, 0, [$wallet], [true], [$ballots.stranger.signature]]
    reverts: "ACDF: bad signature"

  - name: a signature that the wallet owns counts
    proves: 8436.signed.verify
    send: ACDFRegistry.submitSignedBallots
    args: [$issue.id, 0, [$wallet], [true], [$ballots.holder.signature]]
    emits:
      BallotCast: { voter: $wallet, signed: true }

  - each:
      a revert: 0x
      the magic value unpadded: 0x1626ba7e
      the magic value and more: $bytes(magic, ZERO_HASH)
    steps:
      - send: ScriptedContract.script
        at: $odd
        args: [0x1626ba7e, $item]

      - name: an odd answer is no signature
        proves: 8436.signed.verify
        call: ACDFRegistry.submitSignedBallots
        args: [$issue.id, 0, [$odd], [true], [0x]]
        reverts: "ACDF: bad signature"

  - send: ScriptedContract.script
    at: $odd
    args: [0x1626ba7e, $magic]

  - name: exactly the magic word is a signature
    proves: 8436.signed.verify
    send: ACDFRegistry.submitSignedBallots
    args: [$issue.id, 0, [$odd], [true], [0x]]
    emits:
      BallotCast: { voter: $odd }
