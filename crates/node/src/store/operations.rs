//! The kernel's operations as the node shows them: what each transaction was for, and what it cost.

use foga_chain::kernel::{self, State};
use foga_chain::standards::wire::{Hex32, Uint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Job, Store, Time};
use crate::{NodeError, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum OperationKind {
    /// A call through an account's `execute`.
    Execute,
    /// A call by the signer itself.
    Direct,
    Deploy,
    Transfer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum OperationStatus {
    Prepared,
    Sent,
    Confirmed,
    Failed,
}

/// The note that the kernel keeps with an operation. Those of a birth or a migration have no job.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Purpose {
    pub kind: OperationKind,
    pub signer: Role,
    /// For an `execute`, the value that leaves the account.
    pub value_wei: Uint,
    pub job_id: Option<String>,
    pub capability: Option<String>,
    pub caller: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Operation {
    pub key: String,
    #[serde(flatten)]
    pub purpose: Purpose,
    pub status: OperationStatus,
    pub tx_hash: Option<Hex32>,
    pub block: Option<u64>,
    pub nonce: Option<u64>,
    pub attempts: usize,
    pub replacements: u32,
    pub gas_cost_wei: Option<Uint>,
    pub error: Option<String>,
    /// Once confirmed, `txHash` and `block`.
    pub result: Value,
    pub created_at: Time,
    pub updated_at: Time,
}

impl Store {
    pub fn operation(&self, key: &str) -> Result<Option<Operation>, NodeError> {
        self.kernel.operation(key)?.map(shown).transpose()
    }

    /// The latest operations, oldest first.
    pub fn operations(&self, limit: u64) -> Result<Vec<Operation>, NodeError> {
        self.kernel.operations(limit.try_into().unwrap_or(u32::MAX))?.into_iter().map(shown).collect()
    }

    pub fn operations_of(&self, job: &Job) -> Result<Vec<Operation>, NodeError> {
        job.operations.iter().filter_map(|key| self.operation(key).transpose()).collect()
    }

    /// Whether any transaction of a job may have reached the chain.
    pub fn has_sent(&self, job: &Job) -> Result<bool, NodeError> {
        Ok(self.operations_of(job)?.iter().any(|operation| operation.status != OperationStatus::Prepared))
    }

    /// The keys of the steps that paid into an escrow, but for those of which the fact `closed` + key is set.
    pub fn funding_steps(&self, closed: &str) -> Result<Vec<String>, NodeError> {
        let sql = "SELECT key FROM node_steps step WHERE key GLOB '*:fund'
                   AND NOT EXISTS (SELECT 1 FROM node_facts WHERE node_facts.key = ? || step.key)";
        self.rows(sql, [closed], |row| row.get(0))
    }

    /// The operations that changed at or after a time.
    pub fn operations_since(&self, since: Time) -> Result<Vec<Operation>, NodeError> {
        self.kernel.operations_since(since.into())?.into_iter().map(shown).collect()
    }
}

fn shown(operation: kernel::Operation) -> Result<Operation, NodeError> {
    let (receipt, latest) = (operation.receipt(), operation.attempts.last());
    let tx_hash = receipt.map(|receipt| receipt.tx).or_else(|| latest.map(|attempt| attempt.hash())).map(Hex32);
    let block = receipt.map(|receipt| receipt.block);
    let foreign = |_| NodeError::Invalid(format!("the store holds {:?}, which no cell sent", operation.key));
    Ok(Operation {
        key: operation.key.clone(),
        purpose: Purpose::deserialize(&operation.note).map_err(foreign)?,
        status: match operation.state {
            State::Prepared => OperationStatus::Prepared,
            State::Sent => OperationStatus::Sent,
            State::Confirmed => OperationStatus::Confirmed,
            State::Failed => OperationStatus::Failed,
        },
        tx_hash,
        block,
        nonce: latest.map(|attempt| attempt.nonce),
        attempts: operation.attempts.len().saturating_sub(operation.replacements as usize),
        replacements: operation.replacements,
        gas_cost_wei: receipt.map(|receipt| Uint(receipt.fee)),
        error: operation.error.clone(),
        result: (operation.state == State::Confirmed).then(|| json!({ "txHash": tx_hash, "block": block })).into(),
        created_at: Time(operation.created.as_millisecond()),
        updated_at: Time(operation.updated.as_millisecond()),
    })
}
