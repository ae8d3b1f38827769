//! A judge of submissions, which works on the chain itself with a key of its own. Start at [`Reviewer::run`].
//!
//! The `docket` finds pending submissions, `seat` tells whether and how the key may rule on one, `verdict` runs the
//! skill again, and the `clerk` stores each transaction before it is sent. What is due is read from the chain at every
//! look, so the reviewer may be cut short at any point.

mod abi;
mod clerk;
mod docket;
mod seat;
mod verdict;

use std::collections::BTreeMap;
use std::time::Duration;

use alloy::primitives::{Address, B256};
use alloy::signers::local::PrivateKeySigner;
use foga_chain::kernel::Kernel;
use foga_chain::standards::erc8414::{self, ACCEPTED, ITaskToken, PENDING};
use foga_chain::standards::package::Package;
use foga_chain::standards::wire::{Addr, Uint};
use foga_chain::world::World;
use foga_chain::{Chain, ChainError};
use serde::Serialize;

use self::clerk::{Clerk, Delivered};
use self::docket::{Case, CaseId, Docket};
use self::seat::{Due, Seat};
use self::verdict::{Bench, Verdict};
use super::{Checkpoint, Ending, Limits, SILENT_ROUNDS, cut_short};
use crate::{NodeError, skills};

/// What to judge, and the limits.
#[derive(clap::Args)]
pub struct Mandate {
    #[command(flatten)]
    limits: Limits,
    /// Judge only the tenders of this owner; may be repeated
    #[arg(long = "demander", value_name = "ADDRESS")]
    demanders: Vec<Addr>,
    /// How many blocks back to look for submissions; the default is a week of Ethereum's
    #[arg(long, value_name = "N", default_value_t = 50_400)]
    lookback_blocks: u64,
    /// The most to pay in fees within 24 hours
    #[arg(long, value_name = "WEI", default_value = "5000000000000000")]
    daily_gas_wei: Uint,
}

#[derive(Serialize)]
pub struct Report {
    schema: &'static str,
    pub ended: Ending,
    /// Whether the chain was heard, and no submission is left that needs another run or a person.
    pub complete: bool,
    steps: u64,
    submissions: Vec<Entry>,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    token_id: Uint,
    submission_id: Uint,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(flatten)]
    status: Status,
    /// After this Unix time anyone can have it paid, if it has not been judged.
    judge_by: u64,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(tag = "status", content = "reason", rename_all = "lowercase")]
enum Status {
    /// Something is due, and a later look tries it again.
    Working(String),
    /// The reviewer has done its part, and the council's other members or its clocks have not.
    Waiting,
    Accepted,
    Rejected,
    Abstained(String),
    /// A person has to look.
    Quarantined(String),
}

/// Why a look stopped short.
enum Halt {
    /// The budget of steps is spent.
    Steps,
    Failed(NodeError),
}

impl<E: Into<NodeError>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// The skill runs and the transactions of one run.
struct Steps {
    taken: u64,
    most: u64,
}

impl Steps {
    fn take(&mut self) -> Result<u64, Halt> {
        if self.taken >= self.most {
            return Err(Halt::Steps);
        }
        self.taken += 1;
        Ok(self.taken)
    }
}

/// The chain, the contracts on it, and the judge's address.
struct Court {
    chain: Chain,
    tasks: Address,
    /// The world's ERC-8436 registry, if it has one.
    decisions: Option<Address>,
    judge: Address,
}

pub struct Reviewer {
    court: Court,
    mandate: Mandate,
    bench: Bench,
    clerk: Clerk,
    docket: Docket,
    steps: Steps,
    verdicts: BTreeMap<(CaseId, B256), Verdict>,
    entries: BTreeMap<CaseId, Entry>,
    is_caught_up: bool,
    _checkpoint: Checkpoint,
}

impl Reviewer {
    /// It can run `packages`, and the built-in ones.
    pub async fn new(
        chain: Chain,
        world: World,
        key: PrivateKeySigner,
        mut packages: Vec<Package>,
        checkpoint: Checkpoint,
        mandate: Mandate,
    ) -> Result<Self, NodeError> {
        if chain.id() != world.chain_id {
            let (found, wanted) = (chain.id(), world.chain_id);
            return Err(NodeError::Invalid(format!("the endpoint serves chain {found}, but the world is on {wanted}")));
        }
        let tasks = world.address(erc8414::TOKEN);
        let tasks = tasks.ok_or_else(|| NodeError::Invalid(format!("the world has no {}", erc8414::TOKEN)))?;
        for name in skills::NAMES {
            packages.push(skills::builtin(name)?);
        }
        let (judge, store) = (key.address(), foga_chain::kernel::Store::open(Some(&checkpoint.operations()))?);
        let kernel = Kernel::new(chain.clone(), store.clone(), &format!("{} {judge}", world.world_id)).await?;
        let (limits, cap) = (&mandate.limits, mandate.daily_gas_wei.0);
        Ok(Self {
            court: Court { tasks, decisions: world.address(abi::REGISTRY), judge, chain: chain.clone() },
            bench: Bench { packages, rpc: chain.url().await?, world },
            clerk: Clerk { kernel, store, key, cap, crash_after: limits.crash_after },
            docket: Docket::default(),
            steps: Steps { taken: 0, most: limits.max_steps },
            verdicts: BTreeMap::new(),
            entries: BTreeMap::new(),
            is_caught_up: false,
            _checkpoint: checkpoint,
            mandate,
        })
    }

