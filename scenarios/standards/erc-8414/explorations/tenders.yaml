# One tender at a time is worked on. `now` is the latest block, so what is sent next is mined at `now.time + 1`.
title: A tender pays each reward once, on time, and gives back exactly what is left
vars:
  answer: $utf8('the answer')
  reward: 1000
  fee: 7
  unused: { machine: false, cancelled: false, shrunk: false, held: 0, credit: 0, paid: [], submissions: [] }
  unfunded: { pool: 0, funded: { W: 0, E: 0 }, contributed: 0, refundable: null }
steps:
  - id: puppet
    use: new-puppet

  - id: token
    deploy: FickleToken

  - each: [$W, $E]
    steps:
      - send: FickleToken.mint
        at: $token
        args: [$item, 1 ether]

      - send: FickleToken.approve
        at: $token
        from: item
        args: [$world.TaskToken, $MAX_UINT]

  - send: FickleToken.setFee
    at: $token
    args: [$fee]

  - id: first
    use: erc-8414/mint
    with: { funds: 2500 }

  - id: now
    read: block

  - let:
      funding: { held: 2500, pool: 2500, contributed: 2500, funded: { W: 2500, E: 0 } }
      tender: "$merge(unused, unfunded, funding, { id: first.id, vault: first.vault, terms: first.terms, judge: J1, holder: W })"
      earlier: null
      pending: []
