title: A cell proves that a trusted issuer gave it level 4
params:
  cell:
  scheme:
  adapter:
steps:
  - id: key
    call: KYARegistry.subjectKeyOf
    args: [$cell.subject]

  - id: domain
    call: KYARegistry.admissionDomain

  - id: epoch
    call: Groth16KYAVerifierAdapter.currentEpoch
    at: $adapter

  - id: salt
    random: nonce

  - let:
      claim: { level: 4, subject: $cell.ref, salt: $salt.result }
      statement:
        subjectKey: $key.result
        schemeId: $scheme
        admissionDomain: $domain.result
        epoch: $epoch.result
        level: 4
        claimDigest: $keccak(jcs(claim))
        expiresAt: $cell.validUntil

  - id: shown
    prove: { credential: $statement, signer: $W, prover: $cell.operator }

  - send: KYARegistry.attestWithProof
    from: cell
    args: &shown [$cell.subject, $scheme, $shown.publicInputs, $shown.proof, $data_uri(claim)]

  - name: the cell stands at level 4 with the adapter as issuer
    proves: 8419.proof.record
    call: KYARegistry.check
    args: [$cell.subject, $scheme, 4, [$adapter]]
    returns: true

  - name: the nullifier is spent
    proves: 8419.proof.nullifier
    call: KYARegistry.isNullifierUsed
    args: [$scheme, $shown.nullifier]
    returns: true

  - name: the same proof is refused a second time
    proves: 8419.proof.nullifier
    call: KYARegistry.attestWithProof
    from: cell
    args: *shown
    reverts: { KYA_NullifierUsed: [$scheme, $shown.nullifier] }

  - name: the proof does nothing for another subject
    proves: 8419.proof.subject
    call: KYARegistry.attestWithProof
    from: cell
    args:
      - subjectType: $cell.subject.subjectType
        subjectData: $abi_encode('uint256,address', run.chainId, G.address)
      - $scheme
      - $shown.publicInputs
      - $shown.proof
      - ""
    reverts: KYA_SubjectMismatch

  - id: stale
    prove:
      credential: "$merge(statement, { epoch: epoch.result - 2 })"
      signer: $W
      prover: $cell.operator

  - name: a proof made for two epochs ago is refused
    proves: 8419.proof.epoch
    call: KYARegistry.attestWithProof
    from: cell
    args: [$cell.subject, $scheme, $stale.publicInputs, $stale.proof, ""]
    reverts: EpochOutOfWindow
