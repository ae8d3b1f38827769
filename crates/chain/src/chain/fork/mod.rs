//! The state of another chain at one block, for the embedded chain to start from. Start at [`Fork`].
//!
//! `upstream` fetches it, `proofs` derives each value from the block's hash, and `cache` keeps on disk what that takes.
//! An `excerpt` is the part that one chain has read, from which a replay starts.

mod cache;
mod excerpt;
mod proofs;
mod requests;
#[cfg(test)]
mod tests;
mod upstream;

use std::fmt;
use std::sync::Arc;

use alloy::primitives::{Address, B256, Bytes, U64, U256, keccak256};
use revm::bytecode::Bytecode;
use revm::state::AccountInfo;
use serde::{Deserialize, Serialize};
use tokio::sync::OnceCell;

pub use excerpt::Excerpt;
pub use proofs::Preimages;
pub(super) use upstream::Upstream;

use super::embedded::{Base, Ledger};
use super::{Chain, ChainError, proxies};

/// A remote chain to start from. Clones share its block, and all that has been fetched.
#[derive(Clone)]
pub struct Fork {
    /// May hold a secret.
    urls: String,
    block: Option<u64>,
    upstream: Arc<OnceCell<Arc<Upstream>>>,
}

/// The block that a fork starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ForkPoint {
    pub chain_id: u64,
    pub number: u64,
    pub hash: B256,
    pub time: u64,
}

/// One thing that execution can read of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Key {
    Account(Address),
    Slot(Address, U256),
    /// Of one of the 255 blocks before it.
    BlockHash(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fact {
    /// With its code. One that does not exist is empty.
    Account(AccountInfo),
    Word(U256),
}

impl Fork {
    /// Without a number it takes the block that is the latest when the first chain starts.
    pub fn new(urls: String, block: Option<u64>) -> Self {
        Self { urls, block, upstream: Arc::default() }
    }

    /// Reads a block's number as explorers and endpoints write it: in decimal, or in hex after `0x`.
    pub fn block_number(text: &str) -> Result<u64, &'static str> {
        let number = text.trim().parse::<U64>().ok().filter(|_| text.trim().ends_with(|c: char| c.is_ascii_hexdigit()));
        number.map(|number| number.to()).ok_or("a block's number is a whole number, such as 21000000")
    }

    /// A new dev chain in this process.
    pub async fn start(&self) -> Result<Chain, ChainError> {
        let open = || async { Upstream::open(&self.urls, self.block, cache::folder()).await.map(Arc::new) };
        let upstream = self.upstream.get_or_try_init(open).await?;
        Ok(Chain::from_ledger(Ledger::forked(Base::fetched_by(upstream.clone()))))
    }

    /// Why some values had to be taken on the endpoint's word.
    pub fn lack_of_proofs(&self) -> Option<&str> {
        self.upstream.get()?.lack_of_proofs()
    }
}

impl PartialEq for Fork {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.upstream, &other.upstream)
    }
}

impl Eq for Fork {}

impl ForkPoint {
    /// Ends the URL of a served fork, and tells whoever is given it that this is a dev chain whatever its id. The
    /// endpoint's own word would not do for that.
    pub const MARK: &str = "#foga-fork";

    /// Only on this machine: a stranger's file must not make its endpoint a dev chain with a mainnet's id.
    pub(super) fn is_served_at(urls: &str) -> bool {
        urls.ends_with(Self::MARK) && urls.split(',').all(crate::web::is_local)
    }

    /// JSON keeps no larger number exactly, and blocks have to follow it.
    fn checked(self) -> Result<Self, String> {
        let fits = [self.chain_id, self.number, self.time].iter().all(|number| *number < 1 << 53);
        fits.then_some(self).ok_or_else(|| "the chain's id, or the block's number or time, is over 2^53".to_owned())
    }
}

impl fmt::Display for ForkPoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "chain {} at block {}, {}", self.chain_id, self.number, self.hash)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Account(address) => write!(f, "the account {address}"),
            Self::Slot(address, slot) => write!(f, "slot {slot:#x} of {address}"),
            Self::BlockHash(number) => write!(f, "the hash of block {number}"),
        }
    }
}

impl Fact {
    fn account(nonce: u64, balance: U256, code: Bytes) -> Self {
        Self::Account(AccountInfo::new(balance, nonce, keccak256(&code), analysed(code)))
    }
}

/// Code that only begins like a delegation (EIP-7702) is older than that rule, and fails when it runs.
fn analysed(code: Bytes) -> Bytecode {
    Bytecode::new_raw_checked(code.clone()).unwrap_or_else(|_| Bytecode::new_legacy(code))
}

impl Chain {
    /// The block that this chain starts from, if it is a fork.
    pub fn fork(&self) -> Option<ForkPoint> {
        self.0.fork
    }

    /// A fork has the state of the blocks before this one, and nothing else of them.
    pub fn first_block(&self) -> u64 {
        self.fork().map_or(0, |point| point.number + 1)
    }

    /// Whether a proof shows all that this chain has read of another.
    pub fn is_proved(&self) -> bool {
        self.of_base(|base| base.is_proved()).unwrap_or(true)
    }

    /// Why a fork has once been unable to read something.
    pub fn gap(&self) -> Option<ChainError> {
        self.of_base(Base::gap).flatten()
    }

    /// Fetches these contracts for a fork at once, and what tells if they are proxies, to save a round trip for each.
    pub async fn prefetch(&self, contracts: impl IntoIterator<Item = Address>) -> Result<(), ChainError> {
        let Some(upstream) = self.of_base(Base::upstream).flatten() else { return Ok(()) };
        let slots = |address| proxies::SLOTS.map(|slot| Key::Slot(address, slot.into()));
        let keys = contracts.into_iter().flat_map(|address| [Key::Account(address)].into_iter().chain(slots(address)));
        let keys = Vec::from_iter(keys);
        upstream.fetch(keys).await
    }

    /// On a fork: whether the forked block has this contract, and the blocks up to `at` have changed no contract of it.
    pub async fn is_as_forked(&self, contract: Address, at: u64) -> Result<Option<bool>, ChainError> {
        let Some(embedded) = self.0.rpc.embedded() else { return Ok(None) };
        embedded.with_node(|node| node.ledger.is_as_forked(contract, at)).await
    }

    pub(super) fn of_base<T>(&self, read: impl FnOnce(&Base) -> T) -> Option<T> {
        self.fork().and_then(|_| self.0.rpc.embedded()?.of_base(read))
    }
}
