//! What this process asks most often, answered without JSON. Where these give nothing, `methods` says why.

use alloy::consensus::Transaction as _;
use alloy::consensus::transaction::Recovered;
use alloy::eips::eip2718::Encodable2718;
use alloy::primitives::{Address, B256, Bytes, U256};

use super::Embedded;
use super::ledger::{self, Ledger, Mined};
use super::methods::Node;
use crate::chain::frame::Frame;
use crate::chain::{Block, Log, Receipt, Transaction};

impl Embedded {
    /// The latest, without a number.
    pub fn block(&self, number: Option<u64>) -> Option<Block> {
        let ledger = &self.node().ledger;
        ledger.block(number.unwrap_or(ledger.head().number)).map(summary)
    }

    pub fn receipt(&self, tx: B256) -> Option<Receipt> {
        find(&self.node().ledger, tx).map(|(block, mined)| receipt(block, mined))
    }

    pub fn transaction(&self, hash: B256) -> Option<Transaction> {
        find(&self.node().ledger, hash).map(|(block, Mined { tx, from, .. })| Transaction {
            hash,
            from: *from,
            to: tx.to(),
            nonce: tx.nonce(),
            value: tx.value(),
            data: tx.input().clone(),
            gas: tx.gas_limit(),
            block: Some(block.number),
        })
    }

    pub fn raw_transaction(&self, tx: B256) -> Option<Bytes> {
        find(&self.node().ledger, tx).map(|(_, mined)| mined.tx.encoded_2718().into())
    }

    /// The calls that a block's transaction made, if they were few enough to be kept.
    pub fn kept_frames(&self, block: u64) -> Option<Vec<Frame>> {
        self.node().ledger.block(block)?.mined.as_ref()?.frames.clone()
    }

    /// Mines a transaction that this process has signed for `from`. One that is invalid or fails leaves no trace.
    pub async fn mine_if_it_succeeds(&self, signed: &[u8], from: Address) -> Option<Receipt> {
        let mine = |Node { ledger, waiting, .. }: &mut Node| {
            let candidate = ledger.block_with(Recovered::new_unchecked(ledger::decode(signed).ok()?, from)).ok()?;
            let hash = *candidate.mined.as_ref().filter(|mined| mined.receipt.status())?.tx.tx_hash();
            waiting.append(ledger, candidate);
            find(ledger, hash).map(|(block, mined)| receipt(block, mined))
        };
        self.with_node(mine).await.ok()?
    }
}

fn find(ledger: &Ledger, tx: B256) -> Option<(Block, &Mined)> {
    let block = ledger.find(tx)?;
    Some((summary(block), block.mined.as_ref().filter(|mined| *mined.tx.tx_hash() == tx)?))
}

fn summary(ledger::Block { header, .. }: &ledger::Block) -> Block {
    let base_fee = header.base_fee_per_gas.unwrap_or_default();
    Block { number: header.number, time: header.timestamp, hash: header.hash(), base_fee }
}

fn receipt(block: Block, Mined { tx, from, receipt, .. }: &Mined) -> Receipt {
    let (hash, success, gas_used) = (*tx.tx_hash(), receipt.status(), receipt.cumulative_gas_used());
    let logs = (0..).zip(receipt.logs()).map(|(index, log)| Log {
        address: log.address,
        topics: log.topics().to_vec(),
        data: log.data.data.clone(),
        block: block.number,
        tx: hash,
        index,
    });
    Receipt {
        tx: hash,
        block: block.number,
        block_hash: block.hash,
        time: block.time,
        from: *from,
        to: tx.to(),
        success,
        gas_used,
        fee: U256::from(tx.effective_gas_price(Some(block.base_fee))) * U256::from(gas_used),
        created: (success && tx.is_create()).then(|| from.create(tx.nonce())),
        logs: logs.filter(|log| !log.is_system()).collect(),
    }
}
