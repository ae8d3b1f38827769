//! The dev chain in this process, on revm.
//!
//! `history` keeps every past state, `evm` executes against one of them, `ledger` makes blocks, and `methods` and
//! `render` speak JSON-RPC.

mod evm;
mod history;
mod ledger;
mod methods;
mod render;

use std::sync::{Mutex, PoisonError};

use futures::future::BoxFuture;
use serde_json::Value;

pub(super) use ledger::Ledger;

use super::local::Engine;

pub(super) struct Embedded(Mutex<Ledger>);

impl Embedded {
    pub fn new(ledger: Ledger) -> Self {
        Self(Mutex::new(ledger))
    }

    /// The `result`, or the `error` object. It executes on the caller's thread: a hand-over would cost more than most
    /// requests do, and gas bounds the rest.
    pub async fn answer(&self, method: &str, params: &Value) -> Result<Value, Value> {
        // Nothing else here ever waits, so this is what lets time-outs and signals be served.
        tokio::task::coop::consume_budget().await;
        methods::execute(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), method, params)
    }
}

impl Engine for Embedded {
    fn execute(&self, method: String, params: Value) -> BoxFuture<'_, Result<Value, Value>> {
        Box::pin(async move { self.answer(&method, &params).await })
    }
}
