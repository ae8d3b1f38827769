title: A call on a swarm is taken or refused as the text says, and changes the swarm's record in the given way alone
params:
  swarm:            # its `id`, and its `record` as `getSwarm` last gave it
  sender:
  data:
  may:              # whether any reading of the text lets the call through
  must: $may        # whether every reading does
  moment: 0         # when to send it, if not at once
  logs: {}
  change: {}
  chosen: none      # a field whose new value the registry chooses
  activity: null    # whether it counts as activity; null where the text does not say
steps:
  - id: head
    read: block

  - when: moment > head.time + 1
    wait: { until: $moment - 1 }

  - let:
      record: $swarm.record
      taken: $must
      logged: []

  - when: must
    steps:
      # With an estimate in place of this limit, a challenge would be left too little gas to be evaluated.
      - id: demanded
        name: the call is taken and logged
        send: { to: $world.SwarmRegistry, data: $data }
        from: sender
        gas: 8_000_000
        emits: "$merge(logs, { Changed: { swarmId: swarm.id } })"

      - let:
          logged: $demanded.events

  - when: not must
    steps:
      - id: tried
        name: the call is refused, unless the text leaves that open
        send: { to: $world.SwarmRegistry, data: $data }
        from: sender
        may_revert: true
        expect: may or not success

      - let:
          taken: $tried.success
          logged: $if(taken, tried.events, [])

  - let:
      own: $logged.filter(it, get(it, 'swarmId', ZERO_HASH) == swarm.id)

  # A repeat that the text leaves open may be taken and change nothing.
  - when: len(own) > 0
    steps:
      - name: its last event counts it
        proves: 8447.revision
        expect:
          - own[-1].event == 'Changed'
          - own[-1].revision == record.revision + 1
          - own[-1].selector == slice(data, 0, 4)
          - own[-1].by == sender.address

      - let:
          instant: $max(moment, head.time + 1)
          firm: $without(record, 'lastActivity', 'rosterPhase', chosen)
          kept: $if('state' in change, without(firm, 'reason', 'suspendedAt', 'concludedAt'), firm)

      - id: stored
        name: the record changes in that way and no other
        call: SwarmRegistry.getSwarm
        args: [$swarm.id]
        returns: "$merge(kept, change, { revision: record.revision + 1 })"

      - name: only what the text lists is activity
        proves: 8447.activity
        expect: >-
          stored.result.lastActivity in
          if(is_null(activity) or not must, [instant, record.lastActivity], [if(activity, instant, record.lastActivity)])

      - let:
          record: $stored.result
outputs:
  id: $swarm.id
  record: $record
  state: $record.state
  changed: $len(own) > 0
  events: $logged
