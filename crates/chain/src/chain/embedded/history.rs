//! The state at every block, stored as each value's changes, so that a block costs only what it wrote.

use std::convert::Infallible;

use alloy::primitives::map::HashMap;
use alloy::primitives::{Address, B256, U256};
use revm::Database;
use revm::bytecode::Bytecode;
use revm::state::{AccountInfo, EvmState};

/// A value with the block that wrote it, oldest first.
struct Versions<T>(Vec<(u64, T)>);

impl<T> Default for Versions<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Versions<T> {
    fn at(&self, block: u64) -> Option<&T> {
        self.0[..self.0.partition_point(|(written, _)| *written <= block)].last().map(|(_, value)| value)
    }
}

#[derive(Default)]
pub struct History {
    accounts: HashMap<Address, Versions<Option<AccountInfo>>>,
    storage: HashMap<(Address, U256), Versions<U256>>,
    hashes: Vec<B256>,
}

impl History {
    /// Accounts carry their code, so revm never looks it up by hash.
    pub fn set_account(&mut self, block: u64, address: Address, account: Option<AccountInfo>) {
        self.accounts.entry(address).or_default().0.push((block, account));
    }

    pub fn set_storage(&mut self, block: u64, address: Address, slot: U256, value: U256) {
        self.storage.entry((address, slot)).or_default().0.push((block, value));
    }

    pub fn push_hash(&mut self, hash: B256) {
        self.hashes.push(hash);
    }

    pub fn commit(&mut self, block: u64, changes: EvmState) {
        for (address, account) in changes.into_iter().filter(|(_, account)| account.is_touched()) {
            // Since EIP-6780 only an account of the same transaction is destroyed, so it has no storage to clear.
            if account.is_selfdestructed() || account.is_empty() {
                self.set_account(block, address, None);
                continue;
            }
            for (slot, value) in account.changed_storage_slots() {
                self.set_storage(block, address, *slot, value.present_value);
            }
            self.set_account(block, address, Some(account.info));
        }
    }

    pub fn at(&self, block: u64) -> State<'_> {
        State { history: self, block }
    }
}

/// The state after one block.
#[derive(Clone, Copy)]
pub struct State<'a> {
    history: &'a History,
    block: u64,
}

impl<'a> State<'a> {
    pub fn account(self, address: Address) -> Option<&'a AccountInfo> {
        self.history.accounts.get(&address)?.at(self.block)?.as_ref()
    }

    pub fn slot(self, address: Address, slot: U256) -> U256 {
        let versions = self.history.storage.get(&(address, slot));
        versions.and_then(|versions| versions.at(self.block)).copied().unwrap_or_default()
    }
}

impl Database for State<'_> {
    type Error = Infallible;

    fn basic(&mut self, address: Address) -> Result<Option<AccountInfo>, Infallible> {
        Ok(self.account(address).cloned())
    }

    fn code_by_hash(&mut self, _: B256) -> Result<Bytecode, Infallible> {
        Ok(Bytecode::default())
    }

    fn storage(&mut self, address: Address, slot: U256) -> Result<U256, Infallible> {
        Ok(self.slot(address, slot))
    }

    fn block_hash(&mut self, number: u64) -> Result<B256, Infallible> {
        let hash = usize::try_from(number).ok().and_then(|number| self.history.hashes.get(number));
        Ok(hash.copied().unwrap_or_default())
    }
}
