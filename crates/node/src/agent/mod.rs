//! An outside worker that takes tenders through a node's entrance, within a budget of requests and of time.
//!
//! `assignment` is the work on one tender, and decides each next request. `checkpoint` stores it before it is sent.
//! [`Agent::run`] only carries requests and answers, so it may be cut short at any point.
//!
//! [`review`] is the other outside party: a judge.

mod assignment;
mod checkpoint;
mod facts;
pub mod review;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use foga_chain::files::FileError;
use foga_chain::standards::wire::{Addr, Uint};
use foga_client::{Answer, Call, Client, Credential, Via};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::assignment::{Assignment, State};
pub use self::checkpoint::Checkpoint;
use self::facts::{Cell, Facts, Tender};
use crate::Mode;

/// The most that a node lists at once.
const LISTED: u64 = 200;
/// How many rounds in a row may find the node silent, unless the agent is watching.
const SILENT_ROUNDS: u32 = 4;
/// The exit code of a rehearsed crash, as the kernel's.
const CRASHED: i32 = 75;

/// What to work on, and the limits.
#[derive(clap::Args)]
pub struct Orders {
    #[command(flatten)]
    limits: Limits,
    /// Try a refused or quarantined tender once more; may be repeated
    #[arg(long, value_name = "ID")]
    again: Vec<Uint>,
    /// Submit only, and leave settling to the node's watchers
    #[arg(long)]
    no_settle: bool,
}

