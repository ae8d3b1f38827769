//! One connection to three kinds of chain: embedded, anvil and remote.
//!
//! Start at [`Chain`]. `reads`, `views`, `scans` and `fees` hold its typed operations. `remote`, `endpoint` and
//! `complaint` cope with real endpoints, `embedded` is the revm chain, `fork` starts it from another chain's state, and
//! `recording` exports and re-executes a chain that this process started.

mod anvil;
mod call_tree;
mod complaint;
mod embedded;
mod endpoint;
mod error;
mod fees;
mod fork;
mod frame;
mod genesis;
mod local;
mod pace;
mod proxies;
mod reads;
mod recording;
mod remote;
mod rpc;
mod scans;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod trace;
mod types;
mod views;
mod wire;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use alloy::primitives::U64;
use serde_json::{Value, json};

pub use call_tree::{CallTree, Part, Stretch};
pub use embedded::{Sandbox, Sent};
pub use error::{ChainError, Refusal, Revert};
pub use fork::{Excerpt, Fork, ForkPoint, Preimages};
pub use frame::Execution;
pub(crate) use genesis::funded_keys;
pub use genesis::{DEV_CHAIN_ID, DEV_KEYS, DEV_PHRASE, TX_GAS_CAP};
pub use pace::Pace;
pub use recording::{RecordedBlock, Recording};
pub use trace::{Refuser, Trace, Tracer};
pub use types::{Block, Call, Fees, Log, LogQuery, Receipt, Transaction};
pub use views::Views;

use anvil::Anvil;
use embedded::{Embedded, Ledger};
use local::Local;
use remote::Remote;
use rpc::Rpc;

/// A connection to one chain. Clones share it; a chain that this process started ends with the last clone.
#[derive(Clone)]
pub struct Chain(Arc<Connection>);

struct Connection {
    rpc: Rpc,
    id: u64,
    dev: bool,
    fork: Option<ForkPoint>,
    pace: Pace,
    /// The highest block that any answer has named. No read goes below it, however far a node lags.
    seen: AtomicU64,
}

impl Chain {
    /// A fresh dev chain in this process.
    pub fn embedded() -> Self {
        Self::from_ledger(Ledger::new())
    }

    /// A fresh dev chain in a child anvil, which `FOGA_ANVIL` or `PATH` gives.
    pub async fn anvil() -> Result<Self, ChainError> {
        Ok(Self::local(Rpc::Anvil(Local::new(Arc::new(Anvil::start().await?))), None))
    }

    /// The chain behind an RPC URL. Several URLs, separated by commas, stand in for one another.
    pub async fn connect(urls: &str) -> Result<Self, ChainError> {
        Self::connect_at(urls, Pace::public()?).await
    }

    async fn connect_at(urls: &str, public: Pace) -> Result<Self, ChainError> {
        let (remote, id) = Box::pin(Remote::connect(urls, public.poll())).await?;
        let mut rpc = Rpc::Remote(remote, urls.to_owned());
        let fork: Option<ForkPoint> = match ForkPoint::is_served_at(urls) {
            true => wire::parse("foga_getFork", rpc.request("foga_getFork", json!([])).await?)?,
            false => None,
        };
        let dev = fork.is_some()
            || id == DEV_CHAIN_ID
                && (rpc.supports("anvil_getAutomine").await? || rpc.supports("hardhat_getAutomine").await?);
        let pace = if dev { Pace::dev()? } else { public };
        if let Rpc::Remote(remote, _) = &mut rpc {
            remote.pause = pace.poll();
        }
        Ok(Self::new(rpc, id, dev, fork, pace))
    }

    fn from_ledger(ledger: Ledger) -> Self {
        let fork = ledger.base().map(|base| base.point);
        let embedded = Arc::new(Embedded::new(ledger));
        Self::local(Rpc::Embedded(Local::new(embedded.clone()), embedded), fork)
    }

