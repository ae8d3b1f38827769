title: An anchor's state and records are those of a model
params:
  anchor: # its role, window and successor, when it was seen and bound, and whether it has retired
  agent: # null if it has none
  holds:
steps:
  - id: read
    call: AIDRegistry.state
    args: [$anchor.role]

  - name: it is RETIRED from its retirement on, and not before
    proves: 8434.retire.state
    expect: (read.result == 'RETIRED') == anchor.retired

  - name: until then it is DORMANT exactly while it has no binding
    proves: 8434.state.dormant
    expect: (read.result == 'DORMANT') == (is_null(agent) and not anchor.retired)

  - when: not is_null(agent)
    steps:
      - name: it is STALE while it does not hold its agent
        proves: 8434.state.drift
        expect: holds or read.result == 'STALE'

      - name: it is STALE once its window has passed
        proves: 8434.state.lapse
        expect: read.time <= anchor.seen + anchor.window or read.result == 'STALE'

      - name: otherwise it is ACTIVE
        proves: 8434.state.active
        expect: not holds or read.time > anchor.seen + anchor.window or read.result == 'ACTIVE'

  - name: its binding is the last that it made and has not lost
    proves: 8434.bind.record
    call: AIDRegistry.bindingOf
    args: [$anchor.role]
    returns: $if(is_null(agent), [ZERO_ADDRESS, 0, 0], [agent.registry, agent.id, anchor.boundAt])

  - name: it was last seen at its own last write
    proves: [8434.write.heartbeat, 8434.write.own]
    when: not anchor.retired
    call: AIDRegistry.lastSeen
    args: [$anchor.role]
    returns: $anchor.seen

  - name: its window is the last that it set, or the default
    proves: 8434.window.reset
    when: not anchor.retired
    call: AIDRegistry.livenessWindow
    args: [$anchor.role]
    returns: $anchor.window

  - name: it reads as retired only if it is
    proves: 8434.retire.state
    call: AIDRegistry.isRetired
    args: [$anchor.role]
    returns: $anchor.retired

  - name: its successor is the one that it first named, if any
    proves: 8434.retire.state
    call: AIDRegistry.successorOf
    args: [$anchor.role]
    returns: $anchor.successor
