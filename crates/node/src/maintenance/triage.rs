//! What needs the operator's attention now, most urgent first.

use std::path::Path;
use std::time::Duration;

use alloy::primitives::U256;
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::encoding::name_of;
use foga_chain::standards::erc8434::State;
use serde::Serialize;

use super::fitness::{self, HealthProblem, Kind};
use crate::catalog::Books;
use crate::cell::{Escrow, Refund};
pub use crate::store::Urgency;
use crate::store::{JobStatus, Stage, Time};
use crate::{Cell, NodeError, Role};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
/// How long a [`survey`] waits for the chain: less than Prometheus waits for a scrape.
const SURVEY_TIMEOUT: Duration = Duration::from_secs(8);

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub urgency: Urgency,
    /// What kind of item this is, for scripts.
    pub id: String,
    pub what: String,
    pub remedy: String,
    /// Seconds of chain time that are left, if it has a deadline.
    pub seconds_left: Option<u64>,
    /// Which one of its kind it is about.
    #[serde(skip)]
    pub subject: String,
    /// `what`, without anything that a file, an endpoint or a model said, since that may hold a secret.
    #[serde(skip)]
    pub gist: String,
}

impl Item {
    fn about(self, subject: impl ToString) -> Self {
        Self { subject: subject.to_string(), ..self }
    }
}

#[derive(Serialize)]
pub struct Triage {
    schema: &'static str,
    pub cell: String,
    at: Time,
    pub items: Vec<Item>,
}

fn item(urgency: Urgency, id: &str, what: String, remedy: impl Into<String>) -> Item {
    let (id, remedy, gist) = (id.to_owned(), remedy.into(), what.clone());
    Item { urgency, id, what, remedy, seconds_left: None, subject: String::new(), gist }
}

impl From<HealthProblem> for Item {
    fn from(HealthProblem { kind, what, remedy }: HealthProblem) -> Self {
        let urgency = match kind {
            Kind::Keys => Urgency::Note,
            Kind::GuardianGas => Urgency::Soon,
            _ => Urgency::Now,
        };
        let gist = match kind {
            Kind::Operator | Kind::OperatorGas | Kind::GuardianGas | Kind::Suspension => what.clone(),
            _ => format!("there is a fault of the kind {}, which `foga cell triage` describes", name_of(&kind)),
        };
        Self { gist, ..item(urgency, &name_of(&kind), what, remedy) }
    }
}

/// The keys that `wallet` or the environment gives are looked at too.
pub async fn triage(cell: &Cell, wallet: Option<&Path>) -> Result<Triage, NodeError> {
    let faults = [fitness::on_disk(cell), fitness::of_keys(&cell.config().identity, wallet)];
    let mut items: Vec<_> = faults.into_iter().flatten().map(Item::from).collect();
    items.extend(on_chain(cell).await?);
    // Among equals: what stops the cell already, then the nearest deadline.
    items.sort_by_key(|item| (item.urgency, item.seconds_left));
    Ok(Triage { schema: "foga.triage/1", cell: cell.config().name.0.clone(), at: Time::now(), items })
}

/// The triage of a running node, which has an answer even while the chain has none.
pub struct Survey {
    pub items: Vec<Item>,
    /// Whether the chain was read.
    pub is_whole: bool,
}

pub async fn survey(cell: &Cell) -> Survey {
    let mut items: Vec<_> = fitness::on_disk(cell).into_iter().map(Item::from).collect();
    let found = tokio::time::timeout(SURVEY_TIMEOUT, Box::pin(on_chain(cell))).await.ok().and_then(Result::ok);
    let is_whole = found.is_some();
    let silent = || item(Urgency::Now, "chain", "the chain cannot be read".into(), "check the RPC endpoint");
    items.extend(found.unwrap_or_else(|| vec![silent()]));
    Survey { items, is_whole }
}

impl Survey {
    /// The kinds of item that keep the node from taking a tender.
    pub fn obstacles(&self, cell: &Cell) -> Vec<&str> {
        // A deadline is a trouble to come.
        let present = self.items.iter().filter(|item| item.urgency == Urgency::Now && item.seconds_left.is_none());
        present.map(|item| item.id.as_str()).chain((!cell.can_act()).then_some("no-key")).collect()
    }

    pub fn is_ready(&self, cell: &Cell) -> bool {
        self.obstacles(cell).is_empty()
    }
}

async fn on_chain(cell: &Cell) -> Result<Vec<Item>, NodeError> {
    let head = cell.chain.head().await?;
    let (faults, ability, earnings, funds) = tokio::try_join!(
        fitness::on_chain(cell, &head),
        ability(cell, head.time),
        earnings(cell, head.time),
        funds(cell)
    )?;
    Ok(faults.into_iter().map(Item::from).chain(ability).chain(earnings).chain(funds).chain(jobs(cell)?).collect())
}

