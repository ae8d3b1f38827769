//! What is asked of a chain, and what it answers.

use alloy::primitives::{Address, B256, Bytes, U256};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A message to execute: read, simulated or sent. Without `to` it creates a contract.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Call {
    pub from: Address,
    pub to: Option<Address>,
    pub value: U256,
    pub data: Bytes,
    /// A fixed gas limit. A transaction that has one is not estimated, so its revert is mined.
    pub gas: Option<u64>,
}

impl Call {
    pub fn new(to: Address, data: impl Into<Bytes>) -> Self {
        Self { to: Some(to), data: data.into(), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub number: u64,
    pub time: u64,
    pub hash: B256,
    pub base_fee: u64,
}

impl Block {
    pub fn timestamp(&self) -> Timestamp {
        i64::try_from(self.time).ok().and_then(|time| Timestamp::from_second(time).ok()).unwrap_or(Timestamp::MAX)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log {
    pub address: Address,
    pub topics: Vec<B256>,
    pub data: Bytes,
    pub block: u64,
    pub tx: B256,
    /// The position among its block's logs.
    pub index: u64,
}

/// The logs of the blocks `from..=to`. No address means any, as does no topic.
#[derive(Clone, Debug, Default)]
pub struct LogQuery {
    pub addresses: Vec<Address>,
    pub topic: Option<B256>,
    pub from: u64,
    pub to: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub tx: B256,
    pub block: u64,
    pub block_hash: B256,
    pub time: u64,
    pub from: Address,
    pub to: Option<Address>,
    pub success: bool,
    pub gas_used: u64,
    /// What the sender paid for gas, in wei.
    pub fee: U256,
    pub created: Option<Address>,
    pub logs: Vec<Log>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transaction {
    pub hash: B256,
    pub from: Address,
    pub to: Option<Address>,
    pub nonce: u64,
    pub value: U256,
    pub data: Bytes,
    pub gas: u64,
    /// `None` while it is pending.
    pub block: Option<u64>,
}

/// An EIP-1559 offer, in wei for each unit of gas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fees {
    pub max: u128,
    pub tip: u128,
}
