# A registry may refuse the specs or the calls of an optional profile. One that is taken in any form has to be there
# whole, so the other scenarios excuse no refusal. Several forms are tried, lest a fault in one pass for a refusal.
title: Which optional profiles the registry offers
steps:
  - id: plain
    use: usual

  - id: anyone
    deploy: SwarmTestModule

  - id: founding
    use: swarm

  - id: drafts
    each:
      phases: { spec: { phases: [$plain.phase, $plain.inheriting] } }
      selection: { spec: { phases: [$plain.phase, $plain.selecting] } }
      modules: { spec: { roles: ["$merge(plain.role, { eligibility: anyone.address })"] } }
      roles: { authorities: { AMEND: $plain.heldByLead } }
      any_member: { authorities: { AMEND: "$merge(plain.nobody, { kind: 'ANY_MEMBER' })" } }
      contributions: { spec: { contributions: MEMBERS } }
      open_contributions: { spec: { contributions: OPEN } }
      nesting: { parent: $founding.id }
      obligation: { objective: { obligation: [$run.chainId, $G, 1] } }
    use: draft
    with: $item

  - id: specs
    each: $drafts
    use: offer
    with:
      data: >-
        $calldata('SwarmRegistry.form', item.args.spec, plain.charter, plain.commitment, '', item.args.parentId,
        plain.origin, item.args.objective)

  # In each of these the initiator holds all that the profile could ask for.
  - id: hosts
    each:
      succession: { SUCCEED: $plain.own }
      resources: &keeping { ATTACH: $plain.own, DETACH: $plain.own }
      account: &representing { SET_ACCOUNT: $plain.own, REPRESENT: $plain.own }
    proves: 8447.profiles
    use: swarm
    with: { authorities: $item, workers: [$J1] }

  - id: forming
    each: { resources: *keeping, account: *representing }
    proves: 8447.profiles
    use: swarm
    with: { authorities: $item, active: false }

  - id: stand_in
    use: purse
    with: { id: $hosts.account.id }

  - id: early_stand_in
    use: purse
    with: { id: $forming.account.id }

  # The registry's own digest is signed, so that a wrong one is found out later and not taken for a missing profile.
  - id: asked
    proves: 8447.profiles
    call: SwarmRegistry.joinDigest
    args: [$founding.id, $J1, $plain.worker, $plain.charter, $2 ** 40]

  - id: own_digest
    sign: { hash: $asked.result }
    as: J1

  - id: obliging
    deploy: KYATestAnswerer

  - send: KYATestAnswerer.setAnswer
    at: $obliging
    args: ["$abi_encode('bytes4', selector('isValidSignature(bytes32,bytes)'))", false]

  - id: new_term
    random: nonce

  - id: succession
    use: offer
    with:
      data: >-
        $calldata('SwarmRegistry.succeed', hosts.succession.id, plain.spec, plain.amended, plain.commitment, '',
        plain.objective, [], [])

  - id: carrying
    use: offer
    with:
      data: >-
        $calldata('SwarmRegistry.succeed', hosts.succession.id, plain.spec, plain.amended, plain.commitment, '',
        plain.objective, [J1.address], [plain.worker])

  - id: resources
    use: offer
    with: { data: "$calldata('SwarmRegistry.attach', hosts.resources.id, plain.resource)" }

  - id: early_resources
    use: offer
    with:
      data: "$calldata('SwarmRegistry.attach', forming.resources.id, merge(plain.resource, { roleId: plain.worker }))"

  - id: accounts
    use: offer
    with: { data: "$calldata('SwarmRegistry.setAccount', hosts.account.id, stand_in.address)" }

  - id: early_accounts
    use: offer
    with: { data: "$calldata('SwarmRegistry.setAccount', forming.account.id, early_stand_in.address)" }

  - id: by_key
    use: offer
    with:
      data: >-
        $calldata('SwarmRegistry.joinBySig', founding.id, J1, plain.worker, plain.charter, 2 ** 40,
        own_digest.signature)

  - id: by_contract
    use: offer
    with:
      data: >-
        $calldata('SwarmRegistry.joinBySig', founding.id, obliging.address, plain.worker, plain.charter, 2 ** 40, 0x00)

  - id: vocabulary
    each: [payoff, topology, coordination]
    use: offer
    with:
      data: >-
        $calldata('SwarmRegistry.registerTerm', keccak(utf8(concat('sai.dimension.', item))), new_term.result,
        'ipfs://term')

  - let:
      offers:
        phases: $specs.phases.taken or specs.selection.taken
        modules: $specs.modules.taken
        roles: $specs.roles.taken or specs.any_member.taken
        contributions: $specs.contributions.taken or specs.open_contributions.taken
        nesting: $specs.nesting.taken
        obligation: $specs.obligation.taken
        succession: $succession.taken or carrying.taken
        resources: $resources.taken or early_resources.taken
        account: $accounts.taken or early_accounts.taken
        signatures: $by_key.taken or by_contract.taken
        terms: $vocabulary.any(dimension, dimension.taken)
      # The calls that this registry need not take.
      lacking: >-
        $if(offers.phases, [], ['advance']) + if(offers.modules, [], ['challenge', 'expel'])
        + if(offers.contributions, [], ['recordContribution']) + if(offers.succession, [], ['succeed'])
        + if(offers.resources, [], ['attach', 'detach']) + if(offers.account, [], ['setAccount'])
