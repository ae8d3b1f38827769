//! The recorded driver: it answers from the evidence, and believes as little of it as it can.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use alloy::primitives::B256;
use foga_chain::world::Roles;
use foga_chain::{Chain, Trace, Tracer};
use futures::future::BoxFuture;

use super::witness::{self, Creations, Objection, insist};
use crate::evidence::{Basis, Evidence, Exchange, Moment, Observation, Request, Setting, SuiteRecord, derived};
use crate::runner::{Ask, Driver, Observed, seeded, traces};

pub struct Recorded<'a> {
    pub evidence: &'a Evidence,
    pub record: &'a SuiteRecord,
    pub setting: &'a Setting,
    /// Those that the recorded chain funds, if it is a dev chain.
    pub roles: Roles,
    /// The replayed chain or a live one, with the basis that it gives.
    pub witness: Option<(Chain, Basis)>,
    pub tracer: Option<Tracer>,
    pub creations: &'a Creations,
    pub notes: Mutex<Notes>,
}

/// What came up while the scenarios were interpreted.
#[derive(Default)]
pub struct Notes {
    /// Each step whose recording is wrong, and how.
    pub faults: Vec<(String, String)>,
    pub unconfirmed: Vec<String>,
    pub asked: HashSet<String>,
    pub bound: HashSet<B256>,
    /// The blocks that a `wait` ended on.
    pub waits: HashSet<u64>,
}

impl Recorded<'_> {
    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The basis of the chain's own answers.
    pub fn best(&self) -> Basis {
        self.witness.as_ref().map_or(Basis::Reported, |(_, basis)| *basis)
    }

    /// Whether the witness is the recorded chain, executed.
    fn is_replay(&self) -> bool {
        self.witness.as_ref().is_some_and(|(chain, _)| chain.is_ours())
    }

    /// The chain's own trace; or else the one that the run had from a chain that cannot be replayed.
    async fn trace(&self, path: &str, Exchange { request, observation }: &Exchange) -> Option<Trace> {
        let read = match &self.tracer {
            Some(tracer) => traces::trace(tracer, request, observation).await,
            None => None,
        };
        let recorded = self.record.chain.traces.get(path).filter(|it| it.is_exact || read.is_none());
        if read.as_ref().is_some_and(|read| read.is_exact) || self.is_replay() {
            read
        } else {
            recorded.cloned().or(read)
        }
    }

    async fn check(&self, ask: &Ask<'_>, exchange: &Exchange) -> Result<Basis, Objection> {
        insist(exchange.request == *ask.request, "the recorded request is not the one that the scenario makes")?;
        match (&exchange.request, &exchange.observation) {
            (_, Observation::Unobserved(_) | Observation::Refused(_)) => Ok(Basis::Reported),
            (Request::Tool { verb, .. }, Observation::Answer(answer))
                if let Some(field) = derived::contradiction(verb, answer) =>
            {
                Err(Objection::False(format!("its `{field}` does not follow from the rest of its answer")))
            }
            (Request::Tool { .. }, Observation::Answer(_)) | (Request::Clock, Observation::Clock { .. }) => {
                Ok(Basis::Reported)
            }
            (Request::Sign { .. }, _) => witness::signature(exchange).map(|()| self.best()),
            // Off a dev chain it derives from a secret, and any address is as good as another.
            (Request::NewRole, Observation::Role(_)) if !self.setting.dev => Ok(self.best()),
            (request, observation)
                if let Some(drawn) = seeded::answer(self.roles.treasury(), self.setting, ask.path, request) =>
            {
                insist(drawn == *observation, "the seed gives another value").map(|()| self.best())
            }
            (_, observation) if let Some(at) = observation.moment() => self.check_chain(ask, exchange, at).await,
            _ => Err(Objection::False("the observation does not answer the request".into())),
        }
    }

    async fn check_chain(&self, ask: &Ask<'_>, exchange: &Exchange, at: Moment) -> Result<Basis, Objection> {
        match exchange.request.block() {
            Some(named) => insist(at.block == named, "it was read at another block than the one it names")?,
            None => insist(at.block >= ask.floor, "its block precedes an earlier step's")?,
        }
        // A replay has recovered every sender, and its receipt is compared below.
        if !self.is_replay() {
            witness::sender(self.evidence, &exchange.observation)?;
        }
        if let Some(sent) = witness::signed(self.evidence, self.setting, &exchange.observation)? {
            witness::binds(&exchange.request, &sent)?;
            insist(
                at.block > ask.floor && self.notes().bound.insert(sent.hash),
                "its transaction is older than the step, or another step's",
            )?;
        }
        if matches!(exchange.observation, Observation::Waited { .. }) {
            self.notes().waits.insert(at.block);
        }
        let Some((chain, basis)) = &self.witness else { return Ok(Basis::Reported) };
        let confirmed = async {
            witness::on_chain(chain, exchange, at, ask.floor).await?;
            witness::unsent_deployment(chain, exchange, self.setting, self.creations).await
        };
        match confirmed.await {
            Ok(true) => Ok(*basis),
            Ok(false) => Ok(Basis::Reported),
            // A replayed chain has everything that ever was on it.
            Err(Objection::Unconfirmed(why)) if self.is_replay() => Err(Objection::False(why)),
            Err(objection) => Err(objection),
        }
    }
}

impl Driver for Recorded<'_> {
    fn observe<'a>(&'a self, ask: &'a Ask<'a>) -> BoxFuture<'a, Observed> {
        Box::pin(async move {
            self.notes().asked.insert(ask.path.to_owned());
            let checked = match self.record.steps.get(ask.path) {
                Some(exchange) => (Some(exchange), self.check(ask, exchange).await),
                None => (None, Err(Objection::False("the evidence has no record of it".into()))),
            };
            match checked {
                (Some(exchange), Ok(basis)) => Observed {
                    observation: exchange.observation.clone(),
                    basis,
                    doubt: None,
                    trace: self.trace(ask.path, exchange).await,
                },
                (Some(exchange), Err(Objection::Unconfirmed(why))) => {
                    self.notes().unconfirmed.push(format!("{}: {why}", ask.path));
                    Observed {
                        observation: exchange.observation.clone(),
                        basis: Basis::Reported,
                        doubt: Some(why),
                        trace: self.trace(ask.path, exchange).await,
                    }
                }
                (_, checked) => {
                    let why = if let Err(Objection::False(why)) = checked { why } else { String::new() };
                    let observation = Observation::Unobserved(format!("the recording is wrong: {why}"));
                    self.notes().faults.push((ask.path.to_owned(), why));
                    Observed { observation, basis: Basis::Reported, doubt: None, trace: None }
                }
            }
        })
    }

    fn again(&self, _: u32, _: Instant, _: Duration) -> BoxFuture<'_, bool> {
        Box::pin(std::future::ready(false))
    }
}
