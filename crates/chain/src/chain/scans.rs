//! Reads over a range of blocks. Each gives the whole result or an error, never a part.

use alloy::primitives::{Address, U64};
use serde_json::json;
use tokio::time::Instant;

use super::complaint::Complaint;
use super::error::ChainError;
use super::remote::{REQUEST_TIMEOUT, Retry};
use super::types::{Log, LogQuery, Transaction};
use super::{Chain, wire};

/// The most blocks that one log query spans, and that are read one by one when their state is pruned.
const WINDOW: u64 = 10_000;
/// A narrowed window doubles after this many answers, since its cause may have been a crowded stretch or a hiccup.
const ANSWERS_TO_WIDEN: u32 = 8;

impl Chain {
    /// Providers limit a query by blocks, results, bytes or time, each in its own words. So whatever the failure, a
    /// narrower range is tried, down to one block. A fork has only the logs of its own blocks.
    pub async fn logs(&self, query: &LogQuery) -> Result<Vec<Log>, ChainError> {
        if self.is_dev() {
            // Anvil cuts a range off at its head without saying so.
            self.block(query.to).await?;
        }
        let (mut logs, mut from, mut window) = (Vec::new(), query.from.max(self.first_block()), WINDOW);
        let (mut answers, mut answered) = (0, Instant::now());
        while from <= query.to {
            let to = query.to.min(from.saturating_add(window - 1));
            let mut filter = json!({ "fromBlock": U64::from(from), "toBlock": U64::from(to) });
            if !query.addresses.is_empty() {
                filter["address"] = json!(query.addresses);
            }
            if let Some(topic) = query.topic {
                filter["topics"] = json!([topic]);
            }
            let retry: Retry = match to > from {
                true => |complaint| matches!(complaint, Complaint::Busy | Complaint::Lagging),
                false => Complaint::may_pass,
            };
            match self.0.rpc.request_with(("eth_getLogs", json!([filter])), self.witness(to), retry).await {
                Ok(found) => {
                    let found = wire::parse::<Vec<wire::Log>>("eth_getLogs", found)?.into_iter().map(Log::from);
                    logs.extend(found.filter(|log| !log.is_system() || !query.addresses.is_empty()));
                    (from, answers, answered) = (to + 1, answers + 1, Instant::now());
                    if answers % ANSWERS_TO_WIDEN == 0 {
                        window = WINDOW.min(window * 2);
                    }
                }
                Err(_) if to > from && answered.elapsed() < REQUEST_TIMEOUT => {
                    (window, answers) = ((to - from).div_ceil(2), 0);
                }
                Err(failure) => return Err(failure.into()),
            }
        }
        Ok(logs)
    }

    /// Every transaction that `sender` signed in the blocks `from..=to`, oldest first.
    pub async fn transactions_from(&self, sender: Address, from: u64, to: u64) -> Result<Vec<Transaction>, ChainError> {
        let blocks = match self.blocks_where_nonce_moved(sender, from, to).await {
            // Blocks outlive their state.
            Err(ChainError::Pruned(_)) if to - from < WINDOW => (from..=to).collect(),
            other => other?,
        };
        let mut found = Vec::new();
        for block in blocks {
            found.extend(self.transactions_in(block).await?.into_iter().filter(|tx| tx.from == sender));
        }
        Ok(found)
    }

    /// Bisects the range wherever the nonce differs between its ends.
    async fn blocks_where_nonce_moved(&self, sender: Address, from: u64, to: u64) -> Result<Vec<u64>, ChainError> {
        let before = from.saturating_sub(1);
        if to <= before {
            return Ok(Vec::new());
        }
        let mut found = Vec::new();
        let mut ranges =
            vec![((before, self.nonce(sender, Some(before)).await?), (to, self.nonce(sender, Some(to)).await?))];
        while let Some((low, high)) = ranges.pop() {
            if low.1 == high.1 {
                continue;
            }
            if high.0 - low.0 > 1 {
                let number = low.0.midpoint(high.0);
                let middle = (number, self.nonce(sender, Some(number)).await?);
                ranges.extend([(middle, high), (low, middle)]);
                continue;
            }
            found.push(high.0);
        }
        Ok(found)
    }

    pub async fn transactions_in(&self, block: u64) -> Result<Vec<Transaction>, ChainError> {
        if let Some(mined) = self.directly(|embedded| embedded.transactions_in(block)) {
            return Ok(mined);
        }
        let body = self.block_as::<wire::Body>(block, true).await?;
        Ok(body.transactions.into_iter().map(Transaction::from).collect())
    }
}
