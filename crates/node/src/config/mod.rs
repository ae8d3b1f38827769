//! `cell.config.json`: who a cell is, what it will do and who may ask. [`ConfigFile`] reads and updates it.

mod access;
mod file;
mod policy;
mod presence;
mod runtime;

use std::path::PathBuf;

use alloy::primitives::Address;
use foga_chain::standards::wire::{Addr, Hex32, Int, Text, Uint};
use foga_client::Role;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::access::*;
pub use self::file::ConfigFile;
pub use self::policy::*;
pub use self::presence::*;
pub use self::runtime::*;
use crate::skills;

/// A cell's configuration. Relative paths start at the file's folder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Config {
    pub schema: ConfigSchema,
    pub name: Text<1, 64>,
    /// The world file.
    pub world: PathBuf,
    /// The SQLite file that holds operations, jobs and decisions.
    pub store: PathBuf,
    /// The chain's JSON-RPC endpoint.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rpc: Option<String>,
    pub identity: Identity,
    pub presence: Presence,
    #[serde(default)]
    pub skills: Skills,
    #[serde(default)]
    pub policy: Policy,
    #[serde(default)]
    pub runtime: Runtime,
    #[serde(default)]
    pub access: Access,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum ConfigSchema {
    #[serde(rename = "foga.cell-config/1")]
    V1,
}

impl Config {
    /// A cell yet to be born, with every default.
    pub fn new(name: Text<1, 64>, world: PathBuf, store: PathBuf, identity: Identity) -> Self {
        Self {
            schema: ConfigSchema::V1,
            presence: Presence::named(format!("FOGA cell {name}")),
            name,
            world,
            store,
            rpc: None,
            identity,
            skills: Skills::default(),
            policy: Policy::default(),
            runtime: Runtime::default(),
            access: Access::default(),
        }
    }
}

/// The cell's roles, and what its birth wrote.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Identity {
    pub owner: Addr,
    pub operator: Addr,
    pub guardian: Addr,
    /// Who may sweep the account to its owner; the owner if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery: Option<Addr>,
    /// Seconds without a heartbeat after which the cell is stale; the registry's default if absent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub liveness_window: Option<Int<1>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub account: Option<Addr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub agent_id: Option<Uint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub binding_id: Option<Hex32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record_id: Option<Hex32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unit_id: Option<Uint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub document_digest: Option<Hex32>,
    #[serde(default)]
    pub safety: Specification,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub standing: Option<Standing>,
}

impl Identity {
    pub fn address(&self, role: Role) -> Address {
        match role {
            Role::Owner => self.owner.0,
            Role::Operator => self.operator.0,
            Role::Guardian => self.guardian.0,
        }
    }

    pub fn new(owner: Addr, operator: Addr, guardian: Addr) -> Self {
        Self {
            owner,
            operator,
            guardian,
            recovery: None,
            liveness_window: None,
            account: None,
            agent_id: None,
            binding_id: None,
            record_id: None,
            unit_id: None,
            document_digest: None,
            safety: Specification::default(),
            standing: None,
        }
    }
}

/// The ERC-8468 specification that the cell adopts. Without `specId`, its birth publishes one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Specification {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spec_id: Option<Hex32>,
    pub version: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub content_hash: Option<Hex32>,
}

impl Default for Specification {
    fn default() -> Self {
        Self { spec_id: None, version: 1, content_hash: None }
    }
}

/// The ERC-8419 scheme and issuers by which the cell judges standing, its own and others'.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub scheme_id: Hex32,
    #[schemars(length(min = 1))]
    pub issuers: Vec<Addr>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct Skills {
    /// Holds a package folder for each skill.
    pub dir: PathBuf,
    /// Holds the documents that a task may name.
    pub input_dir: PathBuf,
    #[schemars(with = "std::collections::BTreeMap<String, HeldSkill>")]
    pub held: IndexMap<String, HeldSkill>,
    /// The held skills for which the cell takes tenders.
    pub offered: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<Int<1>>,
}

impl Default for Skills {
    fn default() -> Self {
        Self {
            dir: "scenarios/skills".into(),
            input_dir: "scenarios/fixtures".into(),
            held: IndexMap::new(),
            offered: Vec::new(),
            timeout_ms: None,
        }
    }
}

impl Skills {
    /// The skills that are held and offered, and that the node has an executor for.
    pub fn on_offer(&self) -> impl Iterator<Item = (&String, &HeldSkill)> {
        self.held.iter().filter(|(name, _)| self.offers(name))
    }

    pub fn offers(&self, name: &str) -> bool {
        let can_run = |held: &HeldSkill| skills::Executor::choose(name, held.profile.as_deref()).is_ok();
        self.held.get(name).is_some_and(can_run) && self.offered.iter().any(|other| other == name)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct HeldSkill {
    pub token_id: Uint,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record_id: Option<Hex32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unit_id: Option<Uint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub package_hash: Option<Hex32>,
    /// The profile of the package's entry, if that is a WASI module.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
}
