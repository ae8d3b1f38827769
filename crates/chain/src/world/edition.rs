//! The contracts of one release of foga, by their digests, so that a later release still knows them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use alloy::json_abi::Param;
use alloy::primitives::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::artifact::{Artifact, Links};
use super::bundle::Bundle;
use super::config::Config;
use super::file::{OURS, World};
use super::plan::Plan;
use crate::known::Known;

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edition {
    pub plan: Plan,
    /// Those of the local world.
    pub params: Value,
    contracts: BTreeMap<String, Fingerprint>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fingerprint {
    pub constructor: Vec<Param>,
    pub links: Links,
    creation: Digest,
    runtime: Digest,
}

/// Code with zeros where its deployment fills something in.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Digest {
    length: usize,
    /// Each an offset and a length.
    holes: Vec<(usize, usize)>,
    #[serde(rename = "hash")]
    code: Known<Bytes>,
}

impl Edition {
    pub fn current() -> &'static Self {
        static CURRENT: LazyLock<Edition> = LazyLock::new(|| {
            let deployable = Bundle::names().filter_map(Bundle::ours);
            let deployable = deployable.filter(|artifact| !artifact.bytecode.is_empty());
            let contracts = deployable.map(|artifact| (artifact.name.clone(), Fingerprint::of(artifact))).collect();
            Edition { plan: Plan::builtin().clone(), params: Config::local().params, contracts }
        });
        &CURRENT
    }

    pub fn has(&self, contract: &str) -> bool {
        self.contracts.contains_key(contract)
    }

    /// Whether `code` is this contract's runtime code, but for its immutables and its libraries' addresses.
    pub fn is_runtime_of(&self, contract: &str, code: &[u8]) -> bool {
        self.contracts.get(contract).is_some_and(|ours| ours.runtime.is_of(code))
    }

    /// Whether `code` is this contract's creation code, linked to this world's libraries from our bundle.
    pub fn is_creation_of(&self, contract: &str, code: &[u8], world: &World) -> bool {
        let is_linked = |(name, offsets): (&String, &Vec<usize>)| {
            let library = world.library(&format!("{OURS}{name}"));
            library.is_some_and(|library| offsets.iter().all(|at| code.get(*at..at + 20) == Some(&library[..])))
        };
        self.contracts.get(contract).is_some_and(|ours| ours.creation.is_of(code) && ours.links.iter().all(is_linked))
    }

    pub(super) fn fingerprint(&self, contract: &str) -> Option<&Fingerprint> {
        self.contracts.get(contract)
    }
}

impl Fingerprint {
    fn of(artifact: &Artifact) -> Self {
        let slots = |links: &Links| Vec::from_iter(links.values().flatten().map(|&offset| (offset, 20)));
        let mut holes = slots(&artifact.runtime_links);
        holes.extend(artifact.immutables.iter().map(|&offset| (offset, 32)));
        holes.extend(artifact.is_library().then_some((1, 20)));
        Self {
            constructor: artifact.constructor().to_vec(),
            links: artifact.links.clone(),
            creation: Digest::new(&artifact.bytecode, slots(&artifact.links)),
            runtime: Digest::new(&artifact.runtime, holes),
        }
    }
}

impl Digest {
    fn new(code: &Bytes, holes: Vec<(usize, usize)>) -> Self {
        Self { length: code.len(), holes, code: Known::Whole(code.clone()) }
    }

    fn is_of(&self, code: &[u8]) -> bool {
        let blanked = || {
            let mut code = code.to_vec();
            for &(offset, length) in &self.holes {
                code.iter_mut().skip(offset).take(length).for_each(|byte| *byte = 0);
            }
            Bytes::from(code)
        };
        code.len() == self.length && self.code.is(&blanked())
    }
}
