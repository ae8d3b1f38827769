//! `foga demo` and `foga loop-d`: FOGA 0.6.0's commands, each a form of `foga run`.

use std::ffi::OsString;
use std::path::PathBuf;

use foga_chain::world::World;
use miette::miette;

use super::genesis::{LOCAL_RPC, translated};
use super::out::Out;
use crate::cli::Exit;

pub const DEMO_EXAMPLES: &str = "Examples:
  foga demo --loop-d
  foga demo --loop-d --model external
  foga demo --loop-d --model external --builtin-agent --out agent-run";
pub const EXAMPLE: &str = "Example:\n  foga loop-d run --world deployments/local.json --model stub";

#[derive(clap::Args)]
pub struct Demo {
    /// Run Loop D instead of the genesis
    #[arg(long)]
    loop_d: bool,
    #[command(flatten)]
    proposer: Proposer,
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Give birth to a cell on a deployed world, and run Loop D with it
    #[command(after_help = EXAMPLE)]
    Run {
        /// The world file
        #[arg(long, value_name = "FILE")]
        world: PathBuf,
        /// The endpoint [default: 127.0.0.1:8545 for a local world]
        #[arg(long, value_name = "URL", env = "FOGA_RPC_URL", hide_env_values = true)]
        rpc: Option<String>,
        #[command(flatten)]
        proposer: Proposer,
    },
}

#[derive(clap::Args)]
pub struct Proposer {
    /// Who proposes the cell's acts; external prints a brief for your own agent, and waits [default: stub]
    #[arg(long, value_parser = ["stub", "random", "anthropic", "openai", "external"])]
    model: Option<String>,
    /// The model that anthropic or openai calls, or a label for an external agent
    #[arg(long, value_name = "NAME", required_if_eq_any([("model", "anthropic"), ("model", "openai")]))]
    model_id: Option<String>,
    /// With --model external, let `foga agent run` be the agent
    #[arg(long)]
    builtin_agent: bool,
    /// The longest wait for the proposer, each time
    #[arg(long, value_name = "SECONDS")]
    wait: Option<u32>,
    /// Decides the order of the cases
    #[arg(long, default_value_t = 7)]
    seed: u64,
    /// Where the reports and loop-d.json go
    #[arg(long, default_value = "foga-out", value_name = "DIR")]
    out: PathBuf,
    /// Flags of `foga run`, such as --chain anvil or --yes; they come last
    #[arg(value_name = "RUN FLAGS", trailing_var_arg = true, allow_hyphen_values = true)]
    more: Vec<OsString>,
}

impl Demo {
    pub async fn run(self) -> miette::Result<Exit> {
        if !self.loop_d && !self.proposer.vars().is_empty() {
            return Err(miette!("only Loop D has a proposer: add --loop-d"));
        }
        self.proposer.run(vec![if self.loop_d { "loop-d" } else { "genesis" }.into()]).await
    }
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        let Self::Run { world, rpc, proposer } = self;
        if !proposer.more.contains(&"--dry-run".into()) {
            drop(Out::for_run(&proposer.out)?);
        }
        let local = World::read(&world)?.is_local().then(|| LOCAL_RPC.to_owned());
        let rpc = rpc.or(local).ok_or_else(|| miette!("give an endpoint with --rpc or FOGA_RPC_URL"))?;
        proposer.run(vec!["loop-d".into(), "--chain".into(), rpc.into(), "--world".into(), world.into()]).await
    }
}

impl Proposer {
    fn vars(&self) -> Vec<OsString> {
        let vars = [
            ("model", self.model.clone()),
            ("modelId", self.model_id.clone()),
            ("agent", self.builtin_agent.then(|| "builtin".to_owned())),
            ("wait", self.wait.map(|seconds| seconds.to_string())),
        ];
        vars.into_iter().filter_map(|(name, value)| Some(format!("--var={name}={}", value?).into())).collect()
    }

    async fn run(self, mut words: Vec<OsString>) -> miette::Result<Exit> {
        if self.builtin_agent && self.model.as_deref() != Some("external") {
            return Err(miette!("--builtin-agent needs --model external"));
        }
        words.extend(self.vars());
        words.extend(["--seed".into(), self.seed.to_string().into(), "--out".into(), self.out.into()]);
        words.extend(self.more);
        Box::pin(translated(words)?.run()).await
    }
}
