//! `foga explore`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use foga_chain::files;
use foga_harness::doctor::Assessment;
use foga_harness::report::{Format, inert};
use foga_harness::runner::exploration::{Budget, Explored, Subject, explore};
use foga_harness::runner::{self, ChainChoice, Options};
use foga_scenario::exploration::Exploration;
use foga_scenario::project::Project;
use foga_scenario::value::literal;
use miette::bail;
use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use super::chain_flags::ChainFlags;
use super::out::{EXPLORED, Out};
use super::progress::Bar;
use super::sources::{Loaded, Sources};
use super::verdict::standard_id;
use super::{alone, choice, counterexamples, genesis, run};
use crate::cli::{Exit, print};

pub const EXAMPLES: &str = "Examples:
  foga explore --time 60s
  foga explore --standard ERC-8414 --contracts out/ --seed 7 --calls 100000
  foga explore --reference
  foga explore my-suite/";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    sources: Sources,
    /// Take only the explorations that guard a requirement of this standard
    #[arg(long, value_name = "ID", value_parser = standard_id)]
    standard: Vec<String>,
    /// Take only the explorations that have this in their name
    #[arg(long = "match", value_name = "TEXT", default_value = "", hide_default_value = true)]
    text: String,
    #[command(flatten)]
    chain_flags: ChainFlags,
    /// Also play each sequence on our contracts, and stop at the first difference
    #[arg(long)]
    reference: bool,
    /// Decides the sequences
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(..1 << 53))]
    seed: u64,
    /// Stop each exploration after this many calls
    #[arg(long, value_name = "N", conflicts_with = "time", value_parser = clap::value_parser!(u64).range(1..))]
    calls: Option<u64>,
    /// Stop after this long, which the explorations share
    #[arg(long, value_name = "SPAN", default_value = "60s", value_parser = span)]
    time: Duration,
    /// How many searches run side by side [default: one a core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<usize>,
    /// Where counterexamples go, with their evidence and reports
    #[arg(long, default_value = "foga-out", value_name = "DIR")]
    out: PathBuf,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Show how often each action was tried, and how often it changed something
    #[arg(long, short)]
    verbose: bool,
}

fn span(text: &str) -> Result<Duration, &'static str> {
    let seconds = literal(text).and_then(|seconds| seconds.u64()).ok().filter(|seconds| *seconds > 0);
    seconds.map(Duration::from_secs).ok_or("write a span such as 60s, 5m or 2h")
}

impl Args {
    pub async fn run(self) -> miette::Result<Exit> {
        let out = Out::for_run(&self.out)?;
        let Loaded { project, abis, suites, explorable } = self.sources.load_to_run(true, |_| ())?;
        let is_chosen = |name: &str| suites.iter().any(|suite| suite.name == name);
        let is_wanted = |it: &Exploration| {
            (self.standard.is_empty() || self.standard.iter().any(|id| it.guards(id))) && it.name.contains(&self.text)
        };
        let mut explorations = Vec::from_iter(explorable.load(&abis, is_chosen)?.into_iter().filter(is_wanted));
        if explorations.is_empty() {
            bail!("that leaves no exploration; a suite keeps them in its folder explorations/");
        }
        explorations.retain(|it| choice::touches_theirs(&it.suite, &project.bundle));
        if explorations.is_empty() {
            eprintln!("Incomplete: no exploration touches your contracts.");
            return Ok(Exit::Incomplete);
        }
        project.check(explorations.iter().map(|it| &it.suite))?;
        let beside_ours = self.reference.then(|| explorable.for_ours().load(&abis, is_chosen)).transpose()?;

        let bar = Bar::new(explorations.len());
        let mut args = genesis::translated(Vec::new())?;
        args.seed = self.seed;
        let ours = Arc::new(Options { chain: ChainChoice::Embedded, ..args.options(Project::default(), bar.clone())? });
        (args.chain_flags, args.reference, args.out) = (self.chain_flags, self.reference, self.out);
        let options = Arc::new(args.options(project, bar.clone())?);
        if !options.chain.is_embedded() || args.chain_flags.dry_run {
            bail!("exploration sends nothing, and runs on the embedded chain; reach another with --fork");
        }
        run::stop_on_interrupt(&options)?;

        let beside_ours = Vec::from_iter(beside_ours.into_iter().flatten().map(Arc::new));
        let subjects = Vec::from_iter(explorations.into_iter().map(|exploration| {
            let twin = beside_ours.iter().find(|twin| twin.name == exploration.name);
            let twin = twin.map(|twin| Subject { exploration: twin.clone(), options: ours.clone() });
            (Subject { exploration: exploration.into(), options: options.clone() }, twin)
        }));
        let budget = Budget { calls: self.calls, time: self.calls.is_none().then_some(self.time) };
        let jobs = self.jobs.unwrap_or_else(run::cores);
        let abis = Arc::new(abis);
        let explored = explore(&subjects, &abis, self.seed, budget, jobs).await?;
        let (mut run, mut notes) = (runner::run(&[], abis, options.clone(), jobs).await?, Vec::new());
        for ((subject, _), explored) in subjects.iter().zip(&explored) {
            notes.extend(counterexamples::confirm(&mut run, subject, explored).await?);
        }
        bar.clear();

        files::write_json(&args.out.join(EXPLORED), &explored)?;
        let summary = summary(&explored, self.verbose);
        if self.format == Format::Table {
            print(&summary)?
        } else {
            eprint!("{summary}")
        }
        if run.suites.is_empty() {
            let idle = explored.iter().all(|it| it.calls() == 0).then(|| "no action could be taken".to_owned());
            notes.extend(idle.filter(|_| notes.is_empty()));
            notes.extend(options.interrupt.is_cancelled().then(|| "it was interrupted".to_owned()));
            notes.iter().for_each(|note| eprintln!("Incomplete: {}", inert(note)));
            eprintln!("No violation was found, which proves nothing.");
            return Ok(if notes.is_empty() { Exit::Success } else { Exit::Incomplete });
        }
        out.write_evidence(&run.evidence)?;
        let mut assessment = Assessment::of_run(&run.evidence, &run.suites, run.contracts, run.rows);
        assessment.notes.extend(notes);
        (assessment.times, assessment.commands) = (run.times, alone::commands(&run.suites, &assessment));
        args.judging.format = self.format;
        args.judging.conclude(assessment, Some(&args.out))
    }
}

fn summary(explored: &[Explored], with_actions: bool) -> String {
    let mut table = Builder::new();
    table.push_record(["Exploration", "Calls", "Changed something", "Ways", "Dead ends", "Calls a second"]);
    for it in explored {
        let rate = (it.calls() as f64 / it.seconds.max(f64::EPSILON)) as u64;
        let figures = [it.calls(), it.actions.iter().map(|it| it.changes).sum(), it.ways as u64, it.dead_ends, rate];
        table.push_record([inert(&it.name).into_owned()].into_iter().chain(figures.map(|figure| figure.to_string())));
        for action in it.actions.iter().filter(|_| with_actions) {
            table.push_record([
                format!("  {}", inert(&action.name)),
                action.calls.to_string(),
                action.changes.to_string(),
            ]);
        }
    }
    let dead_ends = explored.iter().filter(|_| with_actions).filter_map(|it| Some((&it.name, it.dead_end.as_ref()?)));
    let dead_ends =
        dead_ends.map(|(name, why)| format!("{}\n", inert(&format!("The first dead end of {name}: {why}"))));
    let mut table = table.build();
    table.with(Style::blank()).modify(Columns::new(1..), Alignment::right());
    format!("{table}\n{}\n", String::from_iter(dead_ends))
}
