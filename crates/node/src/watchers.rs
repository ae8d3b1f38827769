//! What a node does unasked: stay alive, notice tenders, finish what it began, and notice a suspension.
//!
//! The watchers call the catalog like anyone else. They never take a tender.

use std::time::Duration;

use foga_chain::Block;
use foga_chain::standards::erc8434::State;
use foga_chain::standards::erc8468::{Reason, Safety, Verdict};
use foga_chain::standards::wire::Uint;
use serde::Serialize;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::catalog::small_calls_cost;
use super::cell::{Escrow, Refund};
use super::maintenance::inbox;
use super::store::{JobKind, JobStatus, OwnSubmission, Stage, Time, Verdict as Decided};
use super::{Caller, Catalog, Cell, Gate, Mode, NodeError, Outcome};

const CALLER: &str = "watcher";

/// How long a refused request rests, so that a lasting cause does not leave a record at every poll.
const REST: Duration = Duration::from_secs(60);

/// How many jobs are spent on one aim before it is left to the operator.
const TRIES: u32 = 5;

#[derive(Serialize)]
pub struct Tick {
    at: Time,
    block: u64,
    heartbeat: Heartbeat,
    discovered: Vec<Uint>,
    /// The interrupted jobs that were taken up.
    resumed: Vec<String>,
    settled: Vec<Collected>,
    withdrawn: Vec<Collected>,
    /// What came of asking for each expired escrow.
    reclaimed: Vec<Outcome>,
    safety: SafetyNews,
    anchor: State,
}

