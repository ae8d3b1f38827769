//! `foga.world-config/1`: how to get a world.

use std::path::Path;

use alloy::primitives::Address;
use indexmap::IndexMap;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};

use super::error::WorldError;
use super::file::{self, DeployRecord, Entry, Wiring, World};
use super::plan::{IDENTITY, Plan};
use crate::builtin;
use crate::files::{self, FileError};

pub(super) const SCHEMA: &str = "foga.world-config/1";

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Config {
    pub name: String,
    pub network: String,
    pub chain_id: u64,
    /// May name environment variables, as `${NAME}`.
    rpc: Option<String>,
    mode: Mode,
    /// When the attached contracts became a world. It fixes the world's id.
    batch: Option<Timestamp>,
    #[serde(default)]
    pub deployer: Deployer,
    identity8004: Identity,
    pub(super) params: Value,
    #[serde(default, deserialize_with = "file::entries")]
    contracts: IndexMap<String, Entry>,
    #[serde(default)]
    expectations: IndexMap<String, String>,
    #[serde(default)]
    notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Deploy,
    Attach,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Deployer {
    /// The environment variable that holds the deployer's key.
    pub private_key_env: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase")]
enum Identity {
    Stub,
    Address { address: Address },
}

impl Config {
    /// A whole world of our own contracts on a dev chain.
    pub fn local() -> Self {
        Self::builtin("local").expect("the local world is built in")
    }

    /// `local` or `sepolia`.
    pub fn builtin(name: &str) -> Option<Self> {
        let (_, json) =
            builtin::scenarios("worlds").into_iter().find(|(path, _)| *path == format!("worlds/{name}.json"))?;
        // The plan lies beside them, and is none.
        serde_json::from_slice(&json).ok()
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = files::read_text(path, file::FILE_LIMIT)?;
        if files::parse_json::<Value>(path, &text)?["schema"] != SCHEMA {
            return Err(FileError::new(path, format!("not a world config: its `schema` is not {SCHEMA}")));
        }
        let config: Self = files::parse_json(path, &text)?;
        config.world(Timestamp::UNIX_EPOCH).ambiguity().map_or(Ok(config), |why| Err(FileError::new(path, why)))
    }

    /// Whether a file is a config, not a world.
    pub fn is_at(path: &Path) -> Result<bool, FileError> {
        Ok(files::read_json::<Value>(path, file::FILE_LIMIT)?["schema"] == SCHEMA)
    }

    /// The config's RPC URL, with its variables filled in.
    pub fn rpc(&self) -> Result<Option<String>, WorldError> {
        let unset = |name| WorldError::Invalid(format!("the world's RPC URL needs {name}; set it, or pass --rpc"));
        self.rpc.as_deref().map(fill_variables).transpose().map_err(unset)
    }

    /// The world of the listed contracts alone. It takes no chain.
    pub fn attach(&self) -> Result<World, WorldError> {
        match (self.mode, &self.identity8004) {
            (Mode::Attach, Identity::Address { .. }) => Ok(self.world(Timestamp::now())),
            (Mode::Attach, Identity::Stub) => Err(WorldError::Invalid("attaching needs identity8004.address".into())),
            (Mode::Deploy, _) => {
                Err(WorldError::Invalid("this config has `mode: deploy`: run foga world deploy".into()))
            }
        }
    }

    /// What the world holds before anything is deployed.
    pub fn world(&self, now: Timestamp) -> World {
        let (attached, batch) = (self.mode == Mode::Attach, self.batch.unwrap_or(now));
        let (mut contracts, mut identity8004) = (IndexMap::new(), json!({ "mode": "stub" }));
        if let Identity::Address { address } = self.identity8004 {
            contracts.insert(IDENTITY.to_owned(), Entry { address, ..Entry::default() });
            identity8004 =
                json!({ "mode": if attached { "official" } else { "address" }, "address": address.to_string() });
        }
        let listed = self.contracts.iter().filter(|_| attached);
        contracts.extend(listed.clone().map(|(key, entry)| (key.clone(), entry.clone())));
        let step =
            |id: &String| DeployRecord { id: id.clone(), status: "attached".to_owned(), tx_hash: None, note: None };
        World {
            schema: file::SCHEMA.to_owned(),
            world_id: format!("{}-{}-{}", self.network, self.chain_id, batch.strftime("%Y%m%dT%H%M%SZ")),
            name: self.name.clone(),
            network: self.network.clone(),
            chain_id: self.chain_id,
            mode: if attached { "attached" } else { "deployed" }.to_owned(),
            bundle_hash: None,
            batch: format!("{batch:.3}"),
            fork_source_block: None,
            deployer: None,
            identity8004,
            params: self.params.clone(),
            contracts,
            wiring: Wiring {
                expectations: self.expectations.clone(),
                done: IndexMap::new(),
                kind_ids: Plan::builtin().kind_ids.clone(),
            },
            steps: listed.map(|(key, _)| step(key)).collect(),
            notes: self.notes.clone(),
        }
    }
}

/// Puts the environment's value for each `${NAME}`, or gives the name of one that has none.
pub fn fill_variables(mut text: &str) -> Result<String, &str> {
    let mut filled = String::new();
    while let Some((before, (name, after))) =
        text.split_once("${").and_then(|(before, variable)| Some((before, variable.split_once('}')?)))
    {
        filled.extend([before, &std::env::var(name).ok().filter(|value| !value.is_empty()).ok_or(name)?]);
        text = after;
    }
    Ok(filled + text)
}

impl World {
    /// Reads a world file, or the config of an attached world.
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = files::read_text(path, file::FILE_LIMIT)?;
        let world: Self = match files::parse_json::<Value>(path, &text)?["schema"].as_str() {
            Some(file::SCHEMA) => files::parse_json(path, &text)?,
            Some(SCHEMA) => Config::read(path)?.attach().map_err(|cause| FileError::new(path, cause))?,
            _ => return Err(FileError::new(path, format!("not a world file: its `schema` is not {}", file::SCHEMA))),
        };
        world.ambiguity().map_or(Ok(world), |why| Err(FileError::new(path, why)))
    }

    /// The public deployment on Sepolia. It lacks the escrow, whose admin must be the treasury of whoever runs.
    pub fn sepolia() -> Self {
        Config::builtin("sepolia").expect("the Sepolia world is built in").world(Timestamp::now())
    }
}
