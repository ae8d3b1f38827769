//! The live driver: it carries each request out on a chain or a node, and records the exchange.

mod endpoint_check;
mod export;
mod foga;
mod forecast;
mod http;
mod invoke;
mod journal;
mod machine;
mod node;
mod nodes;
mod own_node;
mod prove;
mod resume;
mod skill;
mod stage;
mod state;
mod tools;
mod transactions;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use alloy::signers::SignerSync;
use alloy::signers::local::PrivateKeySigner;
use foga_chain::kernel::{Crash, Kernel};
use foga_chain::world::{Roles, World};
use foga_chain::{Chain, ChainError, Trace, Tracer};
use foga_scenario::expr::Names;
use foga_scenario::project::Project;
use futures::future::BoxFuture;
use tokio_util::sync::CancellationToken;

use super::{Ask, Driver, Explaining, Observed, Progress, seeded, traces};
use crate::evidence::{Basis, Observation, Request, Setting, Signer};
pub use forecast::Forecast;
use journal::Journal;
pub use nodes::Target;
pub use own_node::{OwnNode, Reach, SkillRun};
pub use stage::{ChainChoice, StageError};
use state::Folder;
pub use state::{mark_finished, spare_unfinished};
pub(super) use transactions::{creation, read, send};

/// How long a clean-up step may take once the run has been interrupted.
const CLEANUP_GRACE: Duration = Duration::from_secs(120);

/// What the command line says about a run.
pub struct Options {
    pub chain: ChainChoice,
    pub world: Option<World>,
    pub project: Arc<Project>,
    pub explaining: Explaining,
    pub target: Target,
    pub own_node: &'static dyn OwnNode,
    /// Keys that stand in for roles.
    pub roles: Vec<(String, PrivateKeySigner)>,
    pub out: PathBuf,
    pub seed: u64,
    pub vars: BTreeMap<String, String>,
    pub zk: bool,
    pub reference: bool,
    pub fail_fast: bool,
    pub resume: bool,
    pub crash: Crash,
    pub interrupt: CancellationToken,
    pub progress: Box<dyn Progress>,
}

/// One suite's chain, world and nodes.
pub struct Live {
    pub chain: Chain,
    pub world: World,
    pub kernel: Kernel,
    /// A folder for this suite alone, which holds `world.json`.
    pub scratch: PathBuf,
    pub setting: Setting,
    pub options: Arc<Options>,
    pub nodes: nodes::Nodes,
    pub journal: Journal,
    tracer: Tracer,
    /// Each step's, on a chain that cannot be replayed.
    pub traces: Mutex<BTreeMap<String, Trace>>,
    /// When it was staged, and when each scenario ended.
    pub times: Mutex<Vec<(String, Instant)>>,
    roles: Roles,
    _folder: Folder,
}

/// Why a request has no answer.
#[derive(Debug)]
pub enum RequestError {
    /// The row is Unknown.
    Unobserved(String),
    /// The step cannot be done as it stands: the row is a Fail.
    Refused(String),
    /// Refused because one of the run's own roles cannot pay.
    Unfunded(String),
}

impl RequestError {
    pub(super) fn into_reason(self) -> String {
        let (Self::Unobserved(why) | Self::Refused(why) | Self::Unfunded(why)) = self;
        why
    }
}

impl From<ChainError> for RequestError {
    fn from(error: ChainError) -> Self {
        match error {
            _ if error.lacks_funds() => Self::Unfunded(error.to_string()),
            ChainError::Reverted(_) | ChainError::Rejected(_) => Self::Refused(error.to_string()),
            ChainError::Pruned(_) => Self::Unobserved(error.to_string()),
            ChainError::Unavailable(why) => Self::Unobserved(format!("{}{why}", Observation::OUTAGE)),
        }
    }
}

impl Live {
    pub fn signer(&self, role: &str) -> Result<PrivateKeySigner, RequestError> {
        let given = self.options.roles.iter().find(|(name, _)| name == role).map(|(_, key)| key);
        let key = given.or_else(|| self.roles.get(role)).cloned();
        let key = key.or_else(|| seeded::key(self.roles.treasury(), &self.setting, role));
        key.ok_or_else(|| RequestError::Refused(format!("the run has no key for the role {role}")))
    }

    fn key_of(&self, signer: &Signer) -> Result<PrivateKeySigner, RequestError> {
        let key = Some(self.signer(&signer.role)?).filter(|key| key.address() == signer.address);
        key.ok_or_else(|| {
            RequestError::Refused(format!("{} is not the address of the role {}", signer.address, signer.role))
        })
    }

    /// The basis of what this chain says. The embedded one executes the transactions here, as a replay would.
    pub fn basis(&self) -> Basis {
        match self.options.chain {
            ChainChoice::Embedded | ChainChoice::Fork(_) if self.chain.is_proved() => Basis::Replayed,
            ChainChoice::Absent | ChainChoice::Fork(_) => Basis::Reported,
            _ => Basis::Chain,
        }
    }

