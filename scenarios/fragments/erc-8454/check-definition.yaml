title: A unit's data URI holds the definition that it committed to
params:
  unitId:
  version: 1
steps:
  - id: published
    call: AUFUnitRegistry.versionOf
    args: [$unitId, $version]

  - name: definition
    use: documents/unit-definition
    with:
      bytes: $from_data_uri(published.result.descriptorURI)
      hash: $published.result.boundaryHash
      registry: $concat('eip155:', run.chainId, ':', world.AUFUnitRegistry)
