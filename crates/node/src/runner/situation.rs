//! What the runner perceives at the start of a tick.

use std::time::Duration;

use foga_chain::standards::erc8414::{ACCEPTED, PENDING};
use foga_chain::standards::erc8434::State;
use foga_chain::standards::erc8468::Safety;
use foga_chain::standards::wire::{Addr, Hex32, Uint};
use serde::Serialize;
use serde_json::{Value, json};

use super::queue::Queue;
use super::suspects::Suspects;
use super::{CALLER, PRECHECK};
use crate::capabilities::gates;
use crate::catalog::{Books, derived_id};
use crate::cell::Tender;
use crate::config::{Budget, TenderPolicy};
use crate::store::{Decision, DecisionFilter, JobStatus, JournalEntry, Time, Verdict};
use crate::{Cell, Gate, NodeError};

const TENDERS_SHOWN: usize = 20;
/// Strangers write both, and could otherwise make every prompt too long for the model.
const TASK_BYTES_SHOWN: usize = 4096;
const SUBMISSIONS_SHOWN: usize = 5;
const DECISIONS_SHOWN: u64 = 40;
/// The journal entries read in one tick.
const ENTRIES_READ: u64 = 200;
/// How long a refusal at `budget` or `wallet` stands.
const REST: Duration = Duration::from_secs(3600);

const CURSOR_FACT: &str = "runner.cursor";

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Situation {
    pub at: Time,
    pub block: u64,
    chain_id: u64,
    cell: Subject,
    pub budget: Means,
    policy: TenderPolicy,
    pub skills: Vec<OfferedPackage>,
    /// In the order of the [`Queue`].
    pub tenders: Vec<Prospect>,
    pub events: Vec<JournalEntry>,
    recent_decisions: Vec<Decision>,
    /// Whether the runner has ever asked for a mint.
    pub has_tried_minting: bool,
    #[serde(skip)]
    cursor: i64,
}

#[derive(Serialize)]
struct Subject {
    name: String,
    account: Addr,
    anchor: State,
    safety: Safety,
}

#[derive(Serialize)]
pub struct Means {
    #[serde(flatten)]
    pub caps: Budget,
    #[serde(flatten)]
    books: Books,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OfferedPackage {
    pub name: String,
    pub package_hash: Hex32,
}

/// A tender, and how far the cell has come with it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Prospect {
    #[serde(flatten)]
    pub tender: Tender,
    #[serde(flatten)]
    pub progress: Progress,
    pub actionable: bool,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Progress {
    Open,
    Eligible,
    Refused { gate: Gate, reason: String },
    Failed,
    Submitted { submission_id: Uint, answer: Option<String> },
    Settled { credit_wei: Uint },
}

impl Situation {
    pub async fn perceive(cell: &Cell, queue: &mut Queue, suspects: &mut Suspects) -> Result<Self, NodeError> {
        let (config, store) = (cell.config(), &cell.store);
        let (name, account) = (config.name.0.clone(), Addr(cell.account()?));
        let subject =
            Subject { name, account, anchor: cell.own_anchor().await?.state, safety: cell.own_safety().await? };
        let mut tenders = prospects(cell, &subject).await?;
        suspects.screen(&mut tenders);
        queue.arrange(&mut tenders);
        let is_alone = suspects.isolate(&mut tenders);
        tenders.truncate(TENDERS_SHOWN);

        let seen = store.fact(CURSOR_FACT)?.unwrap_or(0);
        let mut events = store.journal(seen, ENTRIES_READ)?;
        let cursor = events.last().map_or(seen, |entry| entry.seq);
        events.retain(|entry| !entry.event.starts_with("runner-"));

        let own = DecisionFilter { caller: Some(CALLER), newest_first: true, ..DecisionFilter::default() };
        let offers = cell.offers().into_iter();
        Ok(Self {
            at: Time::now(),
            block: cell.chain.head().await?.number,
            chain_id: cell.world.chain_id,
            cell: subject,
            budget: Means { caps: config.policy.budget.clone(), books: Books::of(store)? },
            policy: config.policy.tenders.clone(),
            skills: offers.map(|skill| OfferedPackage { name: skill.name, package_hash: skill.package_hash }).collect(),
            tenders,
            events,
            // Their reasons quote other tenders.
            recent_decisions: if is_alone { Vec::new() } else { store.decisions(&own, DECISIONS_SHOWN)? },
            has_tried_minting: !store
                .decisions(&DecisionFilter { capability: Some("tender_mint"), ..own }, 1)?
                .is_empty(),
            cursor,
        })
    }

