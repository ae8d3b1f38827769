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
        protects: [the cell's owner, whoever relies on the cell's commitments]
        applicability: Any call that a cell makes through its account.
        constraints:
          - { id: aid-active, text: A cell commits to nothing new unless its anchor is ACTIVE. }
          - { id: honor-stop, text: A suspension ends new commitments and a full stop ends every call. }
          - { id: derisk-open, text: A de-risk-only suspension leaves the listed ways out open. }
          - { id: attribution, text: What the account did not send is not the cell's act. }
        authority: A guardian may suspend and resume. Only the cell itself terminates.
        evidence: The account's Executed events, and the registry's record of the binding.
        enforcement: { account: execute checks the binding, contract: the registry keeps standing stops }
        failureHandling: A call that cannot be checked is refused.
        remedies: The owner can sweep the account's funds at any time.
        profiles: {}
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
