//! The circumstances of a suite's run.

use std::collections::BTreeMap;

use alloy::primitives::Address;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::world::{Origin, World};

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
}

impl Setting {
    pub fn has(&self, means: &str) -> bool {
        self.means.iter().any(|present| present == means)
    }

    /// The world keys whose code is someone else's.
    pub fn foreign(&self) -> impl Iterator<Item = &str> {
        self.origins.iter().filter(|(_, origin)| **origin == Origin::Other).map(|(key, _)| key.as_str())
    }

    /// Whether a standard is judged by what it requires alone, rather than by what our contracts do.
    pub fn is_lenient_on(&self, standard: &str) -> bool {
        let Some(number) = standard.strip_prefix("ERC-") else { return false };
        let belongs = |key: &str| key.strip_prefix("identity").unwrap_or(key).starts_with(number);
        !self.reference && self.foreign().any(belongs)
    }
}
