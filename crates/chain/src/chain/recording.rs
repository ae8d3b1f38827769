//! A dev chain as data, and its re-execution.

use std::collections::BTreeMap;

use alloy::consensus::transaction::Recovered;
use alloy::consensus::{Header, TxEnvelope};
use alloy::primitives::{Address, B256, Bytes, U256};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::embedded::{Base, Ledger, recover};
use super::error::ChainError;
use super::{Chain, Excerpt, Preimages, genesis, wire};

const FORMAT: u32 = 1;
/// Bounds the work that a file can ask of whoever checks it.
const GAS_BUDGET: u64 = 20_000_000_000;
/// Senders are recovered on all cores, for this many blocks ahead of their execution.
const RECOVERED_AT_ONCE: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    pub format: u32,
    /// What the first block funds.
    pub balances: BTreeMap<Address, U256>,
    /// From block 0 on, or from the one after the forked block.
    pub blocks: Vec<RecordedBlock>,
    /// What the chain has read of the block that it was forked from.
    pub fork: Option<Excerpt>,
    /// The excerpt's code and proofs.
    pub preimages: Preimages,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordedBlock {
    /// RLP; its keccak is the block's hash.
    pub header: Bytes,
    /// Signed, as they were broadcast.
    pub transactions: Vec<Bytes>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, miette::Diagnostic)]
#[error("block {block}: {cause}")]
pub struct ReplayError {
    pub block: u64,
    pub cause: String,
}

impl Chain {
    /// Exports a chain that this process started.
    pub async fn record(&self) -> Result<Recording, ChainError> {
        if !self.is_ours() {
            return Err(ChainError::Unavailable("only a chain that foga started can be recorded".to_owned()));
        }
        let mut blocks = Vec::new();
        for number in self.first_block()..=self.head().await?.number {
            let (method, mut block) = ("eth_getBlockByNumber", self.block_as::<Value>(number, false).await?);
            let mut transactions = Vec::new();
            for hash in wire::parse::<Vec<B256>>(method, block["transactions"].take())? {
                let gone = || ChainError::Unavailable(format!("block {number} lists {hash}, which the chain lacks"));
                transactions.push(self.raw_transaction(hash).await?.ok_or_else(gone)?);
            }
            blocks.push(RecordedBlock {
                header: alloy::rlp::encode(wire::parse::<Header>(method, block)?).into(),
                transactions,
            });
        }
        let (fork, preimages) = self.of_base(Base::excerpt).unzip();
        let (balances, preimages) = (genesis::balances(self.fork()), preimages.unwrap_or_default());
        Ok(Recording { format: FORMAT, balances, blocks, fork, preimages })
    }

    /// Executes a recording from the pinned first block, and gives the chain that results.
    ///
    /// Each header is rebuilt from its parent and its transaction, and must equal the recorded one. Only an empty
    /// block's time and the state root, on which nothing here relies, are taken from the recording. A fork has only
    /// the values of its excerpt, and reading any other is an error.
    pub fn replay(recording: &Recording) -> Result<Self, ReplayError> {
        let at = |block: u64| move |cause: String| ReplayError { block, cause };
        let mut ledger = match &recording.fork {
            Some(fork) => Ledger::forked(Base::recorded(fork, &recording.preimages).map_err(at(fork.block.number))?),
            None => Ledger::new(),
        };
        let (first, mut gas) = (ledger.first_block(), 0);
        check_start(recording, ledger.head()).map_err(at(first))?;
        let recovered = recording.blocks[1..]
            .chunks(RECOVERED_AT_ONCE)
            .flat_map(|blocks| blocks.par_iter().map(|block| (block, only_transaction(block))).collect::<Vec<_>>());
        for (number, (block, tx)) in (first + 1..).zip(recovered) {
            gas += tx.and_then(|tx| execute(&mut ledger, &block.header, tx)).map_err(at(number))?;
            if gas > GAS_BUDGET {
                return Err(at(number)(format!("the recording uses more than the limit of {GAS_BUDGET} gas")));
            }
        }
        Ok(Self::from_ledger(ledger))
    }
}

fn check_start(recording: &Recording, first: &Header) -> Result<(), String> {
    let pinned = RecordedBlock { header: alloy::rlp::encode(first).into(), transactions: Vec::new() };
    if recording.format != FORMAT {
        Err(format!("recording format {} is not {FORMAT}; a later foga may read it", recording.format))
    } else if recording.blocks.first() != Some(&pinned) {
        Err("it is not the pinned first block".to_owned())
    } else if recording.balances != genesis::balances(recording.fork.as_ref().map(|fork| fork.block)) {
        Err("its balances are not the pinned ones".to_owned())
    } else {
        Ok(())
    }
}

fn only_transaction(block: &RecordedBlock) -> Result<Option<Recovered<TxEnvelope>>, String> {
    match block.transactions.as_slice() {
        [] => Ok(None),
        [signed] => recover(signed).map(Some),
        _ => Err("it has more than one transaction".to_owned()),
    }
}

/// Appends one block and returns its gas.
fn execute(ledger: &mut Ledger, header: &[u8], tx: Option<Recovered<TxEnvelope>>) -> Result<u64, String> {
    let recorded: Header =
        alloy::rlp::decode_exact(header).map_err(|error| format!("its header does not decode: {error}"))?;
    let mut candidate = match tx {
        None => ledger.empty_block(recorded.timestamp)?,
        Some(tx) => ledger.block_with(tx)?,
    };
    candidate.header.state_root = recorded.state_root;
    if let Some(field) = difference(&candidate.header, &recorded) {
        return Err(format!("its {field} is not what executing the chain gives"));
    }
    ledger.append(candidate);
    Ok(recorded.gas_used)
}

fn difference(built: &Header, recorded: &Header) -> Option<&'static str> {
    let fields = [
        ("number", built.number == recorded.number),
        ("parent hash", built.parent_hash == recorded.parent_hash),
        ("time", built.timestamp == recorded.timestamp),
        ("transactions root", built.transactions_root == recorded.transactions_root),
        ("gas used", built.gas_used == recorded.gas_used),
        ("receipts root", built.receipts_root == recorded.receipts_root),
        ("base fee", built.base_fee_per_gas == recorded.base_fee_per_gas),
        ("randomness", built.mix_hash == recorded.mix_hash),
        ("header", built == recorded),
    ];
    fields.into_iter().find(|(_, same)| !same).map(|(field, _)| field)
}
