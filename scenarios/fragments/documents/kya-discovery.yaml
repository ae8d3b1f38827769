title: An agent's /.well-known/kya.json
params:
  bytes:
steps:
  - name: it fits the schema of a discovery document
    proves: 8419.document.discovery
    fits: erc-8419#discovery
    json: $bytes
