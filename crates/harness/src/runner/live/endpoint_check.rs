//! Keeping an endpoint's faults from being taken for a node's.

use std::time::Duration;

use alloy::primitives::B256;
use foga_chain::{Chain, ChainError};
use serde_json::Value;

use super::RequestError;
use crate::evidence::derived;

/// An endpoint that takes longer than this over its latest block is down.
const PULSE: Duration = Duration::from_secs(10);
/// Lists are oldest first, so the last few of an answer are its newest.
const MOST_AWAITED: usize = 3;
/// Three blocks' time. A transaction that is still missing is left for the scenario to judge.
const POLLS: u32 = 36;

/// Lets what a node or a command did stand only if the endpoint, which it used too, is still there.
pub async fn accept(chain: &Chain, verb: &str, outcome: Result<Value, RequestError>) -> Result<Value, RequestError> {
    if chain.is_ours() {
        return chain.gap().map_or(outcome, |gap| Err(gap.into()));
    }
    let silent = |_| ChainError::Unavailable(format!("{} does not answer", chain.describe()));
    tokio::time::timeout(PULSE, chain.head()).await.map_err(silent)??;
    let answer = outcome?;
    if !chain.is_dev() {
        catch_up(chain, &derived::completed(verb, answer.clone())).await;
    }
    Ok(answer)
}

/// Waits until the chain shows the transactions that an answer names. No read goes below a block that the run has seen,
/// so after this one that reaches a lagging machine cannot miss them.
async fn catch_up(chain: &Chain, answer: &Value) {
    let mut named = Vec::new();
    transactions_in(answer, &mut named);
    for tx in named.into_iter().rev().take(MOST_AWAITED) {
        for _ in 0..POLLS {
            match chain.receipt(tx).await {
                Ok(None) => tokio::time::sleep(chain.poll_interval()).await,
                Ok(Some(_)) => break,
                Err(_) => return,
            }
        }
    }
}

fn transactions_in(json: &Value, found: &mut Vec<B256>) {
    found.extend(json["txHash"].as_str().and_then(|hash| hash.parse::<B256>().ok()));
    let fields = json.as_object().into_iter().flat_map(|fields| fields.values());
    fields.chain(json.as_array().into_iter().flatten()).for_each(|inner| transactions_in(inner, found));
}
