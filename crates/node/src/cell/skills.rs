//! The cell's skills: the packages on its disk, held to the tokens on the chain.

use std::time::Duration;

use foga_chain::standards::erc8338::ISkillToken;
use foga_chain::standards::package::{Options, Package};
use foga_chain::standards::wire::{Hex32, Uint};
use serde::Serialize;
use serde_json::Value;

use super::Cell;
use crate::NodeError;
use crate::skills::{Answer, Endpoint, PATIENCE, Run};

/// A skill for which the cell takes tenders.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OfferedSkill {
    pub name: String,
    pub version: String,
    pub package_hash: Hex32,
    pub token_id: Uint,
    pub summary: Option<String>,
    #[serde(skip)]
    pub kind: Option<String>,
}

impl Cell {
    /// The package in the skills folder under this name.
    pub fn package(&self, name: &str) -> Result<Package, NodeError> {
        let folder = self.resolve(&self.config().skills.dir).join(name);
        Package::read(&folder, &Options::default()).map_err(|error| {
            // Callers are told this, and where the node keeps its files is not theirs to know.
            let cause = error.to_string().replace(&*folder.to_string_lossy(), name);
            NodeError::Invalid(format!("the package of {name:?} cannot be read: {cause}"))
        })
    }

    /// The package of a held skill, once it is known to be the one that its token commits to.
    pub async fn held_package(&self, name: &str) -> Result<Option<Package>, NodeError> {
        let Some(token) = self.config().skills.held.get(name).map(|held| held.token_id) else { return Ok(None) };
        let package = self.package(name)?;
        let committed = self.try_view(self.contracts.skills, ISkillToken::skillOfCall { tokenId: token.0 }).await?;
        if committed.is_none_or(|committed| committed.packageHash != package.package_hash) {
            return Err(NodeError::Invalid(format!("the package of {name:?} is not what skill {token} commits to")));
        }
        Ok(Some(package))
    }

    /// The offered skills whose packages can be read.
    pub fn offers(&self) -> Vec<OfferedSkill> {
        let config = self.config();
        let offers = config.skills.on_offer().filter_map(|(name, held)| {
            let Package { manifest, package_hash, .. } = self.package(name).ok()?;
            Some(OfferedSkill {
                name: name.clone(),
                version: manifest.skill_version,
                package_hash: Hex32(package_hash),
                token_id: held.token_id,
                summary: Some(manifest.summary),
                kind: manifest.skill_type,
            })
        });
        offers.collect()
    }

    /// Runs a skill in a child process that has no keys.
    pub async fn run_skill(&self, skill: &str, package: &Package, input: &Value) -> Result<Answer, NodeError> {
        let skills = &self.config().skills;
        let default = if self.chain.is_dev() { Duration::from_secs(60) } else { PATIENCE };
        let timeout = skills.timeout_ms.map_or(default, |ms| Duration::from_millis(ms.0));
        let (rpc, inputs) = (self.chain.url().await?, self.resolve(&skills.input_dir));
        let endpoint = Some(Endpoint { world: &self.world, rpc: &rpc });
        let run = Run { skill, package, input, endpoint, input_dir: Some(&inputs), timeout };
        Ok(run.execute().await?)
    }
}
