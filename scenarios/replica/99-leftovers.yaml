title: The demander takes back what its tenders still hold, even after Ctrl-C
requires: [guest, chain, demander]
steps: []
finally:
  - id: funded
    logs: TaskToken.TenderFunded
    where: { funder: $W }

  - each: $if(len(funded.result) == 0, [0], unique(funded.result.map(e, e.tokenId)))
    when: item != 0
    steps:
      - { id: escrow, call: TaskToken.escrowBalanceOf, args: [$item] }
      - { id: pending, call: TaskToken.pendingOf, args: [$item] }
      - { id: cancelled, call: TaskToken.isTenderCancelled, args: [$item] }
      - when: escrow.result > 0 and pending.result == 0
        steps:
          - { when: not cancelled.result, send: TaskToken.cancelTask, args: [$item] }
          - name: the demander has its escrow back
            send: TaskToken.reclaimEscrow
            args: [$item]
            emits: { EscrowReclaimed: { funder: $W } }
