title: Before any work, a cell makes sure that it can take a tender and will be paid
params:
  cell:
  tokenId:
steps:
  - name: its anchor is active
    proves: 8434.state.active
    call: AIDRegistry.state
    args: [$cell]
    returns: ACTIVE

  - name: its safety requirement is satisfied
    proves: 8468.check.match
    call: FogaCellAccount.status
    at: $cell
    returns: { verdict: Satisfied }

  - id: gas_money
    balance: $cell.operator.address

  - id: escrow
    call: TaskToken.escrowBalanceOf
    args: [$tokenId]

  - id: cancelled
    call: TaskToken.isTenderCancelled
    args: [$tokenId]

  - name: the tender is open and covered, and the operator can pay for gas
    proves: 8414.fund.open
    call: TaskToken.tenderTermsOf
    args: [$tokenId]
    expect:
      - not cancelled.result
      - time < result.submitBy and time < result.settleBy
      - escrow.result >= result.rewardPerCompletion
      - gas_money.result >= if(run.dev, 0.01 ether, 0.0005 ether)