#[derive(Serialize)]
struct Heartbeat {
    sent: bool,
    reason: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Collected {
    token_id: Uint,
    submission_id: Uint,
    outcome: Outcome,
}

#[derive(Serialize)]
struct SafetyNews {
    verdict: Verdict,
    reasons: Vec<Reason>,
    changed: bool,
}

/// Ticks at this interval, and keeps the inbox, until stopped. Without the operator's key there is nothing to do.
pub async fn watch_every(catalog: Catalog, interval: Duration, stop: CancellationToken) {
    if catalog.cell().can_act() {
        tokio::join!(tick_every(&catalog, interval, &stop), inbox::keep(catalog.cell(), &stop));
    }
}

async fn tick_every(catalog: &Catalog, interval: Duration, stop: &CancellationToken) {
    while !stop.is_cancelled() {
        if let Some(Err(error)) = stop.run_until_cancelled(tick(catalog)).await {
            tracing::warn!("the watchers' tick failed, and will be tried again: {error}");
        }
        stop.run_until_cancelled(tokio::time::sleep(interval)).await;
    }
}

pub async fn tick(catalog: &Catalog) -> Result<Tick, NodeError> {
    let cell = catalog.cell();
    cell.reconcile().await?;
    let resumed = resume(catalog).await;
    let (head, safety) = (cell.chain.head().await?, cell.own_safety().await?);
    // Each has its turn even if another fails: a log query that an endpoint refuses must not cost a reward.
    let heartbeat = keep_alive(catalog, &head, &safety).await;
    let discovered = discover(cell, head.number).await;
    let collected = collect(catalog, &safety).await;
    let reclaimed = reclaim(catalog, &safety).await;
    let changed = notice(cell, &safety, head.number)?;
    let (settled, withdrawn) = collected?;
    Ok(Tick {
        at: Time::now(),
        block: head.number,
        heartbeat: heartbeat?,
        discovered: discovered?,
        resumed: resumed?,
        settled,
        withdrawn,
        reclaimed: reclaimed?,
        safety: SafetyNews { verdict: safety.verdict, reasons: safety.reasons, changed },
        anchor: cell.own_anchor().await?.state,
    })
}

/// Finishes the jobs that a crash cut short after a broadcast, and frees what the others had reserved.
async fn resume(catalog: &Catalog) -> Result<Vec<String>, NodeError> {
    let (store, mut resumed) = (&catalog.cell().store, Vec::new());
    for listed in store.running_jobs()?.into_iter().filter(|job| job.kind != JobKind::Admin) {
        let Some(idle) = store.locks.idle_job(&listed.id)? else { continue };
        // Read again under the lock: it may have ended since it was listed.
        let Some(job) = store.job(listed.id.as_str())?.filter(|job| job.status == JobStatus::Running) else { continue };
        if !store.has_sent(&job)? {
            store.set_job(&job.id, JobStatus::Accepted, &Value::Null, None)?;
        } else if !is_resting(catalog.cell(), job.id.as_str())? {
            drop(idle);
            invoke(catalog, &job.capability, job.id.as_str(), job.input).await?;
            resumed.push(job.id.to_string());
        }
    }
    Ok(resumed)
}

async fn keep_alive(catalog: &Catalog, head: &Block, safety: &Safety) -> Result<Heartbeat, NodeError> {
    let cell = catalog.cell();
    let anchors = cell.anchors(cell.account()?).await?;
    let unsent = |reason: &str| Ok(Heartbeat { sent: false, reason: reason.into() });
    let due = anchors.iter().find(|anchor| {
        let left = anchor.last_seen.saturating_add(anchor.window).saturating_sub(head.time);
        matches!(anchor.state, State::Active | State::Stale) && left < anchor.window.div_ceil(2)
    });
    let Some(due) = due else { return unsent("none is due") };
    if !safety.is_satisfied() {
        return unsent("one is due, but the cell's verdict is not Satisfied");
    }
    let id = format!("heartbeat:{}", head.time / (due.window / 2).max(60));
    match ask(catalog, "aid_heartbeat", &id, json!({})).await? {
        Some(Outcome::Refused { gate, reason, .. }) => unsent(&format!("refused at {gate}: {reason}")),
        Some(_) => Ok(Heartbeat { sent: true, reason: "half of the liveness window had passed".into() }),
        None => unsent("one was asked for a moment ago"),
    }
}

async fn discover(cell: &Cell, block: u64) -> Result<Vec<Uint>, NodeError> {
    let fact = |id| format!("watch.tender.{id}");
    let tenders = cell.open_tenders(|id| matches!(cell.store.fact::<Value>(&fact(id)), Ok(Some(_)))).await?;
    let mut discovered = Vec::new();
    for tender in tenders.into_iter().rev() {
        let (id, reward, demander) = (tender.token_id, tender.reward_wei, tender.demander);
        let news = json!({ "tokenId": id, "demander": demander, "rewardWei": reward, "block": block });
        cell.store.note("tender-discovered", &news)?;
        let seen = json!({ "seenAt": Time::now(), "block": block, "rewardWei": reward, "demander": demander });
        cell.store.set_fact(&fact(id.0), &seen)?;
        tracing::info!("tender {id} is open, for {reward} wei");
        discovered.push(id);
    }
    Ok(discovered)
}

/// Settles the submissions whose answers the store holds, then withdraws whatever was credited.
async fn collect(catalog: &Catalog, safety: &Safety) -> Result<(Vec<Collected>, Vec<Collected>), NodeError> {
    let (cell, mut settled, mut withdrawn) = (catalog.cell(), Vec::new(), Vec::new());
    let may_settle = cell.may_settle(safety).await?;
    for own in cell.open_submissions().await? {
        if own.is_recovered()
            && let Err(error) = find_answer(catalog, &own).await
        {
            tracing::warn!("the answer to tender {} is not found yet: {error}", own.token);
        }
        let (token_id, submission_id) = (own.token, own.id);
        let collected = |outcome| Collected { token_id, submission_id, outcome };
        let answer = cell.store.answer(own.result_hash)?.filter(|_| own.stage == Stage::Pending && may_settle);
        if answer.is_some() && cell.submission(token_id.0, submission_id.0).await?.machine_settled {
            let input = json!({ "tokenId": token_id, "submissionId": submission_id, "answer": answer });
            settled.extend(ask(catalog, "tender_settle", &format!("{}:settle", own.job), input).await?.map(collected));
        }
        let credit = cell.credit(token_id.0).await?;
        if !credit.is_zero() && safety.allows_derisking() {
            let (id, input) = (format!("{}:withdraw:{credit}", own.job), json!({ "tokenId": token_id }));
            withdrawn.extend(ask(catalog, "credit_withdraw", &id, input).await?.map(collected));
        }
    }
    Ok((settled, withdrawn))
}

/// Runs the skill again for a submission whose answer went with a store.
async fn find_answer(catalog: &Catalog, own: &OwnSubmission) -> Result<(), NodeError> {
    let cell = catalog.cell();
    if own.stage == Stage::Pending
        && cell.store.answer(own.result_hash)?.is_none()
        && let Some(task) = cell.tender(own.token.0).await?.task
    {
        let input = json!({ "skill": task.skill, "input": task.input, "tokenId": own.token });
        ask(catalog, "skill_run", &format!("{}:run", own.job), input).await?;
    }
    Ok(())
}

/// Takes back the escrow of tenders that have ended, if it is worth its fees.
async fn reclaim(catalog: &Catalog, safety: &Safety) -> Result<Vec<Outcome>, NodeError> {
    let (cell, mut reclaimed) = (catalog.cell(), Vec::new());
    for Escrow { token, amount, refund } in cell.escrows().await? {
        let Refund::Due { releases } = refund else { continue };
        // A cancellation that is under way reclaims it.
        if cell.store.running_jobs()?.iter().any(|job| job.capability == "tender_cancel") {
            break;
        }
        if safety.allows_derisking() && amount.0 > small_calls_cost(cell, 1 + releases.len()).await? {
            let id = format!("escrow-reclaim:{token}:{amount}");
            reclaimed.extend(ask(catalog, "credit_withdraw", &id, json!({ "tokenId": token })).await?);
        }
    }
    Ok(reclaimed)
}

/// Journals the verdict if it is not the one last seen.
fn notice(cell: &Cell, safety: &Safety, block: u64) -> Result<bool, NodeError> {
    let Safety { verdict, reasons, restrictions } = safety;
    let last = cell.store.fact::<Value>("watch.safety")?.unwrap_or_default();
    if last["verdict"] == json!(verdict) {
        return Ok(false);
    }
    let news = json!({
        "from": last["verdict"],
        "to": verdict,
        "reasons": reasons,
        "restrictions": restrictions,
        "block": block,
    });
    cell.store.note("safety-changed", &news)?;
    cell.store.set_fact("watch.safety", &json!({ "verdict": verdict, "reasons": reasons, "at": Time::now() }))?;
    tracing::info!("the cell's verdict is {safety}");
    Ok(true)
}

/// Asks for an act as the job `id` or, if that one failed or is another request's, as `id:2` and so on.
async fn ask(catalog: &Catalog, name: &str, id: &str, input: Value) -> Result<Option<Outcome>, NodeError> {
    let cell = catalog.cell();
    for number in 1..=TRIES {
        let id = if number == 1 { id.to_owned() } else { format!("{id}:{number}") };
        let foreign = cell.store.last_decision(CALLER, &id)?.is_some_and(|last| last.gate == Gate::Conflict);
        match cell.store.job(&id)? {
            _ if foreign => {}
            _ if is_resting(cell, &id)? => break,
            Some(job) if job.status == JobStatus::Failed => {}
            Some(job) if job.status == JobStatus::Done && job.capability == name && job.input == input => break,
            _ => return invoke(catalog, name, &id, input).await.map(Some),
        }
    }
    Ok(None)
}

fn is_resting(cell: &Cell, job: &str) -> Result<bool, NodeError> {
    let last = cell.store.last_decision(CALLER, job)?;
    Ok(last.is_some_and(|last| last.verdict == Decided::Refused && last.at > Time::ago(REST)))
}

async fn invoke(catalog: &Catalog, name: &str, job: &str, mut input: Value) -> Result<Outcome, NodeError> {
    input["jobId"] = job.into();
    let outcome = catalog.invoke(&Caller::internal(CALLER), name, Mode::Act, input).await?;
    match &outcome {
        Outcome::Refused { gate, reason, .. } => tracing::warn!("{name} ({job}) was refused at {gate}: {reason:?}"),
        _ => tracing::info!("{name} ({job}) is done"),
    }
    Ok(outcome)
}
