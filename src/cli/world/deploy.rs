//! `foga world deploy` and `foga world attach`.

use std::path::{Path, PathBuf};

use alloy::signers::local::PrivateKeySigner;
use foga_chain::Chain;
use foga_chain::files::{self, FileError};
use foga_chain::kernel::{Crash, Kernel};
use foga_chain::world::{self, Config, ROLES, Roles, World};
use foga_harness::report::inert;
use foga_harness::runner::{Maker, builtin_abis};
use foga_scenario::project::{Given, Project};
use jiff::Timestamp;
use miette::{Result, bail, miette};

use super::Exit;

#[derive(clap::Args)]
pub struct Deploy {
    /// `local`, `sepolia`, a world config, or a world file to complete
    #[arg(long, value_name = "NAME|FILE", default_value = "local")]
    world: PathBuf,
    /// The endpoint; by default the config's
    #[arg(long, value_name = "URL", env = "FOGA_RPC_URL", hide_env_values = true)]
    rpc: Option<String>,
    /// Where the world file goes [default: deployments/<name>.json]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Finish the deployment that --out holds
    #[arg(long)]
    resume: bool,
    /// Deploy the contracts of this project file in place of ours
    #[arg(long, value_name = "FILE")]
    project: Option<PathBuf>,
    /// Deploy your own contracts in place of ours: Foundry's out/ or Hardhat's artifacts/
    #[arg(long, value_name = "DIR")]
    contracts: Option<PathBuf>,
    /// Which of your contracts takes a key, when their names differ
    #[arg(long, value_name = "KEY=NAME")]
    contract: Vec<String>,
    /// Take the endpoint's chain id in place of the config's
    #[arg(long)]
    allow_chain_mismatch: bool,
    /// Agree to spend on a chain that is not a dev chain
    #[arg(long)]
    yes: bool,
    #[command(flatten)]
    crash: Crash,
}

#[derive(clap::Args)]
pub struct Attach {
    /// `sepolia`, or a world config with `mode: attach`
    #[arg(long, value_name = "NAME|FILE")]
    world: PathBuf,
    /// Where the world file goes [default: deployments/<name>.json]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Deploy {
    pub async fn run(self) -> Result<Exit> {
        let config = config(&self.world)?;
        let given = Given {
            file: self.project.as_deref(),
            artifacts: self.contracts.as_deref(),
            pairs: &self.contract,
            addresses: &[],
        };
        let project = Project::open(&given, builtin_abis)?;
        project.check([])?.iter().chain(&project.notes).for_each(|note| eprintln!("note: {}", inert(note)));
        if project.bundle.brought().is_some() && project.bundle.replacements().is_empty() {
            bail!(
                "no contract of yours has the name or the functions of a role; say which is which with --contract KEY=NAME"
            );
        }
        let rpc = match (&self.rpc, &config) {
            (None, Some(config)) => config.rpc()?,
            (given, _) => given.clone(),
        };
        let chain = Chain::connect(&rpc.ok_or_else(|| miette!("give an endpoint with --rpc or FOGA_RPC_URL"))?).await?;
        let signer = deployer(&chain, config.as_ref())?;
        world::guard(&chain, &[signer.address()])?;

        let fresh = self.fresh_world(&chain, config).await?;
        let out = destination(self.out.as_deref(), &fresh);
        let mut world = if self.resume { World::read(&out)? } else { fresh }.for_treasury(signer.address());
        world.attach(&chain, &project.bundle.replacements().attached).await?;
        world.check_on(&chain).await?;
        if !chain.is_dev() && !self.resume && out.exists() {
            bail!("{} exists: finish it with --resume, or choose another --out", out.display());
        }
        if !chain.is_dev() && !self.yes {
            let (count, id, payer) = (world.lacks().len(), chain.id(), signer.address());
            bail!(
                "this deploys {count} contracts and their libraries on chain {id}, paid by {payer}; agree with --yes"
            );
        }

        let store = out.with_added_extension("store").join("kernel.sqlite");
        if let Some(stale) = store.parent().filter(|_| chain.is_dev() && !self.resume && store.exists()) {
            std::fs::remove_dir_all(stale).map_err(|error| FileError::new(stale, error))?;
        }
        let kernel = Kernel::open(chain, Some(&store), &world.world_id).await?.with_crash(self.crash);
        files::write_json(&out, &world)?;
        let after_step = &|world: &World| {
            if let Some(step) = world.steps.last() {
                eprintln!("{} {}", step.status, step.id);
            }
            Ok(files::write_json(&out, world)?)
        };
        let (roles, lacking) = (vec![(ROLES[0].to_owned(), signer)], world.lacks());
        Box::pin(Maker { project: &project, kernel: &kernel, roles }.add(&mut world, &lacking, [], after_step)).await?;
        written(&world, &out)
    }

    async fn fresh_world(&self, chain: &Chain, config: Option<Config>) -> Result<World> {
        let Some(mut config) = config else { return Ok(World::read(&self.world)?) };
        if self.allow_chain_mismatch {
            config.chain_id = chain.id();
        }
        Ok(config.world(if chain.is_dev() { chain.head().await?.timestamp() } else { Timestamp::now() }))
    }
}

impl Attach {
    pub fn run(self) -> Result<Exit> {
        let config = config(&self.world)?.ok_or_else(|| miette!("{} is not a world config", self.world.display()))?;
        let world = config.attach()?;
        let out = destination(self.out.as_deref(), &world);
        if World::read(&out).is_ok_and(|old| old.deployer.is_some()) {
            bail!("{} records a deployment, which would be lost; choose another --out", out.display());
        }
        files::write_json(&out, &world)?;
        if !world.lacks().is_empty() {
            eprintln!("the world lacks {}; foga world deploy adds them", world.lacks().join(", "));
        }
        written(&world, &out)
    }
}

/// The built-in config of this name, or the one in this file; `None` for any other JSON file.
fn config(source: &Path) -> Result<Option<Config>, FileError> {
    match source.to_str().and_then(Config::builtin) {
        None if Config::is_at(source)? => Config::read(source).map(Some),
        builtin => Ok(builtin),
    }
}

fn deployer(chain: &Chain, config: Option<&Config>) -> Result<PrivateKeySigner> {
    let variable = config.and_then(|config| config.deployer.private_key_env.as_deref()).unwrap_or("FOGA_DEPLOYER_PK");
    Ok(match world::key_from_env(variable)? {
        Some(key) => key,
        None if chain.is_dev() => Roles::dev().treasury().clone(),
        None => match world::key_from_env("FOGA_KEY_W")? {
            Some(key) => key,
            None => Roles::from_env()?.treasury().clone(),
        },
    })
}

fn destination(out: Option<&Path>, world: &World) -> PathBuf {
    out.map_or_else(|| format!("deployments/{}.json", super::file_stem(&world.name)).into(), Path::to_owned)
}

fn written(world: &World, out: &Path) -> Result<Exit> {
    let (id, count) = (world.world_id.escape_debug(), world.contracts.len());
    crate::cli::print(&format!("{id}: {count} contracts, in {}\n", out.display())).map(|()| Exit::Success)
}
