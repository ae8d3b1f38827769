//! The circumstances of a suite's run.

use std::collections::{BTreeMap, BTreeSet};

use alloy::primitives::Address;
use foga_chain::world::{Bundle, Entry, OWN, Origin, Plan, World, contract_name};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::contract::Contract;

/// All that the interpreter knows besides the scenarios and the observations.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Setting {
    pub run_id: String,
    pub seed: u64,
    pub vars: BTreeMap<String, String>,
    pub means: Vec<String>,
    /// Other people's contracts are held to the reference deployment's behaviour.
    pub reference: bool,
    /// Nothing is attempted after the first Fail.
    pub fail_fast: bool,
    pub dev: bool,
    /// The chain starts from another's state, and has none of its logs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fork: bool,
    /// The latest block before the first step.
    pub start_block: u64,
    pub roles: IndexMap<String, Address>,
    pub world: World,
    /// Whose code each world key has.
    pub origins: IndexMap<String, Origin>,
    /// The contracts that steps deploy from other code than ours.
    pub replaced: BTreeSet<String>,
    /// If the user brought contracts: the full name of each that stands in for one of ours, by the name of that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub brought: Option<BTreeMap<String, String>>,
    /// The steps after one that only the reference has to support were attempted. 0.1.0 recorded none of them.
    #[serde(default)]
    pub past_reference: bool,
}

impl Setting {
    /// For the steps that deploy a part of a world, before there is a run.
    pub fn of_deployment(world: World, roles: IndexMap<String, Address>, dev: bool, start_block: u64) -> Self {
        Self {
            run_id: String::new(),
            seed: 0,
            vars: BTreeMap::new(),
            means: Vec::new(),
            reference: true,
            fail_fast: true,
            dev,
            fork: false,
            start_block,
            roles,
            world,
            origins: IndexMap::new(),
            replaced: BTreeSet::new(),
            brought: None,
            past_reference: true,
        }
    }

    pub fn has(&self, means: &str) -> bool {
        self.means.iter().any(|present| present == means)
    }

    /// Whether the code at a world key is none of ours, going by its hash.
    pub fn is_other(&self, key: &str) -> bool {
        self.origins.get(key) == Some(&Origin::Other)
    }

    /// Whether some contract that we have too is someone else's here.
    pub fn has_other_code(&self) -> bool {
        let in_world = self.origins.keys().filter(|key| self.is_other(key)).map(|key| contract_name(key));
        in_world.chain(self.replaced.iter().map(String::as_str)).any(|name| Bundle::ours(name).is_some())
    }

    /// Whether the user brought no contract.
    pub fn is_builtin(&self) -> bool {
        self.brought.is_none() && self.replaced.is_empty() && self.origins.values().all(|it| *it == Origin::Ours)
    }

    /// Whether the world says that these contracts are from a bundle of foga's, and the chain that they are unchanged.
    pub fn are_all_from_bundles(&self, contracts: &[Contract]) -> bool {
        let is_as_deployed = |it: &Contract| {
            let entry =
                self.world.contracts.get(&it.role).filter(|entry| entry.is_from_bundle(contract_name(&it.role)));
            entry.is_some_and(|entry| entry.code_hash.is_some() && entry.code_hash == it.code_hash)
        };
        self.brought.is_none() && self.replaced.is_empty() && contracts.iter().all(is_as_deployed)
    }

    /// Whether the user's build stands in for this contract of ours, be it with the very same code.
    pub fn was_brought(&self, contract: &str) -> bool {
        self.brought.as_ref().is_some_and(|brought| brought.contains_key(contract))
    }

    /// The world's contracts by role. One that is listed under FOGA's key and the standard's has only the latter.
    pub fn roles_filled(&self) -> impl Iterator<Item = (&String, &Entry)> {
        let contracts = &self.world.contracts;
        let twins = Plan::builtin()
            .roles
            .iter()
            .filter_map(|(key, role)| Some((role.same_as.as_ref()?, contracts.get(key)?.address)));
        let twins = Vec::from_iter(twins);
        contracts.iter().filter(move |(key, entry)| !key.starts_with(OWN) && !twins.contains(&(key, entry.address)))
    }

    /// The role of a contract that a step deploys. A test's helper has none, and nor has a copy of ours where the world
    /// holds someone else's: it says nothing of theirs.
    pub fn role_of_deployed(&self, contract: &str) -> Option<String> {
        let is_other = self.replaced.contains(contract);
        match Plan::builtin().role_of(contract) {
            Some(role) => {
                (!self.origins.contains_key(role) || self.is_other(role) == is_other).then(|| role.to_owned())
            }
            None => is_other.then(|| format!("{OWN}{contract}")),
        }
    }
}
