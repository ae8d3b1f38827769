//! `foga node tick`, `watch`, `run` and `preflight`.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use foga_chain::files;
use foga_chain::standards::encoding::name_of;
use foga_node::config::Provider;
use foga_node::entrances::http;
use foga_node::maintenance::inbox::{self, Webhook};
use foga_node::maintenance::preflight::{self, Options, Row};
use foga_node::runner::{self, Runner};
use foga_node::{Catalog, watchers};
use miette::IntoDiagnostic;
use tokio_util::sync::CancellationToken;

use super::{Exit, Target, output};

#[derive(clap::Subcommand)]
pub enum NodeCommand {
    Run(Run),
    /// Run the watchers once, and print what they did
    #[command(after_help = "Example:\n  foga node tick --config cell.config.json --wallet wallet")]
    Tick(Target),
    /// Run the watchers, with no entrance open
    #[command(after_help = "Example:\n  foga node watch --config cell.config.json --wallet wallet")]
    Watch {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        pace: Pace,
    },
    Preflight(Preflight),
}

#[derive(Default, clap::Args)]
pub struct Pace {
    /// Seconds between ticks, instead of runtime.pollSeconds
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    interval: Option<Duration>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let span = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    span.filter(|span| !span.is_zero()).ok_or("expected a number of seconds above 0")
}

impl Pace {
    pub fn of(&self, catalog: &Catalog) -> Duration {
        self.interval.unwrap_or(Duration::from_secs(catalog.cell().config().runtime.poll_seconds.0))
    }
}

impl NodeCommand {
    pub async fn run(self) -> miette::Result<Exit> {
        match self {
            Self::Run(command) => Box::pin(command.run()).await,
            Self::Tick(target) => {
                let catalog = open_acting(&target).await?;
                let tick = Box::pin(watchers::tick(&catalog)).await;
                Box::pin(inbox::attend(catalog.cell(), Webhook::from_environment()?.as_ref())).await?;
                output::json(&tick?)
            }
            Self::Watch { target, pace } => {
                let catalog = open_acting(&target).await?;
                let _claim = catalog.cell().claim()?;
                Box::pin(watchers::watch_every(catalog.clone(), pace.of(&catalog), stop_on_interrupt()?)).await;
                Ok(Exit::Success)
            }
            Self::Preflight(command) => Box::pin(command.run()).await,
        }
    }
}

async fn open_acting(target: &Target) -> miette::Result<Catalog> {
    let catalog = target.open_node().await?;
    let help = "set FOGA_OPERATOR_KEY_FILE or pass --wallet";
    miette::ensure!(catalog.cell().can_act(), help = help, "this command needs the operator's key");
    Ok(catalog)
}

/// A token that Ctrl-C and SIGTERM cancel.
pub fn stop_on_interrupt() -> miette::Result<CancellationToken> {
    let (stop, interrupted) = (CancellationToken::new(), foga_chain::unix::interrupted().into_diagnostic()?);
    let trigger = stop.clone();
    tokio::spawn(async move {
        interrupted.await;
        trigger.cancel();
    });
    Ok(stop)
}

/// Serve a cell, and let a proposer work tenders within the cell's policy
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga node run --config cell.config.json --wallet wallet --model stub --ticks 2")]
pub struct Run {
    #[command(flatten)]
    target: Target,
    /// The proposer, instead of runtime.model.provider
    #[arg(long)]
    model: Option<Provider>,
    /// The seed of the random proposer
    #[arg(long, default_value_t = 7)]
    seed: u64,
    /// Where to listen, instead of runtime.http.listen
    #[arg(long, value_name = "HOST:PORT", conflicts_with = "no_http")]
    listen: Option<String>,
    /// Open no entrance
    #[arg(long)]
    no_http: bool,
    /// Run no watchers
    #[arg(long)]
    no_watch: bool,
    #[command(flatten)]
    pace: Pace,
    /// The same as --ticks 1
    #[arg(long, conflicts_with = "ticks")]
    once: bool,
    /// Stop after this many ticks, and print them
    #[arg(long, value_name = "N")]
    ticks: Option<usize>,
    /// Keep each tick's conversation in this folder
    #[arg(long, value_name = "DIR")]
    transcripts: Option<PathBuf>,
}

