//! What the cell earned, spent and refused over a span of time.

use std::collections::BTreeMap;
use std::time::Duration;

use alloy::primitives::{I256, U256};
use foga_chain::standards::erc8414::ITaskToken::EscrowReclaimed;
use foga_chain::standards::wire::Uint;
use serde::{Serialize, Serializer};

use crate::catalog::Books;
use crate::cell::event;
use crate::store::{JobStatus, Stage, Time};
use crate::{Cell, Gate, NodeError};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Digest {
    schema: &'static str,
    pub cell: String,
    pub since: Time,
    pub until: Time,
    /// The rewards of the submissions that the node saw accepted, whether paid or still credited.
    pub earned_wei: Uint,
    /// The value that the operator moved out of the account.
    pub spent_wei: Uint,
    /// The escrow that came back.
    pub refunded_wei: Uint,
    /// The fees that the operator paid.
    pub fees_wei: Uint,
    /// Earned and refunded, less spent and fees. It may be negative.
    #[serde(serialize_with = "decimal")]
    pub profit_wei: I256,
    pub tenders_won: usize,
    pub tenders_lost: usize,
    pub jobs_done: u32,
    pub jobs_failed: u32,
    /// How many attempts each gate refused.
    pub refused: BTreeMap<Gate, i64>,
}

fn decimal<S: Serializer>(amount: &I256, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(amount)
}

pub async fn digest(cell: &Cell, span: Duration) -> Result<Digest, NodeError> {
    cell.open_submissions().await?;
    Digest::of(cell, span)
}

impl Digest {
    /// From the store alone.
    pub fn of(cell: &Cell, span: Duration) -> Result<Self, NodeError> {
        let (store, since) = (&cell.store, Time::ago(span));
        let books = Books::since(store, since)?;
        let decided = store.submissions_decided_since(since)?;
        let (lost, won): (Vec<_>, Vec<_>) = decided.iter().partition(|submission| submission.stage == Stage::Lost);
        let earned = won.iter().fold(U256::ZERO, |sum, submission| sum.saturating_add(submission.reward.0));
        let refunded = refunds(cell, since)?;
        let (income, costs) = (earned.saturating_add(refunded), books.value_wei.0.saturating_add(books.gas_wei.0));
        Ok(Self {
            schema: "foga.digest/1",
            cell: cell.config().name.0.clone(),
            since,
            until: Time::now(),
            earned_wei: Uint(earned),
            spent_wei: books.value_wei,
            refunded_wei: Uint(refunded),
            fees_wei: books.gas_wei,
            profit_wei: I256::from_raw(income.wrapping_sub(costs)),
            tenders_won: won.len(),
            tenders_lost: lost.len(),
            jobs_done: store.count_jobs(JobStatus::Done, since)?.0,
            jobs_failed: store.count_jobs(JobStatus::Failed, since)?.0,
            refused: store.refusals_since(since)?,
        })
    }
}

fn refunds(cell: &Cell, since: Time) -> Result<U256, NodeError> {
    let operations = cell.store.for_kernel().operations_since(since.into())?;
    let receipts = operations.iter().filter_map(|operation| operation.receipt());
    let refunds = receipts.filter_map(|receipt| event::<EscrowReclaimed>(receipt, cell.contracts.tasks).ok());
    Ok(refunds.fold(U256::ZERO, |sum, refund| sum.saturating_add(refund.amount)))
}
