//! The cell's own submissions, followed on the chain until they are paid or lost.

use alloy::primitives::U256;
use alloy::primitives::utils::format_ether;
use alloy::sol_types::SolCall;
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::encoding::sha256;
use foga_chain::standards::erc8414::{ACCEPTED, ITaskToken, PENDING};
use foga_chain::standards::erc8468::Safety;
use foga_chain::standards::wire::Addr;

use super::tenders::Submission;
use super::{Cell, Tender};
use crate::NodeError;
use crate::store::{JobStatus, OwnSubmission, Stage};

/// An amount for a person to read, such as `0.25 ETH`.
pub fn ether(wei: U256) -> String {
    format!("{} ETH", format_ether(wei).trim_end_matches('0').trim_end_matches('.'))
}

impl Cell {
    /// Whether the account lets a settlement through under this verdict.
    pub async fn may_settle(&self, safety: &Safety) -> Result<bool, NodeError> {
        Ok(safety.is_satisfied() || safety.allows_derisking() && self.settling_is_derisking().await?)
    }

    /// Whether the owner has listed settling among the calls that a suspension may leave open.
    pub async fn settling_is_derisking(&self) -> Result<bool, NodeError> {
        let (target, selector) = (self.contracts.tasks, ITaskToken::settleFulfillmentCall::SELECTOR.into());
        Ok(self.try_view(self.account()?, ICellAccount::deriskAllowedCall { target, selector }).await? == Some(true))
    }

    /// What a tender owes the cell.
    pub async fn credit(&self, tender: U256) -> Result<U256, NodeError> {
        self.view(self.contracts.tasks, ITaskToken::creditOfCall { tokenId: tender, account: self.account()? }).await
    }

    /// The cell's submissions that are still pending or credited, after asking the chain: anyone may settle one.
    pub async fn open_submissions(&self) -> Result<Vec<OwnSubmission>, NodeError> {
        let (stored, mut open) = (self.store.open_submissions()?, Vec::new());
        if stored.is_empty() {
            return Ok(open);
        }
        let now = self.chain.head().await?.time;
        for own in stored {
            let is_late = own.settle_by != 0 && own.settle_by < now;
            let Some((tender, found)) = self.find(&own).await? else {
                // A reorganisation took it. Its job brings it back, or fails.
                if is_late || self.store.job(own.job.as_str())?.is_some_and(|job| job.status == JobStatus::Failed) {
                    self.store.move_submission(&OwnSubmission { stage: Stage::Lost, ..own })?;
                }
                continue;
            };
            let stage = match found.status {
                PENDING if is_late && found.machine_settled || self.is_wrong(&tender, &own).await? => Stage::Lost,
                PENDING => Stage::Pending,
                ACCEPTED if self.credit(own.token.0).await?.is_zero() => Stage::Paid,
                ACCEPTED => Stage::Credited,
                _ => Stage::Lost,
            };
            let has_moved = (stage, found.id) != (own.stage, own.id);
            let own = OwnSubmission { stage, id: found.id, ..own };
            if has_moved {
                self.store.move_submission(&own)?;
            }
            open.extend(matches!(stage, Stage::Pending | Stage::Credited).then_some(own));
        }
        Ok(open)
    }

    /// A submission as the chain now has it: under its id, or under the one that a reorganisation gave it.
    async fn find(&self, own: &OwnSubmission) -> Result<Option<(Tender, Submission)>, NodeError> {
        if self.owner_of(self.contracts.tasks, own.token.0).await?.is_none() {
            return Ok(None);
        }
        let (tender, account) = (self.tender(own.token.0).await?, Addr(self.account()?));
        let mut candidates = tender.submissions.clone();
        if candidates.last().is_some_and(|last| last.id >= own.id) {
            candidates.push(self.submission(own.token.0, own.id.0).await?);
        }
        let found = candidates.into_iter().rfind(|it| (it.fulfiller, it.result_hash) == (account, own.result_hash));
        Ok(found.map(|found| (tender, found)))
    }

    /// Whether the answer behind a submission is known, and is not the one that the hashlock would pay for.
    async fn is_wrong(&self, tender: &Tender, own: &OwnSubmission) -> Result<bool, NodeError> {
        let Some(answer) = self.store.answer(own.result_hash)? else { return Ok(false) };
        let committed = self.committed_answer(tender).await?;
        Ok(committed.is_some_and(|committed| !committed.is_zero() && committed != sha256(answer)))
    }
}
