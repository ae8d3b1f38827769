//! The dev chain in this process, on revm.
//!
//! `history` keeps every past state, `evm` executes against one of them, `ledger` makes blocks, and `methods` and
//! `render` speak JSON-RPC. `waiting` and `filters` are for other people's tools, when the chain is served. `sandbox`
//! is for exploration.

mod direct;
mod evm;
mod filters;
mod history;
mod inspector;
mod ledger;
mod methods;
mod render;
mod sandbox;
mod waiting;

use std::sync::{Mutex, MutexGuard, PoisonError};

use alloy::consensus::transaction::Recovered;
use alloy::primitives::Address;
use futures::future::BoxFuture;
use serde_json::Value;

pub(super) use ledger::{Ledger, recover};
pub use sandbox::{Sandbox, Sent};

use self::inspector::{Frames, Watch};
use super::call_tree::{self, CallTree};
use super::frame::{Execution, Frame};
use super::genesis;
use super::local::Engine;
use super::types::Call;
use methods::Node;

pub(super) struct Embedded(Mutex<Node>);

impl Embedded {
    pub fn new(ledger: Ledger) -> Self {
        Self(Mutex::new(Node { ledger, waiting: Default::default(), filters: Default::default() }))
    }

    /// The `result`, or the `error` object. It executes on the caller's thread: a hand-over would cost more than most
    /// requests do, and gas bounds the rest.
    pub async fn answer(&self, method: &str, params: &Value) -> Result<Value, Value> {
        // Nothing else here ever waits, so this is what lets time-outs and signals be served.
        tokio::task::coop::consume_budget().await;
        self.answer_now(method, params)
    }

    pub fn answer_now(&self, method: &str, params: &Value) -> Result<Value, Value> {
        methods::execute(&mut self.node(), method, params)
    }

    /// Mines a transaction that this process has signed for `from`, so that its sender need not be recovered.
    pub fn mine(&self, signed: &[u8], from: Address) -> Result<(), String> {
        let Node { ledger, waiting, .. } = &mut *self.node();
        waiting.mine(ledger, Recovered::new_unchecked(ledger::decode(signed)?, from))
    }

    /// Executes something again, and gives the calls that it makes.
    pub fn frames(&self, call: &Call, execution: Execution) -> Option<Vec<Frame>> {
        let mut frames = Frames::default();
        self.inspect(call, execution, Watch::Calls(&mut frames)).map(|()| frames.all)
    }

    pub fn call_tree(&self, call: &Call, execution: Execution) -> Option<CallTree> {
        let mut inspector = call_tree::inspector();
        self.inspect(call, execution, Watch::Everything(&mut inspector))?;
        CallTree::of(&inspector)
    }

    fn inspect(&self, call: &Call, execution: Execution, watch: Watch<'_>) -> Option<()> {
        let ledger = &self.node().ledger;
        match execution {
            Execution::Call(number) => {
                evm::inspect(ledger.state(number), &ledger.block(number)?.header, evm::unsigned(call), watch)
            }
            Execution::Simulated(number) => {
                let parent = &ledger.block(number)?.header;
                let next = genesis::child(parent, parent.timestamp.saturating_add(1));
                evm::inspect(ledger.state(number), &next, evm::unsigned(call), watch)
            }
            Execution::Mined(number, _) => {
                let block = ledger.block(number)?;
                let mined = block.mined.as_ref()?;
                evm::inspect(ledger.state(number - 1), &block.header, evm::signed(&mined.tx, mined.from), watch)
            }
        }
    }

    fn node(&self) -> MutexGuard<'_, Node> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Engine for Embedded {
    fn execute(&self, method: String, params: Value) -> BoxFuture<'_, Result<Value, Value>> {
        Box::pin(async move { self.answer(&method, &params).await })
    }
}
