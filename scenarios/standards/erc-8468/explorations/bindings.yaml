# W adopts every binding, for one subject. G may suspend and resume, J1 may do all three, and J2 may only suspend.
title: A binding's verdict follows its state, its ancestors and the stops that stand
vars:
  rights: { W: 7, G: 3, J1: 7, J2: 1, E: 0 }
  listed: [{ account: $G.address, rights: 3 }, { account: $J1.address, rights: 7 }, { account: $J2.address, rights: 1 }]
  no_stop: { bindingId: $ZERO_HASH, restrictions: 0, responseRef: $ZERO_HASH, since: 0 }
  stops: { G: $no_stop, J1: $no_stop, J2: $no_stop }
  lifters: { G: null, J1: null, J2: null }
  unrestricted: { state: Active, restrictions: 0, responseRef: $ZERO_HASH, suspendedBy: $ZERO_ADDRESS }
  publisher: $W.address
  bindings: []
steps:
  - id: terms
    use: terms

  - each: [$G, $J1, $J2]
    send: ASFBindingRegistry.setStopLifter
    from: item
    args: [$ZERO_ADDRESS]

  - id: now
    read: block
actions:
  - name: adopt
    when: len(bindings) < 4
    weight: 3
    draw:
      parent: $[null, null] + range(len(bindings))
      pin: [{ version: 1 }, { version: 1 }, $terms.second_version]
      until: [0, 0, $now.time + 1h, $now.time + 2h]
    steps:
      - let:
          above: $if(is_null(parent), null, bindings[parent])
          changes:
            interveners: $listed
            validUntil: $until
            parentBindingId: $if(is_null(above), ZERO_HASH, above.id)
            salt: $word(len(bindings))

      - id: sent
        name: a binding without a parent can be adopted, whatever the publisher has done
        proves: 8468.spec.frozen
        send: ASFBindingRegistry.adopt
        args: ["$merge(terms.input, pin, changes)"]
        may_revert: true
        expect: success or not is_null(above)

      - when: sent.success and not is_null(above)
        steps:
          - name: its parent was Active, on the same version
            proves: 8468.derive.parent
            expect: [above.record.state == 'Active', above.record.version == pin.version]

          - name: it ends no later
            proves: 8468.derive.window
            expect: above.record.validUntil == 0 or (until != 0 and until <= above.record.validUntil)

      - when: sent.success
        let:
          dates: { version: $pin.version, validUntil: $until, createdAt: $sent.time, stateChangedAt: $sent.time }
          binding:
            id: $sent.event.BindingCreated.bindingId
            ancestors: $if(is_null(above), [], above.ancestors + [parent])
            record: $merge(unrestricted, dates)
          bindings: $bindings + [binding]

  - name: suspend
    when: &some len(bindings) > 0
    weight: 5
    draw:
      n: &a-binding $range(len(bindings))
      who: &anyone [$W, $G, $G, $J1, $J2, $E]
      limits: [1, 8, 16, 9, 0, 32]
      response: [$ZERO_HASH, $word(1), $word(2)]
    steps:
      - let:
          record: $bindings[n].record

      - id: sent
        name: an Active binding is suspended by whoever has the right, with defined restrictions
        proves: [8468.rights, 8468.suspend.set, 8468.suspend.active-only]
        send: ASFBindingRegistry.suspend
        from: who
        args: ["$bindings[n].id", $limits, $response, $word(9)]
        may_revert: true
        expect: success == (record.state == 'Active' and bit_and(rights[who.role], 1) != 0 and limits > 0 and limits < 32)

      - when: sent.success
        let:
          change: { state: Suspended, restrictions: $limits, responseRef: $response, suspendedBy: $who.address, stateChangedAt: $sent.time }
          bindings: $put(bindings, n, 'record', merge(record, change))

      - when: sent.success and who.role != 'W'
        let:
          stop: $stops[who.role]
          wider:
            bindingId: $bindings[n].id
            restrictions: $bit_or(stop.restrictions, limits)
            responseRef: $if(response == ZERO_HASH, stop.responseRef, response)
            since: $if(stop.restrictions == 0, sent.time, stop.since)
          stops: $put(stops, who.role, wider)

  - name: resume
    when: *some
    weight: 5
    draw: { n: *a-binding, who: *anyone }
    steps:
      - let:
          record: $bindings[n].record
          authors: $[G, J1, J2].filter(author, author.address == record.suspendedBy).map(author, author.role)
          may: $bit_and(rights[who.role], 2) != 0 and (who.role != 'W' or len(authors) == 0)

      - id: sent
        name: a Suspended binding is resumed by whoever has the right, and by its adopter only from its own suspension
        proves: [8468.rights, 8468.resume.clears, 8468.resume.not-adopter]
        send: ASFBindingRegistry.resume
        from: who
        args: ["$bindings[n].id", $word(9)]
        may_revert: true
        expect: success == (record.state == 'Suspended' and may)

      - when: sent.success
        let:
          bindings: "$put(bindings, n, 'record', merge(record, unrestricted, { stateChangedAt: sent.time }))"

      - when: sent.success and authors.any(author, author == who.role or (not is_null(lifters[author]) and lifters[author] == who.role))
        let:
          stops: $put(stops, authors[0], no_stop)

  - name: terminate
    when: *some
    draw: { n: *a-binding, who: *anyone }
    steps:
      - id: sent
        name: a binding is terminated once, by whoever has the right
        proves: [8468.rights, 8468.terminate.final, 8468.terminate.adopter]
        send: ASFBindingRegistry.terminate
        from: who
        args: ["$bindings[n].id", $word(9)]
        may_revert: true
        expect: success == (bindings[n].record.state != 'Terminated' and bit_and(rights[who.role], 4) != 0)

      - when: sent.success
        let:
          bindings: "$put(bindings, n, 'record', merge(bindings[n].record, { state: 'Terminated', stateChangedAt: sent.time }))"

  - name: lift a stop
    weight: 3
    draw: { author: &an-intervener [$G, $J1, $J2], who: [$author, $author, $W, $J1, $E] }
    steps:
      - let:
          speaks: $who.role == author.role or (not is_null(lifters[author.role]) and lifters[author.role] == who.role)

      - id: sent
        name: a stop that stands is lifted by its author or that one's lifter
        proves: 8468.stop.lift
        send: ASFBindingRegistry.liftStop
        from: who
        args: $terms.stop + [author.address, word(9)]
        may_revert: true
        expect: success == (speaks and stops[author.role].restrictions != 0)

      - when: sent.success
        let:
          stops: $put(stops, author.role, no_stop)

  - name: appoint or dismiss a lifter
    draw: { author: *an-intervener, lifter: [$E, $J1, null] }
    steps:
      - id: sent
        send: ASFBindingRegistry.setStopLifter
        from: author
        args: ["$if(is_null(lifter), ZERO_ADDRESS, lifter)"]
        may_revert: true

      - when: sent.success
        let:
          lifters: $put(lifters, author.role, if(is_null(lifter), null, lifter.role))

  - name: hand the specification over, or freeze it
    draw: { who: [$W, $E], heir: [$W.address, $E.address, $ZERO_ADDRESS] }
    steps:
      - id: sent
        name: only the publisher does
        proves: [8468.spec.publisher-only, 8468.spec.frozen]
        send: ASFSpecificationRegistry.setPublisher
        from: who
        args: [$terms.input.specId, $heir]
        may_revert: true
        expect: if(who.address == publisher, success or heir == publisher, not success)

      - when: sent.success
        let:
          publisher: $heir

      - name: it can still be read
        proves: 8468.spec.frozen
        call: ASFSpecificationRegistry.publisherOf
        args: [$terms.input.specId]
        returns: $publisher

  - name: wait for an end
    draw:
      moment: $([now.time + 20m] + bindings.map(it, it.record.validUntil)).filter(moment, moment > now.time + 1)
      early: [0, 1]
    steps:
      - wait: { until: $moment - early }
