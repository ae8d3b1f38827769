//! `foga run`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use foga_chain::files::FileError;
use foga_chain::kernel::Crash;
use foga_chain::{Fork, files, world};
use foga_harness::doctor::{Assessment, Golden, Release};
use foga_harness::evidence::Verdict;
use foga_harness::runner::{self, Explaining, Options, Target};
use foga_node::config::ConfigFile;
use foga_scenario::Step;
use foga_scenario::project::Project;
use miette::{IntoDiagnostic, bail, miette};
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::allowance::Allowance;
use super::alone;
use super::chain_flags::ChainFlags;
use super::choice::{self, Choice, Chosen};
use super::counterexamples;
use super::out::{LCOV, Out};
use super::progress::Bar;
use super::sources::{Loaded, Sources};
use super::verdict::Judging;
use crate::cli::{Exit, leave_to_exit};
use crate::own_node::Ours;

pub const EXAMPLES: &str = "Examples:
  foga run
  foga run genesis/t3-labour --chain anvil
  foga run --failed
  foga run --match 8338.mint -v --coverage
  foga run standards --standard ERC-8338 --contracts out/
  foga run --fork https://rpc.example --at identity8004=0x…
  foga run replica --node http://127.0.0.1:8787
  foga run my-suite/ --golden my-golden --bless";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Zk {
    Require,
    Skip,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pub(super) sources: Sources,
    #[arg(skip)]
    is_without_project: bool,
    #[command(flatten)]
    choice: Choice,
    #[command(flatten)]
    pub(super) chain_flags: ChainFlags,
    /// Hold other people's contracts to what ours do, not only to what their standard requires
    #[arg(long)]
    pub(super) reference: bool,
    /// With skip, the rows that need a proof are NotTested
    #[arg(long, value_enum, default_value = "require")]
    zk: Zk,
    /// Decides shuffles, nonces and new roles
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(..1 << 53))]
    pub(super) seed: u64,
    /// A value for scenarios, as run.vars.NAME. It is recorded, so it must be no secret
    #[arg(long = "var", value_name = "NAME=VALUE", value_parser = pair)]
    vars: Vec<(String, String)>,
    /// Sign for a role with the key in this file
    #[arg(long = "role", value_name = "NAME=FILE", value_parser = pair)]
    roles: Vec<(String, String)>,
    /// A folder of your own skill packages, for the `skill` verb and for the nodes that scenarios start
    #[arg(long, value_name = "DIR")]
    skills: Option<PathBuf>,
    /// How many suites run side by side [default: one a core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<usize>,
    /// Write lcov.info for your sources, and say which lines were never reached
    #[arg(long)]
    coverage: bool,
    /// How many calls to explore your contracts with, in each exploration of a suite that has passed
    #[arg(long, default_value_t = 2_000, value_name = "CALLS")]
    explore: u64,
    /// Attempt nothing after the first Fail
    #[arg(long)]
    fail_fast: bool,
    /// Go on where an unfinished run with the same --out stopped
    #[arg(long)]
    resume: bool,
    /// Where evidence.json, report.json, junit.xml and report.html go
    #[arg(long, default_value = "foga-out", value_name = "DIR")]
    pub(super) out: PathBuf,
    /// Make this run's rows the golden ones
    #[arg(long)]
    bless: bool,
    /// Sign the evidence with the operator key of --wallet
    #[arg(long, requires = "wallet")]
    sign: bool,
    /// The wallet that signs
    #[arg(long, value_name = "DIR", requires = "sign")]
    wallet: Option<PathBuf>,
    /// An auditor's words, to put under the signature
    #[arg(long, value_name = "TEXT", requires = "sign")]
    challenge: Option<String>,
    #[command(flatten)]
    crash: Crash,
    #[command(flatten)]
    target: Target,

    /// That node's cell.config.json, to hold its answers against
    #[arg(long, value_name = "FILE", requires = "node")]
    cell: Option<PathBuf>,
    #[command(flatten)]
    allowance: Allowance,
    #[command(flatten)]
    pub(super) judging: Judging,
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned())).ok_or("an `=` is missing")
}

impl Args {
    /// FOGA's own commands mean the same in any folder.
    pub fn without_project(self) -> Self {
        Self { is_without_project: true, ..self }
    }

