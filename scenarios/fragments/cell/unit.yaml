title: Register an ERC-8454 unit for one thing that a cell owns
params:
  cell:
  name:
  kind: agent
  ref: $cell.ref
steps:
  - let:
      definition:
        auf: "1.0"
        kind: unit-definition
        unit: { name: $name }
        elements:
          - { kind: $kind, ref: $ref }
        relations:
          - type: owns
            from: unit
            to: $keccak(utf8(concat(kind, ':', ref)))
        ports:
          - { id: work-out, direction: out, class: deliverable }
          - { id: funds-in, direction: in, class: funds, account: $cell.ref }
        authorities: { definitionController: $cell.ref, settlementAccounts: [$cell.ref] }

  - id: registered
    send: AUFUnitRegistry.registerUnit
    from: cell
    args: [$cell, $keccak(jcs(definition)), $data_uri(definition), []]

  - use: erc-8454/check-definition
    with: { unitId: $registered.event.UnitRegistered.unitId }
outputs:
  id: $registered.event.UnitRegistered.unitId
