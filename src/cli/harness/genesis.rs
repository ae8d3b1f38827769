//! `foga genesis`: FOGA 0.6.0's commands, each a form of `foga run genesis`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Parser;
use foga_chain::kernel::{State, Store};
use foga_chain::world::World;
use foga_scenario::builtin_scenarios;
use miette::{bail, miette};
use serde_json::json;

use super::out::Out;
use super::run;
use crate::cli::{Exit, print};

pub const LOCAL_RPC: &str = "http://127.0.0.1:8545";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Run the genesis, going on from wherever the last run on this world stopped
    #[command(after_help = "Example:\n  foga genesis run --world deployments/local.json --until T3")]
    Run(Run),
    /// Print what the genesis would spend; exit 5 if the treasury is short
    #[command(after_help = "Example:\n  foga genesis preflight --world deployments/sepolia.json")]
    Preflight(Run),
    /// Print the operations of the genesis so far
    #[command(after_help = "Example:\n  foga genesis status --world deployments/local.json")]
    Status(Place),
}

#[derive(clap::Args)]
pub struct Place {
    /// The world file
    #[arg(long, value_name = "FILE")]
    world: PathBuf,
    /// The run's folder [default: beside the world file, as <world>.genesis]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    place: Place,
    /// The endpoint [default: 127.0.0.1:8545 for a local world]
    #[arg(long, value_name = "URL", env = "FOGA_RPC_URL", hide_env_values = true)]
    rpc: Option<String>,
    /// The last phase to run
    #[arg(long, value_name = "T0..T9", default_value = "T9")]
    until: String,
    /// Flags of `foga run`, such as --yes or --zk skip; they come last
    #[arg(value_name = "RUN FLAGS", trailing_var_arg = true, allow_hyphen_values = true)]
    more: Vec<OsString>,
}

#[derive(Parser)]
#[command(name = "foga run")]
struct Translated {
    #[command(flatten)]
    args: run::Args,
}

/// Reads the arguments of `foga run`.
pub fn translated(words: Vec<OsString>) -> miette::Result<run::Args> {
    let words = std::iter::once("foga run".into()).chain(words);
    let args = Translated::try_parse_from(words).map_err(|usage| miette!("{usage}"))?.args;
    Ok(args.without_project())
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        match self {
            Self::Run(run) => {
                if !run.more.contains(&"--dry-run".into()) {
                    drop(Out::for_run(&run.place.out())?);
                }
                Box::pin(run.translate("--resume")?.run()).await
            }
            Self::Preflight(run) => Box::pin(run.translate("--dry-run")?.run()).await,
            Self::Status(place) => place.status(),
        }
    }
}

impl Run {
    fn translate(self, mode: &str) -> miette::Result<run::Args> {
        let local = World::read(&self.place.world)?.is_local().then(|| LOCAL_RPC.to_owned());
        let rpc = self.rpc.or(local).ok_or_else(|| miette!("give an endpoint with --rpc or FOGA_RPC_URL"))?;
        let prefix = format!("{}-", self.until.to_lowercase());
        let phases: Vec<_> = builtin_scenarios().iter().filter(|(suite, _)| suite == "genesis").collect();
        let last = phases.iter().rposition(|(_, name)| name.starts_with(&prefix));
        let last = last.ok_or_else(|| miette!("--until is a phase from T0 to T9"))?;

        let mut words: Vec<OsString> = [mode, "--chain", &rpc].map(Into::into).into();
        words.extend(["--out".into(), self.place.out().into(), "--world".into(), self.place.world.into()]);
        words.extend(phases[..=last].iter().map(|(suite, name)| format!("{suite}/{name}").into()).chain(self.more));
        translated(words)
    }
}

impl Place {
    fn out(&self) -> PathBuf {
        self.out.clone().unwrap_or_else(|| self.world.with_extension("genesis"))
    }

    fn status(&self) -> miette::Result<Exit> {
        let path = self.out().join("state/genesis/kernel.sqlite");
        if !path.exists() {
            bail!("no genesis has run here: {} does not exist", path.display());
        }
        let store = Store::open(Some(&path))?;
        let (operations, journal) = (store.operations(u32::MAX)?, store.journal()?);
        let count = |state: State| operations.iter().filter(|operation| operation.state == state).count();
        let rows = operations.iter().map(|operation| {
            let (tx, block) = operation.receipt().map(|receipt| (receipt.tx, receipt.block)).unzip();
            json!({ "key": operation.key, "status": operation.state, "txHash": tx, "block": block, "error": operation.error })
        });
        let status = json!({
            "summary": {
                "prepared": count(State::Prepared),
                "sent": count(State::Sent),
                "confirmed": count(State::Confirmed),
                "failed": count(State::Failed),
            },
            "operations": rows.collect::<Vec<_>>(),
            "journal": journal.iter().map(|(event, detail)| json!({ "event": event, "detail": detail })).collect::<Vec<_>>(),
        });
        print(&format!("{status:#}\n")).map(|()| Exit::Success)
    }
}