    pub async fn run(mut self) -> miette::Result<Exit> {
        Release::prepare();
        let failed = self.choice.failed.then(|| choice::failed_last_time(&self.out)).transpose()?;
        let out = (!self.chain_flags.dry_run).then(|| Out::for_run(&self.out)).transpose()?;
        let guest = self.target.is_foreign();
        let deploy_ahead = |project: &Project| {
            if self.chain_flags.is_embedded() && !guest && project.bundle.brought().is_none() {
                tokio::spawn(world::builtin());
            }
        };
        let Loaded { project, abis, suites, explorable } =
            self.sources.load_to_run(!self.is_without_project && !guest, deploy_ahead)?;
        if suites.is_empty() {
            bail!("the project file fills no role of a standard; name a suite, or add one under `contracts`");
        }
        let Chosen { suites, notes } = self.choice.among(suites, &project.bundle, failed.as_ref())?;
        let notes = [notes, project.notes.clone(), project.check(suites.iter().map(|suite| &**suite))?].concat();
        let (abis, has_contracts) = (Arc::new(abis), project.bundle.brought().is_some());
        self.judging.golden = self.judging.golden.take().or(project.golden.clone());
        if self.bless && self.judging.golden.is_none() {
            bail!("--bless needs a folder: give --golden, or `golden` in the project file");
        }
        let signer = self.wallet.as_deref().map(signing_key).transpose()?;
        let steps = suites.iter().flat_map(|suite| &suite.scenarios).flat_map(|scenario| &scenario.steps);
        let bar = Bar::new(steps.map(Step::size).sum());
        let mut options = self.options(project, bar.clone())?;
        let Some(out) = out else {
            return match guest {
                true => self.allowance.forecast(&options).await,
                false => self.chain_flags.forecast(&suites, &abis, &options).await,
            };
        };
        runner::spare_unfinished(&suites, &options).await?;
        let (can_resume, fork) = (options.chain.outlives_the_run(), options.chain.fork().cloned());
        let purse = match guest {
            true => Box::pin(self.allowance.grant(&mut options, self.chain_flags.yes)).await?,
            false => self.chain_flags.prepare(&suites, &abis, &options).await.map(|()| None)?,
        };

        let options = Arc::new(options);
        stop_on_interrupt(&options)?;
        let jobs = self.jobs.unwrap_or_else(cores);
        let run = async {
            let mut run = runner::run(&suites, abis, options.clone(), jobs).await?;
            let notes = match has_contracts && self.explore > 0 && options.chain.is_embedded() {
                true => counterexamples::explore_briefly(&mut run, &explorable, &options, self.explore, jobs).await?,
                false => Vec::new(),
            };
            Ok::<_, miette::Report>((run, notes))
        };
        let run = Box::pin(run).await;
        bar.clear();
        if let Some(purse) = purse {
            Box::pin(purse.give_back()).await;
        }
        let (runner::Run { suites: begun, mut evidence, rows, contracts, times, coverage }, explored) = run?;
        for key in [&self.crash.before, &self.crash.after].into_iter().flatten() {
            eprintln!("warning: nothing was broadcast under {key:?}, so the run was not interrupted");
        }

        evidence.challenge = self.challenge.take();
        let signed = signer.map_or(Ok(()), |key| evidence.sign(&key));
        let is_finished =
            can_resume && begun.len() == suites.len() && rows.iter().all(|row| row.verdict != Verdict::Unknown);
        let mut assessment = Assessment::of_run(&evidence, &begun, contracts, rows);
        let left_out = suites.iter().filter(|suite| begun.iter().all(|begun| begun.name != suite.name));
        assessment.notes.extend(left_out.map(|suite| format!("The run was stopped before {} began.", suite.name)));
        assessment.subject.builtin &= !has_contracts;
        assessment.notes.extend(notes.into_iter().chain(explored));
        let unproved = |why| format!("The fork's endpoint does not prove its state, so rows are only reported: {why}.");
        assessment.notes.extend(fork.as_ref().and_then(Fork::lack_of_proofs).map(unproved));
        if has_contracts {
            assessment.notes.extend(choice::open_fragments(&begun, &assessment.rows));
        }
        if self.coverage {
            assessment.notes.extend(coverage.summary());
        }
        assessment.times = times;
        assessment.commands = alone::commands(&begun, &assessment);
        let (folder, lcov) = (self.out.clone(), self.coverage.then(|| coverage.lcov()));
        let keep = || {
            out.write_evidence(&evidence)?;
            if is_finished {
                runner::mark_finished(&suites, &folder)?;
            }
            lcov.map_or(Ok(()), |lcov| files::write(&folder.join(LCOV), lcov.as_bytes()))
        };
        let exit = std::thread::scope(|scope| {
            let keeping = scope.spawn(keep);
            self.conclude(assessment, || keeping.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })?;
        leave_to_exit((evidence, suites, options.project.clone()));
        signed.map_err(|why| miette!("the evidence was written, but not signed: {why}")).map(|()| exit)
    }

    fn conclude(
        self,
        mut assessment: Assessment,
        evidence_kept: impl FnOnce() -> Result<(), FileError>,
    ) -> miette::Result<Exit> {
        if let Some(golden) = self.judging.golden.as_deref().filter(|_| self.bless) {
            Golden::bless(golden, &assessment)?;
        }
        self.judging.compare(&mut assessment)?;
        if !self.choice.standard.is_empty() {
            let is_wanted = |standard: &str| self.choice.standard.iter().any(|wanted| wanted == standard);
            assessment.rows.retain(|row| {
                matches!(row.verdict, Verdict::Fail | Verdict::Unknown) || row.standards().any(is_wanted)
            });
        }
        assessment.asked.clone_from(&self.choice.standard);
        self.judging.conclude_run(assessment, self.choice.shard.is_some(), Some(&self.out), evidence_kept)
    }

    pub(super) fn options(&self, project: Project, bar: Bar) -> miette::Result<Options> {
        let (chain, world) = self.chain_flags.choose(&project, self.resume, self.target.is_foreign())?;
        if self.coverage && !chain.is_embedded() {
            bail!("--coverage needs the embedded chain");
        }
        if chain.fork().is_some() && !self.roles.is_empty() {
            bail!("a fork takes no --role: anyone could send what that key signs from the evidence to the real chain");
        }
        let roles = self.roles.iter().map(|(name, file)| Ok((name.clone(), role_key(Path::new(file))?)));
        let mut target = self.target.clone().with_keys()?;
        let own_node = self.skills.as_deref().map(Ours::with_skills).transpose()?.unwrap_or_default();
        target.cell = self.cell.as_deref().map(read_config).transpose()?;
        Ok(Options {
            chain,
            world,
            project: Arc::new(project),
            explaining: Explaining { every_row: self.judging.verbose, coverage: self.coverage },
            target,
            own_node: Box::leak(Box::new(own_node)),
            roles: roles.collect::<miette::Result<_>>()?,
            out: self.out.clone(),
            seed: self.seed,
            vars: self.vars.iter().cloned().collect(),
            zk: self.zk == Zk::Require,
            reference: self.reference,
            fail_fast: self.fail_fast,
            resume: self.resume,
            crash: self.crash.clone(),
            interrupt: CancellationToken::new(),
            progress: Box::new(bar),
        })
    }
}

pub(super) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

pub(super) fn stop_on_interrupt(options: &Options) -> miette::Result<()> {
    let (interrupt, interrupted) = (options.interrupt.clone(), foga_chain::unix::interrupted().into_diagnostic()?);
    tokio::spawn(async move {
        interrupted.await;
        interrupt.cancel();
    });
    Ok(())
}

/// Keeps what a node tells anyone. The rest, such as its RPC URL, stays out of the evidence.
fn read_config(path: &Path) -> miette::Result<Value> {
    let config = ConfigFile::load(path)?.config;
    let skills = json!({ "held": config.skills.held, "offered": config.skills.offered });
    Ok(json!({ "name": config.name, "identity": config.identity, "policy": config.policy, "skills": skills }))
}

fn signing_key(wallet: &Path) -> miette::Result<alloy::signers::local::PrivateKeySigner> {
    Ok(foga_node::wallet::Wallet::open(wallet)?.key("operator")?.signer()?)
}

fn role_key(file: &Path) -> miette::Result<alloy::signers::local::PrivateKeySigner> {
    Ok(foga_node::wallet::read_key(file)?)
}
