//! `foga agent review`.

use std::path::PathBuf;

use foga_chain::Chain;
use foga_chain::world::World;
use foga_node::agent::Checkpoint;
use foga_node::agent::review::{Mandate, Reviewer};
use foga_node::{skills, wallet};
use miette::IntoDiagnostic;

use crate::cli::{Exit, print};

pub const EXAMPLE: &str = "Example:
  foga agent review --world world.json --signer-file judge.key --skills skills --watch";

#[derive(clap::Args)]
pub struct Review {
    /// The world whose tenders to judge
    #[arg(long, value_name = "FILE")]
    world: PathBuf,
    /// The chain's endpoint
    #[arg(long, value_name = "URL", env = "FOGA_RPC_URL", hide_env_values = true)]
    rpc: String,
    /// A file with the judge's private key, which pays the fees
    #[arg(long, value_name = "FILE")]
    signer_file: PathBuf,
    /// A folder of the packages that it may run, besides the built-in ones
    #[arg(long, value_name = "DIR")]
    skills: Option<PathBuf>,
    /// Where its transactions are kept [default: a folder under $FOGA_HOME/agent for this world and key]
    #[arg(long, value_name = "DIR")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    mandate: Mandate,
}

impl Review {
    pub async fn run(self) -> miette::Result<Exit> {
        let (world, key) = (World::read(&self.world)?, wallet::read_key(&self.signer_file)?);
        let packages = self.skills.as_deref().map(skills::read_all).transpose()?.unwrap_or_default();
        let secret = key.to_bytes();
        let dir = match self.checkpoint {
            Some(dir) => dir,
            None => wallet::home()?.join("agent").join(Checkpoint::name(&*secret, &world.world_id)),
        };
        let (checkpoint, chain) = (Checkpoint::claim(&dir, &*secret)?, Chain::connect(&self.rpc).await?);
        let reviewer = Reviewer::new(chain, world, key, packages.into_values().collect(), checkpoint, self.mandate);
        let report = reviewer.await?.run(foga_chain::unix::interrupted().into_diagnostic()?).await?;
        print(&format!("{:#}\n", serde_json::json!(report)))?;
        Ok(if report.complete { Exit::Success } else { Exit::Incomplete })
    }
}
