# A deployment may refuse the policies or bindings of an optional profile. One that is taken in any form has to be there
# whole, so the other scenarios excuse no refusal. Several forms are tried, lest a fault in one pass for a refusal.
title: Which optional profiles the registries offer
steps:
  - id: profiles
    each:
      evidenced: { types: [EVIDENCED] }
      judged: { types: [JUDGED] }
      reviews: { track: { maxReviews: 1 } }
      fresh reviews: { track: { maxReviews: 2, reviewMode: REQUIRE_FRESH_DECISION } }
      optimistic: { track: { optimistic: true, answerWindow: 15m, silenceRule: SUSTAIN } }
      dismissal by silence: { track: { optimistic: true, answerWindow: 15m, silenceRule: NOT_SUSTAIN } }
      acceptance: { track: { acceptanceWindow: 30m }, terms: { mode: POST_DISPUTE } }
      beneficiaries: { policy: { standing: BENEFICIARIES }, terms: { beneficiaries: [$J2] } }
      beneficiaries where all may file: { policy: { standing: OPEN }, terms: { beneficiaries: [$J2] } }
      open: { policy: { standing: OPEN }, terms: { openChallenge: true } }
    use: offer
    with: { court: $item }

  - id: plain_court
    use: court

  - id: plain_claim
    use: claim
    with: { court: $plain_court }

  - let:
      advisory: false

  - id: opinion
    name: advisory cases are offered
    proves: 8471.policy.profiles
    call: ADRFDisputeRegistry.fileAdvisory
    args: [$plain_court.policyId, $plain_claim.input, $plain_claim.info.eventAt, 1]

  - id: prompt_opinion
    name: also under a norm as young as the event
    proves: 8471.policy.profiles
    call: ADRFDisputeRegistry.fileAdvisory
    args: [$plain_court.policyId, $plain_claim.input, $plain_claim.info.eventAt, $plain_claim.info.eventAt]

  # After a refusal such a step is skipped, as it names the one that was refused.
  - when: opinion.block > 0
    let:
      advisory: true

  - when: prompt_opinion.block > 0
    let:
      advisory: true

  - let:
      offers:
        evidenced: $profiles.evidenced.taken
        judged: $profiles.judged.taken
        reviews: $profiles.reviews.taken or profiles['fresh reviews'].taken
        optimistic: $profiles.optimistic.taken or profiles['dismissal by silence'].taken
        acceptance: $profiles.acceptance.taken
        beneficiaries: $profiles.beneficiaries.taken or profiles['beneficiaries where all may file'].taken
        open: $profiles.open.taken
        advisory: $advisory