async fn ability(cell: &Cell, now: u64) -> Result<Vec<Item>, NodeError> {
    let (account, mut items) = (cell.account()?, Vec::new());
    for anchor in cell.anchors(account).await? {
        let left = anchor.last_seen.saturating_add(anchor.window).saturating_sub(now);
        let place = format!("the anchor in {}", anchor.registry);
        match anchor.state {
            State::Active if left >= anchor.window / 2 => {}
            State::Active => {
                let urgency = if left < HOUR { Urgency::Now } else { Urgency::Soon };
                let lapsing = item(urgency, "heartbeat", format!("{place} is going stale"), "foga cell aid_heartbeat");
                items.push(Item { seconds_left: Some(left), ..lapsing });
            }
            State::Stale => {
                items.push(item(Urgency::Now, "heartbeat", format!("{place} is STALE"), "foga cell aid_heartbeat"))
            }
            state => {
                let remedy = "use the configuration of the cell that succeeded this one";
                items.push(item(Urgency::Now, "anchor", format!("{place} is {}", name_of(&state)), remedy));
            }
        }
    }
    let until = cell.view(account, ICellAccount::operatorValidUntilCall).await?;
    if (now..now.saturating_add(7 * DAY)).contains(&until) {
        let urgency = if until < now.saturating_add(DAY) { Urgency::Now } else { Urgency::Soon };
        let expiring =
            item(urgency, "operator-expiry", "the operator's role is ending".into(), "foga cell operator_rotate");
        items.push(Item { seconds_left: Some(until.saturating_sub(now)), ..expiring });
    }
    Ok(items)
}

async fn earnings(cell: &Cell, now: u64) -> Result<Vec<Item>, NodeError> {
    let (mut items, may_settle) = (Vec::new(), cell.may_settle(&cell.own_safety().await?).await?);
    for own in cell.open_submissions().await? {
        let (token, id) = (own.token, own.id);
        if own.stage == Stage::Credited {
            let what = format!("tender {token} owes the cell {} wei", cell.credit(token.0).await?);
            items.push(
                item(Urgency::Soon, "credit", what, format!("foga cell credit_withdraw --tokenId {token}"))
                    .about(token),
            );
            continue;
        }
        let left = (own.settle_by != 0).then(|| own.settle_by.saturating_sub(now));
        let urgency = left.map_or(Urgency::Note, |left| if left < HOUR { Urgency::Now } else { Urgency::Soon });
        let remedy = match cell.store.answer(own.result_hash)? {
            _ if !may_settle => "have the cell resumed, or send the call that tender_settle builds from any key".into(),
            Some(_) => "foga node tick".to_owned(),
            None => format!("foga cell tender_settle --tokenId {token} --submissionId {id} --answer …"),
        };
        let what = format!("submission {id} to tender {token}, worth {} wei, is not settled", own.reward);
        items.push(Item {
            seconds_left: left,
            ..item(urgency, "deadline", what, remedy).about(format!("{token}.{id}"))
        });
    }
    for Escrow { token, amount, refund } in cell.escrows().await? {
        let remedy = match refund {
            Refund::NotYet => continue,
            Refund::Blocked => {
                "once its pending submissions' judgment window is over, anyone may call releaseExpired".into()
            }
            Refund::Due { .. } => format!("foga cell credit_withdraw --tokenId {token}"),
        };
        let what = format!("tender {token} has ended, and holds {amount} wei of the cell's in escrow");
        items.push(item(Urgency::Soon, "escrow", what, remedy).about(token));
    }
    Ok(items)
}

async fn funds(cell: &Cell) -> Result<Vec<Item>, NodeError> {
    let (config, mut items) = (cell.config(), Vec::new());
    let (operator, cap) = (config.identity.address(Role::Operator), config.policy.budget.daily_gas_wei.0);
    let held = cell.chain.balance(operator, None).await?;
    if held < cap {
        let stopped = held < cap / U256::from(4);
        let effect = if stopped { "too little to take a tender" } else { "less than a day's gas" };
        let urgency = if stopped { Urgency::Now } else { Urgency::Soon };
        items.push(item(
            urgency,
            "low-gas",
            format!("the operator holds {held} wei, {effect}"),
            format!("send ether to {operator}"),
        ));
    }
    let paid = Books::of(&cell.store)?.gas_wei.0;
    if paid >= cap - cap / U256::from(10) {
        let what = format!("{paid} of the day's {cap} wei for fees is spent");
        items.push(item(Urgency::Soon, "gas-budget", what, "wait, or raise policy.budget.dailyGasWei"));
    }
    Ok(items)
}

fn jobs(cell: &Cell) -> Result<Vec<Item>, NodeError> {
    let mut items = Vec::new();
    for job in cell.store.running_jobs()? {
        if cell.store.locks.idle_job(&job.id)?.is_some() {
            let what = format!("the job {} was interrupted", job.id);
            items
                .push(item(Urgency::Soon, "interrupted", what, "foga node tick, or repeat the request").about(&job.id));
        }
    }
    if let (count, Some(last)) = cell.store.count_jobs(JobStatus::Failed, Time::ago(Duration::from_secs(DAY)))? {
        let what = format!("jobs that failed in the last 24 hours: {count}");
        items.push(item(Urgency::Note, "failed-jobs", what, format!("foga cell job_status --jobId {last}")));
    }
    Ok(items)
}
