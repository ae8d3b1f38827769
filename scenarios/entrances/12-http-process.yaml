title: The rate limit, a chain that is down, and a new API key
needs: [00-node]
requires: own-node
steps:
  - node: configure
    at: limited
    like: main
    config:
      runtime:
        http: { rateLimitPerMinute: 3 }

  - node: start
    at: limited
    keys: []

  - id: five
    each: $range(5)
    http: { path: /healthz, patient: false }
    at: limited

  - name: with a limit of three, the fourth and fifth requests are refused
    proves: http.edge.rate
    expect:
      - five.map(r, r.status) == [200, 200, 200, 429, 429]
      - five[3].body.gate == 'rate' and not five[3].body.ok

  - name: the refusal says when the next request will pass
    proves: http.edge.retry-after
    expect: five[4].headers['retry-after'] >= 1 and five[4].headers['retry-after'] <= 20

  - name: another client of the same proxy has its own allowance
    proves: http.edge.rate
    http: { path: /healthz, patient: false, headers: { X-Forwarded-For: 192.0.2.7 } }
    at: limited
    expect: status == 200

  - node: stop
    at: limited

  - node: configure
    at: keyed
    like: main

  - name: a new key is printed alone, and only its hash is written
    proves: http.key.stored
    foga: [node, key, new, --id, partner, --level, read]
    at: keyed
    keep: partner
    inspect: [cell.config.json]
    expect:
      - exit == 0 and starts_with(stdout, 'foga.partner.<secret>') and len(stdout) == 22
      - leaked == ['stdout']

  - name: its id cannot be taken twice
    proves: http.key.stored
    foga: [node, key, new, --id, partner]
    at: keyed
    expect:
      - exit == 1 and stdout == ''
      - "'already' in stderr"

  - id: keyed
    node: start
    at: keyed
    keys: []

  - name: the key lets its holder in, at its level
    proves: [http.key.stored, http.caller]
    http: { path: /api/capabilities }
    at: keyed
    as: keyed.callers.partner
    expect: "body.caller == { id: 'partner', level: 'read', visibility: 'caller', via: 'key' }"

  - node: cut
    at: keyed

  - name: without its chain the node says that it is unhealthy
    proves: http.health.down
    http: { path: /healthz }
    at: keyed
    expect: status == 503 and not body.ok and is_null(body.block) and body.account == cell.account

  - node: mend
    at: keyed

  - name: with it back, it is healthy again
    proves: http.health.down
    http: { path: /healthz }
    at: keyed
    expect: status == 200 and body.ok

  - name: the node stops cleanly, and has logged no key
    proves: http.key.stored
    node: stop
    at: keyed
    expect: exit == 0 and leaked == []
