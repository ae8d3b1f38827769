//! What a world holds and lacks, by the plan and on its chain.

use std::collections::BTreeMap;

use alloy::primitives::{Address, B256, keccak256};

use super::config::Config;
use super::error::WorldError;
use super::file::{Entry, World};
use super::plan::{Plan, Term, contract_name};
use crate::chain::{Call, Chain, ChainError};

impl World {
    /// An empty local world. Its id comes from the latest block's time: block 0's, on a fresh dev chain.
    pub async fn local(chain: &Chain) -> Result<Self, WorldError> {
        let mut config = Config::local();
        config.chain_id = chain.id();
        Ok(config.world(chain.head().await?.timestamp()))
    }

    /// The keys of the plan that this world does not hold.
    pub fn lacks(&self) -> Vec<&'static str> {
        Plan::builtin().keys().filter(|key| !self.contracts.contains_key(*key)).collect()
    }

    /// Those that it lacks among these contracts or keys and what they are built on.
    pub fn lacks_for<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Vec<&'static str> {
        let (plan, mut lacking) = (Plan::builtin(), self.lacks());
        let names = Vec::from_iter(names);
        let named = lacking.iter().copied().filter(|key| names.contains(key) || names.contains(&contract_name(key)));
        let needed = plan.with_foundations(named);
        lacking.retain(|key| needed.contains(key));
        lacking
    }

    /// Refuses a chain that is not this world's, or that lacks one of its contracts.
    pub async fn check_on(&self, chain: &Chain) -> Result<(), WorldError> {
        let (ours, theirs) = (self.chain_id, chain.id());
        if ours != theirs {
            return Err(WorldError::Invalid(format!(
                "the world is for chain {ours}, but the endpoint serves {theirs}"
            )));
        }
        let at = Some(chain.head().await?.number);
        chain.prefetch(Vec::from_iter(self.contracts.values().map(|entry| entry.address))).await?;
        for (key, Entry { address, .. }) in &self.contracts {
            if chain.code(*address, at).await?.is_empty() {
                let doubt = chain.fork().map_or("was it reset?".to_owned(), |block| format!("is it on {block}?"));
                return Err(WorldError::Invalid(format!("the chain has no code for {key:?} at {address}; {doubt}")));
            }
        }
        Ok(())
    }

    /// Puts contracts that are deployed already at their keys, and beside them those that their getters say they are
    /// built on.
    pub async fn attach(&mut self, chain: &Chain, given: &BTreeMap<String, Address>) -> Result<(), WorldError> {
        let (mut waiting, mut found) = (Vec::from_iter(given.clone()), given.clone());
        chain.prefetch(Vec::from_iter(given.values().copied())).await?;
        while let Some((key, address)) = waiting.pop() {
            let (roles, role) = (&Plan::builtin().roles, Plan::builtin().roles.get(&key));
            let twin = role.and_then(|role| roles.get(role.same_as.as_ref()?));
            for (getter, term) in role.into_iter().chain(twin).flat_map(|role| &role.getters) {
                let Term::Role(other) = term else { continue };
                let call = Call::new(address, self.getter_data(getter));
                let word = match chain.call(&call, None).await {
                    Err(ChainError::Reverted(_)) => None,
                    answer => B256::try_from(&answer?[..]).ok().filter(|word| !word.is_zero()),
                };
                if let Some(named) = word.map(Address::from_word).filter(|_| !found.contains_key(other)) {
                    found.insert(other.clone(), named);
                    waiting.push((other.clone(), named));
                }
            }
        }
        found.retain(|key, address| self.contracts.get(key).is_none_or(|entry| entry.address != *address));
        self.contracts.extend(found.into_iter().map(|(key, address)| (key, Entry { address, ..Entry::default() })));
        Ok(())
    }

    /// The calldata of a getter of the plan, where `name(kind)` takes that kind's id.
    fn getter_data(&self, getter: &str) -> Vec<u8> {
        let selector = |signature: String| keccak256(signature)[..4].to_vec();
        let of_kind = |(name, kind): (&str, &str)| {
            let id = self.wiring.kind_ids.get(kind.strip_suffix(')')?)?;
            Some([selector(format!("{name}(bytes32)")), id.to_vec()].concat())
        };
        getter.split_once('(').and_then(of_kind).unwrap_or_else(|| selector(format!("{getter}()")))
    }

    /// Forgets the contracts that only their deployer can use, if another key deployed them.
    pub fn for_treasury(mut self, treasury: Address) -> Self {
        for (key, _) in Plan::builtin().roles.iter().filter(|(_, role)| role.one_per_treasury) {
            if self.contracts.get(key).is_some_and(|entry| entry.deployer.or(self.deployer) != Some(treasury)) {
                self.contracts.shift_remove(key);
                self.steps.retain(|step| step.id != *key);
            }
        }
        self
    }
}
