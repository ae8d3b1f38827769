//! Trying sequences of actions that nobody wrote down. Start at [`explore`].
//!
//! The interpreter takes the steps, as it does in a run. `driver` carries them out on bare state, `player` plays one
//! action, `search` chooses the next and `values` its arguments, `shrink` cuts a violation down, and `difference`
//! holds someone's contracts against ours. Nothing here gives a verdict: a counterexample is run like any scenario.

mod difference;
mod driver;
mod player;
mod search;
mod shrink;
mod values;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use foga_scenario::abi::Abis;
use foga_scenario::exploration::{Exploration, Sequence};
use futures::{StreamExt, stream};
use serde::Serialize;
use tokio_util::sync::CancellationToken;

use self::driver::Sandboxed;
use self::player::{Player, Stop};
use self::search::Search;
use super::live::Live;
use super::{Options, StageError};

/// An exploration, and the contracts that it runs on.
#[derive(Clone)]
pub struct Subject {
    pub exploration: Arc<Exploration>,
    pub options: Arc<Options>,
}

/// When a search ends, if it finds nothing.
#[derive(Clone, Copy)]
pub struct Budget {
    /// For each exploration.
    pub calls: Option<u64>,
    /// For all of them together.
    pub time: Option<Duration>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Explored {
    pub name: String,
    pub actions: Vec<Tally>,
    /// How many different ways the actions have taken through the code.
    pub ways: usize,
    /// From the end of the setup to the end of the search.
    pub seconds: f64,
    /// The sequences that ended at a step which could not be done and asserts nothing, and why the first did.
    pub dead_ends: u64,
    pub dead_end: Option<String>,
    #[serde(skip)]
    pub found: Option<Counterexample>,
}

#[derive(Clone, Default, Serialize)]
pub struct Tally {
    pub name: String,
    pub calls: u64,
    /// The calls that were mined, or moved the clock.
    pub changes: u64,
}

pub struct Counterexample {
    /// A line for each action, with what was drawn for it.
    pub story: Vec<String>,
    /// The check that failed, and how.
    pub why: String,
    /// The requirements that it guards.
    pub proves: Vec<String>,
    /// The files of its suite, by their paths in it.
    pub files: BTreeMap<String, String>,
}

/// One search. An exploration has several where there are more cores than explorations.
struct Lane {
    theirs: Subject,
    ours: Option<Subject>,
    abis: Arc<Abis>,
    seed: u64,
    number: u64,
    budget: Budget,
    /// Ctrl-C. Under a budget of time, also a find in another lane of the exploration.
    stop: CancellationToken,
}

/// Explores each subject, beside ours where that is given, and gives what came of each in their order.
pub async fn explore(
    subjects: &[(Subject, Option<Subject>)],
    abis: &Arc<Abis>,
    seed: u64,
    budget: Budget,
    jobs: usize,
) -> Result<Vec<Explored>, StageError> {
    let jobs = jobs.max(1);
    let lanes = (jobs / subjects.len().max(1)).max(1);
    let rounds = u32::try_from((subjects.len() * lanes).div_ceil(jobs).max(1)).unwrap_or(u32::MAX);
    let budget = Budget {
        calls: budget.calls.map(|calls| calls.div_ceil(lanes as u64)),
        time: budget.time.map(|time| time / rounds),
    };
    let mut all = Vec::new();
    for (position, (theirs, ours)) in subjects.iter().enumerate() {
        let stop = theirs.options.interrupt.child_token();
        all.extend((0..lanes as u64).map(|number| {
            let (theirs, ours, abis, stop) = (theirs.clone(), ours.clone(), abis.clone(), stop.clone());
            (position, Lane { theirs, ours, abis, seed, number, budget, stop })
        }));
    }
    let tasks =
        all.into_iter().map(|(position, lane)| async move { (position, lane.number, tokio::spawn(lane.run()).await) });
    let mut ended: Vec<_> = stream::iter(tasks).buffer_unordered(jobs).collect().await;
    ended.sort_by_key(|(position, number, _)| (*position, *number));
    let mut explored: Vec<Explored> = Vec::new();
    for (position, _, joined) in ended {
        let lane = joined.map_err(|why| StageError::Invalid(format!("an exploration ended early: {why}")))??;
        match explored.get_mut(position) {
            Some(first) => first.add(lane),
            None => explored.push(lane),
        }
    }
    Ok(explored)
}

impl Lane {
    async fn run(self) -> Result<Explored, StageError> {
        let (exploration, began) = (&*self.theirs.exploration, Instant::now());
        self.theirs.options.progress.step(&exploration.name);
        let theirs = self.theirs.stage().await?;
        let ours = match &self.ours {
            Some(ours) => Some((&*ours.exploration, ours.stage().await?)),
            None => None,
        };
        if let Some((_, ours)) = &ours {
            ours.live.chain.wait_until(theirs.live.chain.head().await?.time).await?;
        }
        let player = Player::new((exploration, &theirs), ours.as_ref().map(|(it, driver)| (*it, driver)), &self.abis);
        let mut search = Search::new(exploration, &theirs.live.setting, self.seed, self.number);
        let is_over = |calls| {
            self.budget.calls.is_some_and(|most| calls >= most)
                || self.budget.time.is_some_and(|time| began.elapsed() >= time)
                || self.stop.is_cancelled()
        };
        let found = match player.set_up().await {
            Ok(start) => match search.run(&player, &start, is_over).await {
                Some((turns, stop)) => {
                    if self.budget.calls.is_none() {
                        self.stop.cancel();
                    }
                    Some(shrink::shrink(&player, &start, turns, stop).await)
                }
                None => None,
            },
            Err(Stop::DeadEnd(why)) => {
                search.dead_end(why);
                None
            }
            Err(stop) => Some(shrink::Shrunk { turns: Vec::new(), story: Vec::new(), stop }),
        };
        theirs.live.nodes.shut_down().await;
        let found = found.and_then(|shrink::Shrunk { turns, story, stop }| {
            let sequence = Sequence { exploration: exploration.name.clone(), turns };
            let difference = if let Stop::Difference(difference) = &stop { Some(&**difference) } else { None };
            let files = exploration.counterexample(&sequence, difference, &self.abis)?;
            let proves = if let Stop::Violation(row) = &stop { row.proves.clone() } else { Vec::new() };
            Some(Counterexample { story, why: stop.to_string(), proves, files })
        });
        Ok(Explored { found, ..search.explored() })
    }
}

impl Subject {
    async fn stage(&self) -> Result<Sandboxed, StageError> {
        Sandboxed::new(Box::pin(Live::stage(&self.exploration.suite, self.options.clone())).await?)
    }
}

impl Explored {
    pub fn calls(&self) -> u64 {
        self.actions.iter().map(|action| action.calls).sum()
    }

    fn add(&mut self, lane: Self) {
        for (own, other) in self.actions.iter_mut().zip(lane.actions) {
            (own.calls, own.changes) = (own.calls + other.calls, own.changes + other.changes);
        }
        (self.ways, self.seconds) = (self.ways.max(lane.ways), self.seconds.max(lane.seconds));
        self.dead_ends += lane.dead_ends;
        self.dead_end = self.dead_end.take().or(lane.dead_end);
        self.found = self.found.take().into_iter().chain(lane.found).min_by_key(|found| found.story.len());
    }
}
