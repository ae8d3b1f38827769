title: A document of ERC-8454 or ERC-8468, of which no verdict may be given past what is understood
params:
  bytes:
  member:               # the one that holds the data model's version
steps:
  - id: read
    name: it is a JSON object
    fits: forms#object
    json: $bytes

  - let:
      version: $get(read.result, member, null)
      extensions: $flatten(descendants(read.result, 'extensions').filter(it, type(it) == 'map').map(it, values(it)))
      required: $extensions.count(it, type(it) == 'map' and json(get(it, 'required', false)) == 'true')

  - id: known
    name: its data model is 1.0
    unknown: >-
      if(type(version) == 'text' and version != '1.0',
      concat('the data model ', json(version), ' is not supported'), null)
    expect: json(version) == json('1.0')

  - name: it requires no extension
    unknown: if(required > 0, 'it requires an extension, and none is supported', null)
    expect: required == 0
outputs:
  document: $read.result
