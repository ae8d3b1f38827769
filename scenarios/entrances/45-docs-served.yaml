title: The documents that a node serves are the ones that its cell has committed to
needs: [00-node]
vars:
  names: [registration.json, aid-document.json, ard-agent.json, auf-unit.json, agent-card.json, server.json]
  anchor: $concat('eip155:', run.chainId, ':', lower(cell.account))
steps:
  - id: listed
    name: the manifest lists the six documents of this cell
    proves: docs.manifest
    http: { path: /documents/manifest.json }
    expect:
      - body.schema == 'foga.documents/1' and body.account == cell.account
      - keys(body.documents) == names

  - id: served
    name: a document has the manifest's hash and size
    proves: docs.manifest
    each: $listed.body.documents
    http:
      path: $concat('/documents/', key)
    expect: status == 200 and keccak(jcs(body)) == item.contentHash and size == item.bytes

  - let:
      manifest: $listed.body
      registration: $served['registration.json'].body
      aid: $served['aid-document.json'].body
      descriptor: $served['ard-agent.json'].body
      unit: $served['auf-unit.json'].body

  - name: a well-known path serves the same document
    proves: docs.well-known
    each: { agent-card.json: agent-card.json, agent-registration.json: registration.json }
    http:
      path: $concat('/.well-known/', key)
    expect: status == 200 and jcs(body) == jcs(served[item].body)

  - name: nothing else is served from there
    proves: docs.only-listed
    each: [/documents/notes.json, /documents/..%2Fcell.config.json, /.well-known/manifest.json]
    http: { path: $item }
    expect: status == 404 and not body.ok

  - name: the registration names the agent, its registry and its anchor
    proves: docs.registration
    expect:
      - registration.type == 'https://eips.ethereum.org/EIPS/eip-8004#registration-v1'
      - registration.registrations.map(r, r.agentId) == [cell.agentId]
      - >-
        registration.registrations[0].agentRegistry
        == concat('eip155:', run.chainId, ':', lower(world.IdentityRegistry))
      - registration['x-foga'].anchor == anchor

  - id: agent_uri
    call: IdentityRegistry.tokenURI
    args: [$cell.agentId]

  - id: anchored
    name: the anchor holds the AID document's digest, whose identity facet is the registration's hash
    proves: docs.aid
    call: AIDRegistry.documentURI
    args: [$cell.account]
    expect:
      - result.digest == keccak(jcs(aid)) and lower(aid.aid) == anchor
      - aid.facets.one(f, f.facetType == 'aid:core/identity/v1').digest == keccak(jcs(registration))

  - name: with a public URL, the commitments and the endpoints are under it
    proves: [docs.uri, docs.registration]
    when: not is_null(manifest.publicUrl)
    expect:
      - agent_uri.result == concat(manifest.publicUrl, '/.well-known/agent-registration.json')
      - anchored.result.uri == concat(manifest.publicUrl, '/documents/aid-document.json')
      - "['MCP', 'A2A'].all(name, registration.services.any(s, s.name == name))"

  - requires: own-node
    steps:
      - let:
          card: $registration.services.one(s, s.name == 'A2A').endpoint

      - name: the registration and the descriptor lead to the agent card, which is under the endpoint too
        proves: docs.card
        each:
          registered: $replace(card, manifest.publicUrl, '')
          under the endpoint: /a2a/.well-known/agent-card.json
        http: { path: $item }
        expect: body == served['agent-card.json'].body and descriptor.url == card

      - name: the AID document meets ERC-8434
        proves: docs.aid.standard
        expect:
          - utf8(aid.aid) == utf8(concat('eip155:', run.chainId, ':', checksum(cell.account)))
          - aid.facets.map(f, f.facetType) == ['aid:core/identity/v1', 'aid:core/kya/v1', 'aid:skills/erc8338/v1']
          - aid.facets.map(f, f.resolver.kind) == ['erc8004-identity', 'erc8419-assertion', 'erc8338']
          - aid.facets.all(f, f.validUntil > 0)

  - id: record_id
    call: ARDOnchainRegistry.recordIdOf
    args: [$cell.account, 0]

  - id: record
    name: the cell's record holds the descriptor's hash
    proves: docs.ard
    call: ARDOnchainRegistry.recordOf
    args: [$record_id.result]
    expect: >-
      result.descriptorHash == sha256(jcs(without(descriptor, '@context', '@id', 'identifier', 'trustManifest')))

  - id: reported
    name: docs_status says what the chain says, with nothing pending
    proves: docs.status
    invoke: docs_status
    expect:
      - result.onChain.agentURI == agent_uri.result and result.onChain.aid.digest == anchored.result.digest
      - result.onChain.ard.descriptorHash == record.result.descriptorHash
      - result.onChain.unit.boundaryHash == keccak(jcs(unit))
      - result.pending == [] and result.readBack.all(r, is_null(r.ok) or r.ok)

  # No entrance gives the unit's id, so it is found by the hash that its version has to hold.
  - id: versions
    logs: AUFUnitRegistry.VersionPublished
    since: $if(run.fork, run.startBlock, if(run.dev, 0, max(run.startBlock - 50000, 0)))
    where:
      boundaryHash: $keccak(jcs(unit))

  - id: controller
    call: AUFUnitRegistry.controllerOf
    args: ["$versions.result[-1].unitId"]

  - name: that version is the latest of a unit that the cell controls
    proves: docs.unit
    call: AUFUnitRegistry.latestVersion
    args: ["$versions.result[-1].unitId"]
    expect:
      - controller.result == cell.account
      - result == versions.result[-1].version and result == reported.result.onChain.unit.version

  - id: before
    read: nonce
    of: $cell.operator

  - id: republished
    name: publishing them again commits nothing and keeps the version
    proves: docs.publish.once
    skip: if('guest' in run.means and reported.result.pending != [], 'it would publish what is pending', null)
    each: [first, second]
    invoke: docs_publish
    as: chief
    input:
      jobId: $concat('docs:', run.id, ':', item)
    expect: ok and result.committed == [] and len(result.unchanged) == 4 and result.version == manifest.version

  - id: meanwhile
    use: node/sent
    with: { cell: $cell, before: $before }

  - name: and sends nothing
    proves: docs.publish.once
    expect: meanwhile.count == 0 and len(republished) == 2

  - id: spread
    name: the propagation manifest is complete, optional and consensual
    proves: docs.propagation
    http: { path: /.well-known/foga-cell.json }
    expect:
      - body.schema == 'foga.propagation/1' and body.cell.account == cell.account and body.cell.chainId == run.chainId
      - len(body.covenants) == 11 and body.skills == cell.skills.offered
      - body.replication.optional and body.replication.consensual and body.discovery.onchain.optional
      - "['package', 'version', 'becomeACell', 'wallet', 'docs', 'site'].all(k, type(body.program[k]) == 'text')"
      - sort(keys(body.endpoints)) == ['a2a', 'card', 'manifest', 'mcp', 'web']
      - "'services' in body and 'world' in body"

  - name: the kit agrees with it
    proves: docs.propagation
    invoke: propagation_kit
    expect: jcs(without(result, 'world', 'services')) == jcs(without(spread.body, 'world', 'services'))

  - id: contracts
    invoke: world_describe

  - let:
      families: $keys(contracts.result.contracts).map(k, replace(split(k, '/')[0], 'identity', ''))
      numbers: $sort(unique(families.filter(f, matches(f, '^[0-9]{4,5}$'))))

  - name: its covenants are the standards that the world has contracts for
    proves: docs.covenants
    expect:
      - spread.body.world.covenants == numbers.map(n, concat('ERC-', n)) and len(numbers) > 0
      - spread.body.world.extensions == spread.body.world.covenants.filter(c, c not in spread.body.covenants)