impl Run {
    async fn run(self) -> miette::Result<Exit> {
        let catalog = open_acting(&self.target).await?;
        let (_claim, stop, runtime) = (catalog.cell().claim()?, stop_on_interrupt()?, &catalog.cell().config().runtime);
        let mut model = runtime.model.clone();
        model.provider = self.model.unwrap_or(model.provider);
        let (proposer, transcripts) = (runner::proposer(&model, self.seed)?, self.transcripts.clone());
        let runner = Runner::new(catalog.clone(), proposer, transcripts);

        let serving = async {
            if !self.no_http {
                http::serve(catalog.clone(), self.listen.as_ref().unwrap_or(&runtime.http.listen), stop.clone())
                    .await?;
            }
            Ok::<_, miette::Report>(())
        };
        let working = async {
            let _stops_the_entrances = stop.drop_guard_ref();
            let ended = stop.run_until_cancelled(self.work(runner, stop.clone())).await;
            ended.unwrap_or(Ok(Exit::Success))
        };
        tokio::try_join!(serving, working).map(|((), exit)| exit)
    }

    async fn work(&self, mut runner: Runner, stop: CancellationToken) -> miette::Result<Exit> {
        let interval = self.pace.of(&runner.catalog);
        let Some(count) = self.ticks.or(self.once.then_some(1)) else {
            if !self.no_watch {
                tokio::spawn(watchers::watch_every(runner.catalog.clone(), interval, stop));
            }
            loop {
                if let Err(error) = runner.tick().await {
                    tracing::warn!("the runner's tick failed, and will be tried again: {error}");
                }
                tokio::time::sleep(interval).await;
            }
        };
        // In turn rather than side by side, so that a bounded run does the same every time.
        let mut ticks = Vec::new();
        for number in 1..=count {
            tokio::time::sleep(if number == 1 { Duration::ZERO } else { interval }).await;
            let watched = if self.no_watch { Ok(()) } else { watchers::tick(&runner.catalog).await.map(drop) };
            match watched.and(runner.tick().await.map(|tick| ticks.push(tick))) {
                Err(error) if number < count => tracing::warn!("a tick failed, and the next goes on: {error}"),
                last => last?,
            }
        }
        output::json(&ticks)
    }
}

/// Check that a cell is fit to serve; nothing is sent
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga node preflight --config cell.config.json --strict")]
pub struct Preflight {
    #[command(flatten)]
    target: Target,
    /// Do not run the skills
    #[arg(long)]
    no_executors: bool,
    /// Do not fetch the public URL
    #[arg(long)]
    no_network: bool,
    /// Also write the report here
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Exit with 5 if a row fails
    #[arg(long)]
    strict: bool,
}

impl Preflight {
    async fn run(self) -> miette::Result<Exit> {
        let (rpc, wallet) = (self.target.rpc.as_deref(), self.target.wallet.as_deref());
        let options = Options { rpc, wallet, executors: !self.no_executors, network: !self.no_network };
        let report = preflight::preflight(self.target.load()?, &options).await?;
        if let Some(path) = &self.out {
            files::write_json(path, &report)?;
        }
        output::json(&report)?;
        if std::io::stderr().is_terminal() {
            let cells = |row: &Row| [name_of(&row.verdict), row.area.into(), row.check.clone(), row.detail.clone()];
            eprint!("{}", output::table(["VERDICT", "AREA", "CHECK", "DETAIL"], report.rows.iter().map(cells)));
        }
        Ok(if self.strict && report.summary.fail > 0 { Exit::PreflightFailed } else { Exit::Success })
    }
}
