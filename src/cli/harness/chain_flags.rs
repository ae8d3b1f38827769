//! Where `foga run` runs, and the user's consent to spend there.

use std::path::PathBuf;
use std::sync::Arc;

use foga_chain::Fork;
use foga_chain::world::{World, fill_variables};
use foga_harness::runner::{ChainChoice, Forecast, Options};
use foga_scenario::Suite;
use foga_scenario::abi::Abis;
use foga_scenario::project::Project;
use miette::{bail, miette};

use crate::cli::{Exit, print};

const SEPOLIA: &str = "sepolia";

#[derive(clap::Args)]
pub struct ChainFlags {
    /// embedded (the default), anvil, sepolia, an RPC URL, or rpc; sepolia and rpc are at FOGA_RPC_URL
    #[arg(long, value_name = "CHAIN")]
    chain: Option<String>,
    /// Start the embedded chain from the state at this RPC URL, and send nothing there; or sepolia or rpc, as for --chain
    #[arg(long, value_name = "URL", conflicts_with = "chain")]
    fork: Option<String>,
    /// The block to fork [default: the latest]
    #[arg(long, value_name = "N", conflicts_with = "chain", value_parser = Fork::block_number)]
    fork_block: Option<u64>,
    /// Test the deployed contracts of this world file; ours are added for those it lacks
    #[arg(long, value_name = "FILE")]
    world: Option<PathBuf>,
    /// Agree to spend on a chain that is not a dev chain
    #[arg(long)]
    pub yes: bool,
    /// Print what the run would spend and how long it would wait, and send nothing
    #[arg(long)]
    pub dry_run: bool,
}

/// The URL that a flag's value stands for, if it stands for one.
fn endpoint(flag: &str, value: &str) -> miette::Result<Option<String>> {
    match value {
        SEPOLIA | "rpc" => {
            std::env::var("FOGA_RPC_URL").map(Some).map_err(|_| miette!("{flag} {value} needs FOGA_RPC_URL"))
        }
        url => Ok(url.contains("://").then(|| url.to_owned())),
    }
}

impl ChainFlags {
    /// Whether they leave the run on a new embedded chain.
    pub fn is_embedded(&self) -> bool {
        self.fork.is_none() && self.chain.as_deref().is_none_or(|chain| chain == "embedded")
    }

    pub fn choose(&self, project: &Project, resume: bool, guest: bool) -> miette::Result<(ChainChoice, Option<World>)> {
        let fork = self.forked(project)?;
        let chain = match (&fork, self.chain.as_deref().unwrap_or("embedded")) {
            (Some(_), _) if guest => bail!("the node of --node is on a chain of its own, which no fork is"),
            (Some(fork), _) => {
                let url = endpoint("--fork", fork)?.ok_or_else(|| miette!("the fork is of sepolia, rpc or a URL"))?;
                ChainChoice::Fork(Fork::new(url, self.fork_block.or(project.fork.block)))
            }
            (None, _) if self.fork_block.is_some() => bail!("--fork-block needs --fork"),
            (None, "embedded") if guest => ChainChoice::Absent,
            (None, "anvil") if guest => bail!("the node of --node is on a chain of its own: give --chain its URL"),
            (None, "embedded") => ChainChoice::Embedded,
            (None, "anvil") => ChainChoice::Anvil,
            (None, other) => ChainChoice::Url(
                endpoint("--chain", other)?
                    .ok_or_else(|| miette!("--chain is embedded, anvil, sepolia, rpc or a URL"))?,
            ),
        };
        if resume && !chain.outlives_the_run() {
            bail!("--resume needs a chain that outlives the run: give --chain a URL");
        }
        if !chain.has_history() {
            let advice = "give --fork or --chain the URL of the chain that has it";
            if self.world.is_some() {
                bail!("--world names a deployment: {advice}");
            }
            if let Some(key) = project.bundle.replacements().attached.keys().next() {
                bail!("{key} is `at` an address: {advice}");
            }
        }
        let is_sepolia = fork.as_deref().or(self.chain.as_deref()) == Some(SEPOLIA);
        let (given, sepolia) = (self.world.as_deref().map(World::read).transpose()?, is_sepolia.then(World::sepolia));
        if let Some((given, _)) = given.as_ref().zip(sepolia.as_ref()).filter(|(a, b)| a.chain_id != b.chain_id) {
            bail!("the world is for chain {}, which is not Sepolia", given.chain_id);
        }
        Ok((chain, given.or(sepolia)))
    }

    /// What `--fork` says, or else the project file unless `--chain` is given.
    fn forked(&self, project: &Project) -> miette::Result<Option<String>> {
        let written = project.fork.endpoint.as_deref().filter(|_| self.fork.is_none() && self.chain.is_none());
        let unset = |name| miette!("the project file's `fork` needs {name}; set it, or pass --fork");
        Ok(written.map(fill_variables).transpose().map_err(unset)?.or_else(|| self.fork.clone()))
    }

    pub async fn forecast(&self, suites: &[Arc<Suite>], abis: &Abis, options: &Options) -> miette::Result<Exit> {
        let forecast = Box::pin(Forecast::of(options.chain.open().await?, suites, abis, options)).await?;
        print(&format!("{forecast}\n"))?;
        Ok(forecast.check().map(|()| Exit::Success).unwrap_or_else(|short| {
            eprintln!("{short}");
            Exit::PreflightFailed
        }))
    }

    /// Off a dev chain: shows the cost, insists on `--yes`, and funds the roles.
    pub async fn prepare(&self, suites: &[Arc<Suite>], abis: &Abis, options: &Options) -> miette::Result<()> {
        if !options.chain.outlives_the_run() {
            return Ok(());
        }
        let chain = options.chain.open().await?;
        if chain.is_dev() {
            return Ok(());
        }
        let forecast = Box::pin(Forecast::of(chain, suites, abis, options)).await?;
        eprintln!("{forecast}");
        if !self.yes {
            bail!("this is not a dev chain, so nothing was sent; agree to the cost with --yes");
        }
        if !options.resume {
            forecast.check()?;
        }
        Ok(forecast.fund().await?)
    }
}
