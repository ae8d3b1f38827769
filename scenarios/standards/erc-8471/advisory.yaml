title: Anyone can ask for an opinion, which binds nobody
needs: [00-profiles]
steps:
  - name: with advisory cases
    when: offers.advisory
    steps:
      - id: court
        use: court

      - id: claim
        use: claim
        with: { court: $court }

      - id: head
        read: block

      - let:
          request: { policyId: $court.policyId, claim: $claim.input, eventAt: $head.time, normDeclaredAt: 1 }

      - name: an opinion needs a known policy
        proves: 8471.advisory.inert
        call: ADRFDisputeRegistry.fileAdvisory
        args: "$merge(request, { policyId: court.bindingId })"
        reverts: { ADRF_UnknownPolicy: [$court.bindingId] }

      - name: times that make sense are taken
        proves: 8471.advisory.inert
        each:
          an event just now: { normDeclaredAt: $head.time }
          the oldest event: { eventAt: $head.time - 1h }
        call: ADRFDisputeRegistry.fileAdvisory
        block: $head.block
        args: $merge(request, item)

      - name: an event that has not happened is refused
        proves: 8471.file.identifiable
        each:
          at time zero: { eventAt: 0 }
          in a second: { eventAt: $head.time + 1 }
          unnamed: { claim: "$merge(claim.input, { eventRef: ZERO_HASH })" }
        call: ADRFDisputeRegistry.fileAdvisory
        block: $head.block
        args: $merge(request, item)
        reverts: { ADRF_NotIdentifiable: [event] }

      - name: a claim is held to the same shape
        proves: 8471.file.shape
        each:
          no norm: { change: { normRef: $ZERO_HASH }, error: ADRF_MissingElement }
          no respondent: { change: { respondent: $ZERO_ADDRESS }, error: ADRF_MissingElement }
          the filer as respondent: { change: { respondent: $W }, error: ADRF_NotAccountable }
          no direction: { change: { supportsWhen: UNDETERMINED }, error: ADRF_BadSubQuestions }
          a circle:
            change:
              subQuestions: "$[1, 0].map(i, merge(claim.question, { dependsOn: [i], requiredValues: ['TRUE'] }))"
            error: ADRF_BadSubQuestions
        call: ADRFDisputeRegistry.fileAdvisory
        args: "$merge(request, { claim: merge(claim.input, item.change) })"
        reverts: $item.error

      - name: its questions need methods too
        proves: 8471.file.decidable
        call: ADRFDisputeRegistry.fileAdvisory
        args: >-
          $merge(request,
          { claim: merge(claim.input, { subQuestions: [merge(claim.question, { qType: 'JUDGED' })] }) })
        reverts: { ADRF_NotDecidable: [0] }

      - name: its effects are not checked
        proves: 8471.advisory.inert
        call: ADRFDisputeRegistry.fileAdvisory
        args: >-
          $merge(request,
          { claim: merge(claim.input, { requestedEffects: claim.input.requestedEffects + [word(1)] }) })

      - name: a norm without a time is refused
        proves: 8471.file.norm
        call: ADRFDisputeRegistry.fileAdvisory
        args: "$merge(request, { normDeclaredAt: 0 })"
        reverts: { ADRF_MissingElement: [norm] }

      - name: a norm younger than the event is refused
        proves: 8471.file.norm
        call: ADRFDisputeRegistry.fileAdvisory
        args: "$merge(request, { normDeclaredAt: head.time + 1 })"
        reverts: { ADRF_NormNotApplicable: [norm declared after event] }

      - name: an event too long ago is refused
        proves: 8471.file.window
        call: ADRFDisputeRegistry.fileAdvisory
        block: $head.block
        args: "$merge(request, { eventAt: head.time - 1h - 1 })"
        reverts: { ADRF_OutsideWindow: [filing] }

      - id: filed
        name: a stranger's request is admitted as Advisory
        proves: 8471.advisory.inert
        send: ADRFDisputeRegistry.fileAdvisory
        from: E
        args: $request
        emits:
          CaseFiled: { policyId: $court.policyId, bindingId: $ZERO_HASH, claimant: $E }
          CaseAdmitted: { effectClass: Advisory }

      - let:
          case: { id: $filed.event.CaseFiled.caseId }

      - name: an Advisory case has no binding and no source
        proves: 8471.advisory.inert
        call: ADRFDisputeRegistry.getCase
        args: [$case.id]
        returns: { effectClass: Advisory, bindingId: $ZERO_HASH, source: $ZERO_ADDRESS }

      - use: decide
        with: { case: $case, value: "TRUE" }

      - name: an opinion can be asked for again
        proves: 8471.advisory.inert
        call: ADRFDisputeRegistry.fileAdvisory
        from: E
        args: $request
        expect: result not in [ZERO_HASH, case.id]

      - name: an Advisory case allows no effect, even when sustained
        proves: 8471.advisory.inert
        call: ADRFDisputeRegistry.getRuling
        args: [$case.id]
        returns: { state: Final, result: Sustained, effectClass: Advisory, allowedEffect: $ZERO_HASH }

      - name: an Advisory case takes no enactment report
        proves: 8471.advisory.inert
        call: ADRFDisputeRegistry.reportEnactment
        from: court.source
        args: [$case.id, $court.effects.refund, Enacted, $ZERO_HASH]
        reverts: { ADRF_AdvisoryNoEffect: [$case.id] }

      - name: a Binding case on the same point is still possible
        proves: 8471.advisory.inert
        call: ADRFDisputeRegistry.file
        args: [$court.bindingId, $claim.input]
        expect: result != case.id
