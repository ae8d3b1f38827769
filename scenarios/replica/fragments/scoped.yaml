title: Gives the caller back unless its key was issued for some acts only; otherwise what uses it is NotTested
params:
  caller:
steps:
  - id: listing
    http: { path: /api/capabilities }
    as: caller

  - skip: >-
      if(listing.status == 200 and listing.body.caller.level == 'act'
      and listing.body.capabilities.any(c, type(get(c, 'scope', null)) == 'text'
      and c.scope in ['work', 'spend', 'upkeep'] and 'act' not in c.modes),
      'needs an API key made with --scope work,spend,upkeep', null)
    let:
      able: $caller
outputs:
  caller: $able
