//! Whose code ran in a call or a transaction, and who refused it.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};

use alloy::primitives::{Address, Bytes, U64};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::frame::{Execution, Frame, Nested, selector};
use super::{Call, CallTree, Chain, TX_GAS_CAP, wire};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Trace {
    /// Each address whose code ran, once.
    pub ran: Vec<Address>,
    /// If it failed: the contracts that the failure came up through, the outermost first.
    pub refusers: Vec<Refuser>,
    /// The chain gave the calls. Otherwise the targets stand in for them.
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Refuser {
    pub address: Address,
    /// It was called, and is no library or implementation of the one before it.
    pub was_called: bool,
    /// Neither its code nor any that it handed the call on to holds the selector, as every dispatcher has to.
    pub lacks_function: bool,
}

pub struct Tracer {
    chain: Chain,
    codes: Mutex<HashMap<Address, Bytes>>,
    /// An endpoint that has once given no trace is not asked again.
    gives_traces: AtomicBool,
}

impl Tracer {
    pub fn new(chain: Chain) -> Self {
        Self { chain, codes: Mutex::default(), gives_traces: AtomicBool::new(true) }
    }

    /// `calls` is the message, followed by any that it is known to pass on. `None` if the chain cannot be read.
    pub async fn trace(&self, calls: &[Call], execution: Execution, failed: bool) -> Option<Trace> {
        let (Execution::Call(at) | Execution::Simulated(at) | Execution::Mined(at, _)) = execution;
        let given = self.frames(calls.first()?, execution).await;
        let given = given.filter(|frames| frames.first().is_some_and(|top| top.failed == failed));
        let is_exact = given.is_some();
        let frames = match given {
            Some(frames) => frames,
            None => self.targets(calls, at, failed).await?,
        };
        let mut codes = IndexMap::new();
        for frame in &frames {
            if !codes.contains_key(&frame.address) {
                codes.insert(frame.address, self.code(frame.address, at).await?);
            }
        }
        let refusers = refusers(&frames, &codes);
        let ran = codes.into_iter().filter(|(_, code)| !code.is_empty()).map(|(address, _)| address).collect();
        Some(Trace { ran, refusers, is_exact })
    }

    /// Only the embedded chain gives one. A mined transaction needs no `call`.
    pub fn call_tree(&self, call: &Call, execution: Execution) -> Option<CallTree> {
        let cap = matches!(execution, Execution::Simulated(_)).then_some(TX_GAS_CAP);
        self.chain.0.rpc.embedded()?.call_tree(&Call { gas: call.gas.or(cap), ..call.clone() }, execution)
    }

    async fn frames(&self, call: &Call, execution: Execution) -> Option<Vec<Frame>> {
        if let Execution::Mined(block, _) = execution
            && let Some(kept) = self.chain.directly(|embedded| embedded.kept_frames(block))
        {
            return Some(kept);
        }
        let is_next_block = matches!(execution, Execution::Simulated(_)) && self.chain.is_dev();
        let call = Call { gas: call.gas.or(is_next_block.then_some(TX_GAS_CAP)), ..call.clone() };
        if let Some(embedded) = self.chain.0.rpc.embedded() {
            return embedded.frames(&call, execution).await.ok()?;
        }
        if !self.gives_traces.load(Ordering::Relaxed) {
            return None;
        }
        let mut options = json!({ "tracer": "callTracer" });
        let (method, params) = match execution {
            Execution::Mined(_, tx) => ("debug_traceTransaction", json!([tx, options])),
            Execution::Call(at) | Execution::Simulated(at) => {
                if is_next_block {
                    let time = self.chain.block(at).await.ok()?.time.saturating_add(1);
                    options["blockOverrides"] = json!({ "number": U64::from(at + 1), "time": U64::from(time) });
                }
                ("debug_traceCall", json!([wire::call(&call), U64::from(at), options]))
            }
        };
        let nested = self.chain.0.rpc.try_once(method, params).await.and_then(|json| Nested::deserialize(json).ok());
        self.gives_traces.store(nested.is_some(), Ordering::Relaxed);
        nested.map(Nested::flatten)
    }

    /// The calls that can be told without a trace.
    async fn targets(&self, calls: &[Call], at: u64, failed: bool) -> Option<Vec<Frame>> {
        let mut frames = Vec::new();
        for (address, selector) in calls.iter().filter_map(|call| Some((call.to?, selector(&call.data)))) {
            frames.push(Frame { depth: frames.len(), address, is_delegated: false, selector, failed });
            // Only a refusal turns on what the implementation holds.
            if failed
                && let Some(address) =
                    self.chain.implementation(address, &self.code(address, at).await?, at).await.ok()?
            {
                frames.push(Frame { depth: frames.len(), address, is_delegated: true, selector, failed });
            }
        }
        Some(frames)
    }

    async fn code(&self, of: Address, at: u64) -> Option<Bytes> {
        let known = || self.codes.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(code) = known().get(&of) {
            return Some(code.clone());
        }
        let code = self.chain.code(of, Some(at)).await.ok()?;
        known().extend((!code.is_empty()).then(|| (of, code.clone())));
        Some(code)
    }
}

/// Follows a failure down from the first frame, for as long as a frame's last call has failed too.
fn refusers(frames: &[Frame], codes: &IndexMap<Address, Bytes>) -> Vec<Refuser> {
    let (mut found, mut within) = (Vec::new(), frames);
    while let Some((top, below)) = within.split_first().filter(|(top, _)| top.failed) {
        let lacks_function = top.selector.is_some_and(|selector| {
            // A compiler pushes no leading zeros.
            let pushed = &selector[selector.iter().take(3).take_while(|byte| **byte == 0).count()..];
            let handlers: HashSet<_> =
                within.iter().filter(|it| it.selector == top.selector).map(|it| it.address).collect();
            !handlers.iter().any(|address| codes[address].windows(pushed.len()).any(|bytes| bytes == pushed))
        });
        found.push(Refuser { address: top.address, was_called: !top.is_delegated, lacks_function });
        within = below.iter().rposition(|frame| frame.depth == top.depth + 1).map_or(&[], |last| &below[last..]);
    }
    found
}

#[cfg(test)]
mod tests {
    use alloy::primitives::hex;

    use super::*;
    use crate::chain::testing::{REFUSER, deploy};

    /// Hands its calldata to `target` by DELEGATECALL, and reverts.
    fn proxy(target: Address) -> Vec<u8> {
        [&hex!("365f5f375f5f365f73")[..], &target[..], &hex!("5af45f5ffd")].concat()
    }

    #[tokio::test]
    async fn a_trace_is_that_of_the_call_asked_for_whichever_was_answered_last() {
        let chain = Chain::embedded();
        let (behind, other) = (deploy(&chain, REFUSER).await, deploy(&chain, REFUSER).await);
        let (front, tracer) = (deploy(&chain, &proxy(behind)).await, Tracer::new(chain.clone()));
        for (to, at, ran) in [(front, 2, vec![]), (front, 3, vec![front, behind]), (other, 3, vec![other])] {
            chain.call(&Call::new(front, []), Some(3)).await.unwrap_err();
            let trace = tracer.trace(&[Call::new(to, [])], Execution::Call(at), !ran.is_empty()).await.unwrap();
            assert_eq!((trace.ran, trace.is_exact), (ran, true));
        }
    }

    #[tokio::test]
    async fn a_function_exists_if_the_code_behind_a_proxy_holds_its_selector() {
        for chain in [Chain::embedded(), Chain::anvil().await.unwrap()] {
            let behind = deploy(&chain, &[&hex!("631122334450")[..], REFUSER].concat()).await;
            let front = deploy(&chain, &proxy(behind)).await;
            let (at, tracer) = (chain.head().await.unwrap().number, Tracer::new(chain));
            for (data, lacks_function) in [(hex!("11223344"), false), (hex!("55667788"), true)] {
                let trace = tracer.trace(&[Call::new(front, data)], Execution::Simulated(at), true).await.unwrap();
                let refuser = |address, was_called| Refuser { address, was_called, lacks_function };
                let refusers = vec![refuser(front, true), refuser(behind, false)];
                assert_eq!(trace, Trace { ran: vec![front, behind], refusers, is_exact: true });
            }
            let nobody = [Call::new(Address::repeat_byte(9), hex!("11223344"))];
            assert!(tracer.trace(&nobody, Execution::Call(at), false).await.unwrap().ran.is_empty());
        }
    }
}
