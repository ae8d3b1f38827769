title: A module that gives no clear answer costs no member its seat
needs: [00-profiles]
steps:
  - name: with modules
    when: offers.modules
    steps:
      - id: usual
        use: usual

      - id: module
        deploy: KYATestAnswerer

      - send: KYATestAnswerer.setAnswer
        at: $module
        args: [$word(1), false]

      - id: swarm
        use: swarm
        with: { spec: { roles: ["$merge(usual.role, { eligibility: module.address })"] }, workers: [$J1] }

      - id: before
        call: SwarmRegistry.getSwarm
        args: [$swarm.id]

      - name: the module answers
        each:
          by reverting with a yes: { answer: $word(1), reverts: true }
          with nothing: { answer: 0x, reverts: false }
          with less than a word: { answer: "$slice(word(0), 0, 31)", reverts: false }
          with a 2: { answer: $word(2), reverts: false }
        use: unclear-answer
        with: { module: $module.address, fault: $item, id: $swarm.id }

      - send: KYATestAnswerer.setAnswer
        at: $module
        args: ["$bytes(word(0), word(0))", false]

      - name: two words are no answer either
        proves: 8447.strict
        call: SwarmRegistry.challenge
        args: [$swarm.id, $J1]
        returns: { evaluated: false }

      - name: the swarm is unchanged
        proves: 8447.challenge.unevaluable
        call: SwarmRegistry.getSwarm
        args: [$swarm.id]
        returns: $before.result

      - name: so is the seat
        proves: 8447.challenge.unevaluable
        call: SwarmRegistry.memberStatus
        args: [$swarm.id, $J1]
        returns: { status: ACTIVE }

      - send: KYATestAnswerer.setAnswer
        at: $module
        args: [$word(0), false]

      - name: one zero word is a no
        proves: 8447.challenge.unevaluable
        call: SwarmRegistry.challenge
        args: [$swarm.id, $J1]
        returns: { evaluated: true, eligible: false }

      - send: SwarmRegistry.challenge
        args: [$swarm.id, $J1]
        gas: 1_000_000

      - send: KYATestAnswerer.setAnswer
        at: $module
        args: [$word(1), true]

      - name: a module that gives no answer lets the authority reinstate nobody
        proves: 8447.challenge.reinstate
        call: SwarmRegistry.reinstate
        args: [$swarm.id, $J1]
        reverts: SAI_Ineligible

      - id: draft
        use: draft
        with: { spec: { roles: ["$merge(usual.role, { roleId: usual.initiator, eligibility: module.address })"] } }

      - send: KYATestAnswerer.setAnswer
        at: $module
        args: ["$bytes(word(1), word(1))", false]

      - name: two words let nobody form a swarm
        proves: 8447.strict
        call: SwarmRegistry.form
        args: $draft.args
        reverts: SAI_Ineligible

      - send: KYATestAnswerer.setAnswer
        at: $module
        args: [$word(1), false]

      - name: one does
        proves: 8447.form.initiator
        call: SwarmRegistry.form
        args: $draft.args
