title: An issuer attests or revokes, the agent is sold, or time passes
params:
  change: # attest, revoke, sell or wait
  agent:
  holder:
  scheme:
  issuer:
  level:
steps:
  - id: latest
    call: KYARegistry.latestAssertion
    args: [$agent.key, $scheme, $issuer]
    may_revert: true

  - let:
      buyer: $if(change == 'sell', if(holder.role == G.role, E, G), holder)

  - when: change == 'attest'
    use: attest
    with: { subject: $agent.subject, scheme: $scheme, level: $level, issuer: $issuer, expiresAt: $latest.time + 1h }

  - when: change == 'revoke' and latest.success
    send: KYARegistry.revoke
    from: issuer
    args: [$latest.result, 0]
    may_revert: true

  - when: change == 'sell'
    send: IdentityRegistry.transferFrom
    from: holder
    args: [$holder, $buyer, $agent.id]

  - when: change == 'wait'
    wait: 40m
outputs:
  holder: $buyer
