title: A policy's windows agree, and its cap holds every round
vars:
  optimistic: &optimistic { optimistic: true, answerWindow: 2h, silenceRule: SUSTAIN }
steps:
  # Three rounds of two hours, and ten minutes before each of the two reviews.
  - id: draft
    use: draft
    with:
      track: { maxReviews: 2, maxTotalDuration: 380m }

  - let:
      spec: "$merge(draft.spec, { methods: [draft.spec.methods[0]] })"

  - name: a sound track is taken
    proves: 8471.policy.track
    each:
      the shortest cap: {}
      the longest cap: { maxTotalDuration: $2 ** 63 - 1 }
      windows of a second: { filingWindow: 1, evidenceWindow: 0, decisionWindow: 1, reviewWindow: 1 }
      evidence to the end: { evidenceWindow: 2h }
      one review type: { reviewTypes: 1 }
      every review type: { reviewTypes: 31 }
      no reviews: { maxReviews: 0, reviewWindow: 0, reviewTypes: 0, maxTotalDuration: 2h }
      an answer to the end: $optimistic
      a second to answer: { <<: *optimistic, answerWindow: 1 }
    call: ADRFPolicyRegistry.registerPolicy
    args: &varied ["$merge(spec, { track: merge(spec.track, without(item, 'error')) })"]
    expect: result != ZERO_HASH

  - name: an unsound track is refused
    proves: 8471.policy.track
    each:
      no time to file: { filingWindow: 0, error: zero filing window }
      no time to decide: { decisionWindow: 0, evidenceWindow: 0, error: zero decision window }
      evidence too long: { evidenceWindow: $2h + 1, error: evidence window exceeds decision window }
      no time to review: { maxReviews: 1, reviewWindow: 0, error: zero review window }
      no review type: { reviewTypes: 0, error: review types }
      an unknown review type: { reviewTypes: 32, error: review types }
      no time to answer: { <<: *optimistic, answerWindow: 0, error: answer window }
      too long to answer: { <<: *optimistic, answerWindow: $2h + 1, error: answer window }
      no rule for silence: { <<: *optimistic, silenceRule: NONE, error: silence rule }
      a stray answer window: { answerWindow: 1, error: optimistic fields }
      a stray silence rule: { silenceRule: NOT_SUSTAIN, error: optimistic fields }
      a cap a second short: { maxTotalDuration: $380m - 1, error: maxTotalDuration too short }
      a cap a second long: { maxTotalDuration: $2 ** 63, error: maxTotalDuration too long }
      a sum beyond 64 bits: { reviewWindow: $2 ** 64 - 1, error: maxTotalDuration too short }
    call: ADRFPolicyRegistry.registerPolicy
    args: *varied
    reverts: { ADRF_InvalidPolicy: [$item.error] }
