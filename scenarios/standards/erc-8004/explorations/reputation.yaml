title: Feedback is kept as its client gave it, and every list, count and summary agrees
vars:
  actors: [$W, $G, $E, $J1]
  tags: [speed, price, ""]
  audiences: [[$E.address], [$J1.address, $G.address], [$J2.address, $W.address, $E.address], "$actors.map(actor, actor.address)"]
  digest: $keccak(utf8('file'))
  operators: []
  ratings: []
  responses: []
  current: null
steps:
  - id: registered
    each: [$W, $G]
    use: erc-8004/register
    with: { holder: $item }

  - let:
      agents:
        - { id: "$registered[0].id", holder: $W, approved: $ZERO_ADDRESS }
        - { id: "$registered[1].id", holder: $G, approved: $ZERO_ADDRESS }
actions:
  - name: give feedback
    weight: 4
    when: len(ratings) < 12
    draw:
      n: &any-agent [0, 0, 1]
      who: $actors
      value: [4, 87, 600, -32, 0, 1e19]
      decimals: [0, 0, 1, 2, 18, 19]
      tag1: $tags
      tag2: $tags
      file: [{ endpoint: /rpc, feedbackURI: ipfs://feedback, feedbackHash: $digest }, { endpoint: "", feedbackURI: "", feedbackHash: $ZERO_HASH }]
    steps:
      - let:
          agent: $agents[n]
          manages: $who.address in [agent.holder.address, agent.approved] or concat(agent.holder.role, who.role) in operators
          index: $ratings.count(it, it.agentId == agent.id and it.client.role == who.role) + 1
          stored: { value: $value, valueDecimals: $decimals, tag1: $tag1, tag2: $tag2 }

      - id: sent
        name: feedback is taken, and logged under the client's next index
        proves: 8004.reputation.record
        send: ReputationRegistry.giveFeedback
        from: who
        args: "$merge(stored, file, { agentId: agent.id })"
        may_revert: true
        emits:
          NewFeedback: "$merge(stored, file, { agentId: agent.id, clientAddress: who, feedbackIndex: index, indexedTag1: keccak(utf8(tag1)) })"
        expect: success or manages or decimals > 18

      - when: sent.success
        steps:
          - name: the client does not manage the agent
            proves: 8004.reputation.no-self
            expect: not manages

          - name: the value has at most 18 decimals
            proves: 8004.reputation.decimals
            expect: decimals <= 18

          - let:
              current: $len(ratings)
              ratings: "$ratings + [{ agentId: agent.id, client: who, index: index, stored: stored, revoked: false }]"

  - name: rate an agent that does not exist
    draw: { who: $actors, unknown: [$MAX_UINT, "$agents[1].id + 1"] }
    steps:
      - name: it is refused
        proves: 8004.reputation.agent
        call: { to: $world.ReputationRegistry, data: "$calldata('ReputationRegistry.giveFeedback', unknown, 1, 0, '', '', '', '', ZERO_HASH)" }
        from: who
        may_revert: true
        expect: not success

  - name: revoke
    weight: 2
    draw:
      k: &any-rating $range(len(ratings))
      who: ["$ratings[k].client", "$ratings[k].client", "$agents[0].holder", $E]
      shift: [0, 0, 0, 1, -1]
    steps:
      - let:
          agentId: $ratings[k].agentId
          index: $ratings[k].index + shift
          own: $range(len(ratings)).filter(i, [ratings[i].agentId, ratings[i].client.role, ratings[i].index] == [agentId, who.role, index])
          stands: $len(own) == 1 and not ratings[own[0]].revoked
          current: $k

      - id: sent
        name: a client revokes its own feedback, which is logged
        proves: 8004.reputation.revoke
        send: ReputationRegistry.revokeFeedback
        from: who
        args: [$agentId, $index]
        may_revert: true
        expect: >-
          not stands or events.any(e, e.event == 'FeedbackRevoked'
          and [e.agentId, e.clientAddress, e.feedbackIndex] == [agentId, who.address, index])

      - when: stands
        let:
          ratings: $put(ratings, own[0], 'revoked', true)

  - name: respond
    weight: 2
    when: len(responses) < 10
    draw: { k: *any-rating, who: $actors, hash: [$digest, $ZERO_HASH] }
    steps:
      - let:
          rating: $ratings[k]
          current: $k

      - id: sent
        name: anyone responds to standing feedback, which is logged
        proves: 8004.reputation.respond
        send: ReputationRegistry.appendResponse
        from: who
        args: [$rating.agentId, $rating.client, $rating.index, ipfs://response, $hash]
        may_revert: true
        emits:
          ResponseAppended: [$rating.agentId, $rating.client, $rating.index, $who, ipfs://response, $hash]
        expect: success or rating.revoked

      - when: sent.success
        let:
          responses: "$responses + [{ rating: k, responder: who.address }]"

  - name: change who manages an agent
    weight: 2
    draw: { n: *any-agent, change: [sell, approve, name, dismiss], other: "$actors.filter(actor, actor.role != agents[n].holder.role)" }
    steps:
      - id: changed
        use: rearrange
        with: { agent: "$agents[n]", operators: $operators, change: $change, other: $other }

      - let:
          agents: $put(agents, n, changed.agent)
          operators: $changed.operators

  - name: list feedback
    weight: 2
    draw:
      n: *any-agent
      clients: $audiences + [[], []]
      tag1: &mostly-no-tag ["", "", speed, price]
      tag2: *mostly-no-tag
      withRevoked: [true, false]
    steps:
      - &matching
        let:
          matching: >-
            $ratings.filter(it, it.agentId == agents[n].id and (len(clients) == 0 or it.client.address in clients)
            and tag1 in ['', it.stored.tag1] and tag2 in ['', it.stored.tag2])

      - name: the list has what matches, whole and in any order
        proves: [8004.reputation.filters, 8004.reputation.revoke]
        call: ReputationRegistry.readAllFeedback
        args: ["$agents[n].id", $clients, $tag1, $tag2, $withRevoked]
        expect: >-
          sort(range(len(result.clients)).map(i, join(values(result).map(column, column[i]), ' '))) ==
          sort(matching.filter(it, withRevoked or not it.revoked).map(it, join([it.client.address, it.index] + values(it.stored) + [it.revoked], ' ')))

  - name: sum feedback up
    weight: 2
    draw: { n: *any-agent, clients: "$audiences + [[]]", tag1: *mostly-no-tag, tag2: *mostly-no-tag }
    steps:
      - *matching

      - id: summary
        name: a summary needs clients
        proves: 8004.reputation.summary
        call: ReputationRegistry.getSummary
        args: ["$agents[n].id", $clients, $tag1, $tag2]
        may_revert: true
        expect: success == (len(clients) > 0)

      - when: summary.success
        steps:
          - let:
              scaled: $matching.filter(it, not it.revoked).map(it, it.stored.value * 10 ** (36 - it.stored.valueDecimals))

          - name: it counts the standing feedback that matches
            proves: [8004.reputation.filters, 8004.reputation.revoke]
            expect: summary.result.count == len(scaled)

      # The standard does not say how values are summed up, or to how many decimals.
      - when: summary.success and len(scaled) > 0
        steps:
          - let:
              unit: $10 ** (36 - summary.result.summaryValueDecimals)
              total: $summary.result.summaryValue * unit
              slack: $len(scaled) * unit

          - name: its value lies among theirs, or is their sum
            proves: 8004.reputation.value
            expect: (total > min(scaled) - unit and total < max(scaled) + unit) or (total > sum(scaled) - slack and total < sum(scaled) + slack)

  - name: count responses
    draw: { k: *any-rating, scope: [rating, client, agent], responders: "$audiences + [[], []]" }
    steps:
      - let:
          rating: $ratings[k]
          answered: >-
            $responses.filter(it, len(responders) == 0 or it.responder in responders).map(it, ratings[it.rating])
            .filter(it, it.agentId == rating.agentId and (scope == 'agent' or it.client.role == rating.client.role)
            and (scope != 'rating' or it.index == rating.index))

      - name: those that match are counted, with or without those to revoked feedback
        proves: 8004.reputation.respond
        call: ReputationRegistry.getResponseCount
        args: [$rating.agentId, "$if(scope == 'agent', ZERO_ADDRESS, rating.client)", "$if(scope == 'rating', rating.index, 0)", $responders]
        expect: result in [len(answered), answered.count(it, not it.revoked)]

  - name: turn to a rating
    draw: { k: *any-rating }
    steps:
      - wait: 1s

      - let:
          current: $k
invariants:
  - when: not is_null(current)
    steps:
      - let:
          rating: $ratings[current]
          givers: $ratings.filter(it, it.agentId == rating.agentId).map(it, it.client.address)

      - name: a rating is as it was given, and revoked only by its client
        proves: [8004.reputation.record, 8004.reputation.revoke]
        call: ReputationRegistry.readFeedback
        args: [$rating.agentId, $rating.client, $rating.index]
        returns: $put(rating.stored, 'isRevoked', rating.revoked)

      - name: its client's last index counts all that it gave to that agent
        proves: 8004.reputation.record
        call: ReputationRegistry.getLastIndex
        args: [$rating.agentId, $rating.client]
        returns: $givers.count(client, client == rating.client.address)

      - name: each of the agent's clients is listed once
        proves: 8004.reputation.record
        call: ReputationRegistry.getClients
        args: [$rating.agentId]
        expect: sort(result) == sort(unique(givers))
