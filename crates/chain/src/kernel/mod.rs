//! Keyed, exactly-once transactions.
//!
//! [`Kernel::send`] binds a key to one request. However often it is called, by however many processes and across
//! however many crashes, at most one transaction is mined for that key. `store` is what survives a crash,
//! `delivery` takes a stored operation to its outcome, and `reorganisation` takes back an outcome that the chain has.
//! `adoption` is for a store that has fallen behind the chain.

mod adoption;
mod delivery;
mod operation;
mod reorganisation;
mod shortcut;
mod store;
#[cfg(test)]
mod tests;
mod turn;

use std::path::Path;
use std::sync::Arc;

use alloy::signers::local::PrivateKeySigner;
use serde_json::Value;

pub use operation::{Operation, Outcome, State};
pub use store::{Store, StoreError};

use crate::chain::{Call, Chain, ChainError};
use delivery::Delivery;
use shortcut::Shortcut;
use turn::Turns;

/// `EX_TEMPFAIL`: running the command again takes it up where it stopped.
const CRASH_EXIT: i32 = 75;

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum KernelError {
    #[error("the operation {key:?} is bound to another request")]
    Conflict { key: String },
    #[error("the outcome of {key:?} cannot be told, so it is not sent again: {cause}")]
    Ambiguous { key: String, cause: String },
    #[error("{key:?} was broadcast but is not yet final; running again waits for the same transaction")]
    Pending { key: String },
    #[error("the store belongs to another {0}; use a new store")]
    Foreign(&'static str),
    /// Never a revert, which is an [`Outcome`].
    #[error(transparent)]
    Chain(#[from] ChainError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// Keys at which the process exits with code 75, to rehearse recovery.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct Crash {
    /// Exit with code 75 once this operation is stored, before its broadcast
    #[arg(long = "crash-before", value_name = "KEY", hide_short_help = true)]
    pub before: Option<String>,
    /// Exit with code 75 right after this operation's broadcast
    #[arg(long = "crash-after", value_name = "KEY", hide_short_help = true)]
    pub after: Option<String>,
}

impl Crash {
    pub fn is_planned(&self) -> bool {
        self.before.is_some() || self.after.is_some()
    }
}

#[derive(Clone)]
pub struct Kernel {
    chain: Chain,
    store: Store,
    turns: Arc<Turns>,
    crash: Crash,
    shortcut: Option<Arc<Shortcut>>,
}

impl Kernel {
    /// A kernel on the store at `path`, or on one in memory. See [`Kernel::new`].
    pub async fn open(chain: Chain, path: Option<&Path>, scope: &str) -> Result<Self, KernelError> {
        Self::new(chain, Store::open(path)?, scope).await
    }

    /// Ties a new store to this chain and to `scope`, such as a world's id, and refuses one that is tied to others.
    pub async fn new(chain: Chain, store: Store, scope: &str) -> Result<Self, KernelError> {
        let identity =
            format!("{}/{}", chain.id(), chain.genesis_hash().await?.map_or_else(String::new, |it| it.to_string()));
        // Either may end after the chain id, if its endpoint had dropped block 0.
        let bound = store.bind("chain", &identity)?;
        if !bound.starts_with(&identity) && !identity.starts_with(&bound) {
            return Err(KernelError::Foreign("chain"));
        }
        if store.bind("world or cell", scope)? != scope {
            return Err(KernelError::Foreign("world or cell"));
        }
        // Dev chains share block 0. A reset loses even the first transaction, and a reorganisation only the latest.
        if chain.is_dev()
            && let Some(first) = store.first_confirmed()?.as_ref().and_then(Operation::receipt)
            && chain.receipt(first.tx).await?.is_none()
        {
            return Err(KernelError::Foreign("chain, or to this one before it was reset"));
        }
        let turns = Arc::new(Turns::new(store.path()));
        Ok(Self { chain, store, turns, crash: Crash::default(), shortcut: None })
    }

    pub fn with_crash(self, crash: Crash) -> Self {
        Self { crash, ..self }
    }

    /// Lets what succeeds on the embedded chain be executed once, and stay out of the store. That is only for a store
    /// in memory, and with no crash to rehearse.
    pub fn with_shortcut(self) -> Self {
        let is_safe = self.store.path().is_none() && !self.crash.is_planned();
        Self { shortcut: is_safe.then(Arc::default), ..self }
    }

    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    /// Sends `call` from `signer` under `key`, or returns what came of it before. A signer's operations go one at a
    /// time, in the order asked. After an error the same call may be made again.
    pub async fn send(&self, key: &str, signer: &PrivateKeySigner, call: &Call) -> Result<Outcome, KernelError> {
        self.send_noted(key, signer, call, Value::Null).await
    }

    /// [`Kernel::send`], storing the caller's own data with a new operation. The note is not part of the request.
    pub async fn send_noted(
        &self,
        key: &str,
        signer: &PrivateKeySigner,
        call: &Call,
        note: Value,
    ) -> Result<Outcome, KernelError> {
        let call = Call { from: signer.address(), ..call.clone() };
        let _turn = self.turns.take(call.from).await?;
        if let Some(shortcut) = &self.shortcut
            && let Some(receipt) = shortcut.send(self, key, signer, &call).await?
        {
            return Ok(Outcome::Mined(receipt));
        }
        let operation = self.store.claim(Operation::new(key, call.clone(), note))?;
        if operation.call != call {
            return Err(KernelError::Conflict { key: key.to_owned() });
        }
        Delivery::new(self, signer, operation).run().await
    }

    /// Delivers, in order, what a crash or a reorganisation left in flight with a nonce below `bound`.
    /// Returns the lowest nonce that no mined operation has had. The caller holds the signer's turn.
    async fn deliver_earlier(&self, signer: &PrivateKeySigner, bound: u64) -> Result<u64, KernelError> {
        // A chain that this process started never reorganises.
        let unused = if self.chain.is_ours() { 0 } else { self.reopen_displaced(signer.address()).await? };
        let mut earlier = self.store.in_flight(signer.address())?;
        earlier.retain(|operation| operation.nonce() < Some(bound));
        earlier.sort_by_key(Operation::nonce);
        for operation in earlier {
            match Delivery::new(self, signer, operation).run().await {
                Ok(_) | Err(KernelError::Ambiguous { .. } | KernelError::Chain(ChainError::Rejected(_))) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(unused)
    }

    fn crash_at(planned: Option<&str>, key: &str) {
        if planned == Some(key) {
            std::process::exit(CRASH_EXIT);
        }
    }
}
