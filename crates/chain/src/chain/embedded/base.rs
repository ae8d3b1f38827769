//! What lies under a fork's own blocks: the state of the block that it starts from, as far as that has been read.
//!
//! Execution cannot wait for the network. So a value that is not at hand is guessed to be empty, and execution goes on
//! to show what else it needs. All of that is then fetched at once, and the work is done again. Whatever came of a guess
//! is dropped by [`super::Embedded::with_node`], and makes no block.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use alloy::primitives::{Address, B256, U256};
use futures::future::BoxFuture;
use revm::state::AccountInfo;

use crate::chain::ChainError;
use crate::chain::fork::{Excerpt, Fact, ForkPoint, Key, Preimages, Upstream};

/// A wrong guess can lead a loop astray, so no more than this is fetched on the strength of one.
const MOST_GUESSES: usize = 256;

pub(in crate::chain) struct Base {
    pub point: ForkPoint,
    /// A replay has none, and reads only its excerpt.
    upstream: Option<Arc<Upstream>>,
    reading: RefCell<Reading>,
}

#[derive(Default)]
struct Reading {
    facts: HashMap<Key, Fact>,
    has_unproved: bool,
    guessed: BTreeSet<Key>,
    gap: Option<ChainError>,
}

impl Base {
    pub fn fetched_by(upstream: Arc<Upstream>) -> Self {
        let reading = Reading { has_unproved: upstream.lack_of_proofs().is_some(), ..Reading::default() };
        Self { point: upstream.point, upstream: Some(upstream), reading: reading.into() }
    }

    pub fn recorded(excerpt: &Excerpt, preimages: &Preimages) -> Result<Self, String> {
        let reading = Reading { facts: excerpt.facts(preimages)?, has_unproved: !excerpt.proved, ..Reading::default() };
        Ok(Self { point: excerpt.block, upstream: None, reading: reading.into() })
    }

    pub fn excerpt(&self) -> (Excerpt, Preimages) {
        Excerpt::of(self.point, &self.reading.borrow().facts, self.upstream.as_deref().filter(|_| self.is_proved()))
    }

    pub fn upstream(&self) -> Option<Arc<Upstream>> {
        self.upstream.clone()
    }

    pub fn is_proved(&self) -> bool {
        !self.reading.borrow().has_unproved
    }

    pub fn gap(&self) -> Option<ChainError> {
        self.reading.borrow().gap.clone()
    }

    pub(super) fn note_gap(&self, error: &ChainError) {
        self.reading.borrow_mut().gap.get_or_insert_with(|| error.clone());
    }

    pub(super) fn account(&self, address: Address) -> Option<AccountInfo> {
        match self.read(Key::Account(address))? {
            Fact::Account(account) if !account.is_empty() => Some(account),
            _ => None,
        }
    }

    /// Only code, or the delegation that raises an account's nonce, can have written a slot.
    pub(super) fn slot(&self, address: Address, slot: U256) -> U256 {
        let has_storage = self.account(address).is_some_and(|account| !account.has_no_code_and_nonce());
        if has_storage { self.word(Key::Slot(address, slot)) } else { U256::ZERO }
    }

    pub(super) fn block_hash(&self, number: u64) -> B256 {
        if number == self.point.number { self.point.hash } else { self.word(Key::BlockHash(number)).into() }
    }

    /// Whether a slot that has been read meets the test. None is written without being read.
    pub(super) fn has_slot(&self, test: impl Fn(Address, U256) -> bool) -> bool {
        self.reading.borrow().facts.keys().any(|key| matches!(*key, Key::Slot(address, slot) if test(address, slot)))
    }

    /// Refuses to go on from a guess.
    pub(super) fn check(&self) -> Result<(), String> {
        self.reading.borrow().guessed.first().map_or(Ok(()), |key| Err(format!("the recording does not hold {key}")))
    }

    /// If anything was guessed since the last call: the work of fetching it.
    pub(super) fn settle(&self) -> Option<BoxFuture<'static, Result<(), ChainError>>> {
        let missing = ChainError::Unavailable(self.check().err()?);
        let keys = std::mem::take(&mut self.reading.borrow_mut().guessed);
        Some(match self.upstream() {
            Some(upstream) => upstream.fetch(keys.into_iter().collect()),
            None => Box::pin(std::future::ready(Err(missing))),
        })
    }

    fn word(&self, key: Key) -> U256 {
        if let Some(Fact::Word(word)) = self.read(key) { word } else { U256::ZERO }
    }

    fn read(&self, key: Key) -> Option<Fact> {
        let reading = &mut *self.reading.borrow_mut();
        if let Some(fact) = reading.facts.get(&key) {
            return Some(fact.clone());
        }
        let Some((fact, is_proved)) = self.upstream.as_ref().and_then(|upstream| upstream.get(key)) else {
            if reading.guessed.len() < MOST_GUESSES {
                reading.guessed.insert(key);
            }
            return None;
        };
        // What is read after a guess may never be read for real, and would only swell the evidence.
        if reading.guessed.is_empty() {
            reading.facts.insert(key, fact.clone());
            reading.has_unproved |= !is_proved;
        }
        Some(fact)
    }
}
