title: T6, dispute. A serves C with a version it had not promised, and the council has C refunded
needs: [t5-governance]
vars:
  escrow: $world.ADRFServiceEscrow
  price: 0.0005 ether
  prepaid: 0.002 ether
  v1: $extract_skill.packageHash
steps:
  - id: bench
    call: ACDFPolicyRegistry.bodyOf
    args: [$courts.council.id, 0]

  - let:
      interested: $[W.address] + flatten([A, B, C].map(cell, [cell.account, cell.owner.address, cell.operator.address]))

  - name: no judge is W, a cell or the holder of a cell's key
    expect: bench.result.members.all(judge, judge not in interested)

  - id: opening
    each: { A: $A.account, C: $C.account }
    call: ADRFServiceEscrow.balanceOf
    args: [$item]

  # C orders a call of version 1.

  - send: ADRFServiceEscrow.deposit
    from: C
    value: $prepaid

  - name: C's deposit is on the escrow's books
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.balanceOf
    args: [$C]
    returns: $opening.C.result + prepaid

  - let:
      service_terms:
        kind: service-terms
        service: $extract_skill.name
        provider: $A.ref
        client: $C.ref
        price: $concat(price, ' wei per call')
        committedVersion: $v1
        deliverable: The skill's report on a document that the client supplies.
        clause: The provider runs the committed version and no other.
        disputePeriod: $courts.service.hold
      norm: $keccak(jcs(service_terms))

  - id: ordered
    send: ADRFServiceEscrow.openCall
    from: C
    args: [$A, $price, $norm, $v1, $courts.service.hold]

  - let:
      disputed: $ordered.event.CallOpened.callId

  # A moves on to version 2, serves the call with it, and charges.

  - id: v2
    skill:
      pack: $extract_skill.name
      edit:
        SKILL.md: $concat(extract_skill.package.files['SKILL.md'], 'Version 1.1.0 adds only this line.')
        manifest.json: "$json(merge(extract_skill.package.manifest, { skillVersion: '1.1.0' }))"
      prev: $v1

  - send: SkillToken.updateSkill
    from: A
    args: [$extract_skill.tokenId, $v2.mdHash, $v2.packageHash]

  - name: the skill is at version 2
    proves: 8338.update.version
    call: SkillToken.skillOf
    args: [$extract_skill.tokenId]
    returns: { version: 2, mdHash: $v2.mdHash, packageHash: $v2.packageHash }

  - send: ADRFServiceEscrow.deliver
    from: A
    args: [$disputed, $v2.packageHash]

  - send: ADRFServiceEscrow.settle
    from: A
    args: [$disputed]

  - name: version 1 was committed and version 2 declared
    proves: 8471.escrow.source
    call: ADRFServiceEscrow.versionsOf
    args: [$disputed]
    returns: { committed: $v1, declared: $v2.packageHash }

  - name: the charge is held
    proves: 8471.source.held
    call: ADRFServiceEscrow.heldOf
    args: [$disputed]
    returns: $price

  - name: C has been charged
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.balanceOf
    args: [$C]
    returns: $opening.C.result + prepaid - price

  # C files.

  - id: object
    call: ADRFServiceEscrow.objectOf
    args: [$disputed]

  - id: differs
    call: DeclaredVersionVerifier.propositionFor
    args: [$escrow, $disputed]

  - id: matches
    call: ADRFServiceEscrow.STATEMENT_ACTUAL_VERSION

  - id: claim
    use: version-claim
    with:
      claimant: $C
      respondent: $A
      object: $object.result
      terms: $service_terms
      declared: $differs.result
      actual: $matches.result
      refund: $courts.service.refund

  # Only C's operator may file, so these two go by the owners' keys, to get as far as the registry.
  - name: B, who is no party, cannot file
    proves: 8471.file.standing
    call: ADRFDisputeRegistry.file
    from: B
    by: owner
    args: [$courts.service.bindingId, $claim.input]
    reverts: { ADRF_NoStanding: [$B] }
    refused_by: target

  - name: A cannot file against itself
    proves: 8471.file.accountable
    call: ADRFDisputeRegistry.file
    from: A
    by: owner
    args: [$courts.service.bindingId, $claim.input]
    reverts: { ADRF_NotAccountable: [$A] }
    refused_by: target

  - id: filed
    send: ADRFDisputeRegistry.file
    from: C
    args: [$courts.service.bindingId, $claim.input]

  - let:
      case: $filed.event.CaseFiled.caseId

  - id: header
    name: the case is admitted, and binds the escrow
    proves: 8471.admit.frozen
    call: ADRFDisputeRegistry.getCase
    args: [$case]
    returns:
      state: Admitted
      effectClass: Binding
      source: $escrow
      bindingId: $courts.service.bindingId
      claimant: $C
      respondent: $A

  - name: the same claim cannot be filed twice
    proves: 8471.file.exclusive
    call: ADRFDisputeRegistry.file
    from: C
    args: [$courts.service.bindingId, $claim.input]
    reverts: { ADRF_Duplicate: [$header.result.exclusivityKey, $case] }
    refused_by: target

  # A verifier answers the first question, and the council the second.

  - send: ADRFDisputeRegistry.resolveFormal
    args: [$case, 0, $word(disputed)]

  - name: the verifier computes that the declared version differs
    proves: 8471.formal.pinned
    call: ADRFDisputeRegistry.getFinding
    args: [$case, 0]
    returns: { resolved: true, value: "TRUE", supportKinds: 2, acceptedBy: $world.DeclaredVersionVerifier }

  - id: referred
    send: ADRFDisputeRegistry.openJudgment
    args: [$case, 1]

  - let:
      hearing: $referred.event.JudgmentOpened.handle

  - name: the council has the question, until the case's decision deadline
    proves: [8471.bridge.issue, 8436.file.consumer]
    call: ACDFRegistry.getIssue
    args: [$hearing]
    returns:
      state: Deciding
      policyId: $courts.council.id
      consumer: $world.ADRFACDFBridge
      consumerDeadline: $filed.event.CaseAdmitted.decisionDeadline

  - name: two judges find that the committed version did not run
    each: [$J1, $J2]
    send: ACDFRegistry.castBallot
    from: item
    args: [$hearing, 1, 0, false]

  - id: counted
    send: ACDFRegistry.settleRound
    args: [$hearing]

  # On a slow chain the appeal window may be over already, and settling is then final.
  - when: not ('Finalized' in counted.event)
    steps:
      - wait: { until: $counted.event.RoundSettled.appealOpenUntil + 1 }

      - send: ACDFRegistry.finalize
        args: [$hearing]

  - name: the council's answer is a final no
    proves: 8436.tally.threshold
    call: ACDFRegistry.getResult
    args: [$hearing]
    returns: { state: Final, outcomeType: Decided, outcomeYes: false, sourceRound: 1 }

  - name: the case cannot be decided before that answer is imported
    proves: 8471.decide.direction
    call: ADRFDisputeRegistry.decide
    args: [$case]
    reverts: { ADRF_DecisiveUnresolved: [$case] }

  - send: ADRFACDFBridge.importResult
    args: [$case, 1]

  - name: the judged finding is false, and cites the council's issue
    proves: 8471.bridge.import
    call: ADRFDisputeRegistry.getFinding
    args: [$case, 1]
    returns:
      value: "FALSE"
      supportKinds: 8
      acceptedBy: $world.ADRFACDFBridge
      source: { registry: $world.ACDFRegistry, issueId: $hearing, policyId: $courts.council.id }

  # The ruling, and the refund.

  - id: decided
    send: ADRFDisputeRegistry.decide
    args: [$case]

  - name: the ruling cannot be made final while a review is possible
    proves: 8471.finalize.window
    call: ADRFDisputeRegistry.finalize
    args: [$case]
    reverts: { ADRF_WindowOpen: [review] }

  - wait: { until: $decided.event.RoundDecided.reviewOpenUntil + 1 }

  - send: ADRFDisputeRegistry.finalize
    args: [$case]

  - name: the claim is sustained on the council's word, and allows a refund
    proves: [8471.ruling.effect, 8471.support.provenance]
    call: ADRFDisputeRegistry.getRuling
    args: [$case]
    returns:
      state: Final
      result: Sustained
      allowedEffect: $courts.service.refund
      closure: REVIEW_LAPSED
      supportKinds: 8       # judged alone: the verifier's finding is no premise of the decisive one
      judgment: { issueId: $hearing }

  - id: enacted
    send: ADRFServiceEscrow.enact
    from: C
    args: [$case, $courts.service.refund]

  - name: C has its charge back
    proves: 8471.escrow.enact
    call: ADRFServiceEscrow.balanceOf
    args: [$C]
    returns: $opening.C.result + prepaid
    pin: result - opening.C.result

  - name: the charge is marked as refunded
    proves: 8471.escrow.enact
    call: ADRFServiceEscrow.settlementOf
    args: [$disputed, 1]
    returns: { state: Refunded }

  - name: nothing is held any more
    proves: 8471.escrow.enact
    call: ADRFServiceEscrow.heldOf
    args: [$disputed]
    returns: 0

  - name: the escrow has reported the refund
    proves: 8471.enact.guard
    call: ADRFDisputeRegistry.getEnactment
    args: [$case, $courts.service.refund]
    returns: { status: Enacted, reporter: $escrow }

  - name: there is no second refund
    proves: 8471.escrow.enact
    call: ADRFServiceEscrow.enact
    from: C
    args: [$case, $courts.service.refund]
    reverts: { Escrow_NotEnactable: [$case] }
    refused_by: target

  - name: A got nothing for the disputed call
    proves: 8471.escrow.enact
    call: ADRFServiceEscrow.balanceOf
    args: [$A]
    returns: $opening.A.result

  # The control: a call that commits to version 2 and gets it.

  - id: reordered
    send: ADRFServiceEscrow.openCall
    from: C
    args:
      provider: $A
      amount: $price
      termsHash: "$keccak(jcs(merge(service_terms, { committedVersion: v2.packageHash })))"
      committedVersion: $v2.packageHash
      disputePeriod: $courts.service.hold

  - let:
      honest: $reordered.event.CallOpened.callId

  - send: ADRFServiceEscrow.deliver
    from: A
    args: [$honest, $v2.packageHash]

  - id: charged
    send: ADRFServiceEscrow.settle
    from: A
    args: [$honest]

  - id: honest_differs
    call: DeclaredVersionVerifier.propositionFor
    args: [$escrow, $honest]

  - name: the verifier finds no difference in the second call
    proves: 8471.verifier.version
    call: DeclaredVersionVerifier.verify
    args: [$honest_differs.result, $word(escrow), $word(honest)]
    returns: { value: "FALSE" }

  - wait: { until: $charged.time + courts.service.hold }

  - id: released
    send: ADRFServiceEscrow.release
    args: [$honest]

  - name: the second charge is released when its hold ends
    proves: 8471.escrow.funds
    call: ADRFServiceEscrow.settlementOf
    args: [$honest, 1]
    returns: { state: Released }

  - id: wallet
    balance: $C.account

  - send: ADRFServiceEscrow.withdrawBalance
    from: C
    args: [$prepaid - price]

  - name: C's account has the rest of its deposit back
    proves: 8471.escrow.funds
    balance: $C.account
    expect: result == wallet.result + prepaid - price

  - name: the escrow owes A one call and C nothing
    proves: 8471.escrow.funds
    each:
      A: { account: $A.account, owed: $price }
      C: { account: $C.account, owed: 0 }
    call: ADRFServiceEscrow.balanceOf
    args: [$item.account]
    returns: $opening[key].result + item.owed

  - let:
      call1: { id: $disputed, tx: $enacted.tx, amount: $price }
      call2: { id: $honest, tx: $released.tx, amount: $price }
