title: A binding's data URIs hold the specification and the parameters that it pins
params:
  bindingId:
steps:
  - id: binding
    call: ASFBindingRegistry.bindingOf
    args: [$bindingId]

  - id: adopted
    call: ASFSpecificationRegistry.versionOf
    args: [$binding.result.specId, $binding.result.version]

  - name: specification
    use: documents/safety-specification
    with:
      bytes: $from_data_uri(adopted.result.locator)
      hash: $binding.result.contentHash
      version: $binding.result.version

  - name: parameters
    use: documents/safety-binding
    with:
      bytes: $from_data_uri(binding.result.paramsLocator)
      hash: $binding.result.paramsHash
      specification: $from_data_uri(adopted.result.locator)
