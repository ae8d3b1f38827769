//! What the owner does with the account itself: taking ether out, and widening what the operator may call.

use std::sync::Arc;

use alloy::primitives::Address;
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::wire::{Addr, Uint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::admin::admin;
use super::labour::Sent;
use super::{NoInput, gates, unused_id};
use crate::birth::scope::{self, DERISKING, OPTIONAL};
use crate::catalog::{Attempt, Books, Capability, Plan, Stop, require};
use crate::cell::{KeyedCall, ether};
use crate::store::JobKind;
use crate::{Gate, JobId, Role};

pub fn owner_withdraw() -> Capability {
    let description = "The owner has the account pay ether to the owner's address, also during a suspension. The \
                       same amount is paid once; to withdraw it again, give a new jobId.";
    Capability::new(admin("owner_withdraw", "Withdraw earnings", description), withdraw).sent_by(Role::Owner)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Withdraw {
    /// The amount, in wei. By default all that the account holds and no running job has reserved.
    amount_wei: Option<Uint>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Withdrawn {
    withdrawn_wei: Uint,
    to: Addr,
    #[serde(flatten)]
    sent: Sent,
}

async fn withdraw(attempt: Arc<Attempt>, Withdraw { amount_wei }: Withdraw) -> Result<Withdrawn, Stop> {
    let (cell, account, to) = (&attempt.cell, attempt.cell.account()?, attempt.cell.config().identity.owner);
    let free = cell.chain.balance(account, None).await?.saturating_sub(Books::of(&cell.store)?.reserved_value_wei.0);
    let amount = amount_wei.or(attempt.memo()?).unwrap_or(Uint(free));
    let call = ICellAccount::sweepCall { token: Address::ZERO, amount: amount.0 };
    let step = KeyedCall::direct("sweep", account, call).labelled(format!("pay {} to the owner {to}", ether(amount.0)));

    let id = unused_id(cell, format!("owner-withdraw:{amount}"))?;
    let once = amount_wei.is_some() || amount.0.is_zero();
    let plan = Plan { once, memo: json!(amount), ..Plan::new(JobKind::Admin, id, std::slice::from_ref(&step)) };
    let gates = async {
        require(!amount.0.is_zero(), Gate::Policy, || "there is nothing to withdraw".into())?;
        gates::balance(cell, amount.0).await
    };
    let sent = match attempt.decide(plan, gates).await? {
        (job, Some(work)) => Sent::step(job, &step, &work.send(&step).await?),
        (job, None) => Sent::nothing(job),
    };
    Ok(Withdrawn { withdrawn_wei: amount, to, sent })
}

pub fn operator_allow() -> Capability {
    let description = "The owner gives an older account what a birth now sets up: its operator may cancel tenders and \
                       release expired submissions, and may settle under a suspension that permits de-risking.";
    Capability::new(admin("operator_allow", "Update the allow-lists", description), allow).sent_by(Role::Owner)
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Allowed {
    operations: Vec<String>,
    job_id: JobId,
}

async fn allow(attempt: Arc<Attempt>, _: NoInput) -> Result<Allowed, Stop> {
    let (cell, account, mut steps) = (&attempt.cell, attempt.cell.account()?, Vec::new());
    for scope::Pair { label, target, selector } in scope::pairs(&cell.world, OPTIONAL) {
        if !cell.view(account, ICellAccount::operatorAllowedCall { target, selector }).await? {
            let call = ICellAccount::setOperatorAllowedBatchCall {
                targets: vec![target],
                selectors: vec![selector],
                allowed: true,
            };
            let step = KeyedCall::direct(&format!("allow.{label}"), account, call);
            steps.push(step.labelled(format!("let the operator call {label}")));
        }
    }
    for scope::Pair { label, target, selector } in scope::pairs(&cell.world, DERISKING) {
        if !cell.view(account, ICellAccount::deriskAllowedCall { target, selector }).await? {
            let call = ICellAccount::setDeriskAllowedCall { target, selector, allowed: true };
            let step = KeyedCall::direct(&format!("derisk.{label}"), account, call);
            steps.push(step.labelled(format!("leave {label} open under a suspension that permits de-risking")));
        }
    }
    let plan = Plan::new(JobKind::Admin, unused_id(cell, "operator-allow".into())?, &steps);
    let gates = async { require(!steps.is_empty(), Gate::Policy, || "the account allows all of it already".into()) };
    let (job_id, work) = attempt.decide(plan, gates).await?;
    let Some(work) = work else { return Ok(Allowed { operations: Vec::new(), job_id }) };
    for step in &steps {
        work.send(step).await?;
    }
    Ok(Allowed { operations: work.operations()?, job_id })
}
