//! Moving a cell to a new account: its agent, its skills and its ether. The old anchor retires and names the new.

use std::path::{Path, PathBuf};

use alloy::primitives::{Address, U256};
use foga_chain::files::FileError;
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::encoding::{data_uri, name_of, stringify};
use foga_chain::standards::erc8004::{IERC721, IIdentityRegistry};
use foga_chain::standards::erc8434::{IAIDRegistry, State};
use foga_chain::standards::erc8444::IARDRegistry;
use foga_chain::standards::wire::{Addr, Hex32};
use serde::Serialize;

use super::setup::Setup;
use super::{Born, FINNEY, publish_specification};
use crate::cell::{Escrow, KeyedCall};
use crate::config::{Config, ConfigFile};
use crate::store::{JobKind, OwnSubmission, Store};
use crate::{Cell, NodeError};

pub struct Migration {
    /// Where to write the new cell's configuration.
    pub to: PathBuf,
    /// The new cell's store; by default beside its configuration.
    pub store: Option<PathBuf>,
    pub operator: Option<Addr>,
    pub capital: Option<U256>,
    /// Whether the old account's ether goes to the owner.
    pub sweep: bool,
    /// Whether to go ahead although the old account is still owed something.
    pub leave_unsettled: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Migrated {
    from: Addr,
    to: Addr,
    #[serde(flatten)]
    born: Born,
    /// The skills that moved.
    skills: Vec<String>,
    config_path: PathBuf,
}

pub async fn migrate(cell: &Cell, migration: Migration) -> Result<Migrated, NodeError> {
    let (old, contracts) = (cell.account()?, cell.contracts);
    let agent =
        cell.config().identity.agent_id.ok_or_else(|| NodeError::Invalid("identity.agentId is not set".into()))?.0;
    // A node that is running takes on nothing while the cell moves.
    let _turn = cell.store.locks.decision().await?;
    let mut setup = Setup::new(cell, successor(cell, &migration)?, format!("migrate.{agent}"))?;
    if setup.has_begun("deploy")? {
        // The account has its operator already, whatever this run was told.
        setup.config.identity.operator = cell.store.fact("migrate.operator")?.unwrap_or(setup.config.identity.operator);
    } else {
        check_ready(&setup, &migration.to, agent).await?;
        let unsettled = unsettled(cell).await?;
        if !unsettled.is_empty() && !migration.leave_unsettled {
            return Err(NodeError::Unsettled(unsettled.join("; ")));
        }
        cell.store.set_fact("migrate.operator", &setup.config.identity.operator)?;
    }

    adopt_same_specification(&mut setup).await?;
    let new = setup.deploy().await?;
    let balance = cell.chain.balance(old, None).await?;
    if migration.sweep && (!balance.is_zero() || setup.has_begun("sweep")?) {
        setup
            .send(KeyedCall::direct("sweep", old, ICellAccount::sweepCall { token: Address::ZERO, amount: balance }))
            .await?;
    }
    let default = U256::from(FINNEY * if cell.chain.is_dev() { 10 } else { 2 });
    setup.equip(migration.capital.unwrap_or(default), Some(old)).await?;

    let transfer = IERC721::transferFromCall { from: old, to: new, tokenId: agent };
    let mut moves = vec![KeyedCall::of(old, "8004.transfer", contracts.identities, transfer)];
    moves.extend(skill_transfers(&mut setup, old).await?);
    for step in cell.as_owner(old, moves).await? {
        setup.send(step).await?;
    }
    setup.anchor(agent).await?;
    for (registry, name) in contracts.anchor_registries().into_iter().zip(["aid.retire", "aid.backing.retire"]) {
        setup.send(KeyedCall::of(old, name, registry, IAIDRegistry::retireCall { successor: new })).await?;
    }
    // The old registration names the old anchor.
    let registration = setup.describe(|profile| profile.registration(Some(agent)))?;
    let call = IIdentityRegistry::setAgentURICall { agentId: agent, newURI: data_uri(&stringify(&registration)) };
    setup.send(KeyedCall::of(new, "8004.uri", contracts.identities, call)).await?;
    setup.announce(agent, &registration).await?;
    adopt_skill_records(&mut setup).await?;

    setup.check_alive().await?;
    if cell.own_anchor().await?.state != State::Retired {
        return Err(NodeError::Invalid(format!("the old anchor {old} did not retire")));
    }
    let written = ConfigFile::load(&migration.to).is_ok_and(|file| file.config.identity.account == Some(Addr(new)));
    if !written {
        Store::open(&migration.to.with_file_name("").join(&setup.config.store))?;
        ConfigFile::create(&migration.to, setup.config.clone())?;
    }
    let skills = setup.config.skills.held.keys().cloned().collect();
    Ok(Migrated { from: Addr(old), to: Addr(new), born: Born::of(&setup), skills, config_path: migration.to })
}

/// The new cell's configuration, with paths that hold wherever it is written.
fn successor(cell: &Cell, migration: &Migration) -> Result<Config, NodeError> {
    let absolute = |path: &Path| std::path::absolute(path).map_err(|error| FileError::new(path, error));
    let (mut config, to) = (Config::clone(&cell.config()), absolute(&migration.to)?);
    let folder = to.parent().unwrap_or(&to);
    let local = |path: PathBuf| path.strip_prefix(folder).map(Path::to_owned).unwrap_or(path);
    let (skills, http) = (&mut config.skills, &mut config.runtime.http);
    for path in [&mut config.world, &mut skills.dir, &mut skills.input_dir, &mut http.documents_dir] {
        *path = local(cell.resolve(path));
    }
    config.store = local(absolute(&migration.store.clone().unwrap_or_else(|| to.with_extension("sqlite")))?);
    config.identity.operator = migration.operator.unwrap_or(config.identity.operator);
    Ok(config)
}

/// Refuses before anything is sent what could only fail half way.
async fn check_ready(setup: &Setup<'_>, to: &Path, agent: U256) -> Result<(), NodeError> {
    let (cell, store) = (setup.cell, to.parent().unwrap_or(to).join(&setup.config.store));
    if let Some(taken) = [to, &store].into_iter().find(|path| path.exists()) {
        return Err(FileError::new(taken, "exists already, and the new cell needs its own").into());
    }
    let safety = cell.own_safety().await?;
    if !safety.is_satisfied() {
        return Err(NodeError::Invalid(format!("a cell whose verdict is {safety} cannot move its tokens")));
    }
    if cell.owner_of(cell.contracts.identities, agent).await? != Some(cell.account()?) {
        return Err(NodeError::Invalid(format!("the cell does not hold agent {agent}")));
    }
    Ok(())
}

/// What only the old account can finish or collect.
async fn unsettled(cell: &Cell) -> Result<Vec<String>, NodeError> {
    cell.catch_up().await?;
    cell.reconcile().await?;
    let mut found = Vec::new();
    for job in cell.store.running_jobs()? {
        if job.kind != JobKind::Admin && cell.store.has_sent(&job)? {
            found.push(format!("the job {} is unfinished", job.id));
        }
    }
    for OwnSubmission { token, id, reward, stage, .. } in cell.open_submissions().await? {
        found.push(format!("submission {id} to tender {token}, worth {reward} wei, is {}", name_of(&stage)));
    }
    for Escrow { token, amount, .. } in cell.escrows().await? {
        found.push(format!("tender {token} holds {amount} wei of the cell's in escrow"));
    }
    Ok(found)
}

/// The specification stays, even if only the old binding names it.
async fn adopt_same_specification(setup: &mut Setup<'_>) -> Result<(), NodeError> {
    let identity = &mut setup.config.identity;
    if let (None, Some(id)) = (identity.safety.spec_id, identity.binding_id)
        && let Some((_, binding)) = setup.cell.binding(id.0).await?
    {
        (identity.safety.spec_id, identity.safety.version) = (Some(Hex32(binding.specId)), binding.version);
    }
    publish_specification(setup).await
}

/// The steps that move the skills. One that the cell no longer owns is dropped from the new configuration.
async fn skill_transfers(setup: &mut Setup<'_>, old: Address) -> Result<Vec<KeyedCall>, NodeError> {
    let (new, token, mut steps) = (setup.account()?, setup.cell.contracts.skills, Vec::new());
    let skills = &mut setup.config.skills;
    for (name, held) in skills.held.clone() {
        if setup.cell.owner_of(token, held.token_id.0).await?.is_some_and(|owner| owner == old || owner == new) {
            let call = IERC721::safeTransferFromCall { from: old, to: new, tokenId: held.token_id.0 };
            steps.push(KeyedCall::of(old, &format!("skill.{name}.transfer"), token, call));
            skills.held[&name].unit_id = None;
        } else {
            skills.held.shift_remove(&name);
            skills.offered.retain(|offered| *offered != name);
        }
    }
    Ok(steps)
}

/// Commits each skill's descriptor again, so that the new account is its attestor.
async fn adopt_skill_records(setup: &mut Setup<'_>) -> Result<(), NodeError> {
    let (new, registry) = (setup.account()?, setup.cell.contracts.records);
    for (name, held) in setup.config.skills.held.clone() {
        let Some(id) = held.record_id else { continue };
        let record = setup.cell.view(registry, IARDRegistry::recordOfCall { recordId: id.0 }).await?;
        let call = IARDRegistry::updateDescriptorCall {
            recordId: id.0,
            descriptorHash: record.descriptorHash,
            descriptorURI: record.descriptorURI,
            urn: record.urn,
        };
        setup.send(KeyedCall::of(new, &format!("skill.{name}.adopt"), registry, call)).await?;
    }
    Ok(())
}