// What bounds a worker and a reviewer alike. Not a doc comment, which clap would make their help.
#[derive(clap::Args)]
struct Limits {
    /// Only this tender; may be repeated
    #[arg(long = "tender", value_name = "ID")]
    only: Vec<Uint>,
    /// Keep looking for new tenders until a budget ends
    #[arg(long)]
    watch: bool,
    /// Seconds between two looks, and before a request without an answer is repeated
    #[arg(long, value_name = "SECONDS", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=3600))]
    interval: u64,
    /// The most steps to take: a worker's requests, or a reviewer's skill runs and transactions
    #[arg(long, value_name = "N", default_value_t = 1000)]
    max_steps: u64,
    /// The longest time to run
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    max_seconds: u32,
    /// Exit with code 75 once the N-th step's request is sent, before its outcome is stored
    #[arg(long, value_name = "N", hide_short_help = true)]
    crash_after: Option<u64>,
}

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum AgentError {
    #[error(transparent)]
    Checkpoint(#[from] FileError),
    #[error("the checkpoint is of the cell {stored}, but the node serves {served}; give another --checkpoint")]
    OtherCell { stored: Addr, served: Addr },
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    /// Nothing is left to do.
    Done,
    Steps,
    Time,
    Interrupted,
    /// The node did not answer its reads.
    Unreachable,
    /// The node does not let this caller act.
    Denied,
}

/// How `work` ends, unless the time is up or it is interrupted first.
async fn cut_short<E>(
    seconds: u32,
    interrupted: impl Future<Output = ()>,
    work: impl Future<Output = Result<Ending, E>>,
) -> Result<Ending, E> {
    tokio::select! {
        ended = work => ended,
        () = tokio::time::sleep(Duration::from_secs(seconds.into())) => Ok(Ending::Time),
        () = interrupted => Ok(Ending::Interrupted),
    }
}

/// Why a round stopped short.
enum Halt {
    End(Ending),
    Silent,
    /// The node said that it is unavailable.
    Unavailable,
    Failed(AgentError),
}

impl From<FileError> for Halt {
    fn from(error: FileError) -> Self {
        Self::Failed(error.into())
    }
}

#[derive(Serialize)]
pub struct Report {
    schema: &'static str,
    pub ended: Ending,
    /// Whether the node was heard, and no tender is missing, half done or in quarantine.
    pub complete: bool,
    steps: u64,
    tenders: Vec<Value>,
}

pub struct Agent {
    client: Client,
    via: Via,
    credential: Credential,
    orders: Orders,
    checkpoint: Checkpoint,
    assignments: BTreeMap<Uint, Assignment>,
    /// The tenders of the last listing; `None` until there has been one.
    seen: Option<BTreeSet<Uint>>,
    is_caught_up: bool,
    steps: u64,
}

impl Agent {
    pub fn new(
        client: Client,
        via: Via,
        credential: Credential,
        checkpoint: Checkpoint,
        orders: Orders,
    ) -> Result<Self, AgentError> {
        let assignments = checkpoint.load()?.into_iter().map(|assignment| (assignment.token, assignment)).collect();
        let client = client.persistent();
        Ok(Self { client, via, credential, orders, checkpoint, assignments, seen: None, is_caught_up: false, steps: 0 })
    }

    pub async fn run(mut self, interrupted: impl Future<Output = ()>) -> Result<Report, AgentError> {
        let ended = cut_short(self.orders.limits.max_seconds, interrupted, Box::pin(self.rounds())).await?;
        let is_open =
            |assignment: &Assignment| assignment.is_due() || matches!(assignment.state, State::Quarantined { .. });
        let unseen: BTreeSet<_> =
            self.orders.limits.only.iter().filter(|token| !self.assignments.contains_key(token)).collect();
        let missing = |token| json!({ "tokenId": token, "status": "missing", "reason": "the node has not shown it" });
        Ok(Report {
            schema: "foga.agent-report/1",
            ended,
            complete: self.is_caught_up && unseen.is_empty() && !self.wanted().any(is_open),
            steps: self.steps,
            tenders: self.wanted().map(Assignment::summary).chain(unseen.iter().map(missing)).collect(),
        })
    }

    fn wants(&self, token: &Uint) -> bool {
        self.orders.limits.only.is_empty() || self.orders.limits.only.contains(token)
    }

    fn wanted(&self) -> impl Iterator<Item = &Assignment> {
        self.assignments.values().filter(|assignment| self.wants(&assignment.token))
    }

    async fn rounds(&mut self) -> Result<Ending, AgentError> {
        let mut silent = 0;
        loop {
            let round = self.round().await;
            silent = if matches!(round, Err(Halt::Silent)) { silent + 1 } else { 0 };
            let is_waiting = self.wanted().any(Assignment::is_due);
            match round {
                Err(Halt::End(ending)) => return Ok(ending),
                Err(Halt::Failed(error)) => return Err(error),
                Err(Halt::Silent) if silent >= SILENT_ROUNDS && !self.orders.limits.watch => {
                    return Ok(Ending::Unreachable);
                }
                Err(Halt::Silent | Halt::Unavailable) => self.is_caught_up = false,
                // Its own work changes the facts, so it looks again at once.
                Ok(true) if !is_waiting => continue,
                Ok(_) => self.is_caught_up = true,
            }
            if self.is_caught_up && !is_waiting && !self.orders.limits.watch {
                return Ok(Ending::Done);
            }
            tokio::time::sleep(Duration::from_secs(self.orders.limits.interval)).await;
        }
    }

    /// Gives each tender its turn, and tells whether any of them moved.
    async fn round(&mut self) -> Result<bool, Halt> {
        let cell: Cell = self.read("cell_status", json!({})).await?;
        if let Some(assignment) = self.assignments.values().find(|assignment| assignment.cell != cell.account) {
            return Err(Halt::Failed(AgentError::OtherCell { stored: assignment.cell, served: cell.account }));
        }
        let mut listed = self.listing().await?;
        self.add_named(&mut listed).await?;

        let before = self.seen.replace(listed.keys().copied().collect());
        for (token, tender) in &listed {
            let is_for_it = tender.demander != cell.account || self.orders.limits.only.contains(token);
            // A demander commits to the answer after funding, so a tender that has only just appeared waits a look.
            let is_ripe = before.as_ref().is_none_or(|before| before.contains(token));
            if is_ripe && is_for_it && self.wants(token) && !self.assignments.contains_key(token) {
                self.keep(Assignment::new(cell.account, tender))?;
            }
        }

        let settled = self.assignments.values().filter(|assignment| assignment.state == State::Settled).count();
        let mut has_moved = false;
        for assignment in self.wanted().filter(|assignment| !assignment.is_over()).cloned().collect::<Vec<_>>() {
            let facts = Facts { cell: &cell, tender: listed.get(&assignment.token), settled };
            has_moved |= self.tend(assignment, &facts).await?;
        }
        Ok(has_moved)
    }

    /// The open tenders that can be read, from every page.
    async fn listing(&mut self) -> Result<BTreeMap<Uint, Tender>, Halt> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Page {
            tenders: Vec<Value>,
            next_cursor: Option<String>,
        }
        let (mut listed, mut input) = (BTreeMap::new(), json!({ "limit": LISTED }));
        loop {
            let Page { tenders, next_cursor } = self.read("tender_list", input.clone()).await?;
            let readable = tenders.into_iter().filter_map(|tender| {
                Tender::deserialize(tender).inspect_err(|_| tracing::warn!("a listed tender is unreadable")).ok()
            });
            listed.extend(readable.map(|tender| (tender.token_id, tender)));
            let Some(cursor) = next_cursor else { return Ok(listed) };
            input["cursor"] = cursor.into();
        }
    }

    /// Adds the tenders that the orders name and the listing lacks: old ones, and closed ones.
    async fn add_named(&mut self, listed: &mut BTreeMap<Uint, Tender>) -> Result<(), Halt> {
        for token in self.orders.limits.only.clone() {
            if listed.contains_key(&token) || self.assignments.get(&token).is_some_and(Assignment::is_over) {
                continue;
            }
            match self.read("tender_inspect", json!({ "tokenId": token })).await {
                Ok(tender) => drop(listed.insert(token, tender)),
                Err(Halt::Silent) => {}
                Err(halt) => return Err(halt),
            }
        }
        Ok(())
    }

    /// Takes one assignment as far as it goes, and tells whether it moved.
    async fn tend(&mut self, mut assignment: Assignment, facts: &Facts<'_>) -> Result<bool, Halt> {
        let mut has_moved = false;
        if self.orders.again.contains(&assignment.token) {
            self.orders.again.retain(|token| *token != assignment.token);
            assignment.release(facts);
        }
        assignment.reconsider(facts);
        loop {
            if assignment.awaits_the_chain() {
                match self.read("tender_inspect", json!({ "tokenId": assignment.token })).await {
                    Ok(tender) => assignment.observe(&tender, !self.orders.no_settle),
                    Err(Halt::Silent) => assignment.unresolved("the tender cannot be inspected"),
                    Err(Halt::Unavailable) => assignment.postpone(),
                    Err(halt) => return Err(halt),
                }
            }
            has_moved |= self.keep(assignment.clone())?;
            if assignment.state != State::Working {
                return Ok(has_moved);
            }
            let answer = self.ask(assignment.step.capability(), assignment.input.clone()).await?;
            if answer.gate.as_deref() == Some("execution") {
                let job = self.ask("job_status", json!({ "jobId": assignment.input["jobId"] })).await?;
                assignment.broke(&answer, &job);
            } else {
                assignment.hear(&answer, facts);
            }
            if assignment.is_unanswered() {
                return Ok(self.keep(assignment)? || has_moved);
            }
            has_moved |= self.keep(assignment.clone())?;
        }
    }

    /// Stores an assignment, and tells whether it has got any further.
    fn keep(&mut self, assignment: Assignment) -> Result<bool, FileError> {
        let stored = self.assignments.get(&assignment.token);
        if stored == Some(&assignment) {
            return Ok(false);
        }
        let has_moved =
            stored.is_none_or(|stored| (stored.step, &stored.state) != (assignment.step, &assignment.state));
        self.checkpoint.save(&assignment)?;
        if has_moved && assignment.state != State::Working {
            tracing::info!("{}", assignment.summary());
        }
        self.is_caught_up &= !has_moved;
        self.assignments.insert(assignment.token, assignment);
        Ok(has_moved)
    }

    async fn read<T: DeserializeOwned>(&mut self, capability: &str, input: Value) -> Result<T, Halt> {
        let answer = self.ask(capability, input).await?;
        if !answer.ok {
            return Err(if answer.retry { Halt::Unavailable } else { Halt::Silent });
        }
        T::deserialize(answer.output).map_err(|error| {
            tracing::warn!("the answer to {capability} is unreadable: {:?}", error.to_string());
            Halt::Silent
        })
    }

    /// Makes one request. One that got no answer comes back as a failure at no gate.
    async fn ask(&mut self, capability: &str, input: Value) -> Result<Answer, Halt> {
        if self.steps >= self.orders.limits.max_steps {
            return Err(Halt::End(Ending::Steps));
        }
        self.steps += 1;
        let call = Call { capability: capability.to_owned(), mode: Mode::Act, input };
        let answer = Box::pin(self.client.invoke(self.via, &call, &self.credential)).await;
        if self.orders.limits.crash_after == Some(self.steps) {
            std::process::exit(CRASHED);
        }
        let answer = answer.unwrap_or_else(|lost| Answer { reason: Some(lost.to_string()), ..Answer::default() });
        let is_denied = matches!(answer.gate.as_deref(), Some("permission" | "host" | "origin"));
        if !answer.ok && (is_denied || answer.decision_id.is_none()) {
            tracing::warn!("{capability}: {:?}", assignment::reason_of(&answer));
        }
        if !answer.ok && is_denied { Err(Halt::End(Ending::Denied)) } else { Ok(answer) }
    }
}
