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
