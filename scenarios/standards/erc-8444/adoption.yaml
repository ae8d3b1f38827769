title: Control follows the token at once; the attestor only when the new holder commits
vars:
  hash: $sha256(utf8('second descriptor'))
  urn: urn:air:example.org:skills:second
steps:
  - id: skill
    use: erc-8338/mint

  - id: record
    use: erc-8444/register
    with: { kind: skill, target: $world.SkillToken, id: $skill.id }

  - let:
      writes:
        update: $calldata('ARDOnchainRegistry.updateDescriptor', record.id, hash, 'ipfs://second', urn)
        suspend: $calldata('ARDOnchainRegistry.setStatus', record.id, 'Suspended')

  - name: J1 cannot write the record
    proves: 8444.update.controller
    each: $writes
    call: &write { to: $world.ARDOnchainRegistry, data: $item }
    from: J1
    reverts: NotController

  - name: an update to a zero hash is refused
    proves: 8444.update.hash
    call: ARDOnchainRegistry.updateDescriptor
    args: [$record.id, $ZERO_HASH, ipfs://second, $urn]
    reverts: EmptyDescriptor

  - id: updated
    name: the holder updates it
    proves: [8444.update.effect, 8444.update.controller]
    send: { to: $world.ARDOnchainRegistry, data: $writes.update }
    emits:
      DescriptorUpdated: { recordId: $record.id, descriptorHash: $hash, descriptorURI: ipfs://second, urn: $urn }

  - name: the update reads back
    proves: 8444.update.effect
    call: ARDOnchainRegistry.recordOf
    args: [$record.id]
    returns:
      descriptorHash: $hash
      descriptorURI: ipfs://second
      urn: $urn
      status: Active
      updatedAt: $updated.time

  - send: SkillToken.transferFrom
    args: [$W, $J1, $skill.id]

  - name: after a transfer J1 is the controller
    proves: [8444.controller.live, 8444.adopt.transfer]
    call: ARDOnchainRegistry.controllerOf
    args: [$record.id]
    returns: $J1

  - name: the old holder is still the attestor
    proves: 8444.adopt.transfer
    call: ARDOnchainRegistry.recordOf
    args: [$record.id]
    returns: { attestor: $W }

  - name: the old holder cannot write the record
    proves: 8444.controller.live
    each: $writes
    call: *write
    reverts: NotController

  - name: the new holder suspends and resumes it
    proves: 8444.controller.live
    each: [Suspended, Active]
    send: ARDOnchainRegistry.setStatus
    from: J1
    args: [$record.id, $item]
    emits:
      StatusChanged: { status: $item }

  - name: that has not adopted it
    proves: 8444.adopt.status
    call: ARDOnchainRegistry.recordOf
    args: [$record.id]
    returns: { attestor: $W }

  - send: { to: $world.ARDOnchainRegistry, data: $writes.update }
    from: J1

  - name: committing to the same descriptor has
    proves: 8444.adopt.recommit
    call: ARDOnchainRegistry.recordOf
    args: [$record.id]
    returns: { attestor: $J1, descriptorHash: $hash }
