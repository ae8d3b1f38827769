//! Working another's tender: precheck, submit, settle.

use std::sync::Arc;

use alloy::primitives::U256;
use foga_chain::Receipt;
use foga_chain::standards::encoding::{account_ref, data_uri, jcs, sha256};
use foga_chain::standards::erc8414::{self, ITaskToken, PENDING};
use foga_chain::standards::package::Package;
use foga_chain::standards::wire::{Addr, Hex, Hex32, Uint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Token, gates};
use crate::catalog::{About, Attempt, Bargain, Capability, Plan, Stop, require};
use crate::cell::{KeyedCall, Tender, event};
use crate::store::{JobKind, OwnSubmission, Stage};
use crate::{Cell, Gate, JobId, Mode, NodeError, Role, Visibility};

/// The pools of geth and reth take no transaction above 128 KiB, and a settlement carries the whole answer.
const MAX_PROOF: usize = 126 << 10;

/// The transaction that did a one-step job. A dry run has neither it nor its key.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Sent {
    tx_hash: Option<Hex32>,
    operation_id: Option<String>,
    job_id: JobId,
}

impl Sent {
    pub fn nothing(job_id: JobId) -> Self {
        Self { tx_hash: None, operation_id: None, job_id }
    }

    pub fn happened(&self) -> bool {
        self.tx_hash.is_some()
    }

    pub fn step(job_id: JobId, step: &KeyedCall, receipt: &Receipt) -> Self {
        Self { tx_hash: Some(Hex32(receipt.tx)), operation_id: Some(job_id.operation(&step.name)), job_id }
    }
}

/// A tender, with the cell's verified package for its task if it holds that skill.
async fn survey(cell: &Cell, id: Uint) -> Result<(Tender, Option<Package>), NodeError> {
    let tender = cell.tender(id.0).await?;
    let package = match &tender.task {
        Some(task) => cell.held_package(&task.skill).await?,
        None => None,
    };
    Ok((tender, package))
}

/// Each completion of a tender is another job.
fn submission_job(tender: &Tender) -> String {
    format!("tender:{}:c{}", tender.token_id, tender.completions)
}

