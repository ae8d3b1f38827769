title: An agent's owner sells it, approves an address for it, or names or dismisses an operator
params:
  agent: # its id, holder and approved address
  operators: # the names of an owner's role and of its operator's, joined
  change: # sell, approve, name or dismiss
  other:
steps:
  - when: change == 'sell'
    send: IdentityRegistry.transferFrom
    from: agent.holder
    args: [$agent.holder, $other, $agent.id]

  - when: change == 'approve'
    send: IdentityRegistry.approve
    from: agent.holder
    args: [$other, $agent.id]

  - when: change in ['name', 'dismiss']
    send: IdentityRegistry.setApprovalForAll
    from: agent.holder
    args: [$other, $change == 'name']

  - let:
      pair: $concat(agent.holder.role, other.role)
      effects:
        sell: { holder: $other, approved: $ZERO_ADDRESS }
        approve: { approved: $other.address }
outputs:
  agent: $merge(agent, get(effects, change, {}))
  operators: $if(change == 'name', unique(operators + [pair]), operators.filter(it, it != pair or change != 'dismiss'))
