title: A transfer moves exactly its value
vars:
  amount: 0.001 ether
steps:
  - id: before
    balance: $E

  - name: W pays E
    send: { to: $E, value: $amount }
    from: W

  - name: E has the amount
    balance: $E
    expect: result == before.result + amount
