//! Taking steps that are chosen one after another, from any point that was reached before.

use std::sync::atomic::Ordering;

use foga_scenario::abi::Abis;
use foga_scenario::expr::{Scope, Skip};
use foga_scenario::{Step, Suite};

use super::{Context, Frame, Thread};
use crate::evidence::{Basis, Row, Setting, Verdict};
use crate::runner::Driver;

pub struct Stepper<'a> {
    context: Context<'a>,
    scenario: String,
}

/// What the steps so far have left for the next.
#[derive(Clone)]
pub struct Standing {
    pub scope: Scope,
    has_met_others: bool,
}

impl<'a> Stepper<'a> {
    /// For steps of a suite's first scenario.
    pub fn new(suite: &'a Suite, setting: &'a Setting, abis: &'a Abis, driver: &'a dyn Driver) -> Self {
        let context = Context { wants_every_row: false, ..Context::new(suite, setting, abis, driver) };
        Self { context, scenario: format!("{}/{}", suite.name, suite.scenarios[0].name) }
    }

    pub fn start(&self) -> Standing {
        Standing { scope: Scope::over(vec![self.context.globals.clone()]), has_met_others: false }
    }

    /// Gives the first row that is a Fail or Unknown, and the reason if no further step can be taken.
    pub async fn take(&self, standing: &mut Standing, steps: &'a [Step]) -> (Option<Row>, Option<Skip>) {
        // What went on in another sequence is nothing to this one.
        self.context.steps_taken.store(0, Ordering::Relaxed);
        self.context.has_failed.store(false, Ordering::Relaxed);
        let mut thread = Thread {
            context: &self.context,
            scenario: &self.scenario,
            scope: std::mem::take(&mut standing.scope),
            stopped: None,
            floor: 0,
            cleanup: false,
            has_met_others: standing.has_met_others,
            rows: Vec::new(),
        };
        let frame = Frame { path: String::new(), label: Vec::new(), proves: &[], trust: Basis::Replayed.into() };
        thread.steps(steps, &frame).await;
        *standing = Standing { scope: thread.scope, has_met_others: thread.has_met_others };
        (thread.rows.into_iter().find(|row| matches!(row.verdict, Verdict::Fail | Verdict::Unknown)), thread.stopped)
    }
}
