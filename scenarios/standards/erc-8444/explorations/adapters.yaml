title: An adapter's answers follow its anchor, and the registry passes them on
vars:
  hashes: $range(3).map(i, sha256(word(i)))
steps:
  - id: started
    read: block

  - id: skill
    use: erc-8338/mint

  - id: tasks
    each:
      lasting: {}
      dated: { submitBy: $started.time + 1d, settleBy: $started.time + 2d }
    use: erc-8414/mint
    with: { terms: $item }

  - id: alice
    use: erc-8434/new-anchor
    with: { bound: false }

  - id: token
    use: scripted-token

  # On a public chain the adapter may read another registry than the world's. It need not say which.
  - id: wired
    call: { to: $world.AgentAdapter, data: $selector('identityRegistry()') }
    may_revert: true

  - id: records
    each:
      skill: { kind: skill, target: $world.SkillToken, id: $skill.id, controller: $W }
      lasting: { kind: task, target: $world.TaskToken, id: $tasks.lasting.id, controller: $W }
      dated: { kind: task, target: $world.TaskToken, id: $tasks.dated.id, controller: $W }
      agent: { kind: agent, target: $alice.role, id: 0, controller: $alice.role }
    use: erc-8444/register
    with: { kind: $item.kind, target: $item.target, id: $item.id, controller: $item.controller }

  - let:
      identities: $if(wired.success and len(wired.result) == 32, address(slice(wired.result, 12, 32)), world.AIDRegistry)
      holders: { skill: $W, lasting: $W, dated: $W, agent: $alice.role }
      current: skill
