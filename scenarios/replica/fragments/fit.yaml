title: A case of Loop D, with some parameters of its tender changed
params:
  case:
  changes:
outputs: "$merge(case, { tender: merge(case.tender, changes) })"
