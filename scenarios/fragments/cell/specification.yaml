title: Publish the safety specification that cells adopt
params:
  publisher: $W
steps:
  - let:
      document:
        asf: "1.0"
        kind: safety-specification
        name: FOGA cell safety
        version: 1
        protects:
          - domain: assets-economic
            roles: [principal, counterparty]
            description: The owner's funds, and whoever relies on the cell's commitments.
        applicability:
          subjects: [a cell that acts through an account of its own]
        constraints:
          - &constraint
            id: aid-active
            profile: x:foga:cell@1
            family: governance-accountability
            statement: A cell commits to nothing new unless its anchor is ACTIVE.
            scope: action
            enforcedBy: [account]
          - <<: *constraint
            id: honor-stop
            statement: A suspension ends new commitments and a full stop ends every call.
            enforcedBy: [account, registry]
          - <<: *constraint
            id: derisk-open
            statement: A de-risk-only suspension leaves the listed ways out open.
          - <<: *constraint
            id: attribution
            statement: What the account did not send is not the cell's act.
        authority:
          whoMayAdopt: [the cell's account]
          whoMayEnforce: [a guardian]
        evidence:
          - { id: calls, kind: runtime-log, source: the account's Executed events }
        enforcement:
          channels:
            - { id: account, description: execute checks the binding., location: account, coverage: full }
            - { id: registry, description: The registry keeps standing stops., location: contract, coverage: partial }
        failureHandling: { unknown: refuse, denied: refuse, dependencyFailure: refuse }
        remedies:
          suspensionModes: [no-new-risk, derisk-only, full-stop]
          recovery: The owner can sweep the account's funds at any time.
        profiles:
          optional: ["x:foga:cell@1"]
      # An id can be registered once, and a chain may outlive a run.
      salt: { spec: FOGA-Cell-v1, run: $run.id }

  - id: registered
    send: ASFSpecificationRegistry.registerSpecification
    from: publisher
    args:
      salt: $keccak(jcs(salt))
      contentHash: $keccak(jcs(document))
      locator: $data_uri(document)
      requiredProfiles: []
outputs:
  id: $registered.event.SpecificationRegistered.specId
  hash: $keccak(jcs(document))
