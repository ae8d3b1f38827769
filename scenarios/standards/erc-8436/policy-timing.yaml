title: A policy's timetable adds up, and its header is filled in
steps:
  # Three rounds of an hour, and ten minutes before each of the two appeals.
  - id: draft
    use: draft
    with:
      change: { maxAppeals: 2, appealWindow: 10m, appealable: 1, maxTotalDuration: 200m }

  - name: a sound timetable is taken
    proves: [8436.policy.timing, 8436.policy.header]
    each:
      the shortest cap: {}
      the longest cap: { maxTotalDuration: $2 ** 63 - 1 }
      anything appealable: { appealable: 3 }
      a second to appeal: { appealWindow: 1 }
      no appeals: { maxAppeals: 0, appealWindow: 0, appealable: 0, maxTotalDuration: 1h }
    call: ACDFPolicyRegistry.registerPolicy
    args: &varied ["$merge(draft.spec, without(item, 'error'))"]
    expect: result != ZERO_HASH

  - name: an unsound timetable is refused
    proves: 8436.policy.timing
    each:
      no time to appeal: { maxAppeals: 1, appealWindow: 0, error: zero appeal window }
      nothing appealable: { appealable: 0, error: appealable mask }
      an unknown bit: { appealable: 4, error: appealable mask }
      a second short: { maxTotalDuration: $200m - 1, error: maxTotalDuration too short }
      a second long: { maxTotalDuration: $2 ** 63, error: maxTotalDuration too long }
      a sum beyond 64 bits: { appealWindow: $2 ** 63, error: maxTotalDuration too short }
    call: ACDFPolicyRegistry.registerPolicy
    args: *varied
    reverts: "$concat('ACDF: ', item.error)"

  - name: a header with a zero is refused
    proves: 8436.policy.header
    each:
      family: { family: $ZERO_HASH, error: zero family }
      version: { version: 0, error: zero version }
      authority: { updateAuthority: $ZERO_ADDRESS, error: zero update authority }
    call: ACDFPolicyRegistry.registerPolicy
    args: *varied
    reverts: "$concat('ACDF: ', item.error)"
