//! A cell's state as OpenMetrics text, read from the store and the chain at each scrape.
//!
//! All are gauges, and sums cover the last 24 hours as the budget does. So a restart changes none.

use std::sync::atomic::AtomicU64;
use std::time::Duration;

use alloy::primitives::{I256, U256};
use foga_chain::standards::encoding::name_of;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::registry::Registry;

use super::digest::Digest;
use super::triage::{self, Urgency};
use crate::catalog::Books;
use crate::{Cell, NodeError, Role};

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

struct Metrics(Registry);

impl Metrics {
    fn one(&mut self, name: &str, help: &str, value: impl Into<f64>) {
        self.0.register(name, help, ConstGauge::new(value.into()));
    }

    fn by(&mut self, label: &'static str, name: &str, help: &str, values: impl IntoIterator<Item = (String, f64)>) {
        let family = Family::<[(&'static str, String); 1], Gauge<f64, AtomicU64>>::default();
        for (key, value) in values {
            family.get_or_create(&[(label, key)]).set(value);
        }
        self.0.register(name, help, family);
    }
}

fn ether(wei: U256) -> f64 {
    f64::from(wei) / 1e18
}

fn signed_ether(wei: I256) -> f64 {
    ether(wei.unsigned_abs()) * if wei.is_negative() { -1.0 } else { 1.0 }
}

/// What needs the chain is left out while that does not answer.
pub async fn render(cell: &Cell) -> Result<String, NodeError> {
    let mut metrics = Metrics(Registry::with_prefix("foga"));
    let survey = triage::survey(cell).await;
    metrics.one("chain_up", "Whether the chain answers", survey.is_whole);
    metrics.one("ready", "Whether the cell can take a tender", survey.is_ready(cell));
    let count = |urgency| survey.items.iter().filter(|item| item.urgency == urgency).count() as f64;
    let counts = [Urgency::Now, Urgency::Soon, Urgency::Note].map(|urgency| (name_of(&urgency), count(urgency)));
    metrics.by("urgency", "triage_items", "What needs attention", counts);
    if survey.is_whole {
        on_chain(cell, &mut metrics).await?;
    }
    in_store(cell, &mut metrics)?;

    let mut text = String::new();
    let encoded = prometheus_client::encoding::text::encode(&mut text, &metrics.0);
    encoded.map(|()| text).map_err(|error| NodeError::Invalid(error.to_string()))
}

async fn on_chain(cell: &Cell, metrics: &mut Metrics) -> Result<(), NodeError> {
    let (head, identity) = (cell.chain.head().await?, &cell.config().identity);
    metrics.one("head_block", "The chain's latest block", head.number as f64);
    metrics.one("head_timestamp_seconds", "The time of that block", head.time as f64);
    let roles = Role::ALL.map(|role| (role.to_string(), identity.address(role)));
    let mut balances = Vec::new();
    for (holder, address) in roles.into_iter().chain([("account".to_owned(), cell.account()?)]) {
        balances.push((holder, ether(cell.chain.balance(address, None).await?)));
    }
    metrics.by("holder", "balance_ether", "What the account and each role hold", balances);
    Ok(())
}

fn in_store(cell: &Cell, metrics: &mut Metrics) -> Result<(), NodeError> {
    let (store, budget) = (&cell.store, &cell.config().policy.budget);
    let (day, books, (unseen, unsent)) = (Digest::of(cell, DAY)?, Books::of(store)?, store.count_notices()?);
    for (name, help, value) in [
        ("earned_ether", "Rewards in the last 24 hours", ether(day.earned_wei.0)),
        ("spent_ether", "Value paid into escrows in the last 24 hours", ether(day.spent_wei.0)),
        ("refunded_ether", "Escrow reclaimed in the last 24 hours", ether(day.refunded_wei.0)),
        ("fees_ether", "The operator's fees in the last 24 hours", ether(day.fees_wei.0)),
        ("profit_ether", "Earned and refunded, less spent and fees", signed_ether(day.profit_wei)),
        ("spent_limit_ether", "The cap on value in 24 hours", ether(budget.daily_value_wei.0)),
        ("fees_limit_ether", "The cap on fees in 24 hours", ether(budget.daily_gas_wei.0)),
        ("commitments", "Tenders that are taken and not yet settled", books.running_commitments.into()),
        ("inbox_unseen", "Notices that nobody has marked as seen", unseen.into()),
        ("inbox_unsent", "Notices that no webhook has taken", unsent.into()),
    ] {
        metrics.one(name, help, value);
    }
    let tenders = [("won".into(), day.tenders_won as f64), ("lost".into(), day.tenders_lost as f64)];
    metrics.by("outcome", "tenders", "Submissions that were decided in the last 24 hours", tenders);
    let jobs = [("done".into(), day.jobs_done.into()), ("failed".into(), day.jobs_failed.into())];
    metrics.by("status", "jobs", "Jobs that ended in the last 24 hours", jobs);
    let refusals = day.refused.iter().map(|(gate, count)| (gate.to_string(), *count as f64));
    metrics.by("gate", "refusals", "Attempts that were refused in the last 24 hours", refusals);
    Ok(())
}
