//! What is asked of a chain, and what it answers.

use alloy::consensus::crypto::secp256k1::sign_message;
use alloy::consensus::{SignableTransaction, TxEip1559, TxEnvelope};
use alloy::eips::eip2718::Encodable2718;
use alloy::eips::eip4788::SYSTEM_ADDRESS;
use alloy::primitives::{Address, B256, Bytes, U256};
use alloy::signers::local::PrivateKeySigner;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::ChainError;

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

    /// The call as an EIP-1559 transaction, ready to broadcast.
    pub fn sign(
        &self,
        key: &PrivateKeySigner,
        chain_id: u64,
        nonce: u64,
        gas: u64,
        fees: Fees,
    ) -> Result<Bytes, ChainError> {
        Ok(signed(self.transaction(chain_id, nonce, gas, fees), key)?.encoded_2718().into())
    }

    pub(super) fn transaction(&self, chain_id: u64, nonce: u64, gas: u64, fees: Fees) -> TxEip1559 {
        TxEip1559 {
            chain_id,
            nonce,
            gas_limit: gas,
            max_fee_per_gas: fees.max,
            max_priority_fee_per_gas: fees.tip,
            to: self.to.into(),
            value: self.value,
            input: self.data.clone(),
            ..TxEip1559::default()
        }
    }
}

/// libsecp256k1 gives the same signature as the key's own library, several times as fast.
pub(super) fn signed(tx: TxEip1559, key: &PrivateKeySigner) -> Result<TxEnvelope, ChainError> {
    let signature = sign_message(key.to_bytes(), tx.signature_hash());
    Ok(tx.into_signed(signature.map_err(|why| ChainError::Unavailable(format!("could not sign: {why}")))?).into())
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

impl Log {
    /// Whether the chain wrote it, and no contract: since EIP-7708 each transfer of ether has such a log.
    pub fn is_system(&self) -> bool {
        self.address == SYSTEM_ADDRESS
    }
}

/// The logs of the blocks `from..=to`. No address means any contract, and no topic any topic.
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
    /// All that the sender paid besides the value, in wei: for gas, and on a rollup for its data.
    pub fee: U256,
    pub created: Option<Address>,
    /// Those of contracts.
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

impl Fees {
    /// The price to set ether aside at: at least 1 gwei. A quiet chain quotes almost nothing, which is too little as
    /// soon as the fee moves, and on a rollup leaves nothing for the fee for data.
    pub fn budgeted(self) -> u128 {
        self.max.max(1_000_000_000)
    }
}
