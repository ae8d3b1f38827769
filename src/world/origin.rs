//! Whose code is behind each key of a world, judged from the chain and never from what the world file claims.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::deploy::{arguments, creation_code};
use super::file::OURS;
use super::plan::PLAN;
use super::{Artifact, Bundle, Entry, World, contract_name};
use crate::chain::{Chain, ChainError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Created from our code, with this world's libraries and the plan's arguments.
    Ours,
    /// Our runtime code, but its creation is unknown or differs, and a constructor may have set up anything.
    OurRuntime,
    /// Another implementation.
    Other,
    /// No code.
    Absent,
}

impl World {
    pub async fn origins(&self, chain: &Chain) -> Result<IndexMap<String, Origin>, ChainError> {
        let mut origins = IndexMap::new();
        for (key, entry) in &self.contracts {
            let code = chain.code(entry.address, None).await?;
            let origin = match Bundle::ours(contract_name(key)).filter(|ours| ours.matches(&code)) {
                _ if code.is_empty() => Origin::Absent,
                None => Origin::Other,
                Some(ours) if self.was_created_from(chain, key, entry, ours).await? => Origin::Ours,
                Some(_) => Origin::OurRuntime,
            };
            origins.insert(key.clone(), origin);
        }
        Ok(origins)
    }

    async fn was_created_from(
        &self,
        chain: &Chain,
        key: &str,
        entry: &Entry,
        ours: &Artifact,
    ) -> Result<bool, ChainError> {
        let Some(hash) = entry.tx_hash else { return Ok(false) };
        let Some(tx) = chain.transaction(hash).await?.filter(|tx| tx.block.is_some()) else { return Ok(false) };
        // A library is found by its `bundleKey`, but judged under its key, so the two must name the same contract.
        let judged = |library: &String| {
            self.contracts.iter().all(|(key, entry)| !entry.is_from_bundle(library) || contract_name(key) == library)
        };
        let args =
            PLAN.iter().find(|step| step.key == key).map_or(Ok(Vec::new()), |step| arguments(self, step, tx.from));
        let expected = args.and_then(|args| creation_code(self, ours, OURS, &args));
        let created_here = tx.to.is_none() && tx.from.create(tx.nonce) == entry.address;
        Ok(created_here && ours.links.keys().all(judged) && expected.is_ok_and(|code| code == tx.data))
    }
}
