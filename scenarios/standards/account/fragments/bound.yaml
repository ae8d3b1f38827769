title: As `bare`, with a binding adopted for each clause
params:
  owner: $owner.A
  operator: $operator.A
  clauses: 1
  combinator: All
steps:
  - id: cell
    use: bare
    with: { owner: $owner, operator: $operator, clauses: $clauses, combinator: $combinator }

  - id: adopted
    each: $range(clauses)
    send: FogaCellAccount.adoptBinding
    at: $cell
    from: owner
    args: ["$cell.inputs[item]", $item]
outputs:
  account: $cell.account
  owner: $owner
  operator: $operator
  recovery: $cell.recovery
  target: $cell.target
  specifications: $cell.specifications
  inputs: $cell.inputs
  bindings: $adopted.map(sent, sent.event.BindingAdopted.bindingId)
