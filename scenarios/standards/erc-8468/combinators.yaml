title: A requirement combines its clauses, and what cannot be known never passes
steps:
  - id: terms
    use: terms

  - id: other_registry
    deploy: ASFTestSpecRegistry

  - id: held
    use: adopt
    with: { terms: $terms }

  - id: paused
    use: adopt
    with: { terms: $terms }

  - send: ASFBindingRegistry.suspend
    args: [$paused.id, 9, $ZERO_HASH, $ZERO_HASH]

  - id: adrift
    use: adopt
    with: { terms: $terms, changes: { specRegistry: $other_registry.address, contentHash: $word(1) } }

  - let:
      good: { id: $held.id, clause: $terms.clause, reason: None, restrictions: 0 }
      bad: { id: $paused.id, clause: $terms.clause, reason: Suspended, restrictions: 9 }
      unknown:
        id: $adrift.id
        clause: "$merge(terms.clause, { specRegistry: other_registry.address })"
        reason: SpecRegistryUnavailable
        restrictions: 0

  - name: when its specification registry
    each:
      answers: { answer: Declares, verdict: Satisfied, reason: None }
      denies the interface: { answer: Denies, verdict: Unknown, reason: SpecRegistryUnavailable }
      reverts: { answer: Reverts, verdict: Unknown, reason: SpecRegistryUnavailable }
    steps:
      - send: ASFTestSpecRegistry.setAnswer
        at: $other_registry
        args: [$item.answer]

      - name: a binding is Satisfied or Unknown accordingly
        proves: 8468.check.unknown
        call: ASFBindingRegistry.checkBinding
        args: [$unknown.id, $unknown.clause]
        returns: { verdict: $item.verdict, reason: $item.reason, restrictions: 0 }

  - name: every clause is reported, and the verdict counts them
    proves: 8468.check.combinators
    each:
      all of two good: { combinator: All, k: 0, of: [$good, $good], verdict: Satisfied }
      all with one bad: { combinator: All, k: 0, of: [$bad, $good], verdict: NotSatisfied }
      all with one unknown: { combinator: All, k: 0, of: [$good, $unknown], verdict: Unknown }
      all with one bad and one unknown: { combinator: All, k: 0, of: [$unknown, $bad], verdict: NotSatisfied }
      any with one good: { combinator: Any, k: 0, of: [$good, $bad, $unknown], verdict: Satisfied }
      any of two bad: { combinator: Any, k: 0, of: [$bad, $bad], verdict: NotSatisfied }
      any with one bad and one unknown: { combinator: Any, k: 0, of: [$bad, $unknown], verdict: Unknown }
      two of two good: { combinator: KOf, k: 2, of: [$good, $good], verdict: Satisfied }
      two with two good: { combinator: KOf, k: 2, of: [$good, $bad, $good], verdict: Satisfied }
      two with one good: { combinator: KOf, k: 2, of: [$bad, $good, $bad], verdict: NotSatisfied }
      two with one of each: { combinator: KOf, k: 2, of: [$good, $bad, $unknown], verdict: Unknown }
    call: ASFBindingRegistry.check
    args:
      requirement:
        combinator: $item.combinator
        k: $item.k
        clauses: $item.of.map(case, case.clause)
      bindingIds: $item.of.map(case, case.id)
    returns:
      verdict: $item.verdict
      reasons: $item.of.map(case, case.reason)
      restrictions: $item.of.map(case, case.restrictions)

  - let:
      requirement: { combinator: KOf, k: 1, clauses: [$good.clause, $unknown.clause] }

  - name: a requirement's id is the hash of its encoding
    proves: 8468.requirement.id
    call: ASFBindingRegistry.requirementId
    args: [$requirement]
    returns: $keccak(abi_encode('RequirementSet', requirement))

  - name: there has to be one binding for each clause
    proves: 8468.check.malformed
    each: { one too few: [$good.id], one too many: [$good.id, $good.id, $good.id] }
    call: ASFBindingRegistry.check
    args: [$requirement, $item]
    reverts: LengthMismatch

  - name: a requirement with
    each:
      all of no clauses: { combinator: All, k: 0, clauses: [] }
      any of no clauses: { combinator: Any, k: 0, clauses: [] }
      a k under All: { combinator: All }
      a k under Any: { combinator: Any }
      a k of zero: { k: 0 }
      a k above its clauses: { k: 3 }
      a malformed last clause: { clauses: [$good.clause, "$merge(good.clause, { specId: ZERO_HASH })"] }
    steps:
      - name: has no id
        proves: 8468.check.malformed
        call: ASFBindingRegistry.requirementId
        args: ["$merge(requirement, item)"]
        reverts: InvalidRequirement

      - name: gets no verdict
        proves: 8468.check.malformed
        call: ASFBindingRegistry.check
        args: ["$merge(requirement, item)", "$merge(requirement, item).clauses.map(clause, good.id)"]
        reverts: InvalidRequirement

  - name: a clause is malformed with
    proves: 8468.check.malformed
    each:
      no registry: { specRegistry: $ZERO_ADDRESS }
      no specification: { specId: $ZERO_HASH }
      a zero intervener: { interveners: [[$G, 3], [$ZERO_ADDRESS, 3]] }
      an intervener with no right: { interveners: [[$G, 0]] }
      an intervener with an undefined right: { interveners: [[$G, 8]] }
    call: ASFBindingRegistry.checkBinding
    args: [$good.id, "$merge(good.clause, item)"]
    reverts: InvalidRequirement