invariants:
  - id: now
    read: block

  - name: a stop is as its author left it
    proves: [8468.stop.recorded, 8468.stop.widens]
    each: *an-intervener
    call: ASFBindingRegistry.stopOf
    args: $terms.stop + [item.address]
    returns: $stops[item.role]

  # They take turns, one a block.
  - when: *some
    steps:
      - let:
          looked_at: $bindings[now.block % len(bindings)]
          own: $looked_at.record
          line: $looked_at.ancestors.map(n, bindings[n].record) + [own]
          has_ended: $line.any(it, it.state == 'Terminated' or (it.validUntil != 0 and now.time >= it.validUntil))
          stopped: $bit_or(stops.G.restrictions, stops.J1.restrictions)
          reason: >-
            $if(own.state != 'Active', own.state, if(own.validUntil != 0 and now.time >= own.validUntil, 'Expired',
            if(stopped != 0, 'StoppedByIntervener', if(has_ended or line.any(it, it.restrictions != 0), 'ParentNotSatisfied', 'None'))))

      - name: its record is that of its last change
        proves: [8468.suspend.recorded, 8468.resume.clears, 8468.terminate.adopter]
        call: ASFBindingRegistry.bindingOf
        args: [$looked_at.id]
        returns: $own

      - name: its verdict follows from its state, the stops of those named, and its ancestors
        proves: [8468.check.state, 8468.stop.follows, 8468.stop.named-only, 8468.derive.ancestors]
        call: ASFBindingRegistry.checkBinding
        args: [$looked_at.id, "$merge(terms.clause, { versions: [], interveners: slice(listed, 0, 2) })"]
        returns: { verdict: "$if(reason == 'None', 'Satisfied', 'NotSatisfied')", reason: $reason }
