title: Only the present owner adds a kind, and each kind keeps its first adapter
vars:
  actors: [$W, $G, $E]
steps:
  - id: first
    call: ARDOnchainRegistry.owner

  - id: kinds
    each: [first, second]
    random: nonce

  - id: adapters
    each: { first: 0, rival: 0, second: 1 }
    use: scripted-adapter
    with: { kind: "$kinds[item].result" }

  - let:
      admin: $first.result
      table: [$ZERO_ADDRESS, $ZERO_ADDRESS]
actions:
  - name: add a kind
    draw:
      who: &mostly-the-owner "$actors + actors.filter(it, it.address == admin)"
      k: [0, 1]
      adapter:
        - { address: $adapters.first.address, reports: 0 }
        - { address: $adapters.rival.address, reports: 0 }
        - { address: $adapters.second.address, reports: 1 }
        - { address: $ZERO_ADDRESS, reports: -1 }
    steps:
      - id: sent
        name: the owner adds a new kind, which is logged, and nobody else does
        proves: 8444.kind.owner
        send: ARDOnchainRegistry.registerKind
        from: who
        args: ["$kinds[k].result", $adapter.address, kind:novel]
        may_revert: true
        emits:
          KindRegistered: { kind: "$kinds[k].result", adapter: $adapter.address, uri: kind:novel }
        expect: if(success, who.address == admin, who.address != admin or adapter.reports != k or table[k] != ZERO_ADDRESS)

      - when: sent.success
        steps:
          - name: the kind had no adapter
            proves: 8444.kind.once
            expect: table[k] == ZERO_ADDRESS

          - name: the adapter reports that kind
            proves: 8444.kind.match
            expect: adapter.reports == k

          - let:
              table: $put(table, k, adapter.address)

  - name: hand over or renounce
    draw: { who: *mostly-the-owner, heir: [$W.address, $G.address, $E.address, $ZERO_ADDRESS] }
    steps:
      - id: sent
        name: the owner hands over, which is logged, and nobody else does
        proves: 8444.kind.owner
        send: ARDOnchainRegistry.transferOwnership
        from: who
        args: [$heir]
        may_revert: true
        emits:
          OwnershipTransferred: { previousOwner: $admin, newOwner: $heir }
        expect: if(success, who.address == admin, who.address != admin or heir == admin)

      - when: sent.success
        let:
          admin: $heir
invariants:
  - name: the owner is the last that was named
    proves: 8444.kind.owner
    call: ARDOnchainRegistry.owner
    returns: $admin

  - name: a kind has its first adapter
    proves: 8444.kind.once
    each: [0, 1]
    call: ARDOnchainRegistry.kindAdapter
    args: ["$kinds[item].result"]
    returns: $table[item]
