//! What this process asks most often, answered without JSON. Where these give nothing, `methods` says why.

use alloy::consensus::{Transaction as _, TxEip1559};
use alloy::eips::eip2718::Encodable2718;
use alloy::primitives::{Address, B256, Bytes, Sealed, U256};
use alloy::signers::local::PrivateKeySigner;
use revm::state::AccountInfo;

use super::Embedded;
use super::ledger::{self, Executed, Ledger, Mined};
use super::methods::Node;
use crate::chain::frame::Frame;
use crate::chain::{Block, Log, Receipt, RecordedBlock, Transaction, types};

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
        find(&self.node().ledger, hash).map(|(block, mined)| transaction(block.number, mined))
    }

    pub fn transactions_in(&self, block: u64) -> Option<Vec<Transaction>> {
        Some(self.node().ledger.block(block)?.mined.iter().map(|mined| transaction(block, mined)).collect())
    }

    /// A fork may have to fetch it, and so gives none.
    pub fn account(&self, address: Address, block: Option<u64>) -> Option<AccountInfo> {
        let ledger = &self.node().ledger;
        let block = ledger.block(block.unwrap_or(ledger.head().number)).filter(|_| ledger.base().is_none())?;
        Some(ledger.state(block.header.number).account(address).unwrap_or_default())
    }

    pub fn recorded(&self, number: u64) -> Option<RecordedBlock> {
        let node = self.node();
        let ledger::Block { header, mined } = node.ledger.block(number)?;
        let signed = |Mined { tx, .. }: &Mined| Sealed::new_unchecked(tx.encoded_2718().into(), *tx.tx_hash());
        let (header, transactions) = (alloy::rlp::encode(header.inner()).into(), mined.iter().map(signed).collect());
        Some(RecordedBlock { header, transactions })
    }

    pub fn copy(&self) -> Option<Ledger> {
        self.node().ledger.copy()
    }

    pub fn raw_transaction(&self, tx: B256) -> Option<Bytes> {
        find(&self.node().ledger, tx).map(|(_, mined)| mined.tx.encoded_2718().into())
    }

    /// The calls that a block's transaction made, if they were few enough to be kept.
    pub fn kept_frames(&self, block: u64) -> Option<Vec<Frame>> {
        self.node().ledger.block(block)?.mined.as_ref()?.frames.clone()
    }

    /// Signs and mines a transaction. One that is invalid or fails leaves no trace, and costs no signature.
    pub async fn mine_if_it_succeeds(&self, tx: &TxEip1559, key: &PrivateKeySigner) -> Option<Receipt> {
        let mine = |Node { ledger, waiting, .. }: &mut Node| {
            let executed = ledger.execute(tx, key.address()).ok().filter(Executed::is_success)?;
            let signed = types::signed(tx.clone(), key).ok()?;
            let (hash, candidate) = (*signed.tx_hash(), executed.into_block(signed));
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

fn transaction(block: u64, Mined { tx, from, .. }: &Mined) -> Transaction {
    Transaction {
        hash: *tx.tx_hash(),
        from: *from,
        to: tx.to(),
        nonce: tx.nonce(),
        value: tx.value(),
        data: tx.input().clone(),
        gas: tx.gas_limit(),
        block: Some(block),
    }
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