    /// What a model is told.
    pub fn brief(&self) -> Value {
        let mut brief = json!(self);
        for tender in brief["tenders"].as_array_mut().into_iter().flatten() {
            if tender["task"].to_string().len() > TASK_BYTES_SHOWN {
                tender["task"] = "too long to show here; tender_inspect has it".into();
            }
            if let Some(submissions) = tender["submissions"].as_array_mut() {
                submissions.drain(..submissions.len().saturating_sub(SUBMISSIONS_SHOWN));
            }
        }
        brief
    }

    pub fn is_idle(&self) -> bool {
        self.events.is_empty() && !self.tenders.iter().any(|prospect| prospect.actionable)
    }

    /// Notes that its events have been shown.
    pub fn acknowledge(&self, cell: &Cell) -> Result<(), NodeError> {
        cell.store.set_fact(CURSOR_FACT, &self.cursor)
    }
}

async fn prospects(cell: &Cell, subject: &Subject) -> Result<Vec<Prospect>, NodeError> {
    let mut tenders = cell.open_tenders(|_| false).await?;
    for own in cell.open_submissions().await? {
        if !tenders.iter().any(|tender| tender.token_id == own.token) {
            tenders.extend(cell.readable_tender(own.token.0).await?);
        }
    }
    let most = cell.config().policy.budget.max_concurrent_commitments.0;
    let has_room = u64::from(cell.store.running_commitments()?) < most;
    let (now, mut prospects) = (cell.chain.head().await?.time, Vec::new());
    for tender in tenders {
        // Its demander is between the funding and the commitment, and a refusal now would be final.
        if cell.committed_answer(&tender).await?.is_none_or(|hash| !hash.is_zero()) {
            let (progress, actionable) = progress(cell, subject, &tender, now).await?;
            // Asking now would only earn it a refusal at `budget`, and an hour's rest.
            let waits = !has_room && !matches!(progress, Progress::Submitted { .. } | Progress::Settled { .. });
            prospects.push(Prospect { tender, progress, actionable: actionable && !waits });
        }
    }
    Ok(prospects)
}

/// How far the cell has come with a tender, and whether a next step could succeed.
async fn progress(cell: &Cell, subject: &Subject, tender: &Tender, now: u64) -> Result<(Progress, bool), NodeError> {
    let (store, id, job) =
        (&cell.store, tender.token_id, format!("tender:{}:c{}", tender.token_id, tender.completions));
    let able = subject.safety.is_satisfied() && subject.anchor == State::Active;
    let worth_retrying = |refusal: &Decision| match refusal.gate {
        Gate::Safety => able,
        Gate::Budget | Gate::Wallet => refusal.at < Time::ago(REST),
        _ => false,
    };
    let refusal =
        |job: &str| store.last_decision(CALLER, job).map(|last| last.filter(|last| last.verdict == Verdict::Refused));

    match tender.submissions.iter().rfind(|submission| submission.fulfiller == subject.account) {
        Some(own) if own.status == PENDING => {
            let answer = store.answer(own.result_hash)?;
            let untried = refusal(&format!("{job}:settle"))?.is_none_or(|refusal| worth_retrying(&refusal));
            let actionable = answer.is_some() && own.machine_settled && untried;
            return Ok((Progress::Submitted { submission_id: own.id, answer }, actionable));
        }
        Some(own) if own.status == ACCEPTED => {
            let credit_wei = Uint(cell.credit(id.0).await?);
            let job = derived_id(&format!("credit-withdraw:{id}"), &json!({ "credit": credit_wei }));
            let untried = refusal(&job)?.is_none_or(|refusal| worth_retrying(&refusal));
            return Ok((Progress::Settled { credit_wei }, !credit_wei.0.is_zero() && untried));
        }
        Some(_) => return Ok((Progress::Failed, false)),
        None => {}
    }
    let (skill, input) = tender.task.as_ref().map_or(("", &Value::Null), |task| (&task.skill, &task.input));
    let run = derived_id(&format!("skill-run:{skill}"), &json!({ "input": input, "tokenId": id }));
    for job in [&run, &job] {
        if store.job(job)?.is_some_and(|job| job.status == JobStatus::Failed) {
            return Ok((Progress::Failed, false));
        }
    }
    let decisions = [store.last_decision(CALLER, &format!("precheck:{id}"))?, store.last_decision(CALLER, &job)?];
    Ok(match decisions.into_iter().flatten().max_by_key(|decision| decision.id) {
        None => (Progress::Open, true),
        Some(last) if last.verdict == Verdict::Allowed => (Progress::Eligible, true),
        Some(last) => {
            // A submission's own refusal at `verifier` is of the answer, which will not change.
            let is_of_offer = last.gate == Gate::Policy || last.gate == Gate::Verifier && last.capability == PRECHECK;
            let actionable =
                if is_of_offer { gates::offer(cell, tender, now).await.is_ok() } else { worth_retrying(&last) };
            (Progress::Refused { gate: last.gate, reason: last.reason }, actionable)
        }
    })
}
