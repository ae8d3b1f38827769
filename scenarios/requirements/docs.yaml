standard: docs
title: The cell's documents
suite: entrances
outside_suite: replica
requirements:
  - id: docs.unbuilt
    text: Until documents are built they are 404 `not published yet`, but the propagation manifest answers.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.manifest
    text: Each served document has the hash and the size that the manifest gives.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.well-known
    text: The well-known card and registration are the same as their files under `/documents`.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.only-listed
    text: No other file of the documents folder is served.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.registration
    text: The registration names the agent, its registry, its anchor and its endpoints, and `tokenURI` leads to it.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.card
    text: The registration's A2A service, and the agent descriptor, are the URL of the agent card.
    of: node
    level: reference
    source: ERC-8004, which FOGA 0.6.0 does not follow here
  - id: docs.aid
    text: The AID document's digest is on chain, and its identity facet is the registration's hash.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.aid.standard
    text: The AID document has a checksummed AID, and facets of defined types and kinds, each of which ends.
    of: node
    level: reference
    source: ERC-8434, which FOGA 0.6.0 does not follow here
  - id: docs.ard
    text: The agent descriptor's hash is on the cell's ERC-8444 record.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.unit
    text: The latest version of the cell's unit holds the definition's hash.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.uri
    text: Documents are committed by public URL if the cell has one, and as data URIs if not.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.status
    text: "`docs_status` agrees with the chain."
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.publish.once
    text: Publishing unchanged documents sends nothing and keeps their version.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.publish.diff
    text: Publishing sends only the commitments that changed.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.propagation
    text: The propagation manifest is complete, optional and consensual, and `propagation_kit` agrees with it.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.covenants
    text: The manifest's `world.covenants` are the standards that the world has contracts for.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.services
    text: A cell can point to no services, and serves a catalog only if the catalog is its own.
    of: node
    level: must
    source: FOGA 0.6.0, generated documents
  - id: docs.task
    text: A task document names a skill, its package and how work is accepted, and taskHash is the SHA-256 of its compact JSON.
    of: document
    level: must
    source: FOGA 0.6.0, task documents
