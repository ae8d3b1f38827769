//! All that a fork asks of an endpoint, each a read, and what it takes from the answers.

use std::collections::BTreeMap;

use alloy::consensus::Header;
use alloy::primitives::{Address, B256, Bytes, U64, U256};
use futures::{StreamExt, stream};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::proofs::RECENT_BLOCKS;
use super::{Fact, ForkPoint, Key};
use crate::chain::complaint::Complaint;
use crate::chain::endpoint::{Failure, Request};
use crate::chain::rpc::{BATCH, Rpc};

/// Clients take about a thousand, and providers bound an answer's size.
const SLOTS_A_PROOF: usize = 100;
const BATCHES_AT_ONCE: usize = 8;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct AccountProof {
    account_proof: Vec<Bytes>,
    /// Some clients give null for an account that does not exist.
    storage_proof: Option<Vec<SlotProof>>,
}

#[derive(Deserialize)]
struct SlotProof {
    proof: Option<Vec<Bytes>>,
}

#[derive(Deserialize)]
struct Hashed {
    hash: B256,
}

/// The requests for what proves these keys. They name the block by number, since what is not of it proves nothing.
pub(super) fn for_proofs(point: ForkPoint, keys: &[Key]) -> Vec<Request> {
    let (block, mut requests) = (U64::from(point.number), Vec::new());
    let (mut slots, mut oldest) = (BTreeMap::<Address, Vec<B256>>::new(), point.number);
    for key in keys {
        match *key {
            Key::Account(address) => {
                slots.entry(address).or_default();
                requests.push(("eth_getCode", json!([address, block])));
            }
            Key::Slot(address, slot) => slots.entry(address).or_default().push(slot.into()),
            Key::BlockHash(number) => oldest = oldest.min(number.max(point.number.saturating_sub(RECENT_BLOCKS))),
        }
    }
    for (address, slots) in &slots {
        let chunks = slots.chunks(SLOTS_A_PROOF).chain(slots.is_empty().then_some(&[][..]));
        requests.extend(chunks.map(|slots| ("eth_getProof", json!([address, slots, block]))));
    }
    requests.extend((oldest + 1..point.number).map(header));
    requests
}

/// The preimages in an answer to one of [`for_proofs`]. The values that it states beside them are not read.
pub(super) fn preimages(method: &str, answer: Value) -> Result<Vec<Bytes>, Failure> {
    Ok(match method {
        "eth_getCode" => vec![parse(answer)?],
        "eth_getProof" => {
            let AccountProof { account_proof, storage_proof } = parse(answer)?;
            let of_slots = storage_proof.into_iter().flatten().flat_map(|slot| slot.proof).flatten();
            account_proof.into_iter().chain(of_slots).collect()
        }
        _ => vec![alloy::rlp::encode(parse::<Header>(answer)?).into()],
    })
}

/// The endpoint's word. Only the hash (EIP-1898) keeps a reorganisation from mixing two blocks' states.
pub(super) async fn facts(rpc: &Rpc, point: ForkPoint, keys: &[Key]) -> Result<Vec<Fact>, Failure> {
    let block = json!({ "blockHash": point.hash });
    let requests = keys.iter().flat_map(|key| match *key {
        Key::Account(address) => {
            ["eth_getTransactionCount", "eth_getBalance", "eth_getCode"].map(|it| (it, json!([address, block]))).into()
        }
        Key::Slot(address, slot) => vec![("eth_getStorageAt", json!([address, B256::from(slot), block]))],
        Key::BlockHash(number) => vec![header(number)],
    });
    let requests = Vec::from_iter(requests);
    let mut answers = ask(rpc, &requests).await?.into_iter();
    let mut next = || answers.next().unwrap_or_default();
    let fact = |key: &Key| {
        Ok(match key {
            Key::Account(_) => Fact::account(parse::<U64>(next())?.to(), parse(next())?, parse(next())?),
            Key::Slot(..) => Fact::Word(parse::<U256>(next())?),
            Key::BlockHash(_) => Fact::Word(parse::<Hashed>(next())?.hash.into()),
        })
    };
    keys.iter().map(fact).collect()
}

/// Sends batches side by side, and stops at the first request that has no answer after its retries.
pub(super) async fn ask(rpc: &Rpc, requests: &[Request]) -> Result<Vec<Value>, Failure> {
    let batches = Vec::from_iter(requests.chunks(BATCH).map(|batch| rpc.answers(batch)));
    let (mut batches, mut answers) = (stream::iter(batches).buffered(BATCHES_AT_ONCE), Vec::new());
    while let Some(batch) = batches.next().await {
        answers.extend(batch.into_iter().collect::<Result<Vec<_>, _>>()?);
    }
    Ok(answers)
}

pub(super) fn header(number: u64) -> Request {
    ("eth_getBlockByNumber", json!([U64::from(number), false]))
}

/// serde's own message would quote the answer, and a gateway's answer may quote the URL.
pub(super) fn parse<T: DeserializeOwned>(answer: Value) -> Result<T, Failure> {
    serde_json::from_value(answer).map_err(|_| Failure::new(Complaint::Other, "the endpoint", "a malformed answer"))
}
