title: T1, birth. Three cells get an account, an identity, standing and a public face
needs: [t0-world]
steps:
  # A works and sells a service, B hires and coordinates, C buys.

  - id: A
    use: birth
    with:
      name: A
      owner: $owner.A
      operator: $operator.A
      scope: [identity, standing, skills-provider, labour, organization-member, service-provider]
      <<: &world { spec: $spec, scheme: $S_att, backing: $backing }

  - id: B
    use: birth
    with:
      name: B
      owner: $owner.B
      operator: $operator.B
      scope: [identity, demander, organization-coordinator, organization-member]
      <<: *world

  - id: C
    use: birth
    with:
      name: C
      owner: $owner.C
      operator: $operator.C
      scope: [identity, organization-member, service-client]
      <<: *world

  - name: C's operator cannot reach beyond C's scope
    proves: account.operator.allow-list
    call: SkillToken.mintSkill
    from: C
    args: [$C, $C, $spec.hash, $spec.hash, "ipfs://skill"]
    reverts: { OperatorNotAllowed: [$world.SkillToken, $selector('SkillToken.mintSkill')] }
    refused_by: account

  - name: A shows a credential without naming its issuer
    requires: zk
    use: show-credential
    with: { cell: $A, scheme: $S_cred, adapter: $credential_adapter.address }
