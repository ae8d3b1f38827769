//! The circumstances of a suite's run.

use std::collections::{BTreeMap, BTreeSet};

use alloy::primitives::Address;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::world::{Bundle, Origin, World};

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
    /// The latest block before the first step.
    pub start_block: u64,
    pub roles: IndexMap<String, Address>,
    pub world: World,
    /// Whose code each world key has.
    pub origins: IndexMap<String, Origin>,
    /// Contracts of ours that steps deploy, and for which the user's code stands in.
    pub replaced: BTreeSet<String>,
}

impl Setting {
    pub fn has(&self, means: &str) -> bool {
        self.means.iter().any(|present| present == means)
    }

    /// The standards of which some contract is someone else's.
    pub fn foreign(&self) -> impl Iterator<Item = String> {
        let in_world = self.origins.iter().filter(|(_, origin)| **origin == Origin::Other);
        let in_world = in_world.filter_map(|(key, _)| key.trim_start_matches("identity").split('/').next());
        let deployed = self.replaced.iter().filter_map(|name| Bundle::ours(name)?.source.split('/').nth(1));
        in_world.chain(deployed).map(|folder| match folder.trim_start_matches("erc") {
            "account" => "account".to_owned(),
            "groth16" => "ERC-8419".to_owned(),
            number => format!("ERC-{number}"),
        })
    }

    /// Whether a standard is judged by what it requires alone, rather than by what our contracts do.
    pub fn is_lenient_on(&self, standard: &str) -> bool {
        !self.reference && self.foreign().any(|foreign| foreign == standard)
    }
}
