title: What the text makes of one step towards a seat, given that its caller, charter and signature are right
params:
  way:        # applyToJoin, join, joinBySig, admit or acceptCharter
  seat:       # the account's, before the step
  role:       # the spec of the role that is asked for
  seats:      # those of all accounts
  spec:
  record:
  passes:     # whether the role's module, if there is one, says yes
  moment:
steps:
  - let:
      phase: $spec.phases[record.phase]
      closes: $if(record.state == 'ACTIVE' and phase.inputWindow > 0, record.phaseStartedAt + phase.inputWindow, MAX_UINT)
      sitting: $record.state in ['FORMING', 'ACTIVE']
      open: $sitting and phase.boundary != 'CLOSED' and moment <= closes
      taken: $seats.filter(it, it.status in ['ACTIVE', 'SUSPENDED'])
      room: $taken.count(it, it.roleId == role.roleId) < role.max and len(taken) < spec.maxMembers
      unaided: $phase.boundary == 'OPEN' and role.selfJoin
      new: $seat.status in ['NONE', 'EXITED']
      opened: { status: CANDIDATE, exitReason: NONE, roleId: $role.roleId, admitted: false, substituted: false, accepted: [$ZERO_HASH, 0, 0] }
      before: $if(new, merge(seat, opened), seat)
      admitted: $before.admitted or way in ['admit', 'join'] or (way == 'joinBySig' and unaided)
      accepted: $if(way == 'admit', before.accepted, [record.charterHash, record.charterVersion, record.commitmentVersion])
      due: $before.status == 'CANDIDATE' and admitted and accepted[2] == record.commitmentVersion
      completes: $due and passes and if(before.substituted, sitting or record.state == 'SUSPENDED', open and room)
      surely: $passes and sitting and (before.substituted or (open and room and moment != closes))
      # An acceptance that cannot complete its seat may be refused, or only recorded.
      may: >-
        $if(way == 'acceptCharter', not new and record.state != 'DISSOLVED',
        before.status == 'CANDIDATE' and before.roleId == role.roleId and (unaided or way != 'join') and (open or not new) and due == completes)
      must: >-
        $may and if(way == 'acceptCharter', sitting and accepted != before.accepted and (surely or not due),
        surely and (new or (way == 'admit' and not before.admitted)))
outputs:
  may: $may
  must: $must
  completes: $completes
  seat: "$merge(before, { admitted: admitted, accepted: accepted })"
