title: T0, the world. W lays down the rules that cells will live under
steps:
  - id: spec
    use: cell/specification

  - name: version 1 of the safety specification is pinned by its hash
    proves: 8468.spec.versions
    call: ASFSpecificationRegistry.versionOf
    args: [$spec.id, 1]
    returns: { contentHash: $spec.hash }
    expect: keccak(from_data_uri(result.locator)) == spec.hash
    pin: result.contentHash

  - id: attested_scheme
    use: scheme
    with:
      name: FOGA cell standing (attested) v1
      description: How well an issuer knows a cell.
      dimension: cell-standing
      levels: &standing
        "0": { label: none, meaning: The issuer knows nothing of the cell. }
        "1": { label: known, meaning: The cell has an identity. }
        "2": { label: bound, meaning: The cell is under the safety specification. }
        "3": { label: audited, meaning: The issuer has examined the cell's conduct. }

  - id: courts
    use: courts

  # Where ERC-8444's agent adapter reads an AID registry of its own, as on Sepolia, a cell has to be alive in both.
  - id: agents_read_from
    call: AgentAdapter.identityRegistry

  - let:
      S_att: $attested_scheme.id
      backing: $if(agents_read_from.result == world.AIDRegistry, null, agents_read_from.result)

  - name: two schemes that admit on a proof
    requires: zk
    steps:
      - id: credential_key
        prove: { key: credential }

      - id: issuer_set
        prove: { root: credential, of: [$W] }

      - id: credential_verifier
        deploy: Groth16Verifier
        args: [$credential_key.result]

      - id: credential_adapter
        deploy: Groth16KYAVerifierAdapter
        args: [$credential_verifier, $issuer_set.result, 30d, 1]

      - name: the credential adapter trusts W's key alone
        proves: 8419.groth16.root
        call: Groth16KYAVerifierAdapter.requiredIssuerSetRoot
        at: $credential_adapter
        returns: $issuer_set.result

      - id: credential_scheme
        use: scheme
        with:
          name: FOGA cell standing (proved, credential pattern) v1
          description: The standing that a trusted issuer gave a cell, shown without naming the issuer.
          dimension: cell-standing
          levels:
            <<: *standing
            "4": { label: verified, meaning: The issuer has verified who runs the cell. }
          verifier: $credential_adapter.address
          extra:
            circuit:
              name: kya_public_v1
              system: groth16
              vkHash: $keccak(jcs(credential_key.result))
              publicInputLayout: [subjectKey, nullifier, level, claimDigest, expiresAt, issuerSetRoot, epoch]

      - id: predicate_key
        prove: { key: predicate }

      - id: source_set
        prove: { root: predicate, of: [$W] }

      - id: predicate_verifier
        deploy: Groth16PredicateVerifier
        args: [$predicate_key.result]

      - id: predicate_adapter
        deploy: Groth16PredicateKYAVerifierAdapter
        args: [$predicate_verifier, $source_set.result, 30d, 1, 30d]

      - name: the predicate adapter trusts W's records alone
        proves: 8419.groth16.root
        call: Groth16PredicateKYAVerifierAdapter.requiredSourceSetRoot
        at: $predicate_adapter
        returns: $source_set.result

      - id: predicate_scheme
        use: scheme
        with:
          name: FOGA accepted completions (proved, predicate pattern) v1
          description: That a cell completed enough tenders in a period, shown without naming them.
          dimension: accepted-completions
          levels:
            "0": { label: not shown, meaning: Nothing was proved. }
            "1": { label: shown, meaning: The count reached the threshold in the claim. }
          verifier: $predicate_adapter.address
          extra:
            circuit:
              name: kya_predicate_count_v1
              system: groth16
              vkHash: $keccak(jcs(predicate_key.result))
              publicInputLayout: [subjectKey, nullifier, challenge, t0, t1, k, sourceSetRoot, epoch, result]

      - let:
          S_cred: $credential_scheme.id
          S_pred: $predicate_scheme.id
