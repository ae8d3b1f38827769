//! Scenarios and a driver in, rows out.
//!
//! `flow` walks the steps. For each, `requests` says what to ask, `yields` reads the answer, and `checks` judges it.
//! `attribution` says whose code that was about. `stepper` lets an exploration choose the steps as it goes.

mod attribution;
mod cast;
mod checks;
mod documents;
#[cfg(test)]
mod fake;
mod flow;
mod globals;
mod interfaces;
mod requests;
mod rows;
mod step;
mod stepper;
#[cfg(test)]
mod tests;
mod yields;

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use alloy::primitives::{Address, Selector};
use foga_scenario::abi::Abis;
use foga_scenario::expr::{Names, Scope, Skip, Trust};
use foga_scenario::{Scenario, Suite};

use self::cast::Cast;
pub(super) use self::stepper::{Standing, Stepper};
use super::Driver;
use crate::evidence::{Basis, Row, Setting};

/// What every step of a suite shares.
struct Context<'a> {
    suite: &'a Suite,
    setting: &'a Setting,
    abis: &'a Abis,
    driver: &'a dyn Driver,
    globals: Arc<Names>,
    cast: Mutex<Cast>,
    /// The row that has found each function missing, by the address and the selector that would call it.
    missing: Mutex<HashMap<(Address, Selector), String>>,
    steps_taken: AtomicUsize,
    has_failed: AtomicBool,
    /// Otherwise only the steps that go wrong get a row.
    wants_every_row: bool,
}

/// One line of execution: a scenario, or a branch of a `parallel`.
struct Thread<'a> {
    context: &'a Context<'a>,
    /// `<suite>/<scenario>`.
    scenario: &'a str,
    scope: Scope,
    /// Why no further step is attempted.
    stopped: Option<Skip>,
    floor: u64,
    cleanup: bool,
    /// Other code than ours has run, so whatever is observed from here on may be its doing.
    has_met_others: bool,
    rows: Vec<Row>,
}

/// What a step inherits from the steps around it.
#[derive(Clone)]
struct Frame<'a> {
    /// The keys of those steps, each followed by a slash.
    path: String,
    /// What sets this instance of a row apart, for a reader.
    label: Vec<String>,
    proves: &'a [String],
    trust: Trust,
}

impl<'a> Context<'a> {
    fn new(suite: &'a Suite, setting: &'a Setting, abis: &'a Abis, driver: &'a dyn Driver) -> Self {
        Self {
            suite,
            setting,
            abis,
            driver,
            globals: Arc::new(globals::globals(suite, setting)),
            cast: Mutex::new(Cast::of_world(setting, abis)),
            missing: Mutex::default(),
            steps_taken: AtomicUsize::new(0),
            has_failed: AtomicBool::new(false),
            wants_every_row: true,
        }
    }

    fn cast(&self) -> MutexGuard<'_, Cast> {
        self.cast.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<Basis> for Trust {
    fn from(basis: Basis) -> Self {
        Self { level: basis as u8, sources: 0 }
    }
}

fn basis(trust: Trust) -> Basis {
    [Basis::Reported, Basis::Chain].into_iter().find(|basis| trust.level == *basis as u8).unwrap_or(Basis::Replayed)
}

/// Runs a suite's scenarios in order. `best` is the basis of a row that rests on nothing weaker than the chain.
pub async fn interpret(suite: &Suite, setting: &Setting, abis: &Abis, driver: &dyn Driver, best: Basis) -> Vec<Row> {
    let context = Context::new(suite, setting, abis, driver);
    let mut finished: HashMap<&str, (Arc<Names>, Option<Skip>, bool)> = HashMap::new();
    let (mut rows, mut floor) = (Vec::new(), setting.start_block);
    for scenario in &suite.scenarios {
        let needed = || scenario.needs.iter().filter_map(|need| finished.get(need.as_str()));
        let inherited = [context.globals.clone()].into_iter().chain(needed().map(|(names, ..)| names.clone()));
        let name = format!("{}/{}", suite.name, scenario.name);
        let mut thread = Thread {
            context: &context,
            scenario: &name,
            scope: Scope::over(inherited.collect()),
            stopped: needed().find_map(|(_, stopped, _)| stopped.clone()),
            floor,
            cleanup: false,
            has_met_others: needed().any(|(.., has_met_others)| *has_met_others),
            rows: Vec::new(),
        };
        let stopped = thread.scenario(scenario, best).await;
        let names = Arc::new(thread.scope.pop());
        driver.finished(&name, &names);
        finished.insert(&scenario.name, (names, stopped, thread.has_met_others));
        floor = thread.floor;
        rows.append(&mut thread.rows);
    }
    rows
}

impl<'a> Thread<'a> {
    /// Gives the reason if the scenario did not get to its end.
    async fn scenario(&mut self, scenario: &'a Scenario, best: Basis) -> Option<Skip> {
        let frame = Frame { path: String::new(), label: Vec::new(), proves: &[], trust: best.into() };
        self.stopped = self.stopped.take().or_else(|| self.lacks(&scenario.requires));
        let never_started = self.stopped.clone();
        self.steps(&scenario.steps, &frame).await;
        let stopped = self.stopped.take();

        self.cleanup = never_started.is_none();
        let frame = Frame { path: "(finally)/".into(), ..frame };
        for step in &scenario.finally {
            self.stopped = never_started.clone();
            self.step(step, &frame).await;
        }
        stopped
    }
}