pub fn tender_precheck() -> Capability {
    let about = About {
        name: "tender_precheck",
        title: "Precheck a tender",
        description: "Decides whether the cell would take a tender, and records the decision. Nothing is run or sent. \
                      A refusal names its gate, and stands until the facts behind it change.",
        visibility: Visibility::Public,
        ercs: &[8414, 8434, 8468, 8338],
    };
    Capability::new(about, precheck).decided()
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Eligible {
    token_id: Uint,
    /// The id that a submission's job would get.
    job_id: JobId,
    gates: Vec<Passed>,
    tender: Tender,
}

#[derive(Serialize, JsonSchema)]
struct Passed {
    gate: Gate,
    ok: bool,
    reason: &'static str,
}

async fn precheck(attempt: Arc<Attempt>, Token { token_id }: Token) -> Result<Eligible, Stop> {
    let (tender, package) = survey(&attempt.cell, token_id).await?;
    let bargain = Some(Bargain::in_prospect(tender.reward_wei.0));
    let plan = Plan { bargain, ..Plan::new(JobKind::Tender, format!("precheck:{token_id}"), &[]) };
    attempt.decide(plan, gates::take(&attempt.cell, &tender, package.as_ref())).await?;
    let gates = gates::TAKING.map(|(gate, reason)| Passed { gate, ok: true, reason }).into();
    Ok(Eligible { token_id, job_id: JobId::derived(submission_job(&tender)), gates, tender })
}

pub fn tender_submit() -> Capability {
    let about = About {
        name: "tender_submit",
        title: "Submit a result",
        description: "Takes a tender by submitting the resultHash of a skill_run. The gates of the precheck are \
                      tested again, and the answer is compared with the tender's commitment. The answer itself \
                      stays private until the settlement.",
        visibility: Visibility::Caller,
        ercs: &[8414],
    };
    Capability::new(about, submit).sent_by(Role::Operator)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Submit {
    /// The tender's id.
    token_id: Uint,
    /// The resultHash that skill_run gave.
    result_hash: Hex32,
    /// What to publish with the submission, instead of the run receipt.
    #[serde(rename = "resultURI")]
    result_uri: Option<String>,
    /// The runReceipt that skill_run gave.
    run_receipt: Option<Value>,
    /// The answer behind resultHash, if it is not one that the cell's skill gives.
    answer: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Submitted {
    token_id: Uint,
    /// "0" in a dry run.
    submission_id: Uint,
    #[serde(flatten)]
    sent: Sent,
}

async fn submit(attempt: Arc<Attempt>, input: Submit) -> Result<Submitted, Stop> {
    let Submit { token_id, result_hash, result_uri, run_receipt, answer } = input;
    let (cell, account) = (&attempt.cell, attempt.cell.account()?);
    let (tender, package) = survey(cell, token_id).await?;
    let fulfiller = account_ref(cell.world.chain_id, account);
    let run_receipt = run_receipt.unwrap_or(json!({
        "schema": "foga.run-receipt/1",
        "tokenId": token_id,
        "resultHash": result_hash,
        "fulfiller": fulfiller,
    }));
    let uri = result_uri.unwrap_or_else(|| data_uri(&jcs(&run_receipt)));
    let call = ITaskToken::submitFulfillmentCall { tokenId: token_id.0, resultHash: result_hash.0, resultURI: uri };
    let step = KeyedCall::of(account, "submit", cell.contracts.tasks, call);

    let is_behind = |answer: &String| erc8414::result_hash(answer.as_bytes(), account) == result_hash.0;
    require(answer.as_ref().is_none_or(is_behind), Gate::Input, || "resultHash is not that of the answer".into())?;
    let committed = cell.committed_answer(&tender).await?;
    let mut known = answer.clone().or(cell.store.answer(result_hash)?);
    if known.is_none() && committed.is_some() && attempt.mode == Mode::Act {
        known = own_answer(cell, &tender, package.as_ref()).await?.filter(is_behind);
    }
    let gates = async {
        let is_this = |own: &OwnSubmission| own.is_recovered() && (own.token, own.stage) == (token_id, Stage::Pending);
        require(!cell.store.open_submissions()?.iter().any(is_this), Gate::Conflict, || {
            "the cell submitted to this tender before its store was restored".into()
        })?;
        gates::take(cell, &tender, package.as_ref()).await?;
        let length = known.as_ref().filter(|_| committed.is_some()).map_or(0, String::len);
        require(length <= MAX_PROOF, Gate::Verifier, || {
            format!("the answer has {length} bytes, and a settlement can carry {MAX_PROOF}, so it could never be paid")
        })?;
        // A dry run runs no skill, so it can only compare an answer that it has.
        let Some(committed) = committed.filter(|_| known.is_some() || attempt.mode == Mode::Act) else { return Ok(()) };
        require(known.as_ref().is_some_and(|answer| sha256(answer) == committed), Gate::Verifier, || match known {
            Some(_) => format!("the answer does not hash to the committed {committed}, so it could never be paid"),
            None => "resultHash is not of the skill's answer; pass the answer behind it".into(),
        })
    };
    let plan = Plan {
        bargain: Some(Bargain::to_settle(tender.reward_wei.0, known.as_deref())),
        once: tender.is_exhausted(),
        ..Plan::new(JobKind::Tender, submission_job(&tender), std::slice::from_ref(&step))
    };
    let (job, work) = attempt.decide(plan, gates).await?;
    let Some(work) = work else {
        return Ok(Submitted { token_id, submission_id: Uint::default(), sent: Sent::nothing(job) });
    };

    if let Some(answer) = &answer {
        cell.store.keep_answer(result_hash, answer)?;
    }
    let receipt = work.send(&step).await?;
    let id = Uint(event::<ITaskToken::FulfillmentSubmitted>(&receipt, cell.contracts.tasks)?.submissionId);
    cell.store.add_submission(&OwnSubmission {
        job: job.clone(),
        token: token_id,
        id,
        result_hash,
        reward: tender.reward_wei,
        settle_by: tender.settle_by,
        stage: Stage::Pending,
    })?;
    Ok(Submitted { token_id, submission_id: id, sent: Sent::step(job, &step, &receipt) })
}

/// What the cell's own skill answers to a tender, for a caller that brings a result and has not run it here.
async fn own_answer(cell: &Cell, tender: &Tender, package: Option<&Package>) -> Result<Option<String>, NodeError> {
    let offered = gates::skill(&cell.config(), tender, package).is_ok();
    let Some((task, package)) = tender.task.as_ref().zip(package).filter(|_| offered) else { return Ok(None) };
    match cell.run_skill(&task.skill, package, &task.input).await {
        Err(error) if error.is_outage() => Err(error),
        ran => Ok(ran.ok().map(|answer| answer.text)),
    }
}

pub fn tender_settle() -> Capability {
    let about = About {
        name: "tender_settle",
        title: "Settle a submission",
        description: "Reveals the answer behind one of the cell's pending submissions, so that the verifier pays it. \
                      If a suspension stops this, anyone may send the call that a build gives.",
        visibility: Visibility::Caller,
        ercs: &[8414],
    };
    Capability::new(about, settle).sent_by(Role::Operator)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Settle {
    /// The tender's id.
    token_id: Uint,
    /// The submissionId that tender_submit gave.
    submission_id: Uint,
    /// The answer that skill_run gave.
    answer: Option<String>,
    /// The proof as bytes, instead of the answer.
    proof: Option<Hex>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Settled {
    token_id: Uint,
    submission_id: Uint,
    #[serde(flatten)]
    sent: Sent,
    /// What this settlement paid into the account.
    paid_wei: Uint,
    /// What the tender still owes the cell, for credit_withdraw.
    credit_wei: Uint,
    /// 0 pending, 1 accepted, 2 rejected.
    status: u8,
}

async fn settle(attempt: Arc<Attempt>, input: Settle) -> Result<Settled, Stop> {
    let Settle { token_id, submission_id, answer, proof } = input;
    let (cell, account, tasks) = (&attempt.cell, attempt.cell.account()?, attempt.cell.contracts.tasks);
    let Some(proof) = proof.map(|proof| proof.0).or(answer.map(|text| text.into_bytes().into())) else {
        return Err(Stop::Refused(Gate::Input, "expected an answer or a proof".into()));
    };
    let tender = cell.tender(token_id.0).await?;
    let call = ITaskToken::settleFulfillmentCall { tokenId: token_id.0, submissionId: submission_id.0, proof };
    let step = KeyedCall::of(account, "settle", tasks, call);

    let id = format!("{}:settle", submission_job(&tender));
    let gates = async {
        gates::safety_to_settle(cell).await?;
        let found = cell.submission(token_id.0, submission_id.0).await?;
        require(found.fulfiller == Addr(account), Gate::Policy, || format!("the submission is {}'s", found.fulfiller))?;
        require(found.status == PENDING, Gate::Policy, || "the submission is no longer pending".into())?;
        let now = cell.chain.head().await?.time;
        require(tender.settle_by == 0 || tender.settle_by > now, Gate::Policy, || "settleBy has passed".into())
    };
    let plan = Plan { once: true, ..Plan::new(JobKind::TenderSettle, id, std::slice::from_ref(&step)) };
    let (job, work) = attempt.decide(plan, gates).await?;

    let (mut sent, mut paid) = (Sent::nothing(job.clone()), U256::ZERO);
    if let Some(work) = work {
        // From the receipt's own events, which no other act on the account or the tender can disturb.
        let receipt = work.send(&step).await?;
        let reward = event::<ITaskToken::FulfillmentAccepted>(&receipt, tasks).map(|accepted| accepted.reward);
        let held_back = event::<ITaskToken::PayoutCredited>(&receipt, tasks).map(|credited| credited.amount);
        paid = reward.unwrap_or_default().saturating_sub(held_back.unwrap_or_default());
        sent = Sent::step(job, &step, &receipt);
        cell.open_submissions().await?;
    }
    let status = cell.submission(token_id.0, submission_id.0).await?.status;
    let credit_wei = Uint(cell.credit(token_id.0).await?);
    Ok(Settled { token_id, submission_id, sent, paid_wei: Uint(paid), credit_wei, status })
}
