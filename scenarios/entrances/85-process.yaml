title: What a node refuses to start with, and what its commands say
needs: [00-node]
requires: own-node
steps:
  - node: configure
    at: spare
    like: main

  - name: with the operator's key alone, the watchers run
    proves: [node.start.environment, node.start.identity]
    foga: [node, tick]
    at: spare
    keys: [operator]
    expect: exit == 0 and result.safety.verdict == 'Satisfied'

  - name: beside another role's key they do not, and the message names only the variable
    proves: node.start.environment
    each: { FOGA_OWNER_KEY: [operator, owner], FOGA_GUARDIAN_KEY: [operator, guardian] }
    foga: [node, tick]
    at: spare
    keys: $item
    expect: exit == 1 and key in stderr and leaked == []

  - name: nor beside a phrase
    proves: node.start.environment
    foga: [node, tick]
    at: spare
    keys: [operator]
    env: { FOGA_MNEMONIC: twelve secret words }
    expect: exit == 1 and 'FOGA_MNEMONIC' in stderr and 'secret' not in stderr

  - name: a key that is not the operator's is refused
    proves: node.start.identity
    foga: [node, tick]
    at: spare
    keys: { operator: $E }
    expect: exit == 1 and checksum(E.address) in stderr and leaked == []

  - node: configure
    at: spare
    config:
      identity: { account: $E.address }

  - name: so is the store of another cell
    proves: node.start.identity
    foga: [node, tick]
    at: spare
    keys: [operator]
    expect: exit == 1 and 'another cell' in stderr

  - name: the exit code
    proves: node.cli.exit
    each:
      of a read: { words: [cell, status], code: 0 }
      of a refusal: { words: [cell, tender_precheck, --tokenId, x], code: 2 }
      of an unknown command: { words: [cell, tender_prechek], code: 1 }
    foga: $item.words
    at: main
    expect: exit == item.code

  - node: configure
    at: bare
    like: main
    config: { policy: $null }

  - name: a configuration without a policy has the default one
    proves: node.config.defaults
    foga: [cell, spec_read, --name, policy]
    at: bare
    expect:
      - >-
        parse_json(result.output.text).budget == { dailyValueWei: str(0.002 ether),
        perOperationValueWei: str(0.001 ether), dailyGasWei: str(0.005 ether), maxConcurrentCommitments: 2 }
      - >-
        parse_json(result.output.text).tenders == { minRewardWei: str(0.0001 ether), minSubmitWindowSeconds: 600,
        minSettleWindowSeconds: 600, acceptance: ['hashlock'], counterpartyMinLevel: 0, lookbackBlocks: 9000 }

  - id: before
    read: nonce
    of: $roles.operator

  - name: a cell that is fit to serve passes a strict preflight
    proves: node.preflight.advisory
    foga: [node, preflight, --strict]
    at: main
    keys: [operator]
    expect: exit == 0 and result.summary.Fail == 0 and result.summary.Pass > 15

  - name: without its key a row fails, which is an error only if asked
    proves: node.preflight.advisory
    each:
      by default: { flags: [], code: 0 }
      with --strict: { flags: [--strict], code: 5 }
    foga: $['node', 'preflight', '--no-executors'] + item.flags
    at: main
    expect: exit == item.code and result.rows.filter(r, r.verdict == 'Fail').map(r, r.area) == ['keys']

  - name: preflight sent nothing
    proves: node.preflight.advisory
    read: nonce
    of: $roles.operator
    returns: $before.result

  - node: configure
    at: fresh
    cell: { name: F, owner: $E, operator: $E, guardian: $E }

  - name: a fresh one-key cell on a local chain gets the advice that applies to it
    proves: node.advise.applies
    requires: dev-chain
    when: run.chainId == 31337
    foga: [cell, advise, --as-json]
    at: fresh
    expect:
      - result.filter(a, a.level == 'recommended').map(a, a.id) == ['separate-roles', 'tune-policy']
      - >-
        result.filter(a, a.level == 'optional').map(a, a.id)
        == ['standing', 'public-face', 'partner-keys', 'onchain-discovery']
