//! What one chain has read of the block that it was forked from, as it is stored.

use std::collections::{BTreeMap, HashMap};

use alloy::primitives::{Address, B256, U64, U256};
use serde::{Deserialize, Serialize};

use super::proofs::Prover;
use super::{Fact, ForkPoint, Key, Preimages, Upstream, requests};
use crate::chain::{Chain, ChainError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Excerpt {
    pub block: ForkPoint,
    /// Its preimages prove every value. Otherwise they are only the accounts' code.
    pub proved: bool,
    accounts: BTreeMap<Address, Account>,
    storage: BTreeMap<Address, BTreeMap<U256, U256>>,
    block_hashes: BTreeMap<u64, B256>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Account {
    nonce: U64,
    balance: U256,
    code_hash: B256,
}

impl Excerpt {
    /// Without an upstream that has proved them all, the facts are only stated.
    pub(in crate::chain) fn of(
        block: ForkPoint,
        facts: &HashMap<Key, Fact>,
        prover: Option<&Upstream>,
    ) -> (Self, Preimages) {
        let (accounts, storage, block_hashes) = Default::default();
        let mut excerpt = Self { block, proved: prover.is_some(), accounts, storage, block_hashes };
        let mut preimages = prover.map(|upstream| upstream.proofs(facts.keys().copied())).unwrap_or_default();
        for (key, fact) in facts {
            match (*key, fact) {
                (Key::Account(address), Fact::Account(it)) => {
                    let account = Account { nonce: U64::from(it.nonce), balance: it.balance, code_hash: it.code_hash };
                    excerpt.accounts.insert(address, account);
                    preimages.insert(it.code.as_ref().map(|code| code.original_bytes()).unwrap_or_default());
                }
                (Key::Slot(address, slot), Fact::Word(word)) => {
                    excerpt.storage.entry(address).or_default().insert(slot, *word);
                }
                (Key::BlockHash(number), Fact::Word(word)) => {
                    excerpt.block_hashes.insert(number, (*word).into());
                }
                _ => unreachable!("only an account's key has an account"),
            }
        }
        (excerpt, preimages)
    }

    /// Its values, each held against its proof if it claims to have them.
    pub(in crate::chain) fn facts(&self, preimages: &Preimages) -> Result<HashMap<Key, Fact>, String> {
        let ForkPoint { number, hash, time, .. } = self.block.checked()?;
        let (mut prover, mut facts) = (Prover::new(preimages, hash), HashMap::new());
        for (address, Account { nonce, balance, code_hash }) in &self.accounts {
            let account = prover.with_code(nonce.to(), *balance, *code_hash);
            facts.insert(Key::Account(*address), account.ok_or_else(|| format!("the code of {address} is missing"))?);
        }
        for (address, slots) in &self.storage {
            facts.extend(slots.iter().map(|(slot, word)| (Key::Slot(*address, *slot), Fact::Word(*word))));
        }
        facts.extend(self.block_hashes.iter().map(|(at, hash)| (Key::BlockHash(*at), Fact::Word((*hash).into()))));
        if !self.proved {
            return Ok(facts);
        }
        if prover.header().is_none_or(|header| (header.number, header.timestamp) != (number, time)) {
            return Err(format!("no header with the hash {hash} has that number and time"));
        }
        let unproved = facts.iter().filter(|(key, fact)| prover.fact(**key).as_ref() != Some(*fact));
        match unproved.map(|(key, _)| *key).min() {
            Some(key) => Err(format!("no proof gives {key} the value that is stated")),
            None => Ok(facts),
        }
    }

    /// Where `chain` says otherwise. Proved values follow from the block's hash, so only the others are read again.
    pub async fn contradiction(&self, preimages: &Preimages, chain: &Chain) -> Result<Option<String>, ChainError> {
        let block = chain.block(self.block.number).await?;
        if (block.hash, block.time) != (self.block.hash, self.block.time) {
            return Ok(Some(format!("its block {} is {}, of the time {}", block.number, block.hash, block.time)));
        }
        if self.proved {
            return Ok(None);
        }
        let stated = BTreeMap::from_iter(self.facts(preimages).map_err(ChainError::Unavailable)?);
        let keys = Vec::from_iter(stated.keys().copied());
        let read = requests::facts(&chain.0.rpc, self.block, &keys).await?;
        let wrong = stated.iter().zip(&read).find(|((_, stated), read)| stated != read);
        Ok(wrong.map(|((key, _), _)| format!("it gives {key} another value")))
    }
}
