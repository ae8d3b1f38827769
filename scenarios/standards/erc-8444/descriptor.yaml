title: A descriptor comes back as committed, wherever it is published
vars:
  content:
    type: application/vnd.erc8338.skill+json
    displayName: Abacus
    url: ipfs://first
    value:kind: skill
  publication:
    "@context": [https://agenticresourcediscovery.org/context/v1]
    identifier: urn:air:example.org:skills:abacus
    trustManifest: { identity: example.org }
steps:
  - id: skill
    use: erc-8338/mint

  - id: record
    use: erc-8444/register
    with:
      kind: skill
      target: $world.SkillToken
      id: $skill.id
      hash: $sha256(jcs(content))
      uri: $data_uri(merge(publication, content))
      urn: $publication.identifier

  - use: erc-8444/check-descriptor
    with: { recordId: $record.id }
