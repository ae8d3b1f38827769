//! The state at every block, stored as each value's changes, so that a block costs only what it wrote.

use std::convert::Infallible;

use alloy::primitives::map::HashMap;
use alloy::primitives::{Address, B256, U256};
use revm::Database;
use revm::bytecode::Bytecode;
use revm::state::{AccountInfo, EvmState};

use super::base::Base;
use crate::chain::DEV_CHAIN_ID;

/// A value with the block that wrote it, oldest first.
#[derive(Clone)]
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
pub(super) struct History {
    accounts: HashMap<Address, Versions<Option<AccountInfo>>>,
    storage: HashMap<(Address, U256), Versions<U256>>,
    hashes: Vec<B256>,
    /// On a fork: whatever no block has written.
    pub base: Option<Base>,
}

impl History {
    pub fn on(base: Base) -> Self {
        Self { base: Some(base), ..Self::default() }
    }

    pub fn copy(&self) -> Option<Self> {
        let Self { accounts, storage, hashes, base: None } = self else { return None };
        Some(Self { accounts: accounts.clone(), storage: storage.clone(), hashes: hashes.clone(), base: None })
    }

    pub fn first_block(&self) -> u64 {
        self.base.as_ref().map_or(0, |base| base.point.number + 1)
    }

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
        for (address, account, slots) in lasting(&changes) {
            slots.for_each(|(slot, value)| self.set_storage(block, address, slot, value));
            self.set_account(block, address, account);
        }
    }

    pub fn at(&self, block: u64) -> State<'_> {
        State { history: self, block }
    }
}

/// What a transaction leaves of each account that it has touched, and the slots that it has changed there.
pub(super) fn lasting(
    changes: &EvmState,
) -> impl Iterator<Item = (Address, Option<AccountInfo>, impl Iterator<Item = (U256, U256)>)> {
    changes.iter().filter(|(_, account)| account.is_touched()).map(|(address, account)| {
        // Since EIP-6780 only an account of the same transaction is destroyed, so it has no storage to clear.
        let kept = (!account.is_selfdestructed() && !account.is_empty()).then_some(account);
        let slots = kept.into_iter().flat_map(|account| account.changed_storage_slots());
        (*address, kept.map(|account| account.info.clone()), slots.map(|(slot, value)| (*slot, value.present_value)))
    })
}

/// The state after one block.
#[derive(Clone, Copy)]
pub struct State<'a> {
    history: &'a History,
    block: u64,
}

impl State<'_> {
    pub fn chain_id(self) -> u64 {
        self.history.base.as_ref().map_or(DEV_CHAIN_ID, |base| base.point.chain_id)
    }

    pub fn account(self, address: Address) -> Option<AccountInfo> {
        match self.history.accounts.get(&address).and_then(|versions| versions.at(self.block)) {
            Some(written) => written.clone(),
            None => self.history.base.as_ref()?.account(address),
        }
    }

    pub fn slot(self, address: Address, slot: U256) -> U256 {
        let forked = || Some(self.history.base.as_ref()?.slot(address, slot));
        self.written(address, slot).or_else(forked).unwrap_or_default()
    }

    /// The value that one of this chain's own blocks gave a slot.
    pub fn written(self, address: Address, slot: U256) -> Option<U256> {
        self.history.storage.get(&(address, slot))?.at(self.block).copied()
    }

    pub fn hash_of(self, number: u64) -> B256 {
        let hash = match number.checked_sub(self.history.first_block()) {
            Some(position) => usize::try_from(position).ok().and_then(|it| self.history.hashes.get(it)).copied(),
            None => self.history.base.as_ref().map(|base| base.block_hash(number)),
        };
        hash.unwrap_or_default()
    }
}

impl Database for State<'_> {
    type Error = Infallible;

    fn basic(&mut self, address: Address) -> Result<Option<AccountInfo>, Infallible> {
        Ok(self.account(address))
    }

    fn code_by_hash(&mut self, _: B256) -> Result<Bytecode, Infallible> {
        Ok(Bytecode::default())
    }

    fn storage(&mut self, address: Address, slot: U256) -> Result<U256, Infallible> {
        Ok(self.slot(address, slot))
    }

    fn block_hash(&mut self, number: u64) -> Result<B256, Infallible> {
        Ok(self.hash_of(number))
    }
}
