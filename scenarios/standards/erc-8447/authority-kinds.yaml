title: Calls are guarded by each kind of authority as isAuthorized says
steps:
  # In each swarm J1 is a worker and J3 a lead. G is a suspended lead, and owner.A a worker who was not carried.
  - id: usual
    use: usual

  - name: an authority of the kind
    each:
      ADDRESS: { authority: $usual.heldByG, holder: $G, refused: { initiator: $W } }
      INITIATOR: { authority: $usual.authorities.AMEND, holder: $W, refused: { member: $J3 } }
      ROLE: { authority: $usual.heldByLead, holder: $J3, refused: { worker: $J1, suspended: $G } }
      ANY_MEMBER:
        authority: "$merge(usual.nobody, { kind: 'ANY_MEMBER' })"
        holder: $J1
        refused: { initiator: $W, not carried: $owner.A }
    use: held-by
    with: { authority: $item.authority, holder: $item.holder, refused: $item.refused }
