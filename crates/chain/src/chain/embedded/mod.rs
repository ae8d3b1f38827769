//! The dev chain in this process, on revm.
//!
//! `history` keeps every past state, `evm` executes against one of them, `ledger` makes blocks, and `methods` and
//! `render` speak JSON-RPC. `waiting` and `filters` are for other people's tools, when the chain is served. `sandbox`
//! is for exploration. On a fork, `base` lies under the history.

mod base;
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

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use alloy::consensus::Header;
use alloy::consensus::transaction::Recovered;
use alloy::primitives::{Address, Bytes};
use futures::future::BoxFuture;
use revm::context::result::ExecutionResult;
use serde_json::Value;
use tokio::runtime::Handle;

pub(super) use base::Base;
pub(super) use ledger::{Ledger, recover};
pub use sandbox::{Sandbox, Sent};

use self::inspector::{Frames, Watch};
use super::call_tree::{self, CallTree};
use super::error::ChainError;
use super::frame::{Execution, Frame};
use super::local::{self, Engine};
use super::types::Call;
use methods::Node;

pub(super) struct Embedded {
    node: Mutex<Node>,
    /// The last call that was answered without JSON, and the calls that it made. Its trace is asked for next.
    last_call: Mutex<Option<(Call, Execution, Vec<Frame>)>>,
}

impl Embedded {
    pub fn new(ledger: Ledger) -> Self {
        let node = Node { ledger, waiting: Default::default(), filters: Default::default() };
        Self { node: Mutex::new(node), last_call: Mutex::default() }
    }

    /// Does `work` on the caller's thread: a hand-over would cost more than most requests do, and gas bounds the rest.
    ///
    /// On a fork it is done again until all that it reads has been fetched, so it may change nothing before
    /// [`Ledger::execute`] has succeeded.
    pub async fn with_node<T>(&self, mut work: impl FnMut(&mut Node) -> T) -> Result<T, ChainError> {
        loop {
            let fetch = match self.attempt(&mut work) {
                Ok(done) => return Ok(done),
                Err(fetch) => fetch,
            };
            fetch.await.inspect_err(|error| self.of_base(|base| base.note_gap(error)).unwrap_or_default())?;
        }
    }

    /// [`Embedded::with_node`] for a caller that cannot wait. A fork blocks its thread, of a runtime with several.
    fn with_node_blocking<T>(&self, mut work: impl FnMut(&mut Node) -> T) -> Result<T, ChainError> {
        let first = self.attempt(&mut work);
        first.or_else(|_| tokio::task::block_in_place(|| Handle::current().block_on(self.with_node(work))))
    }

    /// What `work` gives, unless it has read a guess. Nothing else reads the state.
    fn attempt<T>(&self, work: impl FnOnce(&mut Node) -> T) -> Result<T, BoxFuture<'static, Result<(), ChainError>>> {
        let node = &mut *self.node();
        let done = work(node);
        node.ledger.base().and_then(Base::settle).map_or(Ok(done), Err)
    }

    pub fn of_base<T>(&self, read: impl FnOnce(&Base) -> T) -> Option<T> {
        self.node().ledger.base().map(read)
    }

    /// The `result`, or the `error` object.
    pub async fn answer(&self, method: &str, params: &Value) -> Result<Result<Value, Value>, ChainError> {
        // Little else here ever waits, so this is what lets time-outs and signals be served.
        tokio::task::coop::consume_budget().await;
        self.with_node(|node| methods::execute(node, method, params)).await
    }

    #[cfg(test)]
    pub fn answer_now(&self, method: &str, params: &Value) -> Result<Value, Value> {
        self.attempt(|node| methods::execute(node, method, params)).ok().expect("it is no fork")
    }

    /// Mines a transaction that this process has signed for `from`, so that its sender need not be recovered.
    pub async fn mine(&self, signed: &[u8], from: Address) -> Result<Result<(), String>, ChainError> {
        self.with_node(|Node { ledger, waiting, .. }| {
            waiting.mine(ledger, Recovered::new_unchecked(ledger::decode(signed)?, from))
        })
        .await
    }

    /// What `eth_call` answers, or its `error` object. `None` if the call cannot begin; `methods` says why.
    pub async fn call(&self, call: &Call, execution: Execution) -> Result<Option<Result<Bytes, Value>>, ChainError> {
        tokio::task::coop::consume_budget().await;
        let Some((result, frames)) = self.traced(call, execution).await? else { return Ok(None) };
        *self.last_call() = Some((call.clone(), execution, frames));
        Ok(Some(methods::output(result)))
    }

    /// The calls that something makes.
    pub async fn frames(&self, call: &Call, execution: Execution) -> Result<Option<Vec<Frame>>, ChainError> {
        let kept = self.last_call().take_if(|(last, of, _)| (&*last, *of) == (call, execution));
        match kept {
            Some((.., frames)) => Ok(Some(frames)),
            None => Ok(self.traced(call, execution).await?.map(|(_, frames)| frames)),
        }
    }

    async fn traced(
        &self,
        call: &Call,
        execution: Execution,
    ) -> Result<Option<(ExecutionResult, Vec<Frame>)>, ChainError> {
        self.with_node(|node| {
            let mut frames = Frames::default();
            inspect(&node.ledger, call, execution, Watch::Calls(&mut frames)).map(|result| (result, frames.all))
        })
        .await
    }

    fn last_call(&self) -> MutexGuard<'_, Option<(Call, Execution, Vec<Frame>)>> {
        self.last_call.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Of something that has been executed before, so that a fork has nothing to fetch.
    pub fn call_tree(&self, call: &Call, execution: Execution) -> Option<CallTree> {
        let mut inspector = call_tree::inspector();
        self.attempt(|node| inspect(&node.ledger, call, execution, Watch::Everything(&mut inspector))).ok()??;
        CallTree::of(&inspector)
    }

    fn node(&self) -> MutexGuard<'_, Node> {
        self.node.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn inspect(ledger: &Ledger, call: &Call, execution: Execution, watch: Watch<'_>) -> Option<ExecutionResult> {
    match execution {
        Execution::Call(number) => {
            evm::inspect(ledger.state(number), &ledger.block(number)?.header, evm::unsigned(call), watch)
        }
        Execution::Simulated(number) => {
            // As a node's block overrides have it.
            let parent = ledger.block(number)?.header.inner();
            let next = Header { number: number + 1, timestamp: parent.timestamp.saturating_add(1), ..parent.clone() };
            evm::inspect(ledger.state(number), &next, evm::unsigned(call), watch)
        }
        Execution::Mined(number, _) => {
            let block = ledger.block(number)?;
            let mined = block.mined.as_ref()?;
            evm::inspect(ledger.state(number - 1), &block.header, evm::signed(&mined.tx, mined.from), watch)
        }
    }
}

impl Engine for Embedded {
    fn execute(self: Arc<Self>, method: String, params: Value) -> BoxFuture<'static, Result<Value, Value>> {
        // An endpoint's own words could be taken for a revert's.
        let unread = |_| local::error(-32603, "the state that this fork starts from could not be read");
        Box::pin(async move { self.answer(&method, &params).await.map_err(unread)? })
    }
}