    pub(super) async fn carry_out(&self, ask: &Ask<'_>) -> Result<Observation, RequestError> {
        // What a fork could not fetch may have been a node's to read, which this step would then be waiting for.
        self.chain.gap().map_or(Ok(()), Err)?;
        if let Some(drawn) = seeded::answer(self.roles.treasury(), &self.setting, ask.path, ask.request) {
            return Ok(drawn);
        }
        match ask.request {
            Request::Send { to, message } => {
                send(&self.kernel, &self.key_of(&message.from)?, ask.path, message.call(Some(*to))).await
            }
            Request::Deploy { contract, message } => {
                let call = creation(&self.world, &self.options.project.bundle, contract, message)?;
                send(&self.kernel, &self.key_of(&message.from)?, ask.path, call).await
            }
            Request::Clock => Ok(Observation::Clock { time: jiff::Timestamp::now().as_second().unsigned_abs() }),
            Request::WaitFor { seconds } => self.wait(self.chain.head().await?.time.saturating_add(*seconds)).await,
            Request::WaitUntil { time } => self.wait(*time).await,
            Request::Sign { signer, digest } => {
                let signature = self
                    .key_of(signer)?
                    .sign_hash_sync(digest)
                    .map_err(|why| RequestError::Refused(why.to_string()))?;
                Ok(Observation::Produced(signature.as_bytes().into()))
            }
            Request::Tool { verb, value, options } => {
                let outcome = tools::perform(self, verb, value, options).await;
                self.check_room().await?;
                let answer = endpoint_check::accept(&self.chain, verb, outcome).await?;
                Ok(Observation::Answer(self.answer_without_paths(answer)))
            }
            request => {
                // What an `until` waits for may be a node's to do.
                if ask.attempt > 0 {
                    self.check_room().await?;
                }
                read(&self.chain, request).await
            }
        }
    }

    async fn trace(&self, ask: &Ask<'_>, observation: &Observation) -> Option<Trace> {
        let asked = Box::pin(traces::trace(&self.tracer, ask.request, observation));
        if self.chain.is_ours() {
            return asked.await;
        }
        let trace = self.options.interrupt.run_until_cancelled(asked).await??;
        self.traces.lock().unwrap_or_else(PoisonError::into_inner).insert(ask.path.to_owned(), trace.clone());
        Some(trace)
    }

    async fn wait(&self, time: u64) -> Result<Observation, RequestError> {
        if !self.chain.is_dev() {
            self.options.progress.waiting(Duration::from_secs(time.saturating_sub(self.chain.head().await?.time)));
        }
        Ok(Observation::Waited { at: self.chain.wait_until(time).await?.into() })
    }

    async fn unless_interrupted(&self, ask: &Ask<'_>) -> Observation {
        let interrupted = async {
            self.options.interrupt.cancelled().await;
            if ask.cleanup {
                tokio::time::sleep(CLEANUP_GRACE).await;
            }
        };
        let answer = tokio::select! {
            biased;
            () = interrupted => Err(RequestError::Unobserved(Observation::INTERRUPTED.into())),
            answer = Box::pin(self.carry_out(ask)) => answer,
        };
        answer.unwrap_or_else(|fault| match fault {
            RequestError::Unobserved(why) => Observation::Unobserved(self.reason_without_paths(&why)),
            // What a clean-up step was to undo may never have been done.
            RequestError::Refused(why) | RequestError::Unfunded(why) if self.options.interrupt.is_cancelled() => {
                Observation::Unobserved(self.reason_without_paths(&why))
            }
            // An empty purse of ours says nothing about someone else's node.
            RequestError::Unfunded(why) if self.options.target.is_foreign() => Observation::Unobserved(why),
            RequestError::Refused(why) | RequestError::Unfunded(why) => {
                Observation::Refused(self.reason_without_paths(&why))
            }
        })
    }
}

impl Driver for Live {
    fn observe<'a>(&'a self, ask: &'a Ask<'a>) -> BoxFuture<'a, Observed> {
        Box::pin(async move {
            self.options.progress.step(ask.path);
            let observation = match self.journal.replay(ask).await {
                Some(kept) => kept,
                None => self.journal.record(ask, self.unless_interrupted(ask).await),
            };
            let trace = self.trace(ask, &observation).await;
            let is_reported = matches!(ask.request, Request::Tool { .. } | Request::Clock);
            // Without its trace a step would be taken to have run whatever it names.
            let gap = self.chain.gap().filter(|_| observation.moment().is_some());
            Observed {
                observation,
                basis: if is_reported { Basis::Reported } else { self.basis() },
                doubt: gap.map(|why| why.to_string()),
                trace,
            }
        })
    }

    fn finished(&self, scenario: &str, _: &Arc<Names>) {
        self.times.lock().unwrap_or_else(PoisonError::into_inner).push((scenario.to_owned(), Instant::now()));
    }

    fn again(&self, attempt: u32, since: Instant, timeout: Duration) -> BoxFuture<'_, bool> {
        Box::pin(async move {
            if self.journal.is_behind() {
                return false;
            }
            // Soon at first, since most things are nearly done, and then no faster than others' rate limits allow.
            let doublings = if self.chain.is_ours() && !self.options.target.is_foreign() { 2 } else { 8 };
            let pause = Duration::from_millis(5 << attempt.min(doublings)).min(timeout.saturating_sub(since.elapsed()));
            tokio::time::sleep(pause).await;
            !pause.is_zero()
        })
    }
}
