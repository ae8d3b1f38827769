title: An agent's ERC-8004 registration file
params:
  bytes:
  agentRegistry: $null  # with agentId: the agent whose URI led to it
  agentId: $null
steps:
  - id: read
    name: it has the structure of registration-v1
    proves: 8004.file.resolves
    fits: erc-8004#registration
    json: $bytes

  - let:
      file: $read.result
      listed: $get(file, 'registrations', [])

  - name: each registration names an agent and a registry
    proves: 8004.file.registrations
    when: len(listed) > 0
    fits: erc-8004#registrations
    of: $listed

  - name: it points back at the agent
    proves: 8004.file.agent
    when: not is_null(agentId)
    unknown: if(len(listed) == 0, 'it lists no registration, so nothing in it says whose it is', null)
    expect: >-
      concat(lower(agentRegistry), '/', agentId)
      in listed.map(it, concat(lower(it.agentRegistry), '/', it.agentId))

  - name: it has an image, a registration and the version of each protocol
    proves: 8004.file.advice
    fits: erc-8004#advice
    of: $file
