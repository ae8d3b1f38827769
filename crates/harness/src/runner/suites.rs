//! Running suites side by side, and gathering their evidence.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use alloy::primitives::{Bytes, Sealed};
use foga_chain::world::{Bundle, Plan, contract_name};
use foga_chain::{Recording, Trace};
use foga_scenario::abi::Abis;
use foga_scenario::{Action, Suite};
use futures::{StreamExt, stream};
use indexmap::IndexMap;
use rayon::prelude::*;
use tokio::runtime::{Builder, Handle};

use super::explanation::{Coverage, Explainer, Maps};
use super::live::Live;
use super::{ChainChoice, Options, StageError, identify, interpret};
use crate::evidence::{ChainRecord, Contract, Evidence, Exchange, Observation, Row, Setting, SuiteRecord, Verdict};

/// Told how a run is going. Nothing here prints.
pub trait Progress: Send + Sync {
    fn step(&self, path: &str);
    /// Something that the user has to act on.
    fn tell(&self, text: &str);
    /// A step has to wait this long on a chain whose clock cannot be moved.
    fn waiting(&self, time: Duration);
}

pub struct Run {
    /// Those that began, in the order of the evidence. Ctrl-C or `--fail-fast` may keep the others from it.
    pub suites: Vec<Arc<Suite>>,
    pub evidence: Evidence,
    pub rows: Vec<Row>,
    /// The contracts that each suite tested.
    pub contracts: Vec<Vec<Contract>>,
    /// How long each scenario took.
    pub times: IndexMap<String, Duration>,
    pub coverage: Coverage,
}

/// What one suite leaves.
struct Finished {
    suite: Arc<Suite>,
    rows: Vec<Row>,
    chain: String,
    setting: Setting,
    steps: IndexMap<String, Exchange>,
    recording: Option<Recording>,
    signed: Vec<Sealed<Bytes>>,
    contracts: Vec<Contract>,
    traces: BTreeMap<String, Trace>,
    times: Vec<(String, Duration)>,
    coverage: Coverage,
}

pub fn builtin_abis() -> Abis {
    let names: Vec<&str> = Bundle::names().collect();
    let contracts = names.into_par_iter().filter_map(|name| Some((name.to_owned(), Bundle::ours(name)?.abi.clone())));
    let enums = Bundle::enums().iter().map(|(name, members)| (name.clone(), members.as_slice().into()));
    let renamed = Plan::builtin().roles.keys().filter(|key| !key.ends_with(contract_name(key)));
    let aliases = renamed.map(|key| (key.clone(), contract_name(key).to_owned()));
    Abis::new(contracts.collect(), enums.collect(), aliases.collect())
}

/// Runs `jobs` suites at a time, or one on a chain that they would have to share.
pub async fn run(
    suites: &[Arc<Suite>],
    abis: Arc<Abis>,
    options: Arc<Options>,
    jobs: usize,
) -> Result<Run, StageError> {
    let jobs = if options.chain.outlives_the_run() { 1 } else { jobs.max(1) };
    let maps = Arc::new(Maps::new(options.project.bundle.clone()));
    let mut queue = Vec::from_iter(suites.iter().enumerate());
    if jobs > 1 {
        queue.sort_by_cached_key(|(_, suite)| Reverse(effort(suite)));
    }
    let tasks = queue.into_iter().map(|(position, suite)| {
        let work = run_suite(suite.clone(), abis.clone(), maps.clone(), options.clone());
        // The suites of a fork share their connections, which live on the runtime that opened them.
        let shared = options.chain.fork().map(|_| Handle::current());
        let task = tokio::task::spawn_blocking(move || match shared {
            Some(runtime) => runtime.block_on(work),
            None => on_this_thread(work),
        });
        async move { (position, task.await) }
    });
    let mut running = stream::iter(tasks).buffer_unordered(jobs);
    let (mut finished, mut first_error) = (Vec::new(), None);
    while let Some((position, joined)) = running.next().await {
        match joined.map_err(|why| StageError::Invalid(format!("a suite's task ended early: {why}"))).flatten() {
            Ok(None) => {}
            Ok(Some(suite)) => {
                if options.fail_fast && suite.rows.iter().any(|row| row.verdict == Verdict::Fail) {
                    options.interrupt.cancel();
                }
                finished.push((position, suite));
            }
            Err(error) => {
                // The others are left to end by themselves, so that each stops its own children.
                options.interrupt.cancel();
                first_error.get_or_insert(error);
            }
        }
    }
    drop(running);
    if let Some(error) = first_error {
        return Err(error);
    }
    finished.sort_by_key(|(position, _)| *position);
    let mut run = Run {
        suites: Vec::new(),
        evidence: Evidence::new(abis, None),
        rows: Vec::new(),
        contracts: Vec::new(),
        times: IndexMap::new(),
        coverage: Coverage::default(),
    };
    let node = options.target.node.as_ref().map(|url| url.origin().ascii_serialization());
    finished.into_iter().for_each(|(_, suite)| run.add(suite, node.clone()));
    // Evidence that does not show the cut would pass for the whole.
    let shows_the_cut = run.rows.iter().any(|row| matches!(row.verdict, Verdict::Fail | Verdict::Unknown));
    if run.suites.len() < suites.len() && !shows_the_cut {
        return Err(StageError::Invalid("interrupted before a suite began, so there is no verdict".into()));
    }
    Ok(run)
}

