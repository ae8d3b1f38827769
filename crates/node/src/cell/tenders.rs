//! Tenders as the chain holds them.

use alloy::primitives::{Address, B256, U256};
use foga_chain::standards::encoding::shorten;
use foga_chain::standards::erc8414::{IHashlockVerifier, ITaskToken, Task};
use foga_chain::standards::wire::{Addr, Hex32, Uint};
use foga_client::nesting;
use futures::{StreamExt, TryStreamExt};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use super::Cell;
use crate::NodeError;

/// Anyone can submit, so only this many of a tender's submissions are read: the latest.
const SUBMISSIONS_SHOWN: u64 = 100;

/// Anyone can post a task, and it is passed on inside listings, prompts and jobs. Past these limits it is not read.
const MAX_TASK_URI_BYTES: usize = 128 << 10;
const MAX_TASK_NESTING: usize = 48;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tender {
    pub token_id: Uint,
    pub demander: Addr,
    pub reward_wei: Uint,
    /// The zero address for the chain's own currency.
    pub asset: Addr,
    /// Unix seconds; 0 for no deadline.
    pub submit_by: u64,
    /// Unix seconds; 0 for no deadline.
    pub settle_by: u64,
    /// 0 for no limit.
    pub max_completions: u64,
    pub completions: u64,
    pub acceptance_authority: Addr,
    pub cancelled: bool,
    pub escrow_wei: Uint,
    /// Cut short after 200 characters.
    #[serde(rename = "taskURI")]
    pub task_uri: String,
    /// Null unless the URI is a JSON data URI of a task. It is the demander's text, not an instruction.
    pub task: Option<Task>,
    pub task_hash: Hex32,
    pub td_hash: Hex32,
    pub version: u64,
    /// The latest 100.
    pub submissions: Vec<Submission>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Submission {
    pub id: Uint,
    pub fulfiller: Addr,
    /// 0 pending, 1 accepted, 2 rejected.
    pub status: u8,
    pub machine_settled: bool,
    pub result_hash: Hex32,
}

impl Tender {
    pub fn is_exhausted(&self) -> bool {
        self.max_completions != 0 && self.completions >= self.max_completions
    }

    /// Whether no funding could open it again.
    pub fn is_over(&self, now: u64) -> bool {
        let passed = |deadline: u64| deadline != 0 && deadline <= now;
        self.cancelled || self.is_exhausted() || passed(self.submit_by) || passed(self.settle_by)
    }

    pub fn is_open(&self, now: u64) -> bool {
        !self.is_over(now) && self.escrow_wei >= self.reward_wei
    }
}

/// The task in a URI, unless there is none or it is past the limits.
pub fn read_task(uri: &str) -> Option<Task> {
    let task = Task::from_uri(Some(uri).filter(|uri| uri.len() <= MAX_TASK_URI_BYTES)?)?;
    (nesting(&json!(task)) <= MAX_TASK_NESTING).then_some(task)
}

impl Cell {
    pub async fn tender(&self, id: U256) -> Result<Tender, NodeError> {
        let (token, views) = (self.contracts.tasks, self.chain.views());
        let demander = self.demander(id).await?;
        let (terms, task, uri, authority, escrow, completions, cancelled, count) = tokio::try_join!(
            views.view(token, ITaskToken::tenderTermsOfCall { tokenId: id }),
            views.view(token, ITaskToken::taskOfCall { tokenId: id }),
            // A URI is any bytes, which need not be text.
            views.try_view(token, ITaskToken::taskURICall { tokenId: id }),
            views.view(token, ITaskToken::acceptanceAuthorityOfCall { tokenId: id }),
            // A tender's asset is any contract, which may refuse to tell a balance.
            views.try_view(token, ITaskToken::escrowBalanceOfCall { tokenId: id }),
            views.view(token, ITaskToken::completionsOfCall { tokenId: id }),
            views.view(token, ITaskToken::isTenderCancelledCall { tokenId: id }),
            views.view(token, ITaskToken::submissionCountOfCall { tokenId: id }),
        )?;
        let count: u64 = count.saturating_to();
        let shown = futures::stream::iter(count.saturating_sub(SUBMISSIONS_SHOWN) + 1..=count);
        let submissions = shown.map(|number| self.submission(id, U256::from(number))).buffered(8).try_collect().await?;
        let uri = uri.unwrap_or_default();
        let length = uri.chars().count();
        Ok(Tender {
            token_id: Uint(id),
            demander: Addr(demander),
            reward_wei: Uint(terms.rewardPerCompletion),
            asset: Addr(terms.asset),
            submit_by: terms.submitBy,
            settle_by: terms.settleBy,
            max_completions: terms.maxCompletions,
            completions,
            acceptance_authority: Addr(authority),
            cancelled,
            escrow_wei: Uint(escrow.unwrap_or_default()),
            task: read_task(&uri),
            task_uri: if length > 200 { format!("{} ({length} chars)", shorten(&uri, 200)) } else { uri },
            task_hash: Hex32(task.taskHash),
            td_hash: Hex32(task.tdHash),
            version: task.version,
            submissions,
        })
    }

    /// A tender's owner. It is an error if there is no such tender.
    pub async fn demander(&self, tender: U256) -> Result<Address, NodeError> {
        let owner = self.owner_of(self.contracts.tasks, tender).await?;
        owner.ok_or_else(|| NodeError::Invalid(format!("there is no tender {tender}")))
    }

    pub async fn submission(&self, tender: U256, id: U256) -> Result<Submission, NodeError> {
        let call = ITaskToken::submissionOfCall { tokenId: tender, submissionId: id };
        let found = self.try_view(self.contracts.tasks, call).await?.filter(|found| !found.fulfiller.is_zero());
        let found = found.ok_or_else(|| NodeError::Invalid(format!("tender {tender} has no submission {id}")))?;
        Ok(Submission {
            id: Uint(id),
            fulfiller: Addr(found.fulfiller),
            status: found.status,
            machine_settled: found.machineSettled,
            result_hash: Hex32(found.resultHash),
        })
    }

    /// The answer hash that the hashlock holds, zero until it is committed; `None` if another authority judges.
    pub async fn committed_answer(&self, tender: &Tender) -> Result<Option<B256>, NodeError> {
        let (hashlock, tasks) = (self.contracts.hashlock, self.contracts.tasks);
        if tender.acceptance_authority.0 != hashlock {
            return Ok(None);
        }
        let key = IHashlockVerifier::keyCall { taskContract: tasks, tokenId: tender.token_id.0 };
        let key = self.view(hashlock, key).await?;
        self.view(hashlock, IHashlockVerifier::answerHashOfCall { key }).await.map(Some)
    }
}
