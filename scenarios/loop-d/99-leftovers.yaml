title: Off a dev chain, the keys that were made for the run give back what they have left
needs: [95-export]
vars:
  # Enough for the transfer itself, up to a base fee of 50 gwei.
  kept: 0.005 ether
steps:
  - when: not run.dev
    each: { owner: $roles.owner, operator: $roles.operator, guardian: $roles.guardian, demander: $demander }
    steps:
      - id: left
        balance: $item

      - when: left.result > kept
        send: { to: $W, value: $left.result - kept }
        from: item

      - name: no more than the price of a transfer stays behind
        balance: $item
        expect: result <= kept
