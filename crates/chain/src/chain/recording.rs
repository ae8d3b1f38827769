//! A dev chain as data, and its re-execution.

use std::collections::BTreeMap;

use alloy::consensus::transaction::Recovered;
use alloy::consensus::{Header, TxEnvelope};
use alloy::primitives::{Address, B256, Bytes, Sealed, U256};
use rayon::prelude::*;
use serde_json::Value;

use super::embedded::{Base, Ledger, recover};
use super::error::ChainError;
use super::{Chain, Excerpt, Preimages, genesis, wire};

const FORMAT: u32 = 1;
/// Bounds the work that a file can ask of whoever checks it.
const GAS_BUDGET: u64 = 20_000_000_000;
/// While this many blocks are executed, the other cores recover the senders of as many more.
const RECOVERED_AT_ONCE: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedBlock {
    /// RLP; its keccak is the block's hash.
    pub header: Bytes,
    /// Signed, as they were broadcast. A replay does not rely on their hashes.
    pub transactions: Vec<Sealed<Bytes>>,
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
            blocks.push(self.recorded(number).await?);
        }
        let (fork, preimages) = self.of_base(Base::excerpt).unzip();
        let (balances, preimages) = (genesis::balances(self.fork()), preimages.unwrap_or_default());
        Ok(Recording { format: FORMAT, balances, blocks, fork, preimages })
    }

    async fn recorded(&self, number: u64) -> Result<RecordedBlock, ChainError> {
        if let Some(block) = self.directly(|embedded| embedded.recorded(number)) {
            return Ok(block);
        }
        let (method, mut block) = ("eth_getBlockByNumber", self.block_as::<Value>(number, false).await?);
        let mut transactions = Vec::new();
        for hash in wire::parse::<Vec<B256>>(method, block["transactions"].take())? {
            let gone = || ChainError::Unavailable(format!("block {number} lists {hash}, which the chain lacks"));
            transactions.push(Sealed::new_unchecked(self.raw_transaction(hash).await?.ok_or_else(gone)?, hash));
        }
        Ok(RecordedBlock { header: alloy::rlp::encode(wire::parse::<Header>(method, block)?).into(), transactions })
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
        let (mut batches, mut numbers) = (recording.blocks[1..].chunks(RECOVERED_AT_ONCE), first + 1..);
        let mut recover_next = || batches.next().map(|blocks| blocks.par_iter().map(recovered).collect::<Vec<_>>());
        let mut execute_all = |batch: Vec<_>| {
            for ((header, tx), number) in batch.into_iter().zip(&mut numbers) {
                gas += execute(&mut ledger, header, tx).map_err(at(number))?;
                if gas > GAS_BUDGET {
                    return Err(at(number)(format!("the recording uses more than the limit of {GAS_BUDGET} gas")));
                }
            }
            Ok(())
        };
        // From one of the pool's own threads, so that no batch waits for this one to be woken.
        rayon::scope(|_| {
            let mut due = recover_next();
            while let Some(batch) = due {
                let executed;
                (executed, due) = rayon::join(|| execute_all(batch), &mut recover_next);
                executed?;
            }
            Ok(())
        })?;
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

/// A block's transaction with its sender, if it has one.
type Content = Result<Option<Recovered<TxEnvelope>>, String>;

fn recovered(block: &RecordedBlock) -> (&[u8], Content) {
    let content = match block.transactions.as_slice() {
        [] => Ok(None),
        [signed] => recover(signed.inner()).map(Some),
        _ => Err("it has more than one transaction".to_owned()),
    };
    (&block.header, content)
}

/// Appends one block and returns its gas.
fn execute(ledger: &mut Ledger, header: &[u8], content: Content) -> Result<u64, String> {
    let tx = content?;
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
