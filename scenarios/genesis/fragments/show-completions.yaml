title: A cell proves that it completed at least one tender in the last thirty days
params:
  cell:
  job:                  # tokenId, submissionId, and the time of the settlement
  scheme:
  adapter:
  root:
  other_scheme:         # a proved scheme of the credential pattern
steps:
  - id: key
    call: KYARegistry.subjectKeyOf
    args: [$cell.subject]

  - id: domain
    call: KYARegistry.admissionDomain

  - id: epoch
    call: Groth16PredicateKYAVerifierAdapter.currentEpoch
    at: $adapter

  - id: challenge
    random: nonce

  - let:
      task: $abi_encode('uint256,address,uint256,uint256', run.chainId, world.TaskToken, job.tokenId, job.submissionId)
      records:
        - taskRef: $shr(int(keccak(task)), 128)
          status: 1
          timestamp: $job.time
      rule:
        challenge: $challenge.result
        t0: $epoch.time - 30d
        t1: $epoch.time
        k: 1
      context: { subjectKey: $key.result, schemeId: $scheme, admissionDomain: $domain.result, epoch: $epoch.result }
      statement: $merge(context, rule)

  - id: shown
    name: the circuit counts one completion, which is enough
    proves: 8419.groth16.record
    prove: &proof { predicate: $statement, records: $records, signer: $W, prover: $cell.operator }
    expect: [count == 1, result == 1]

  - id: admitted
    send: KYARegistry.attestWithProof
    from: cell
    args: &shown [$cell.subject, $scheme, $shown.publicInputs, $shown.proof, $data_uri(rule)]

  - name: the cell stands at level 1 with the adapter as issuer
    proves: 8419.proof.record
    call: KYARegistry.check
    args: [$cell.subject, $scheme, 1, [$adapter]]
    returns: true

  - name: the assertion commits to the rule that was proved
    proves: 8419.proof.record
    call: KYARegistry.getAssertion
    args: [$admitted.event.Asserted.assertionId]
    returns:
      issuer: $adapter
      level: 1
      anchor: $root
      claimDigest: >-
        $keccak(abi_encode('bytes32,uint64,uint64,uint16,bytes32', rule.challenge, rule.t0, rule.t1, rule.k, root))
      evidenceHash: $keccak(shown.publicInputs)
      expiresAt: $admitted.time + 30d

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

  # The other adapter cannot even decode these inputs, so it reverts without a word.
  - name: the proof does nothing under a scheme of the other pattern
    proves: 8419.proof.scheme
    call: KYARegistry.attestWithProof
    from: cell
    args: [$cell.subject, $other_scheme, $shown.publicInputs, $shown.proof, ""]
    reverts: { data: 0x }
    refused_by: target

  - id: short
    name: asked for two completions, the circuit answers no
    proves: 8419.groth16.predicate
    prove: { <<: *proof, predicate: "$merge(statement, { k: 2 })" }
    expect: [count == 1, result == 0]

  - name: a proof of no earns no assertion
    proves: 8419.groth16.predicate
    call: KYARegistry.attestWithProof
    from: cell
    args: [$cell.subject, $scheme, $short.publicInputs, $short.proof, ""]
    reverts: PredicateNotSatisfied

  - name: nor does it with its result changed to yes
    proves: 8419.proof.invalid
    call: KYARegistry.attestWithProof
    from: cell
    args: [$cell.subject, $scheme, "$bytes(slice(bytes(short.publicInputs), 0, 256), word(1))", $short.proof, ""]
    reverts: KYA_VerifierRejected

  - id: stale
    prove: { <<: *proof, predicate: "$merge(statement, { epoch: epoch.result - 2 })" }

  - name: a proof made for two epochs ago is refused
    proves: 8419.proof.epoch
    call: KYARegistry.attestWithProof
    from: cell
    args: [$cell.subject, $scheme, $stale.publicInputs, $stale.proof, ""]
    reverts: EpochOutOfWindow