/// A suite computes for long stretches, so it has a thread. Its requests and its nodes' take turns with it in any case,
/// and are answered soonest by the thread that is awake.
fn on_this_thread<T>(work: impl Future<Output = Result<T, StageError>>) -> Result<T, StageError> {
    let runtime = Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|why| StageError::Invalid(format!("no async runtime: {why}")))?;
    let done = runtime.block_on(work);
    // A proof that was interrupted is not waited for.
    runtime.shutdown_background();
    done
}

/// Orders suites by the time that they are likely to take, so that no long one is left to run alone at the end.
fn effort(suite: &Suite) -> (usize, usize) {
    let beside_the_chain = suite.steps().map(|step| match step.action {
        // Unless it is cached, a proof takes longer than this many requests to a node.
        Action::Tool(verb) if verb.name == "prove" => 25,
        Action::Tool(_) => 1,
        _ => 0,
    });
    (beside_the_chain.sum(), suite.steps().count())
}

/// Gives `None` if the run was stopped before the suite's first step.
async fn run_suite(
    suite: Arc<Suite>,
    abis: Arc<Abis>,
    maps: Arc<Maps>,
    options: Arc<Options>,
) -> Result<Option<Finished>, StageError> {
    let ahead = (suite.clone(), abis.clone());
    rayon::spawn(move || ahead.0.prepare(&ahead.1));
    let staged = options.interrupt.run_until_cancelled(Box::pin(Live::stage(&suite, options.clone()))).await;
    let Some(live) = staged.transpose()? else { return Ok(None) };
    let mut rows = interpret(&suite, &live.setting, &abis, &live, live.basis()).await;
    live.nodes.shut_down().await;

    let steps = live.journal.take();
    let explainer = Explainer { live: &live, abis: &abis, maps: &maps, steps: &steps };
    explainer.add_traces(&mut rows);
    let coverage = if options.explaining.coverage {
        explainer.coverage(live.chain.head().await?.number)
    } else {
        Coverage::default()
    };
    let ends = std::mem::take(&mut *live.times.lock().unwrap_or_else(PoisonError::into_inner));
    let times = ends.iter().zip(&ends[1..]).map(|((_, start), (name, end))| (name.clone(), *end - *start)).collect();
    let has_chain = options.chain != ChainChoice::Absent;
    let is_answering = live.chain.is_ours() || !steps.values().any(|step| step.observation.ends_the_wait());
    let contracts = identify::contracts(&live.setting, &steps, is_answering.then_some(&live.chain)).await;
    // After the last read, so that a fork's recording holds all that the doctor will ask for.
    let recording = if has_chain && live.chain.is_ours() { Some(live.chain.record().await?) } else { None };
    // A fork's endpoint may have stopped giving proofs since the first rows.
    rows.iter_mut().for_each(|row| row.basis = row.basis.min(live.basis()));
    let mut signed = Vec::new();
    for exchange in steps.values().filter(|_| recording.is_none()) {
        if let Observation::Mined { receipt, .. } = &exchange.observation {
            // An endpoint that has gone away must not cost the evidence; the doctor notes what is missing.
            match live.chain.raw_transaction(receipt.tx).await {
                Ok(found) => signed.extend(found.map(|bytes| Sealed::new_unchecked(bytes, receipt.tx))),
                Err(_) => break,
            }
        }
    }
    Ok(Some(Finished {
        suite,
        rows,
        chain: if has_chain { live.chain.describe() } else { "none" }.to_owned(),
        setting: live.setting,
        steps,
        recording,
        signed,
        contracts,
        traces: live.traces.into_inner().unwrap_or_else(PoisonError::into_inner),
        times,
        coverage,
    }))
}

impl Run {
    /// Runs a counterexample, and adds it if it fails as it did when it was found.
    pub async fn confirm(
        &mut self,
        suite: Suite,
        proves: &[String],
        options: &Arc<Options>,
    ) -> Result<bool, StageError> {
        let (abis, maps) = (self.evidence.abis.clone(), Arc::new(Maps::new(options.project.bundle.clone())));
        let finished = Box::pin(run_suite(Arc::new(suite), abis, maps, options.clone())).await?;
        let is_confirmed =
            |it: &Finished| it.rows.iter().any(|row| row.verdict == Verdict::Fail && row.proves == proves);
        Ok(finished.filter(is_confirmed).map(|finished| self.add(finished, None)).is_some())
    }

    fn add(
        &mut self,
        Finished { suite, rows, chain, setting, steps, recording, signed, contracts, traces, times, coverage }: Finished,
        node: Option<String>,
    ) {
        for transaction in signed {
            self.evidence.keep_transaction(transaction);
        }
        let blocks = recording.map(|recording| self.evidence.keep_blocks(recording));
        let kept = if blocks.is_none() { contracts.clone() } else { Vec::new() };
        let chain = ChainRecord { name: chain, blocks, contracts: kept, traces };
        self.contracts.push(contracts);
        let files = self.evidence.keep_files(&suite);
        self.evidence.suites.push(SuiteRecord {
            name: suite.name.clone(),
            builtin: suite.builtin,
            whole: suite.whole,
            files,
            node,
            chain,
            setting,
            steps,
        });
        self.rows.extend(rows);
        self.times.extend(times);
        self.coverage.add(coverage);
        self.suites.push(suite);
    }
}
