title: A role that no other scenario has used, with money for gas
params:
  funds: 0.02 ether
steps:
  - id: fresh
    random: role

  - send: { to: $fresh, value: $funds }
outputs:
  role: $fresh
