title: A record is suspended and resumed at will, and retired for good
steps:
  - each:
      from Active: [Suspended, Active]
      from Suspended: [Suspended]
    steps:
      - id: skill
        use: erc-8338/mint

      - id: record
        use: erc-8444/register
        with: { kind: skill, target: $world.SkillToken, id: $skill.id }

      - each: $item
        steps:
          - id: moved
            name: the move is logged
            proves: 8444.status.moves
            send: ARDOnchainRegistry.setStatus
            args: [$record.id, $item]
            emits:
              StatusChanged: { recordId: $record.id, status: $item }

          - name: the new status reads back
            proves: 8444.status.moves
            call: ARDOnchainRegistry.recordOf
            args: [$record.id]
            returns: { status: $item, updatedAt: $moved.time }

          - name: it cannot move to where it is
            proves: 8444.status.moves
            call: ARDOnchainRegistry.setStatus
            args: [$record.id, $item]
            reverts: { InvalidTransition: [$item, $item] }

          - name: it cannot move to None
            proves: 8444.status.moves
            call: ARDOnchainRegistry.setStatus
            args: [$record.id, None]
            reverts: { InvalidTransition: [$item, None] }

      - name: it retires
        proves: 8444.status.moves
        send: ARDOnchainRegistry.setStatus
        args: [$record.id, Retired]
        emits:
          StatusChanged: { status: Retired }

      - let:
          writes:
            resume: $calldata('ARDOnchainRegistry.setStatus', record.id, 'Active')
            update: $calldata('ARDOnchainRegistry.updateDescriptor', record.id, record.hash, '', '')

      - name: its holder can write it no more
        proves: 8444.status.retired
        each: $writes
        call: { to: $world.ARDOnchainRegistry, data: $item }
        reverts: { RecordRetired: [$record.id] }

      - send: SkillToken.transferFrom
        args: [$W, $J1, $skill.id]

      - name: nor can the next holder
        proves: 8444.status.retired
        each: $writes
        call: { to: $world.ARDOnchainRegistry, data: $item }
        from: J1
        reverts: { RecordRetired: [$record.id] }
