//! Taking in what a signer sent while the store was not looking, as after a backup was made.

use std::collections::HashSet;
use std::time::Duration;

use alloy::consensus::{Transaction as _, TxEnvelope};
use alloy::eips::eip2718::Decodable2718;
use alloy::primitives::{Address, B256, U128};
use jiff::Timestamp;
use serde_json::Value;

use super::operation::Attempt;
use super::store::write;
use super::{Kernel, KernelError, Operation, Outcome, State, Store, StoreError};
use crate::chain::{Call, ChainError, Receipt, Transaction};

impl Kernel {
    /// Stores a mined transaction as the outcome of the unfinished operation that asks for its very call, or else of
    /// a new one under `key`. The operation is as old as its block.
    pub async fn adopt(&self, key: &str, sent: &Transaction, receipt: Receipt, note: Value) -> Result<(), KernelError> {
        let gone = || ChainError::Unavailable(format!("the endpoint does not give the transaction {}", sent.hash));
        let signed = self.chain.raw_transaction(sent.hash).await?.ok_or_else(gone)?;
        let envelope = TxEnvelope::decode_2718_exact(&signed).map_err(|_| gone())?;
        // The chain's clock need not be this machine's.
        let age = Duration::from_secs(self.chain.head().await?.time.saturating_sub(receipt.time));

        let _turn = self.turns.take(sent.from).await?;
        let mut operation =
            self.store.unfinished_for(sent)?.unwrap_or_else(|| Operation::new(key, call_of(sent), note));
        operation.attempts.retain(|attempt| attempt.signed != signed);
        operation.attempts.push(Attempt {
            nonce: sent.nonce,
            gas: sent.gas,
            max_fee: U128::from(envelope.max_fee_per_gas()),
            tip: U128::from(envelope.priority_fee_or_price()),
            after_block: receipt.block.saturating_sub(1),
            signed,
        });
        operation.updated = Timestamp::now().checked_sub(age).unwrap_or(Timestamp::UNIX_EPOCH);
        operation.created = operation.created.min(operation.updated);
        (operation.state, operation.error, operation.outcome) = (State::Confirmed, None, Some(Outcome::Mined(receipt)));
        self.store.with(|db| write(db, "DO UPDATE SET state = ?3, updated = ?4, record = ?5", &operation))?;
        Ok(())
    }
}

fn call_of(sent: &Transaction) -> Call {
    Call { from: sent.from, to: sent.to, value: sent.value, data: sent.data.clone(), gas: None }
}

impl Store {
    /// The first operation without an outcome that asks for a transaction's very call.
    pub fn unfinished_for(&self, sent: &Transaction) -> Result<Option<Operation>, StoreError> {
        let unfinished = self.select("state IN ('prepared', 'sent') ORDER BY +rowid", &[])?;
        Ok(unfinished.into_iter().find(|operation| operation.call == call_of(sent)))
    }

    /// The transactions of the confirmed operations, and the block of the last.
    pub fn confirmed_transactions(&self) -> Result<(HashSet<B256>, Option<u64>), StoreError> {
        let sql = "SELECT record ->> '$.outcome.mined.tx', record ->> '$.outcome.mined.block'
                   FROM kernel_operations WHERE state = 'confirmed'";
        let rows: Vec<(String, i64)> =
            self.with(|db| db.prepare(sql)?.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect())?;
        let last = rows.iter().map(|(_, block)| block.cast_unsigned()).max();
        Ok((rows.iter().filter_map(|(hash, _)| hash.parse().ok()).collect(), last))
    }

    /// The operations whose keys match a pattern of SQLite's `GLOB`, oldest first.
    pub fn operations_matching(&self, pattern: &str) -> Result<Vec<Operation>, StoreError> {
        self.select("key GLOB ?1 ORDER BY +rowid", &[&pattern])
    }

    /// Gives an operation another key, and another note. If that key is taken, nothing changes.
    pub fn rename(&self, operation: Operation, key: &str, note: Value) -> Result<(), StoreError> {
        let old = operation.key.clone();
        let renamed = Operation { key: key.to_owned(), note, ..operation };
        self.with(|db| {
            let both = db.transaction()?;
            if write(&both, "DO NOTHING", &renamed)? {
                both.execute("DELETE FROM kernel_operations WHERE key = ?", [old])?;
            }
            both.commit()
        })
    }

    /// Whether a transaction of this signer's with this nonce is stored as in flight.
    pub fn is_delivering(&self, signer: Address, nonce: u64) -> Result<bool, StoreError> {
        Ok(self.in_flight(signer)?.iter().any(|operation| operation.nonce() == Some(nonce)))
    }
}
