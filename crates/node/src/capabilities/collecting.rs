//! Taking what a tender owes the cell: a reward that it credited, or escrow that it can no longer pay out, for
//! which the cell may first cancel it.

use std::sync::Arc;

use alloy::sol_types::SolCall;
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::erc8414::ITaskToken;
use foga_chain::standards::wire::{Addr, Uint};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use super::labour::Sent;
use super::{Token, gates, unused_id};
use crate::catalog::{About, Attempt, Capability, Plan, Stop, derived_id, require};
use crate::cell::{KeyedCall, Refund, event};
use crate::store::JobKind;
use crate::{Gate, Role, Visibility};

pub fn credit_withdraw() -> Capability {
    let about = About {
        name: "credit_withdraw",
        title: "Withdraw credit",
        description: "Collects what a tender owes the cell: a reward that it credited instead of paying or, once it \
                      is cancelled or past settleBy, the cell's escrow. A suspension that permits de-risking leaves \
                      this open.",
        visibility: Visibility::Caller,
        ercs: &[8414],
    };
    Capability::new(about, withdraw).sent_by(Role::Operator)
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Withdrawn {
    token_id: Uint,
    /// In a dry run for an escrow, all that it holds, of which other funders may have a share.
    withdrawn_wei: Uint,
    #[serde(flatten)]
    sent: Sent,
}

async fn withdraw(attempt: Arc<Attempt>, Token { token_id }: Token) -> Result<Withdrawn, Stop> {
    let (cell, account, tasks) = (&attempt.cell, attempt.cell.account()?, attempt.cell.contracts.tasks);
    cell.demander(token_id.0).await?;
    let credit = Uint(cell.credit(token_id.0).await?);
    // An interrupted reclaim goes on as one, though the chain may no longer show what it was for.
    let mut reclaim: Option<(Uint, Vec<Uint>)> = attempt.memo()?;
    if reclaim.is_none()
        && credit.0.is_zero()
        && let Some((left, Refund::Due { releases })) = cell.refund(token_id.0).await?
    {
        reclaim = Some((Uint(left), releases));
    }
    let (owed, steps, id) = match &reclaim {
        Some((left, releases)) => {
            (*left, cell.reclaiming(token_id.0, releases)?, unused_id(cell, format!("escrow-reclaim:{token_id}"))?)
        }
        None => {
            let call = ITaskToken::withdrawCreditCall { tokenId: token_id.0, account };
            let id = derived_id(&format!("credit-withdraw:{token_id}"), &json!({ "credit": credit }));
            (credit, vec![KeyedCall::of(account, "withdraw", tasks, call)], id)
        }
    };

    let plan = Plan { once: owed.0.is_zero(), memo: json!(reclaim), ..Plan::new(JobKind::Withdraw, id, &steps) };
    let gates = async {
        gates::safety_to_derisk(cell).await?;
        require(!owed.0.is_zero(), Gate::Policy, || format!("tender {token_id} owes the cell nothing"))
    };
    let (job, work) = attempt.decide(plan, gates).await?;
    let mut output = Withdrawn { token_id, withdrawn_wei: owed, sent: Sent::nothing(job.clone()) };
    let Some(work) = work else { return Ok(output) };

    for step in &steps {
        let receipt = work.send(step).await?;
        let withdrawn = event::<ITaskToken::PayoutWithdrawn>(&receipt, tasks).map(|paid| paid.amount);
        let reclaimed = event::<ITaskToken::EscrowReclaimed>(&receipt, tasks).map(|paid| paid.amount);
        output.withdrawn_wei = Uint(withdrawn.or(reclaimed).unwrap_or_default());
        output.sent = Sent::step(job.clone(), step, &receipt);
    }
    Ok(output)
}

pub fn tender_cancel() -> Capability {
    let about = About {
        name: "tender_cancel",
        title: "Cancel a tender",
        description: "Cancels one of the cell's own tenders, and reclaims its escrow. A submission that is pending \
                      can still be paid, so the escrow then stays until that has ended, and the watchers reclaim it.",
        visibility: Visibility::Operator,
        ercs: &[8414],
    };
    Capability::new(about, cancel).sent_by(Role::Operator)
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Cancelled {
    token_id: Uint,
    reclaimed_wei: Uint,
    /// What the tender still holds.
    escrow_wei: Uint,
    #[serde(flatten)]
    sent: Sent,
}

async fn cancel(attempt: Arc<Attempt>, Token { token_id }: Token) -> Result<Cancelled, Stop> {
    let (cell, account, tasks) = (&attempt.cell, attempt.cell.account()?, attempt.cell.contracts.tasks);
    let tender = cell.tender(token_id.0).await?;
    let step = KeyedCall::of(account, "cancel", tasks, ITaskToken::cancelTaskCall { tokenId: token_id.0 });
    let plan = Plan {
        later_steps: cell.reclaiming(token_id.0, &[])?,
        once: true,
        ..Plan::new(
            JobKind::Withdraw,
            unused_id(cell, format!("tender-cancel:{token_id}"))?,
            std::slice::from_ref(&step),
        )
    };
    let gates = async {
        gates::safety(cell).await?;
        require(tender.demander == Addr(account), Gate::Policy, || format!("the tender is {}'s", tender.demander))?;
        require(!tender.cancelled, Gate::Policy, || "it is cancelled already; credit_withdraw reclaims".into())?;
        let selector = ITaskToken::cancelTaskCall::SELECTOR.into();
        let is_allowed = cell.view(account, ICellAccount::operatorAllowedCall { target: tasks, selector }).await?;
        require(is_allowed, Gate::Wallet, || {
            "the account does not let its operator cancel; the owner's operator_allow changes that".into()
        })
    };
    let (job, work) = attempt.decide(plan, gates).await?;
    let (mut sent, mut reclaimed_wei) = (Sent::nothing(job.clone()), Uint::default());
    if let Some(work) = work {
        sent = Sent::step(job.clone(), &step, &work.send(&step).await?);
        if let Some((_, Refund::Due { releases })) = cell.refund(token_id.0).await? {
            for step in cell.reclaiming(token_id.0, &releases)? {
                work.send(&step).await?;
            }
        }
        // From the store, since an attempt that was cut short may have sent it.
        let reclaim = cell.store.for_kernel().operation(&job.operation("reclaim"))?;
        let refund = reclaim.and_then(|sent| event::<ITaskToken::EscrowReclaimed>(sent.receipt()?, tasks).ok());
        reclaimed_wei = Uint(refund.map(|refund| refund.amount).unwrap_or_default());
    }
    Ok(Cancelled { token_id, reclaimed_wei, escrow_wei: cell.tender(token_id.0).await?.escrow_wei, sent })
}
