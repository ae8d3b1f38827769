//! Bringing a store that has fallen behind the chain up to it: one from a backup, or a new one in place of a lost one.
//!
//! The account logs each call that it makes. Those that the store lacks become operations, so they count against the
//! day's caps, and their submissions and escrows are followed like any other.

use alloy::sol_types::{SolCall, SolEvent};
use foga_chain::kernel::Operation;
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::erc8414::ITaskToken;
use foga_chain::standards::wire::{Hex32, Uint};
use foga_chain::{ChainError, Log, LogQuery, Receipt};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Cell, KeyedCall, event};
use crate::store::{Job, JobKind, JobStatus, OperationKind, OwnSubmission, Purpose, Stage, Store, Time};
use crate::{JobId, NodeError, Role};

/// The first block that may hold a transaction which the store lacks; null once there is none.
const BEHIND_FACT: &str = "cell.behind";
/// When the store last caught up.
const CAUGHT_UP_FACT: &str = "cell.caught-up";
/// What the keys of such operations, and the job ids of their submissions, begin with.
const RECOVERED: &str = "recovered";
/// How far a reorganisation may have moved what follows the store's last transaction.
const DEPTH: u64 = 64;

impl Store {
    /// Has the cell look for its own transactions from this block on, before it next acts.
    pub fn fall_behind(&self, from: u64) -> Result<(), NodeError> {
        self.set_fact(BEHIND_FACT, &self.behind()?.map_or(from, |earlier| earlier.min(from)))
    }

    /// [`Store::fall_behind`] from the last transaction that the store knows, or else from block 0.
    pub(crate) fn fall_behind_from_here(&self) -> Result<(), NodeError> {
        let (_, last) = self.for_kernel().confirmed_transactions()?;
        self.fall_behind(last.unwrap_or(0).saturating_sub(DEPTH))
    }

    fn behind(&self) -> Result<Option<u64>, NodeError> {
        Ok(self.fact::<Option<u64>>(BEHIND_FACT)?.flatten())
    }
}

impl OwnSubmission {
    /// Whether it was found on the chain, and so has no job, and perhaps no answer.
    pub fn is_recovered(&self) -> bool {
        self.job.as_str().starts_with(&format!("{RECOVERED}:0x"))
    }
}

impl Cell {
    /// Stores what the operator has sent unknown to the store, if that is behind. It stays so until a process with
    /// the operator's key has looked, since the node that it came from may still be running.
    pub async fn catch_up(&self) -> Result<(), NodeError> {
        if self.store.behind()?.is_none() {
            return Ok(());
        }
        let _alone = self.store.locks.job(&JobId::derived(RECOVERED.into())).await?;
        let Some(from) = self.store.behind()? else { return Ok(()) };
        if self.can_act() {
            self.check_nothing_is_pending().await?;
        }
        let (to, topic) = (self.chain.head().await?.number, Some(ICellAccount::Executed::SIGNATURE_HASH));
        let logs = self.chain.logs(&LogQuery { addresses: vec![self.account()?], topic, from, to }).await?;
        let (mut known, _) = self.store.for_kernel().confirmed_transactions()?;
        let mut found = 0;
        for log in logs.iter().filter(|log| known.insert(log.tx)) {
            found += u32::from(self.adopt(log).await?);
        }
        if found > 0 {
            tracing::info!("the chain has {found} transactions of the operator's that the store lacked");
        }
        if self.can_act() {
            self.store.set_fact(CAUGHT_UP_FACT, &Time::now().0)?;
            self.store.set_fact(BEHIND_FACT, &Value::Null)?;
        }
        Ok(())
    }

    /// A transaction that waits to be mined has no log yet, and could be sent a second time.
    async fn check_nothing_is_pending(&self) -> Result<(), NodeError> {
        let operator = self.config().identity.address(Role::Operator);
        let (mined, next) = (self.chain.nonce(operator, None).await?, self.chain.next_nonce(operator).await?);
        for nonce in mined..next {
            if !self.store.for_kernel().is_delivering(operator, nonce)? {
                let cause = format!(
                    "the operator's transaction with nonce {nonce} is not in this store and not yet mined: stop any \
                     other node of this cell, and try again once it is"
                );
                return Err(ChainError::Unavailable(cause).into());
            }
        }
        Ok(())
    }