    pub async fn run(mut self, interrupted: impl Future<Output = ()>) -> Result<Report, NodeError> {
        let ended = cut_short(self.mandate.limits.max_seconds, interrupted, Box::pin(self.looks())).await?;
        let is_done = |entry: &Entry| matches!(entry.status, Status::Waiting | Status::Accepted | Status::Rejected);
        Ok(Report {
            schema: "foga.review-report/1",
            ended,
            complete: self.is_caught_up && self.entries.values().all(is_done),
            steps: self.steps.taken,
            submissions: self.entries.into_values().collect(),
        })
    }

    async fn looks(&mut self) -> Result<Ending, NodeError> {
        let mut silent = 0;
        loop {
            let looked = self.look().await;
            self.is_caught_up = looked.is_ok();
            let watches = self.mandate.limits.watch;
            match looked {
                Ok(()) if watches => silent = 0,
                Ok(()) => return Ok(Ending::Done),
                Err(Halt::Steps) => return Ok(Ending::Steps),
                Err(Halt::Failed(error)) if !error.is_outage() => return Err(error),
                Err(Halt::Failed(error)) => {
                    tracing::warn!("{error}");
                    silent += 1;
                    if silent >= SILENT_ROUNDS && !watches {
                        return Ok(Ending::Unreachable);
                    }
                }
            }
            tokio::time::sleep(Duration::from_secs(self.mandate.limits.interval)).await;
        }
    }

    /// Gives each pending submission its turn.
    async fn look(&mut self) -> Result<(), Halt> {
        self.clerk.finish_broadcasts().await?;
        let mut looked = Ok(());
        for id in self.docket.update(&self.court, &self.mandate).await? {
            match self.hear(id).await {
                // A reorganisation has taken the submission away.
                Err(Halt::Failed(NodeError::Chain(ChainError::Reverted(revert)))) => {
                    self.note(id, Status::Working(format!("a read {revert}")));
                }
                // An acceptance authority is any contract, and one that upsets the endpoint must not stop the others.
                Err(error @ Halt::Failed(NodeError::Chain(_))) if self.court.chain.head().await.is_ok() => {
                    looked = Err(error);
                }
                heard => heard?,
            }
        }
        looked
    }

    /// Takes one submission as far as it goes, if it is this judge's.
    async fn hear(&mut self, id: CaseId) -> Result<(), Halt> {
        let case = self.docket.case(&self.court, id).await?;
        if case.submission.status != PENDING {
            self.close(&case);
            return Ok(());
        }
        let Some(seat) = Seat::find(&self.court, &self.mandate, id.token).await? else {
            self.entries.remove(&id);
            return Ok(());
        };
        let terms = ITaskToken::tenderTermsOfCall { tokenId: id.token };
        let window = self.court.chain.view(self.court.tasks, &terms, None).await?.judgmentWindow;
        self.entries.entry(id).or_insert(Entry {
            token_id: Uint(id.token),
            submission_id: Uint(id.submission),
            verdict: None,
            status: Status::Working("it has not been judged".into()),
            judge_by: case.submission.submittedAt.saturating_add(window),
        });

        let verdict = self.verdict(&case).await?;
        self.entries.entry(id).and_modify(|entry| entry.verdict = verdict.word());
        let status = match verdict {
            Verdict::Accept => self.rule(&case, &seat, true).await?,
            Verdict::Reject => self.rule(&case, &seat, false).await?,
            Verdict::Abstain(reason) => Status::Abstained(reason),
            Verdict::Later(reason) => Status::Working(reason),
        };
        let case = self.docket.case(&self.court, id).await?;
        if case.submission.status == PENDING {
            self.note(id, status)
        } else {
            self.close(&case)
        }
        Ok(())
    }

    async fn verdict(&mut self, case: &Case) -> Result<Verdict, Halt> {
        // After a reorganisation, the same ids may name another submission.
        let key = (case.id, case.fingerprint());
        if let Some(verdict) = self.verdicts.get(&key) {
            return Ok(verdict.clone());
        }
        let verdict = self.bench.judge(&self.court, case, &mut self.steps).await?;
        if !matches!(verdict, Verdict::Later(_)) {
            self.verdicts.insert(key, verdict.clone());
        }
        Ok(verdict)
    }

    /// Sends whatever is due, until nothing is.
    async fn rule(&mut self, case: &Case, seat: &Seat, approves: bool) -> Result<Status, Halt> {
        let mut sent = Vec::new();
        loop {
            let act = match seat.due(&self.court, &self.clerk.key, case, approves).await? {
                Due::Act(act) if sent.contains(&act.key) => return Ok(Status::Waiting),
                Due::Act(act) => act,
                Due::Nothing => return Ok(Status::Waiting),
                Due::Stuck(reason) => return Ok(Status::Quarantined(reason.into())),
            };
            match self.clerk.deliver(&act, &mut self.steps).await? {
                Delivered::Mined => sent.push(act.key),
                Delivered::Refused(_) if !act.is_owed => return Ok(Status::Waiting),
                Delivered::Refused(reason) | Delivered::Unpaid(reason) => return Ok(Status::Working(reason)),
                Delivered::GivenUp(reason) => return Ok(Status::Quarantined(reason)),
            }
        }
    }

    fn close(&mut self, case: &Case) {
        self.note(case.id, if case.submission.status == ACCEPTED { Status::Accepted } else { Status::Rejected });
        self.docket.close(case.id);
    }

    fn note(&mut self, id: CaseId, status: Status) {
        if let Some(entry) = self.entries.get_mut(&id).filter(|entry| entry.status != status) {
            entry.status = status;
            tracing::info!("{}", serde_json::json!(entry));
        }
    }
}
