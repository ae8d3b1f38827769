title: A request belongs to its agent and its validator, and only the latest answer counts
vars:
  actors: [$W, $G, $E, $J1]
  validators: [$J1, $J2, $G]
  digest: $keccak(utf8('report'))
  operators: []
  requests: []
  current: null
steps:
  - id: registered
    each: [$W, $G]
    use: erc-8004/register
    with: { holder: $item }

  - id: salt
    random: nonce

  - id: earlier
    each: { J1: $J1, J2: $J2, G: $G }
    call: 8004/ValidationRegistry.getValidatorRequests
    args: [$item]

  - let:
      agents:
        - { id: "$registered[0].id", holder: $W, approved: $ZERO_ADDRESS }
        - { id: "$registered[1].id", holder: $G, approved: $ZERO_ADDRESS }
actions:
  - name: request
    weight: 2
    when: len(requests) < 7
    draw: &request
      n: &any-agent [0, 0, 1]
      who: ["$agents[n].holder", "$agents[n].holder", $W, $G, $E, $J1]
      validator: $validators
    steps:
      - let:
          agent: $agents[n]
          managers: $actors.filter(it, it.role == agent.holder.role or concat(agent.holder.role, it.role) in operators).map(it, it.address)
          hash: $keccak(bytes(salt.result, word(len(requests))))

      # The standard does not say that an agent may be its own validator.
      - id: sent
        name: the owner and its operators ask, which is logged, and no outsider does
        proves: 8004.validation.requester
        send: 8004/ValidationRegistry.validationRequest
        from: who
        args: [$validator, $agent.id, ipfs://work, $hash]
        may_revert: true
        emits:
          ValidationRequest: { validatorAddress: $validator, agentId: $agent.id, requestURI: ipfs://work, requestHash: $hash }
        expect: if(success, who.address in managers + [agent.approved], who.address not in managers or validator.address in managers + [agent.approved])

      - when: sent.success
        let:
          answer: { response: 0, responseHash: $ZERO_HASH, tag: "" }
          current: $len(requests)
          requests: "$requests + [{ hash: hash, agentId: agent.id, validator: validator, answer: answer, dates: null }]"

  - name: request under a hash that is taken
    draw:
      <<: *request
      k: &any-request $range(len(requests))
    steps:
      - send: 8004/ValidationRegistry.validationRequest
        from: who
        args: [$validator, "$agents[n].id", ipfs://work, "$requests[k].hash"]
        may_revert: true

      - let:
          current: $k

  - name: answer
    weight: 4
    draw:
      k: *any-request
      who: ["$requests[k].validator", "$requests[k].validator", "$requests[k].validator", "$agents[0].holder", $J1, $J2]
      response: [0, 1, 33, 90, 100, 100, 101, 255]
      report: [{ uri: ipfs://report, hash: $digest }, { uri: ipfs://other, hash: $sha256(digest) }, { uri: "", hash: $ZERO_HASH }]
      tag: [soft, hard, ""]
    steps:
      - let:
          request: $requests[k]
          answer: { response: $response, responseHash: $report.hash, tag: $tag }
          current: $k

      - id: sent
        name: the validator answers as often as it likes, which is logged
        proves: [8004.validation.responder, 8004.validation.repeat]
        send: 8004/ValidationRegistry.validationResponse
        from: who
        args: [$request.hash, $response, $report.uri, $report.hash, $tag]
        may_revert: true
        emits:
          ValidationResponse: "$merge(answer, { validatorAddress: who, agentId: request.agentId, requestHash: request.hash, responseURI: report.uri })"
        expect: success or who.role != request.validator.role or response > 100

      - when: sent.success
        steps:
          - name: only the validator got through
            proves: 8004.validation.responder
            expect: who.role == request.validator.role

          - name: the response is at most 100
            proves: 8004.validation.range
            expect: response <= 100

          # The standard gives lastUpdate no unit.
          - let:
              requests: "$put(requests, k, merge(request, { answer: answer, dates: [sent.time, sent.block] }))"

  - name: answer the next request before it is made
    draw: { who: $validators }
    steps:
      - name: it is refused
        proves: 8004.validation.responder
        send: 8004/ValidationRegistry.validationResponse
        from: who
        args: ["$keccak(bytes(salt.result, word(len(requests))))", 100, ipfs://report, $digest, soft]
        may_revert: true
        expect: not success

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

  - name: sum answers up
    weight: 3
    draw: { n: *any-agent, trusted: [[], [], [$J1.address], [$E.address, $G.address, $J2.address]], tag: ["", "", soft, hard] }
    steps:
      - let:
          matching: >-
            $requests.filter(it, it.agentId == agents[n].id and (len(trusted) == 0 or it.validator.address in trusted)
            and tag in ['', it.answer.tag])
          answers: $matching.filter(it, not is_null(it.dates)).map(it, it.answer.response)
          size: $max(len(answers), 1)

      - name: it counts what matches, with or without what is unanswered, and averages the answers, rounding either way
        proves: 8004.validation.summary
        call: 8004/ValidationRegistry.getSummary
        args: ["$agents[n].id", $trusted, $tag]
        expect:
          - result.count in [len(answers), len(matching)]
          - result.averageResponse in [sum(answers) / size, (sum(answers) + size - 1) / size]

  - name: list requests
    draw: { n: *any-agent, validator: $validators }
    steps:
      - name: each of an agent's requests is listed once
        proves: 8004.validation.lists
        call: 8004/ValidationRegistry.getAgentValidations
        args: ["$agents[n].id"]
        expect: sort(result) == sort(requests.filter(it, it.agentId == agents[n].id).map(it, it.hash))

      - name: each of a validator's requests is listed once
        proves: 8004.validation.lists
        call: 8004/ValidationRegistry.getValidatorRequests
        args: [$validator]
        expect: sort(result) == sort(earlier[validator.role].result + requests.filter(it, it.validator.role == validator.role).map(it, it.hash))

  - name: turn to a request
    draw: { k: *any-request }
    steps:
      - wait: 1s

      - let:
          current: $k
invariants:
  - when: not is_null(current)
    steps:
      - let:
          request: $requests[current]

      - name: a hash names its first request, with the latest answer
        proves: 8004.validation.status
        call: 8004/ValidationRegistry.getValidationStatus
        args: [$request.hash]
        returns: "$merge(request.answer, { validatorAddress: request.validator, agentId: request.agentId })"
        expect: is_null(request.dates) or result.lastUpdate in request.dates
