title: ERC-8447's published values
vars:
  vectors: $parse_json(fixtures['erc-8447.json'])
  t4: $vectors.genesisT4
  pack: $t4.pack
  phase: $pack.mode.phases[0]
  join: $vectors.joinDigest
  ids: $vectors.swarmIds
steps:
  - name: a name's id
    each: $vectors.names
    expect: keccak(utf8(key)) == item

  - name: a swarm's id
    each: $ids.byCounter
    expect: keccak(abi_encode('uint256,address,uint256', ids.chainId, ids.registry, int(key))) == item

  - name: the pack's hashes
    expect:
      - sha256(jcs(pack)) == t4.charterHash
      - sha256(jcs(pack.objective)) == t4.objectiveHash
      - sha256(jcs(pack.commitment)) == t4.commitmentHash
      - sha256(jcs(phase)) == t4.phaseDescriptorHash
      - "sha256(jcs({ roles: pack.roles, mode: pack.mode })) == t4.specDescriptorHash"

  - let:
      coordinator: $vectors.names['sai.role.coordinator']
      nobody: [NONE, $ZERO_ADDRESS, $ZERO_HASH]
      own: [INITIATOR, $ZERO_ADDRESS, $ZERO_HASH]
      amender: [ADDRESS, $t4.decisionAdapter, $ZERO_HASH]
      speaker: [ROLE, $ZERO_ADDRESS, $coordinator]

  - name: the genesis swarm's spec hash
    call: SwarmRegistry.specHashOf
    args:
      spec:
        roles:
          - [$coordinator, 1, 1, $t4.compositeEligibility, true]
          - ["$vectors.names['sai.role.worker']", 2, 3, $t4.compositeEligibility, true]
        phases:
          - name: $slice(bytes(utf8(phase.name), ZERO_HASH), 0, 32)
            payoff: $keccak(utf8(phase.payoff))
            topology: $keccak(utf8(phase.topology))
            coordination: $keccak(utf8(phase.coordination))
            boundary: OPEN
            admission: RECRUIT
            inputWindow: 0
            descriptorHash: $t4.phaseDescriptorHash
        authorities: $[nobody, own, own, own, nobody, own, own, nobody, own, own, own, amender, own, own, own, speaker]
        activation: ROSTER_MET
        contributions: MEMBERS
        minMembers: 3
        maxMembers: 4
        recruitmentWindow: 7d
        maxDuration: 30d
        inactivityTimeout: 0
        ineligibleGrace: 1d
        settlementWindow: 7d
        amendmentExitWindow: 1d
        descriptorHash: $t4.specDescriptorHash
    returns: $t4.specHash

  - id: replayer
    deploy: KYATestAnswerer

  - send: KYATestAnswerer.setAnswer
    at: $replayer
    args: [$vectors.getSwarm.raw, false]

  - name: Sepolia's answer decodes as our Swarm
    call: SwarmRegistry.getSwarm
    at: $replayer
    args: [$ZERO_HASH]
    returns: $without(vectors.getSwarm, 'note', 'raw')

  # The type that the standards suite holds joinDigest to.
  - name: a join digest
    sign:
      domain: $join.domain
      types:
        Join:
          - { name: swarmId, type: bytes32 }
          - { name: account, type: address }
          - { name: roleId, type: bytes32 }
          - { name: charterHash, type: bytes32 }
          - { name: seatEpoch, type: uint256 }
          - { name: phase, type: uint32 }
          - { name: deadline, type: uint256 }
      primaryType: Join
      message: $join.message
    as: W
    expect: digest == join.digest
