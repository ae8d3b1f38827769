title: A write is a heartbeat of its anchor, and is refused once that has retired
params:
  anchor:
  retired:
  sent: # with may_revert
  sound: true # whether nothing but retirement speaks against it
steps:
  - name: a retired anchor's write is refused by name
    proves: 8434.retire.final
    when: retired
    expect:
      - not sent.success
      - not sound or sent.refusal == bytes(selector('AIDRetired(address)'), word(anchor))

  - when: sent.success
    steps:
      - let:
          beats: $sent.events.filter(e, e.event == 'Heartbeat')

      # Revisions of the interface name the time differently.
      - name: the write logs a heartbeat
        proves: 8434.write.heartbeat
        expect: beats.any(e, e.anchor == anchor and values(e).any(v, type(v) == 'int' and v == sent.time))

      - name: it logs none for another
        proves: 8434.write.own
        expect: beats.all(e, e.anchor == anchor)