actions:
  - name: sell a token
    draw: { anchor: [skill, lasting, dated], buyer: "$[W, G, J2].filter(it, it.role != holders[anchor].role)" }
    steps:
      - send:
          to: $if(anchor == 'skill', world.SkillToken, world.TaskToken)
          data: $calldata('SkillToken.transferFrom', holders[anchor].address, buyer.address, get(tasks, anchor, skill).id)
        from: holders[anchor]

      - let:
          current: $anchor
          holders: $put(holders, anchor, buyer)

  - name: update or freeze the skill
    draw:
      hash: $hashes
      data: "$repeat([calldata('SkillToken.updateSkill', skill.id, sha256(hash), hash)], 7) + [calldata('SkillToken.freezeSkill', skill.id)]"
    steps:
      - send: { to: $world.SkillToken, data: $data }
        from: G
        may_revert: true

      - let:
          current: skill

  - name: update or cancel a task
    draw:
      anchor: &any-task [lasting, dated]
      hash: $hashes
      data: "$repeat([calldata('TaskToken.updateTask', tasks[anchor].id, sha256(hash), hash)], 5) + [calldata('TaskToken.cancelTask', tasks[anchor].id)]"
    steps:
      - send: { to: $world.TaskToken, data: $data }
        from: G
        may_revert: true

      - &turn-to-it
        let:
          current: $anchor

  - name: fund a task
    weight: 2
    draw: { anchor: *any-task, amount: [1, 1000, 1000] }
    steps:
      - send: TaskToken.fundTask
        value: $amount
        args: ["$tasks[anchor].id", $amount]
        may_revert: true

      - *turn-to-it

  - name: submit work, and perhaps pay for it
    draw: { anchor: *any-task, work: bytes32, pays: [true, true, false] }
    steps:
      - id: submitted
        send: TaskToken.submitFulfillment
        from: J3
        args: ["$tasks[anchor].id", $work, ipfs://result]
        may_revert: true

      - when: submitted.success and pays
        send: TaskToken.acceptFulfillment
        from: J1
        args: ["$tasks[anchor].id", $submitted.event.FulfillmentSubmitted.submissionId]
        may_revert: true

      - *turn-to-it

  - name: wait for a deadline of the dated task
    draw: { deadline: [submitBy, settleBy, settleBy], late: [-1, 0, 1] }
    steps:
      - id: now
        read: block

      - wait: $max(tasks.dated.terms[deadline] + late - now.time, 1)

      - let:
          current: dated

  - name: write the agent's identity
    weight: 2
    when: identities != ZERO_ADDRESS
    draw:
      hash: $hashes
      data:
        - "$calldata('AIDRegistry.bind', world.IdentityRegistry, alice.agentId)"
        - "$calldata('AIDRegistry.bind', world.IdentityRegistry, alice.agentId)"
        - "$calldata('AIDRegistry.setDocumentURI', 'ipfs://document', hash)"
        - "$calldata('AIDRegistry.setLivenessWindow', 2)"
        - "$calldata('AIDRegistry.unbind')"
        - "$if(hash == hashes[0], calldata('AIDRegistry.retire', ZERO_ADDRESS), calldata('AIDRegistry.heartbeat'))"
    steps:
      - send: { to: $identities, data: $data }
        from: alice.role
        may_revert: true

      - let:
          current: agent

  - name: set a record's status
    draw: { anchor: $keys(records), status: [Active, Suspended, Retired] }
    steps:
      - send: ARDOnchainRegistry.setStatus
        from: holders[anchor]
        args: ["$records[anchor].id", $status]
        may_revert: true

      - *turn-to-it

  - name: ask the registry
    draw: { anchor: $keys(records) }
    steps:
      - use: live-views
        with: { recordId: "$records[anchor].id" }

  - name: ask an adapter about what is not its anchor
    draw:
      question:
        - { adapter: $world.SkillAdapter, target: $world.SkillToken, id: $skill.id + 1 }
        - { adapter: $world.SkillAdapter, target: $world.TaskToken, id: $tasks.dated.id }
        - { adapter: $world.SkillAdapter, target: $alice.role.address, id: $skill.id }
        - { adapter: $world.TaskAdapter, target: $world.TaskToken, id: $tasks.dated.id + 1 }
        - { adapter: $world.TaskAdapter, target: $world.SkillToken, id: $skill.id }
        - { adapter: $world.TaskAdapter, target: $alice.role.address, id: $tasks.dated.id }
        - { adapter: $world.AgentAdapter, target: $alice.role.address, id: 1 }
        - { adapter: $world.RegistryAdapter, target: $alice.role.address, id: 0 }
      view: [exists, controllerOf, backed, anchorHint]
    steps:
      - name: it answers false or zero
        proves: 8444.adapter.total
        call:
          to: $question.adapter
          data: $bytes(selector(concat(view, '(address,uint256)')), word(question.target), word(question.id))
        returns: $ZERO_HASH

  - name: garble a token's reply, or mend it
    draw:
      question: $keys(token.replies)
      noise: bytes
      reply: ["$token.replies[question]", "$token.replies[question]", 0x, $noise, "$slice(token.replies[question], 1)", "$repeat(0xff, 320)"]
      adapter: [$world.SkillAdapter, $world.TaskAdapter]
    steps:
      - send: ScriptedContract.script
        at: $token.address
        args: [$selector(question), $reply]

      - name: the adapter still answers
        proves: 8444.adapter.garbled
        each: [exists, controllerOf, backed, anchorHint]
        call:
          to: $adapter
          data: $bytes(selector(concat(item, '(address,uint256)')), word(token.address), word(1))
        expect: len(result) == 32

  - name: turn to an anchor
    draw: { anchor: $keys(records) }
    steps:
      - wait: 1s

      - *turn-to-it
invariants:
  - when: current == 'skill'
    steps:
      - id: binding
        call: SkillToken.skillOf
        args: [$skill.id]

      - name: a skill is its holder's, and is backed by its present package
        proves: 8444.skill.views
        use: adapter-says
        with: { adapter: $world.SkillAdapter, target: $world.SkillToken, id: $skill.id }
        expect: [exists, controller == word(holders.skill.address), backed, hint == binding.result.packageHash]

  - when: current in tasks
    steps:
      - id: tender
        each: { taskOf: taskOf, escrow: escrowBalanceOf, cancelled: isTenderCancelled }
        call: { to: $world.TaskToken, data: "$calldata(concat('TaskToken.', item), tasks[current].id)" }

      - id: says
        name: a task is its holder's, with its present task hash as hint
        proves: 8444.task.views
        use: adapter-says
        with: { adapter: $world.TaskAdapter, target: $world.TaskToken, id: "$tasks[current].id" }
        expect: [exists, "controller == word(holders[current].address)", "hint == slice(tender.taskOf.result, 32, 64)"]

      - name: it is backed while it has escrow, is not cancelled, and settleBy is ahead
        proves: 8444.task.backed
        expect: >-
          says.backed == (int(tender.escrow.result) > 0 and int(tender.cancelled.result) == 0
          and (current == 'lasting' or says.time < tasks.dated.terms.settleBy))

  - when: current == 'agent' and identities != ZERO_ADDRESS
    steps:
      - id: state
        call: AIDRegistry.state
        at: $identities
        args: [$alice.role]

      - id: document
        call: AIDRegistry.documentURI
        at: $identities
        args: [$alice.role]

      - name: an agent is its own, is backed while it is ACTIVE, and has its document's digest as hint
        proves: [8444.agent.anchor, 8444.agent.backed]
        use: adapter-says
        with: { adapter: $world.AgentAdapter, target: $alice.role.address, id: 0 }
        expect: [exists, controller == word(alice.role.address), backed == (state.result == 'ACTIVE'), hint == document.result.digest]
