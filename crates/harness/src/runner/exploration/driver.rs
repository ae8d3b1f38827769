//! The driver of an exploration. The setup runs on the embedded chain, just as it will in a counterexample; all that
//! follows runs in a sandbox.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use alloy::primitives::{B256, U256};
use foga_chain::{Call, ChainError, Log, Receipt, Sandbox};
use futures::future::BoxFuture;

use crate::evidence::{Basis, Moment, Observation, Request};
use crate::runner::live::{Live, creation};
use crate::runner::{Ask, Driver, Observed, RequestError, StageError, reads};

/// How many words of events are remembered.
const SEEN: usize = 64;

pub struct Sandboxed {
    pub live: Live,
    scratch: Mutex<Scratch>,
}

/// The chain's side of a point in a sequence.
#[derive(Clone, Default)]
pub struct Scratch {
    /// None during the setup.
    pub sandbox: Option<Sandbox>,
    /// The words of the latest events: ids, hashes, amounts and addresses.
    pub seen: VecDeque<B256>,
    /// A digest of the ways that transactions have taken since it was last cleared.
    pub way: u64,
}

impl Sandboxed {
    pub fn new(live: Live) -> Result<Self, StageError> {
        match live.chain.sandbox() {
            Some(_) => Ok(Self { live, scratch: Mutex::default() }),
            None => Err(StageError::Invalid("exploration needs the embedded chain; reach another with --fork".into())),
        }
    }

    /// Changes places with the point that requests are carried out at.
    pub fn swap(&self, scratch: &mut Scratch) {
        std::mem::swap(&mut *self.scratch(), scratch);
    }

    fn scratch(&self) -> MutexGuard<'_, Scratch> {
        self.scratch.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` for what the live driver has to answer.
    fn carry_out(&self, request: &Request) -> Option<Result<Observation, RequestError>> {
        let Scratch { sandbox, way, .. } = &mut *self.scratch();
        let sandbox = sandbox.as_mut()?;
        let at = moment(sandbox);
        let answer = match request {
            Request::Send { to, message } => send(sandbox, way, &message.call(Some(*to))),
            Request::Deploy { contract, message } => {
                match creation(&self.live.world, &self.live.options.project.bundle, contract, message) {
                    Ok(call) => send(sandbox, way, &call),
                    Err(why) => return Some(Err(why)),
                }
            }
            Request::Call { call, .. } => {
                reads::reverted_at(at, sandbox.call(call).map(|data| Observation::Bytes { at, data }))
            }
            Request::Balance { of, .. } => sandbox.account(*of).map(|it| Observation::Number { at, value: it.balance }),
            Request::Nonce { of, .. } => {
                sandbox.account(*of).map(|it| Observation::Number { at, value: U256::from(it.nonce) })
            }
            Request::Code { of, .. } => sandbox.account(*of).map(|account| Observation::Bytes {
                at,
                data: account.code.map(|code| code.original_bytes()).unwrap_or_default(),
            }),
            Request::Block { .. } => Ok(Observation::Block { at, hash: hash(at) }),
            Request::WaitFor { seconds } => Ok(wait(sandbox, at.time.saturating_add(*seconds))),
            Request::WaitUntil { time } => Ok(wait(sandbox, *time)),
            _ => return None,
        };
        Some(answer.map_err(|why| RequestError::Unobserved(why.to_string())))
    }

    async fn answer(&self, ask: &Ask<'_>) -> Observation {
        let number = self.scratch().sandbox.as_ref().map(Sandbox::number);
        let answer = match (self.carry_out(ask.request), number) {
            (Some(answer), _) => answer,
            // Randomness follows from a step's path, and an action comes round again.
            (None, Some(number)) => {
                Box::pin(self.live.carry_out(&Ask { path: &format!("{}@{number}", ask.path), ..*ask })).await
            }
            (None, None) => Ok(self.live.observe(ask).await.observation),
        };
        answer.unwrap_or_else(|error| Observation::Unobserved(error.into_reason()))
    }
}

impl Driver for Sandboxed {
    fn observe<'a>(&'a self, ask: &'a Ask<'a>) -> BoxFuture<'a, Observed> {
        Box::pin(async move {
            let observation = self.answer(ask).await;
            if let Observation::Mined { receipt, .. } = &observation {
                self.scratch().remember(&receipt.logs);
            }
            Observed { observation, basis: Basis::Replayed, doubt: None, trace: None }
        })
    }

    fn again(&self, attempt: u32, since: Instant, timeout: Duration) -> BoxFuture<'_, bool> {
        self.live.again(attempt, since, timeout)
    }
}

impl Scratch {
    fn remember(&mut self, logs: &[Log]) {
        for log in logs {
            let data = log.data.as_chunks::<32>().0.iter().take(SEEN).map(B256::from);
            for word in log.topics.iter().skip(1).copied().chain(data) {
                if !self.seen.contains(&word) {
                    self.seen.truncate(SEEN - 1);
                    self.seen.push_front(word);
                }
            }
        }
    }
}

fn moment(sandbox: &Sandbox) -> Moment {
    Moment { block: sandbox.number(), time: sandbox.time() }
}

/// Stands in for a block's hash, and for its transaction's.
fn hash(at: Moment) -> B256 {
    U256::from(at.block).into()
}

fn wait(sandbox: &mut Sandbox, time: u64) -> Observation {
    sandbox.wait_until(time);
    Observation::Waited { at: moment(sandbox) }
}

fn send(sandbox: &mut Sandbox, way: &mut u64, call: &Call) -> Result<Observation, ChainError> {
    let nonce = sandbox.account(call.from)?.nonce;
    let sent = sandbox.send(call)?;
    let (at, mut digest) = (moment(sandbox), DefaultHasher::new());
    (*way, sent.way).hash(&mut digest);
    *way = digest.finish();
    if let Some(revert) = sent.revert.clone().filter(|_| call.gas.is_none()) {
        return Ok(Observation::Reverted { at, revert });
    }
    let logs = (0..).zip(sent.logs).map(|(index, log)| {
        let (topics, data) = log.data.split();
        Log { address: log.address, topics, data, block: at.block, tx: hash(at), index }
    });
    let receipt = Receipt {
        tx: hash(at),
        block: at.block,
        block_hash: hash(at),
        time: at.time,
        from: call.from,
        to: call.to,
        success: sent.revert.is_none(),
        gas_used: sent.gas_used,
        fee: U256::ZERO,
        created: sent.created,
        logs: logs.collect(),
    };
    Ok(Observation::Mined { receipt, nonce, revert: sent.revert })
}