actions:
  - name: mint another
    draw:
      asset: [$ZERO_ADDRESS, $ZERO_ADDRESS, $token.address]
      most: [0, 0, 1, 3]
      limits:
        - { submitBy: 0, settleBy: 0 }
        - { submitBy: 0, settleBy: 0 }
        - { submitBy: $now.time + 3h, settleBy: $now.time + 5h }
        - { submitBy: 0, settleBy: $now.time + 2h }
      pace: [{ epochLength: 0, maxCompletionsPerEpoch: 0 }, { epochLength: 2h, maxCompletionsPerEpoch: 1 }]
    steps:
      - id: minted
        use: erc-8414/mint
        with:
          task: { taskHash: $sha256(word(now.time)) }
          terms: "$merge(limits, pace, { asset: asset, maxCompletions: most })"

      - send: HashlockVerifier.commitAnswer
        from: G
        args: [$world.TaskToken, $minted.id, $sha256(answer)]

      - name: it has a vault of its own
        proves: 8414.vault.distinct
        expect: minted.vault != tender.vault

      - let:
          earlier: $tender
          tender: "$merge(unused, unfunded, { id: minted.id, vault: minted.vault, terms: minted.terms, judge: J1, holder: W })"

  - name: fund
    weight: 8
    draw: { who: [$W, $E], amount: [400, 1007, 1700, 3100] }
    steps:
      - let:
          is_native: $tender.terms.asset == ZERO_ADDRESS
          gain: $if(is_native, amount, amount - fee)

      - id: sent
        name: funding ends with cancellation or the first refund
        proves: 8414.fund.closed
        send: TaskToken.fundTask
        from: who
        value: $if(is_native, amount, 0)
        args: [$tender.id, $amount]
        may_revert: true
        expect: not success or (not tender.cancelled and is_null(tender.refundable))

      - name: until then anyone may
        proves: 8414.fund.open
        expect: sent.success or tender.cancelled or not is_native or tender.terms.settleBy != 0

      - when: sent.success
        let:
          tender: >-
            $merge(tender, { held: tender.held + gain, pool: tender.pool + gain, contributed: tender.contributed + gain,
            funded: put(tender.funded, who.role, tender.funded[who.role] + gain) })

  - name: give to the vault
    when: tender.terms.asset == ZERO_ADDRESS
    weight: 2
    draw: { amount: [300, 1000] }
    steps:
      - send: { to: $tender.vault, value: $amount }

      - let:
          tender: $put(tender, 'held', tender.held + amount)

  - name: let the vault shrink
    when: tender.terms.asset != ZERO_ADDRESS and tender.held > tender.credit
    draw: { amount: [1, $tender.held - tender.credit] }
    steps:
      - send: FickleToken.burn
        at: $token
        args: [$tender.vault, $amount]

      - let:
          tender: "$merge(tender, { held: tender.held - amount, shrunk: true })"

  - name: submit
    weight: 12
    draw: { who: [$J2, $J2, $J1, $puppet] }
    steps:
      - let:
          terms: $tender.terms
          hash: $sha256(bytes(answer, address(who)))
          open: "$[terms.submitBy, terms.settleBy].filter(limit, limit != 0)"
          has_slot: $terms.maxCompletions == 0 or len(tender.paid) + len(pending) < terms.maxCompletions
          is_covered: $tender.held - tender.credit >= (len(pending) + 1) * reward

      - id: sent
        name: a submission is logged
        proves: 8414.submit.record
        send: TaskToken.submitFulfillment
        from: who
        args: [$tender.id, $hash, ipfs://result]
        may_revert: true
        emits:
          FulfillmentSubmitted:
            tokenId: $tender.id
            submissionId: $len(tender.submissions) + 1
            fulfiller: $who
            resultHash: $hash
        expect: success or tender.cancelled or not has_slot or not is_covered or open.any(limit, now.time + 1 >= limit)

      - when: sent.success
        steps:
          - name: the tender was live
            proves: [8414.cancel.final, 8414.submit.deadline]
            expect: [not tender.cancelled, "not open.any(limit, sent.time > limit)"]

          - name: a completion was left
            proves: 8414.submit.slot
            expect: has_slot

          - name: the vault covered it
            proves: 8414.submit.solvent
            expect: is_covered

          - let:
              record: { fulfiller: $address(who), resultHash: $hash, submittedAt: $sent.time, machineSettled: $tender.machine, status: Pending }
              tender: $put(tender, 'submissions', tender.submissions + [record])

  - name: have it paid
    when: len(tender.submissions) > 0
    weight: 16
    draw:
      n: &a-submission $pending + pending + range(len(tender.submissions))
      way: [accept, accept, claim, claim, settle]
      who: [$tender.judge, $tender.judge, $G, $J1]
      is_refusing: [true, false]
    steps:
      - let:
          terms: $tender.terms
          work: $tender.submissions[n]
          caller: $if(type(who) == 'map', who, E)
          is_credited: $is_refusing and work.fulfiller == puppet.account and terms.asset == ZERO_ADDRESS
          calls:
            accept: $calldata('TaskToken.acceptFulfillment', tender.id, n + 1)
            claim: $calldata('TaskToken.claimUnjudged', tender.id, n + 1)
            settle: $calldata('TaskToken.settleFulfillment', tender.id, n + 1, answer)

      - when: is_credited
        send: PuppetAccount.setRefusing
        at: $puppet.account
        args: [true]

      - id: sent
        name: a payment is logged
        proves: 8414.settle.effects
        send: { to: $world.TaskToken, data: "$calls[way]" }
        from: caller
        may_revert: true
        emits:
          FulfillmentAccepted: { tokenId: $tender.id, submissionId: $n + 1, fulfiller: $work.fulfiller, reward: $reward }

      - when: is_credited
        send: PuppetAccount.setRefusing
        at: $puppet.account
        args: [false]

      - let:
          at: $if(sent.success, sent.time, sent.time + 1)
          has_room: $terms.epochLength == 0 or not tender.paid.any(then, then / terms.epochLength == at / terms.epochLength)
          is_solvent: $tender.held - tender.credit >= reward
          is_overdue: $at > work.submittedAt + terms.judgmentWindow
          is_in_time: $terms.settleBy == 0 or at <= terms.settleBy

      - name: nothing stops a claim that is due
        proves: 8414.claim.unstoppable
        when: way == 'claim' and work.status == 'Pending' and not work.machineSettled and is_overdue and has_room and is_solvent
        expect: sent.success

      - when: sent.success
        steps:
          - name: it was pending
            proves: 8414.settle.once
            expect: work.status == 'Pending'

          - name: its epoch had room
            proves: 8414.settle.epoch
            expect: has_room

          - name: the vault held a reward
            proves: 8414.settle.solvent
            expect: is_solvent

          - name: it was the judge who accepted
            proves: 8414.accept.authority
            expect: way != 'accept' or caller.address == address(tender.judge)

          - name: it was a verifier that settled
            proves: 8414.machine.verifier
            expect: way != 'settle' or tender.machine

          - name: a ruling came by settleBy
            proves: 8414.settle.deadline
            expect: way == 'claim' or is_in_time

          - name: a claim came after the judge's time
            proves: [8414.claim.default, 8414.claim.judged-only]
            expect: way != 'claim' or (is_overdue and not work.machineSettled)

          - let:
              tender: >-
                $merge(put(tender, 'submissions', n, 'status', 'Accepted'), { paid: tender.paid + [at],
                pool: min(tender.pool, tender.held - tender.credit - reward),
                held: tender.held - if(is_credited, 0, reward), credit: tender.credit + if(is_credited, reward, 0) })

  - name: turn it down
    when: len(tender.submissions) > 0
    weight: 8
    draw: { n: *a-submission, way: [reject, release], who: [$J1, $J1, $J3, $G] }
    steps:
      - let:
          work: $tender.submissions[n]
          is_overdue: $now.time + 1 > work.submittedAt + tender.terms.judgmentWindow
          calls:
            reject: $calldata('TaskToken.rejectFulfillment', tender.id, n + 1)
            release: $calldata('TaskToken.releaseExpired', tender.id, n + 1)

      - id: sent
        name: only what is pending is turned down
        proves: 8414.reject.final
        send: { to: $world.TaskToken, data: "$calls[way]" }
        from: who
        may_revert: true
        expect: not success or work.status == 'Pending'

      - name: the judge alone rejects, within its window
        proves: [8414.reject.window, 8414.accept.authority]
        when: way == 'reject' and sent.success
        expect: [not is_overdue, who.address == address(tender.judge)]

      - name: what a verifier has left is released once it is overdue, and nothing else
        proves: [8414.release.expired, 8414.release.machine-only]
        when: way == 'release' and work.status == 'Pending'
        expect: sent.success == (work.machineSettled and is_overdue)

      - when: sent.success
        let:
          tender: $put(tender, 'submissions', n, 'status', 'Rejected')

  - name: name another judge
    weight: 2
    draw: { who: [$J1, $J1, $J3, $G], heir: [$J1, $J3, $world.HashlockVerifier, $world.HashlockVerifier] }
    steps:
      - id: sent
        name: only the judge names its successor
        proves: 8414.judge.handover
        send: TaskToken.setAcceptanceAuthority
        from: who
        args: [$tender.id, $heir]
        may_revert: true
        expect: not success or who.address == address(tender.judge)

      - when: sent.success
        let:
          tender: "$merge(tender, { judge: heir, machine: type(heir) != 'map' })"

  - name: sell the token
    steps:
      - let:
          buyer: $if(tender.holder.role == 'W', J3, W)

      - send: TaskToken.transferFrom
        from: tender.holder
        args: [$tender.holder, $buyer, $tender.id]

      - let:
          tender: $put(tender, 'holder', buyer)

  - name: sell it to a contract without the hook
    steps:
      - name: a safe transfer is refused
        proves: 8414.erc721.receiver
        send: TaskToken.safeTransferFrom(address,address,uint256)
        from: tender.holder
        args: [$tender.holder, $token, $tender.id]
        may_revert: true
        expect: not success

  - name: cancel
    weight: 2
    draw: { who: [$G, $W, $J1] }
    steps:
      - id: sent
        name: the update authority and nobody else cancels
        proves: 8414.update.authority
        send: TaskToken.cancelTask
        from: who
        args: [$tender.id]
        may_revert: true
        expect: if(who.role == 'G', success or tender.cancelled or tender.terms.settleBy != 0, not success)

      - when: sent.success
        let:
          tender: $put(tender, 'cancelled', true)

  - name: withdraw a credit, and call back for it again
    when: tender.credit > 0
    weight: 6
    steps:
      - send: PuppetAccount.setCallback
        at: $puppet.account
        args: [$world.TaskToken, "$calldata('TaskToken.withdrawCredit', tender.id, puppet.account)"]

      - name: the credit is paid
        proves: 8414.credit.withdraw
        send: TaskToken.withdrawCredit
        from: puppet
        args: [$tender.id, $puppet.account]
        gas: 5_000_000

      - send: PuppetAccount.setCallback
        at: $puppet.account
        args: [$ZERO_ADDRESS, 0x]

      - let:
          tender: "$merge(tender, { held: tender.held - tender.credit, credit: 0 })"

  - name: reclaim
    weight: 6
    draw: { who: [$W, $E] }
    steps:
      - id: sent
        send: TaskToken.reclaimEscrow
        from: who
        args: [$tender.id]
        may_revert: true

      - let:
          refund: &given-back $sum([0] + sent.events.filter(it, it.event in ['EscrowReclaimed', 'ResidualReclaimed']).map(it, it.amount))
          is_over: &is-over $len(pending) == 0 and (tender.cancelled or (tender.terms.settleBy != 0 and now.time + 1 > tender.terms.settleBy))
          refundable: $if(is_null(tender.refundable), tender.pool, tender.refundable)
          share: $tender.funded[who.role] * refundable / max(tender.contributed, 1)

      - &waits
        name: nothing is given back before the tender is over
        proves: 8414.refund.gate
        expect: is_over or refund == 0

      - name: then a funder gets its share, once
        proves: [8414.refund.prorata, 8414.refund.gifts-first]
        when: is_over and not tender.shrunk
        expect: refund == share

      - when: sent.success and is_over and tender.funded[who.role] > 0
        let:
          funded: $put(tender.funded, who.role, 0)
          tender: >-
            $merge(tender, { funded: funded, refundable: refundable, held: tender.held - refund,
            pool: if(sum(values(funded)) == 0, 0, tender.pool - refund) })

  - name: take the residual
    weight: 4
    draw: { who: [$tender.holder, $W, $J3] }
    steps:
      - id: sent
        send: TaskToken.reclaimResidual
        from: who
        args: [$tender.id]
        may_revert: true

      - let: { refund: *given-back, is_over: *is-over }

      - *waits

      - when: refund > 0
        steps:
          - name: it is what no funder or fulfiller is owed, and goes to the token's holder
            proves: [8414.residual.owner, 8414.credit.reserved]
            expect:
              - sent.event.ResidualReclaimed.owner == tender.holder.address
              - tender.shrunk or refund == tender.held - tender.credit - tender.pool

          - let:
              tender: $put(tender, 'held', tender.held - refund)

  - name: wait for a deadline
    weight: 5
    draw:
      moment: >-
        $([now.time + 40m, tender.terms.submitBy, tender.terms.settleBy]
        + pending.map(n, tender.submissions[n].submittedAt + tender.terms.judgmentWindow)).filter(moment, moment > now.time + 2)
      early: [0, 1, 2]
    steps:
      - wait: { until: $moment - early }
invariants:
  - id: now
    read: block

  - let:
      pending: $range(len(tender.submissions)).filter(n, tender.submissions[n].status == 'Pending')

  - name: the vault holds what was put in, less what was paid out
    proves: [8414.vault.once, 8414.vault.balance]
    call: TaskToken.escrowBalanceOf
    args: [$tender.id]
    returns: $tender.held

  - name: the credit is what was refused and not yet withdrawn
    proves: 8414.credit.fallback
    call: TaskToken.creditOf
    args: [$tender.id, $puppet.account]
    returns: $tender.credit

  - name: each pending submission is counted
    proves: 8414.submit.slot
    call: TaskToken.pendingOf
    args: [$tender.id]
    returns: $len(pending)

  - name: each payment is a completion
    proves: 8414.settle.effects
    call: TaskToken.completionsOf
    args: [$tender.id]
    returns: $len(tender.paid)

  - name: the judge changes only by a handover
    proves: 8414.authority.transfer
    call: TaskToken.acceptanceAuthorityOf
    args: [$tender.id]
    returns: $tender.judge

  - when: len(tender.submissions) > 0
    steps:
      - let:
          turn: $now.block % len(tender.submissions)

      - name: a submission keeps its record
        proves: 8414.submit.record
        call: TaskToken.submissionOf
        args: [$tender.id, $turn + 1]
        returns: $tender.submissions[turn]

  - name: the tender before it is untouched
    proves: 8414.vault.distinct
    when: not is_null(earlier)
    call: TaskToken.escrowBalanceOf
    args: [$earlier.id]
    returns: $earlier.held