    fn local(rpc: Rpc, fork: Option<ForkPoint>) -> Self {
        Self::new(rpc, fork.map_or(DEV_CHAIN_ID, |point| point.chain_id), true, fork, Pace::DEV)
    }

    fn new(rpc: Rpc, id: u64, dev: bool, fork: Option<ForkPoint>, pace: Pace) -> Self {
        Self(Arc::new(Connection { rpc, id, dev, fork, pace, seen: AtomicU64::new(0) }))
    }

    pub fn id(&self) -> u64 {
        self.0.id
    }

    /// Whether the chain's clock can be moved.
    pub fn is_dev(&self) -> bool {
        self.0.dev
    }

    /// Whether this process started the chain, so that it can be recorded from its first block.
    pub fn is_ours(&self) -> bool {
        !matches!(self.0.rpc, Rpc::Remote(..))
    }

    /// `embedded`, `fork`, `anvil`, or an endpoint's scheme and host: safe to show and to store.
    pub fn describe(&self) -> &str {
        match &self.0.rpc {
            Rpc::Embedded(..) if self.0.fork.is_some() => "fork",
            Rpc::Embedded(..) => "embedded",
            Rpc::Anvil(_) => "anvil",
            Rpc::Remote(remote, _) => remote.origin(),
        }
    }

    /// The latest state, to try things on. Only the embedded chain gives one.
    pub fn sandbox(&self) -> Option<Sandbox> {
        if let Rpc::Embedded(_, embedded) = &self.0.rpc { Some(Sandbox::over(embedded.clone())) } else { None }
    }

    /// A chain of its own that has had the same blocks so far. Only the embedded chain gives one, unless it is a fork.
    pub fn copy(&self) -> Option<Self> {
        self.directly(Embedded::copy).map(Self::from_ledger)
    }

    pub fn pace(&self) -> Pace {
        self.0.pace
    }

    /// How long to sleep before asking the same thing again.
    pub fn poll_interval(&self) -> Duration {
        self.0.pace.poll()
    }

    /// Where another process reaches this chain; one that we started is served on loopback from the first call on.
    /// A remote URL may hold a key: pass it in the environment, never on a command line.
    pub async fn url(&self) -> Result<String, ChainError> {
        self.serve_on(0).await
    }

    /// [`Chain::url`], choosing the port of a chain that is not yet served; 0 takes a free one.
    pub async fn serve_on(&self, port: u16) -> Result<String, ChainError> {
        let mark = self.0.fork.map_or("", |_| ForkPoint::MARK);
        match &self.0.rpc {
            Rpc::Embedded(local, _) | Rpc::Anvil(local) => Ok(local.serve(port).await? + mark),
            Rpc::Remote(_, urls) => Ok(urls.clone()),
        }
    }

    /// The response to a JSON-RPC request or batch, from a chain that this process started.
    pub async fn respond(&self, request: Value) -> Option<Value> {
        match &self.0.rpc {
            Rpc::Embedded(local, _) | Rpc::Anvil(local) => Some(local.respond(request).await),
            Rpc::Remote(..) => None,
        }
    }

    /// Returns the first block at or after `time`: a dev chain mines an empty one, any other is waited for.
    pub async fn wait_until(&self, time: u64) -> Result<Block, ChainError> {
        let mut head = self.head().await?;
        if self.is_dev() && head.time < time {
            self.0.rpc.request("evm_mine", json!([U64::from(time)])).await?;
            head = self.head().await?;
        }
        let mut idle_polls = 0;
        while head.time < time {
            tokio::time::sleep(self.poll_interval()).await;
            let before = std::mem::replace(&mut head, self.head().await?);
            idle_polls = if head.number > before.number { 0 } else { idle_polls + 1 };
            if idle_polls > Pace::PATIENCE {
                return Err(ChainError::Unavailable(format!("the chain has stopped at block {}", head.number)));
            }
        }
        Ok(head)
    }
}

impl std::fmt::Debug for Chain {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Chain({} at {})", self.id(), self.describe())
    }
}
