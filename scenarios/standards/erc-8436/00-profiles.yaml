# A registry may refuse the policies of an optional profile. One that is taken in any form has to be there whole, so
# the other scenarios excuse no refusal. Several forms are tried, lest a fault in one pass for a refusal.
title: Which optional profiles the registry offers
steps:
  - id: signed
    use: offer
    with:
      bodies: [{ acceptance: SIGNED_BALLOTS }]

  - id: submitters
    use: offer
    with:
      bodies: [{ kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$G], k: 1 }]

  - id: composition
    each: [ALL, ANY]
    use: offer
    with:
      bodies: [{}, {}]
      nodes: [{ op: $item, children: [1, 2] }, { body: 0 }, { body: 1 }]

  - id: vetoes
    each: [PASS_THROUGH, REQUIRE_CLEARANCE]
    use: offer
    with:
      bodies: [{}, {}]
      nodes: [{ op: VETO, target: 1, vetoBody: 1, silence: $item }, { body: 0 }]

  - id: appeals
    each:
      of a decision: { maxAppeals: 1, appealWindow: 10m, appealable: 1 }
      of anything: { maxAppeals: 2, appealWindow: 1h, appealable: 3, appealMode: REQUIRE_FRESH_DECISION }
    use: offer
    with: { change: $item }

  - let:
      offers:
        signed: $signed.taken
        submitters: $submitters.taken
        composition: $composition.any(form, form.taken)
        vetoes: $vetoes.any(form, form.taken)
        appeals: $values(appeals).any(form, form.taken)
