title: An appeal that decides nothing keeps the first decision, or voids it
requires: [dev-chain]
steps:
  - id: appealed
    each: { preserving: PRESERVE_UNLESS_OVERTURNED, fresh: REQUIRE_FRESH_DECISION }
    use: silent-appeal
    with: { mode: $item }

  - name: a preserving policy keeps it
    proves: 8436.adopt.preserve
    call: ACDFRegistry.getResult
    args: [$appealed.preserving.id]
    returns:
      state: Final
      outcomeType: Decided
      outcomeYes: true
      reason: NONE
      decidedAt: $appealed.preserving.voted
      roundCount: 2
      sourceRound: 1
      adoptedFromEarlierRound: true

  - name: the silent round stays on the record
    proves: 8436.adopt.preserve
    call: ACDFRegistry.getRound
    args: [$appealed.preserving.id, 2]
    returns: { settled: true, status: NoDecision, reason: QUORUM_NOT_MET }

  - name: a policy that wants a fresh decision has none
    proves: 8436.adopt.fresh
    call: ACDFRegistry.getResult
    args: [$appealed.fresh.id]
    returns:
      state: Final
      outcomeType: NoDecision
      outcomeYes: false
      reason: QUORUM_NOT_MET
      decidedAt: $appealed.fresh.closed
      roundCount: 2
      sourceRound: 2
      adoptedFromEarlierRound: false
