//! The dev chain in this process, on revm.
//!
//! `history` keeps every past state, `evm` executes against one of them, `ledger` makes blocks, and `methods` and
//! `render` speak JSON-RPC.

mod evm;
mod history;
mod ledger;
mod methods;
mod render;

use std::sync::{Arc, Mutex, PoisonError};

use futures::future::BoxFuture;
use serde_json::Value;

pub(super) use ledger::Ledger;

use super::local::{self, Engine};

pub(super) struct Embedded(Arc<Mutex<Ledger>>);

impl Embedded {
    pub fn new(ledger: Ledger) -> Self {
        Self(Arc::new(Mutex::new(ledger)))
    }
}

impl Engine for Embedded {
    fn execute(&self, method: String, params: Value) -> BoxFuture<'_, Result<Value, Value>> {
        let ledger = self.0.clone();
        let work =
            move || methods::execute(&mut ledger.lock().unwrap_or_else(PoisonError::into_inner), &method, &params);
        // Execution can take long, so it stays off the threads that serve time-outs and signals.
        Box::pin(async {
            tokio::task::spawn_blocking(work).await.unwrap_or_else(|error| Err(local::error(-32603, error.to_string())))
        })
    }
}
