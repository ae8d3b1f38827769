//! A contract under test, as the chain shows it.

use alloy::primitives::{Address, B256};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Contract {
    pub role: String,
    /// For people. Only the hash says what it is.
    pub name: String,
    pub address: Address,
    /// `None` if no chain could be asked and the world pins none.
    pub code_hash: Option<B256>,
    /// Behind a proxy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub implementation: Option<Implementation>,
    /// On a fork: the forked block has it, and no contract of that block was changed before the first step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub as_forked: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Implementation {
    pub address: Address,
    pub code_hash: B256,
}

impl Contract {
    /// The hashes of its own code and its implementation's.
    pub fn code(&self) -> (Option<B256>, Option<B256>) {
        (self.code_hash, self.implementation.map(|it| it.code_hash))
    }
}
