title: A cell with no public URL, from no documents to a changed one, and its services catalog
needs: [00-node]
requires: own-node
steps:
  - id: private
    use: node/cell
    with:
      at: private
      name: P
      callers:
        operator: { visibility: operator }

  - id: home
    node: start
    at: private
    args: [--no-watch]

  - name: before a build, no document is published
    proves: docs.unbuilt
    each: [/documents/manifest.json, /.well-known/agent-card.json]
    http: { path: $item }
    at: private
    expect: status == 404 and body.reason == 'not published yet'

  - name: the propagation manifest answers all the same, and points to no services
    proves: [docs.unbuilt, docs.services]
    http: { path: /.well-known/foga-cell.json }
    at: private
    expect: status == 200 and body.cell.account == private.account and is_null(body.services)

  - name: no catalog is served
    proves: docs.services
    http: { path: /services.json }
    at: private
    expect: status == 404

  - id: first
    invoke: docs_publish
    at: private
    as: home.callers.operator

  - id: registration
    http: { path: /documents/registration.json }
    at: private

  - name: the agent's URI is the registration itself
    proves: [docs.uri, docs.registration]
    call: IdentityRegistry.tokenURI
    args: [$private.agentId]
    expect: jcs(parse_json(text(from_data_uri(result)))) == jcs(registration.body)

  - name: the anchor's URI is the AID document itself
    proves: docs.uri
    call: AIDRegistry.documentURI
    args: [$private.account]
    expect: keccak(from_data_uri(result.uri)) == result.digest

  - node: configure
    at: private
    config:
      presence:
        image: https://cell.invalid/face.png
        services: { catalog: "https://elsewhere.invalid/services.json" }
    files: { documents/notes.json: "{}" }

  - node: restart
    at: private

  - name: a file that is put beside the documents is not served
    proves: docs.only-listed
    http: { path: /documents/notes.json }
    at: private
    expect: status == 404 and body.reason == 'no such document'

  - id: before
    read: nonce
    of: $private.operator

  - name: a new image changes two commitments
    proves: docs.publish.diff
    invoke: docs_publish
    at: private
    as: home.callers.operator
    expect:
      - result.committed == ['identity-uri', 'aid-document']
      - result.unchanged == ['ard-descriptor', 'unit-version']
      - result.version == first.result.version + 1

  - name: and takes two transactions
    proves: docs.publish.diff
    read: nonce
    of: $private.operator
    expect: result == before.result + 2

  - name: someone else's catalog is pointed to
    proves: docs.services
    http: { path: /.well-known/foga-cell.json }
    at: private
    expect: body.services.catalog == 'https://elsewhere.invalid/services.json'

  - name: but not served
    proves: docs.services
    http: { path: /services.json }
    at: private
    expect: status == 404 and not body.ok

  - node: configure
    at: private
    public: true
    config:
      presence:
        services:
          catalog: $concat(home.url, '/services.json')
          offers:
            - { id: audit, name: An audit, kind: paid, url: "https://cell.invalid/audit" }

  - node: restart
    at: private

  - name: the cell's own catalog is served
    proves: docs.services
    http: { path: /services.json }
    at: private
    expect: status == 200 and body.schema == 'foga.services/1' and body.offers.map(o, o.id) == ['audit']

  - node: stop
    at: private
