//! A whole cell on a chain of its own, for trying things out: a world, a birth, skills, documents and two tenders.

mod clients;
mod folder;
mod summary;
mod tenders;
mod treasury;

use std::path::{Path, PathBuf};

use alloy::primitives::U256;
use foga_chain::files;
use foga_chain::standards::wire::{Addr, Int, Text};
use foga_chain::world::World;
use foga_chain::{Call, Chain};
use foga_client::ApiKey;
use serde_json::{Value, json};

use self::folder::Folder;
pub use self::summary::Summary;
use self::treasury::{ETHER, Treasury, invalid};
use super::config::{Config, ConfigFile, Identity, Link};
use super::wallet::{CELL_ROLES, Keeping, Wallet};
use super::{
    Caller, Catalog, Cell, Entrance, Keys, Level, Mode, NodeError, Outcome, Role, Scope, Visibility, birth, skills,
};

pub struct Plan {
    pub dir: PathBuf,
    /// A wallet to use instead of the folder's own.
    pub wallet: Option<PathBuf>,
    pub name: Text<1, 64>,
    /// Where the node will answer, if it will.
    pub url: Option<Link>,
    pub tenders: bool,
}

/// A cell that is ready to serve. Its chain ends with it.
pub struct Quickstart {
    /// It holds the operator's key alone, as any node's does.
    pub catalog: Catalog,
    pub summary: Summary,
    _folder: Folder,
}

impl Quickstart {
    pub async fn prepare(plan: Plan, chain: Chain) -> Result<Self, NodeError> {
        let folder = Folder::claim(&plan.dir)?;
        let wallet = match plan.wallet.clone().unwrap_or_else(|| folder.path("wallet")) {
            dir if plan.wallet.is_some() || Wallet::exists(&dir) => Wallet::open(&dir)?,
            dir => Wallet::create(&dir, "quickstart", &CELL_ROLES, Keeping::Plain)?,
        };
        let key = |role: Role| wallet.key(&role.to_string());
        let (owner, operator, guardian) =
            (key(Role::Owner)?.signer()?, key(Role::Operator)?.signer()?, key(Role::Guardian)?);
        let holders = [owner.address(), operator.address(), guardian.address()?].map(Addr);

        let treasury = Treasury::on(&chain).await?;
        let world = treasury.deploy_world().await?;
        for (role, holder) in Role::ALL.into_iter().zip(holders) {
            let funding = Call { to: Some(holder.0), value: U256::from(10 * ETHER), ..Call::default() };
            treasury.send(&format!("fund.{role}"), &funding).await?;
        }

        let home = folder.new_cell_home()?;
        let rpc = chain.url().await?;
        let mut config = configuration(&plan, holders, &rpc);
        let mut grant = |id: &str, visibility| {
            let (key, file) = (ApiKey::generate(id).map_err(invalid)?, folder.path(format!("{id}.api-key")));
            files::write_secret(&file, format!("{}\n", key.reveal()).as_bytes())?;
            config.access.keys.push(crate::config::ApiKey::admitting(&key, Level::Act, visibility, &Scope::ACTING));
            Ok::<_, NodeError>((key, file))
        };
        let (api_key, api_key_file) = grant("agent", Visibility::Caller)?;
        let (_, other_api_key_file) = grant("other", Visibility::Caller)?;
        let (_, operator_api_key_file) = grant("operator", Visibility::Operator)?;
        let file = furnish(&home, config, &world)?;

        let open = async |keys| Cell::open_on(ConfigFile::load(&file.path)?, world.clone(), chain.clone(), keys).await;
        let unborn = open(Keys { owner: Some(owner), ..Keys::default() }).await?;
        birth::run(&unborn, Some(U256::from(ETHER))).await?;
        drop(unborn);
        let catalog = Catalog::new(open(Keys { operator: Some(operator), ..Keys::default() }).await?);
        for skill in skills::NAMES {
            act(&catalog, "skill_mint", json!({ "skill": skill })).await?;
        }
        act(&catalog, "docs_publish", json!({})).await?;

        let summary = Summary {
            schema: "foga.quickstart/1",
            tenders: if plan.tenders { tenders::post(&treasury, &catalog).await? } else { Vec::new() },
            url: plan.url,
            rpc,
            world: file.resolve(&file.config.world),
            config: file.path,
            wallet: std::path::absolute(&wallet.dir).map_err(invalid)?,
            api_key_file,
            other_api_key_file,
            operator_api_key_file,
            mcp: folder.path("mcp"),
            account: Addr(catalog.cell().account()?),
        };
        clients::write(&summary, &std::path::absolute(&key(Role::Operator)?.file).map_err(invalid)?, &api_key)?;
        files::write_json(&folder.path(folder::SUMMARY), &summary)?;
        Ok(Self { catalog, summary, _folder: folder })
    }
}

/// The limits are wide enough for a whole conformance run, several times over.
fn configuration(plan: &Plan, [owner, operator, guardian]: [Addr; 3], rpc: &str) -> Config {
    let identity = Identity::new(owner, operator, guardian);
    let mut config = Config::new(plan.name.clone(), "world.json".into(), "cell.db".into(), identity);
    config.rpc = Some(rpc.to_owned());
    (config.skills.dir, config.skills.input_dir) = ("skills".into(), "inputs".into());
    config.policy.budget.daily_value_wei = (ETHER / 10).into();
    config.policy.budget.daily_gas_wei = ETHER.into();
    config.policy.budget.max_concurrent_commitments = Int(16);
    // What it costs to work a tender at a dev chain's price of gas, and a third more.
    config.policy.tenders.min_reward_wei = (8 * ETHER / 10_000).into();
    config.runtime.poll_seconds = Int(1);
    config.runtime.http.rate_limit_per_minute = Int(60_000);
    config.runtime.http.public_url = plan.url.clone();
    config
}

fn furnish(home: &Path, config: Config, world: &World) -> Result<ConfigFile, NodeError> {
    files::write_json(&home.join(&config.world), world)?;
    skills::install(&home.join(&config.skills.dir))?;
    tenders::write_filing(&home.join(&config.skills.input_dir))?;
    Ok(ConfigFile::create(&home.join("cell.config.json"), config)?)
}

async fn act(catalog: &Catalog, capability: &str, input: Value) -> Result<(), NodeError> {
    match catalog.invoke(&Caller::operator(Entrance::Cli), capability, Mode::Act, input).await? {
        Outcome::Refused { gate, reason, .. } => Err(invalid(format!("{capability} was refused at {gate}: {reason}"))),
        _ => Ok(()),
    }
}
