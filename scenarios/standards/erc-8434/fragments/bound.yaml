title: A binding that was tried went as the standard says
params:
  sent: # with may_revert
  anchor: # its role, whether it has retired, and its agent or null
  agent: # its registry, id, holder, wallet and anchor, each zero if there is none
  authorised: true # beyond doubt
steps:
  - let:
      holders: $if(agent.holder == ZERO_ADDRESS, [], [agent.holder, agent.wallet])
      holds: $anchor.role.address in holders
      defended: $agent.anchor != ZERO_ADDRESS and agent.anchor in holders
      qualified: $authorised and holds and is_null(anchor.agent)

  - use: written
    with: { anchor: $anchor.role.address, retired: $anchor.retired, sent: $sent, sound: $qualified and not defended }

  - when: not sent.success and qualified and not anchor.retired
    steps:
      - name: only an anchor that still holds the agent stands in the way
        proves: [8434.bind.predicate, 8434.bind.takeover]
        expect: defended

      - name: that refusal names it
        proves: 8434.bind.one-anchor
        expect: sent.refusal == bytes(selector('AgentAlreadyBound(address,uint256,address)'), word(agent.registry), word(agent.id), word(agent.anchor))

  - when: sent.success
    steps:
      - name: the anchor holds the agent
        proves: 8434.bind.predicate
        expect: holds

      - name: it had no binding
        proves: 8434.bind.one-agent
        expect: is_null(anchor.agent)

      - name: no other anchor held the agent
        proves: 8434.bind.one-anchor
        expect: not defended

      - name: the binding is logged
        proves: 8434.bind.record
        expect: sent.events.any(e, e.event == 'Bound' and [e.anchor, e.registry, e.agentId] == [anchor.role.address, agent.registry, agent.id])

      - name: an anchor that it displaces is logged, and no other
        proves: 8434.bind.takeover
        expect: >-
          unique(sent.events.filter(e, e.event == 'Unbound').map(e, [e.anchor, e.registry, e.agentId])) ==
          if(agent.anchor == ZERO_ADDRESS, [], [[agent.anchor, agent.registry, agent.id]])
