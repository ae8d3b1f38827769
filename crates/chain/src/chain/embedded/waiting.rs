//! Transactions that came before their turn. Tools send a signer's transactions side by side, so they arrive in any
//! order; each is mined as soon as those before it are.

use std::collections::BTreeMap;

use alloy::consensus::transaction::Recovered;
use alloy::consensus::{Transaction as _, TxEnvelope};
use alloy::primitives::{Address, B256};
use alloy::rlp::Encodable;

use super::ledger::{Candidate, Ledger};

/// geth's limits for its queue.
const MOST: usize = 1_024;
const LARGEST: usize = 128 << 10;

/// By sender and nonce. A later transaction replaces an earlier one.
#[derive(Default)]
pub struct Waiting(BTreeMap<(Address, u64), Recovered<TxEnvelope>>);

impl Waiting {
    /// Mines a transaction, or keeps it until its nonce is due.
    pub fn submit(&mut self, ledger: &mut Ledger, tx: Recovered<TxEnvelope>) -> Result<(), String> {
        // On a fork none waits, since the work of mining one may have to be done again.
        let may_wait = ledger.base().is_none() && tx.chain_id().is_none_or(|id| id == ledger.chain_id());
        if may_wait && tx.nonce() > next_nonce(ledger, tx.signer()) {
            if self.0.len() >= MOST || tx.inner().length() > LARGEST {
                return Err(format!("nonce too high; at most {MOST} transactions of {LARGEST} bytes each can wait"));
            }
            self.0.insert((tx.signer(), tx.nonce()), tx);
            return Ok(());
        }
        self.mine(ledger, tx)
    }

    /// Mines a transaction, and then those that waited for it.
    pub fn mine(&mut self, ledger: &mut Ledger, tx: Recovered<TxEnvelope>) -> Result<(), String> {
        ledger.block_with(tx).map(|block| self.append(ledger, block))
    }

    /// Appends a block, and then one for each transaction that waited for it.
    pub fn append(&mut self, ledger: &mut Ledger, block: Candidate) {
        ledger.append(block);
        // Any sender's may be due, since an authorization (EIP-7702) uses a nonce too.
        while let Some(due) = self.0.keys().copied().find(|(from, nonce)| *nonce <= next_nonce(ledger, *from)) {
            // One that is invalid by now is dropped, as from any pool.
            if let Some(block) = self.0.remove(&due).and_then(|tx| ledger.block_with(tx).ok()) {
                ledger.append(block);
            }
        }
    }

    pub fn find(&self, hash: B256) -> Option<&Recovered<TxEnvelope>> {
        self.0.values().find(|tx| *tx.tx_hash() == hash)
    }
}

fn next_nonce(ledger: &Ledger, of: Address) -> u64 {
    ledger.state(ledger.head().number).account(of).map_or(0, |account| account.nonce)
}
