//! Birth and migration. The owner signs every step under a key, so an interrupted run goes on where it stopped.

mod migration;
pub mod scope;
mod setup;
#[cfg(test)]
mod tests;

use alloy::primitives::U256;
use foga_chain::standards::encoding::{content_hash, data_uri, jcs, stringify};
use foga_chain::standards::erc8004::IIdentityRegistry;
use foga_chain::standards::erc8468::ISpecificationRegistry;
use foga_chain::standards::wire::{Addr, Hex32, Uint};
use serde::{Deserialize, Serialize};
use serde_json::json;

pub use self::migration::{Migration, migrate};
use self::setup::Setup;
use super::cell::{KeyedCall, minted};
use super::config::Config;
use super::documents::specification;
use super::{Cell, NodeError};

/// The key of the operation that creates the account.
pub const DEPLOY: &str = "init.deploy";

const BORN_FACT: &str = "cell.born";
const FINNEY: u64 = 1_000_000_000_000_000;

/// What a birth or a migration gave a cell.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Born {
    pub account: Option<Addr>,
    pub agent_id: Option<Uint>,
    pub binding_id: Option<Hex32>,
    pub record_id: Option<Hex32>,
    pub unit_id: Option<Uint>,
    pub document_digest: Option<Hex32>,
    pub spec_id: Option<Hex32>,
    pub operations: Vec<String>,
}

impl Born {
    fn of(setup: &Setup) -> Self {
        let identity = &setup.config.identity;
        Self {
            account: identity.account,
            agent_id: identity.agent_id,
            binding_id: identity.binding_id,
            record_id: identity.record_id,
            unit_id: identity.unit_id,
            document_digest: identity.document_digest,
            spec_id: identity.safety.spec_id,
            operations: setup.operations.clone(),
        }
    }
}

/// What a birth pays into the account unless it is told otherwise.
pub fn default_capital(cell: &Cell) -> U256 {
    U256::from(FINNEY * if cell.chain.is_dev() { 50 } else { 5 })
}

/// Gives a cell its account and its identity, and writes them to its configuration. A second run sends nothing.
pub async fn run(cell: &Cell, capital: Option<U256>) -> Result<Born, NodeError> {
    let mut setup = Setup::new(cell, Config::clone(&cell.config()), "init".into())?;
    if let Some(born) = cell.store.fact(BORN_FACT)? {
        return Ok(born);
    }
    if let Some(account) = setup.config.identity.account.filter(|_| !setup.has_begun("deploy").unwrap_or(false)) {
        return Err(NodeError::Invalid(format!("the cell has the account {account}, which this store did not deploy")));
    }
    publish_specification(&mut setup).await?;
    let account = setup.deploy().await?;
    setup.equip(capital.unwrap_or(default_capital(cell)), None).await?;

    let (registry, registration) = (cell.contracts.identities, setup.describe(|profile| profile.registration(None))?);
    let call = IIdentityRegistry::registerCall { agentURI: data_uri(&stringify(&registration)) };
    let agent = minted(&setup.send(KeyedCall::of(account, "8004.register", registry, call)).await?, registry)?;
    setup.anchor(agent).await?;
    setup.announce(agent, &registration).await?;
    setup.check_alive().await?;

    cell.update_config(|config| config.identity = setup.config.identity.clone())?;
    cell.bind_store()?;
    cell.store.settle_fact(BORN_FACT, Born::of(&setup))
}

/// Makes `identity.safety` name a published version: the configured one, or ours under this owner.
async fn publish_specification(setup: &mut Setup<'_>) -> Result<(), NodeError> {
    let (cell, registry, identity) = (setup.cell, setup.cell.contracts.specifications, setup.config.identity.clone());
    let (mut id, mut expected) = (identity.safety.spec_id, identity.safety.content_hash);
    if id.is_none() {
        let (owner, document) = (identity.owner.0, specification::document());
        let salt_of = |name| content_hash(&json!({ "spec": name, "publisher": format!("{owner:#x}") }));
        let id_of = |salt| cell.view(registry, ISpecificationRegistry::computeSpecIdCall { publisher: owner, salt });
        let salt = salt_of(specification::NAME);
        let own = id_of(salt).await?;
        let exists = || cell.view(registry, ISpecificationRegistry::specificationExistsCall { specId: own });
        if !(exists().await? || setup.has_begun("deploy")?) || setup.has_begun("spec.register")? {
            let call = ISpecificationRegistry::registerSpecificationCall {
                salt,
                contentHash: content_hash(&document),
                locator: data_uri(&jcs(&document)),
                requiredProfiles: Vec::new(),
            };
            setup.send(KeyedCall::direct("spec.register", registry, call)).await?;
        }
        (id, expected) = match exists().await? {
            true => (Some(Hex32(own)), Some(Hex32(content_hash(&document)))),
            // An earlier release began this birth, and its account may already demand that one's wording.
            false => (Some(Hex32(id_of(salt_of(specification::EARLIER_NAME)).await?)), None),
        };
    }
    let (spec, version) = (id.map(|id| id.0).unwrap_or_default(), identity.safety.version);
    let published = cell.try_view(registry, ISpecificationRegistry::versionOfCall { specId: spec, version }).await?;
    let hash = published.map(|published| Hex32(published.contentHash));
    if hash.is_none() || expected.is_some_and(|expected| Some(expected) != hash) {
        return Err(NodeError::Invalid(format!(
            "specification {spec} has no version {version} with the expected content"
        )));
    }
    (setup.config.identity.safety.spec_id, setup.config.identity.safety.content_hash) = (id, hash);
    Ok(())
}
