//! What a chain answers to a request at a given block. The live driver records it, and the doctor asks again.

use alloy::primitives::B256;
use foga_chain::{Call, Chain, ChainError, LogQuery, Receipt, Transaction};

use crate::evidence::{Moment, Observation, Request};

/// A `send` is simulated as the next block. Gives `None` for a request that no chain answers.
pub async fn read(chain: &Chain, request: &Request, at: foga_chain::Block) -> Option<Result<Observation, ChainError>> {
    let (block, hash, at) = (Some(at.number), at.hash, Moment::from(at));
    let answer = match request {
        Request::Send { to, message } => {
            chain.simulate(&message.call(Some(*to)), block).await.map(|data| Observation::Bytes { at, data })
        }
        Request::Call { call, .. } => chain.call(call, block).await.map(|data| Observation::Bytes { at, data }),
        Request::Balance { of, .. } => chain.balance(*of, block).await.map(|value| Observation::Number { at, value }),
        Request::Nonce { of, .. } => chain
            .nonce(*of, block)
            .await
            .map(|nonce| Observation::Number { at, value: nonce.try_into().unwrap_or_default() }),
        Request::Code { of, .. } => chain.code(*of, block).await.map(|data| Observation::Bytes { at, data }),
        Request::Block { .. } => Ok(Observation::Block { at, hash }),
        Request::Logs { since, .. } | Request::Transactions { since, .. } if *since < chain.first_block() => {
            Err(before_the_fork(chain))
        }
        Request::Logs { of, topic, since } => {
            let query = LogQuery { addresses: vec![*of], topic: *topic, from: *since, to: at.block };
            chain.logs(&query).await.map(|logs| Observation::Logs { at, logs })
        }
        Request::Receipt { tx } => match mined(chain, *tx).await {
            Ok(None) if chain.fork().is_some() => Err(before_the_fork(chain)),
            mined => mined.map(|mined| Observation::Transactions {
                at,
                mined: mined.into_iter().filter(|(_, receipt)| receipt.block <= at.block).collect(),
            }),
        },
        Request::Transactions { of, since } => match chain.transactions_from(*of, *since, at.block).await {
            Ok(sent) => with_receipts(chain, sent).await.map(|mined| Observation::Transactions { at, mined }),
            Err(error) => Err(error),
        },
        _ => return None,
    };
    Some(reverted_at(at, answer))
}

/// No state root proves what earlier blocks held, or that they held nothing.
fn before_the_fork(chain: &Chain) -> ChainError {
    ChainError::Pruned(format!("a fork has no logs or transactions from before its block {}", chain.first_block()))
}

/// A revert is an observation; any other error is not.
pub fn reverted_at(at: Moment, answer: Result<Observation, ChainError>) -> Result<Observation, ChainError> {
    match answer {
        Err(ChainError::Reverted(revert)) => Ok(Observation::Reverted { at, revert }),
        answer => answer,
    }
}

pub async fn mined(chain: &Chain, tx: B256) -> Result<Option<(Transaction, Receipt)>, ChainError> {
    Ok(chain.transaction(tx).await?.zip(chain.receipt(tx).await?))
}

/// A mined transaction. A receipt has no revert data, so a failed one is executed again on its parent block.
pub async fn outcome(chain: &Chain, sent: &Transaction, receipt: Receipt) -> Result<Observation, ChainError> {
    let mut revert = None;
    if !receipt.success {
        let call =
            Call { from: sent.from, to: sent.to, value: sent.value, data: sent.data.clone(), gas: Some(sent.gas) };
        match chain.simulate(&call, Some(receipt.block.saturating_sub(1))).await {
            Err(ChainError::Reverted(why)) => revert = Some(why),
            Err(error) => return Err(error),
            Ok(_) => {
                return Err(ChainError::Unavailable(format!(
                    "{} failed, but not when it is executed again",
                    sent.hash
                )));
            }
        }
    }
    Ok(Observation::Mined { receipt, nonce: sent.nonce, revert })
}

async fn with_receipts(chain: &Chain, sent: Vec<Transaction>) -> Result<Vec<(Transaction, Receipt)>, ChainError> {
    let mut mined = Vec::new();
    for transaction in sent {
        let missing = || ChainError::Unavailable(format!("the endpoint has no receipt for {}", transaction.hash));
        let receipt = chain.receipt(transaction.hash).await?.ok_or_else(missing)?;
        mined.push((transaction, receipt));
    }
    Ok(mined)
}