    /// Stores the transaction of an `Executed` log, and tells whether it is an operator's.
    async fn adopt(&self, log: &Log) -> Result<bool, NodeError> {
        let gone = || ChainError::Unavailable(format!("the endpoint does not give the transaction {}", log.tx));
        let (sent, identity) = (self.chain.transaction(log.tx).await?.ok_or_else(gone)?, &self.config().identity);
        let is_operators = sent.from == identity.operator.0 || sent.from != identity.owner.0;
        let call = ICellAccount::executeCall::abi_decode(&sent.data).ok();
        let Some(call) = call.filter(|_| is_operators && sent.to == Some(log.address)) else { return Ok(false) };
        let receipt = self.chain.receipt(log.tx).await?.ok_or_else(gone)?;

        // What follows from it is stored first, since a transaction that is stored is not looked at again.
        let (job, funds) = (JobId::derived(format!("{RECOVERED}:{}", log.tx)), !call.value.is_zero());
        let key = format!("{job}:{}", if funds { "fund" } else { "call" });
        if funds {
            self.store.add_step(&job, &key)?;
        }
        let asked = self.store.for_kernel().unfinished_for(&sent)?;
        match asked.and_then(|asked| Purpose::deserialize(asked.note).ok()?.job_id) {
            // Its job goes on, and finds this step done.
            Some(id) => self.store.set_job(&JobId::derived(id), JobStatus::Running, &Value::Null, None)?,
            None => self.follow_submission(job, &receipt).await?,
        }
        let purpose = Purpose {
            kind: OperationKind::Execute,
            signer: Role::Operator,
            value_wei: Uint(call.value),
            job_id: None,
            capability: None,
            caller: None,
        };
        self.kernel.adopt(&key, &sent, receipt, json!(purpose)).await?;
        Ok(true)
    }

    async fn follow_submission(&self, job: JobId, receipt: &Receipt) -> Result<(), NodeError> {
        let Ok(made) = event::<ITaskToken::FulfillmentSubmitted>(receipt, self.contracts.tasks) else { return Ok(()) };
        let terms = self.view(self.contracts.tasks, ITaskToken::tenderTermsOfCall { tokenId: made.tokenId }).await?;
        self.store.add_submission(&OwnSubmission {
            job,
            token: Uint(made.tokenId),
            id: Uint(made.submissionId),
            result_hash: Hex32(made.resultHash),
            reward: Uint(terms.rewardPerCompletion),
            settle_by: terms.settleBy,
            stage: Stage::Pending,
        })
    }

    fn recovered(&self) -> Result<Vec<Operation>, NodeError> {
        Ok(self.store.for_kernel().operations_matching(&format!("{RECOVERED}:*"))?)
    }

    /// A transaction that was found on the chain and belongs to no job, in which the account made such a call.
    pub(crate) fn recovered_call<C: SolCall>(&self, is_it: impl Fn(C) -> bool) -> Result<Option<Receipt>, NodeError> {
        let call = |operation: &Operation| {
            C::abi_decode(&ICellAccount::executeCall::abi_decode(&operation.call.data).ok()?.data).ok()
        };
        let found = self.recovered()?.into_iter().find(|operation| call(operation).is_some_and(&is_it));
        Ok(found.and_then(|operation| operation.receipt().cloned()))
    }

    /// Gives a step the recovered transaction that made its very call, if its job is one that the backup caught half
    /// done, or the mint of a skill, which is wanted once.
    pub(crate) fn inherit(&self, key: &str, step: &KeyedCall, job: &Job) -> Result<(), NodeError> {
        let Some(caught_up) = self.store.fact(CAUGHT_UP_FACT)?.map(Time) else { return Ok(()) };
        let was_under_way = job.created_at <= caught_up && !job.operations.is_empty();
        if job.kind != JobKind::SkillMint && !was_under_way || job.kind == JobKind::Admin {
            return Ok(());
        }
        let call = step.call(self.config().identity.address(Role::Operator));
        let Some(made) = self.recovered()?.into_iter().find(|operation| operation.call == call) else { return Ok(()) };
        Ok(self.store.for_kernel().rename(made, key, json!(step.purpose(Role::Operator, Some(job))))?)
    }
}
