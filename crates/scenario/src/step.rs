//! Scenarios once they are parsed and resolved.

use std::sync::Arc;

use alloy::json_abi::{Event, Function, Param};

use super::abi::Abis;
use super::documents::{Schema, Syntax};
use super::folder::Files;
use super::requirements::Requirements;
use super::source::Place;
use super::template::Template;
use super::verbs::{Means, Verb};

/// Scenarios that share one chain.
#[derive(Debug)]
pub struct Suite {
    pub name: String,
    /// Nothing of it was read from the disk.
    pub builtin: bool,
    /// Its scenarios were.
    pub is_on_disk: bool,
    /// Every scenario of its folder is here.
    pub whole: bool,
    pub scenarios: Vec<Scenario>,
    pub requirements: Requirements,
    /// Every file that was read, by its path in the suite: all it takes to load the suite again.
    pub files: Files,
}

#[derive(Debug)]
pub struct Scenario {
    /// The file's name without its extension.
    pub name: String,
    pub title: String,
    /// The scenarios it rests on, directly or not, in file order.
    pub needs: Vec<String>,
    pub requires: Vec<&'static Means>,
    /// `vars`, as a first `let` step, then `steps`.
    pub steps: Vec<Step>,
    pub finally: Vec<Step>,
}

#[derive(Debug)]
pub struct Fragment {
    /// Each parameter with its default; one without is required.
    pub params: Vec<(String, Option<Template>)>,
    pub steps: Vec<Step>,
    pub outputs: Option<Template>,
    /// The number of steps with every fragment written out.
    pub size: usize,
}

#[derive(Debug)]
pub struct Step {
    /// Its part of a row's id: unique among its siblings, and never a position.
    pub key: String,
    pub name: String,
    pub id: Option<String>,
    pub place: Place,
    /// Where the verb is written.
    pub head: Place,
    pub action: Action,
    /// The verb's value, under the verb's own name, and its options.
    pub inputs: Vec<(&'static str, Template)>,
    pub proves: Vec<String>,
    pub checks: Vec<Check>,
    /// A revert is an answer like any other.
    pub may_revert: bool,
    pub each: Option<Template>,
    pub when: Option<Template>,
    pub skip: Option<Template>,
    pub unknown: Option<Template>,
    pub requires: Vec<&'static Means>,
    pub until: Option<Template>,
    pub timeout: Option<Template>,
    pub pin: Option<Template>,
}

#[derive(Debug)]
pub enum Action {
    /// A plain check.
    None,
    Send(Target),
    Call(Target),
    Deploy {
        contract: String,
        params: Vec<Param>,
    },
    Logs {
        contract: String,
        event: Event,
    },
    /// One item of an `interface` step.
    Declares {
        role: &'static str,
        item: Box<Item>,
    },
    /// Its one input is a value, or bytes in that syntax.
    Fits {
        schema: Arc<Schema>,
        syntax: Option<Syntax>,
    },
    Read(Read),
    Wait,
    Random,
    Sign,
    /// A verb whose request and answer are open JSON.
    Tool(&'static Verb),
    Let,
    Use(Arc<Fragment>),
    Group(Vec<Step>),
    Parallel(Vec<Step>),
}

#[derive(Debug)]
pub enum Target {
    Function {
        contract: String,
        function: Box<Function>,
    },
    /// `to`, `value` and `data`, as they are.
    Raw,
}

#[derive(Debug)]
pub enum Item {
    Function(Function),
    Event(Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Read {
    Balance,
    Block,
    Nonce,
    Code,
    Receipt,
    Transactions,
    Clock,
}

#[derive(Debug)]
pub enum Check {
    Expect(Template),
    Returns(Template),
    Emits(Template),
    Reverts { error: Template, by_account: Option<bool> },
}

impl Action {
    pub(crate) fn can_revert(&self) -> bool {
        matches!(self, Self::Send(_) | Self::Call(_) | Self::Deploy { .. })
    }
}

impl Step {
    pub fn input(&self, key: &str) -> Option<&Template> {
        self.inputs.iter().find(|(name, _)| *name == key).map(|(_, template)| template)
    }

    /// Whether it is a row even when it can be done. A transaction or call that proves something has to succeed.
    pub fn asserts(&self) -> bool {
        let is_check = matches!(self.action, Action::Declares { .. } | Action::Fits { .. });
        let has_to_succeed = self.action.can_revert() && !self.may_revert && !self.proves.is_empty();
        is_check || !self.checks.is_empty() || self.until.is_some() || has_to_succeed
    }

    /// The steps that it runs.
    pub fn children(&self) -> &[Self] {
        match &self.action {
            Action::Use(fragment) => &fragment.steps,
            Action::Group(steps) | Action::Parallel(steps) => steps,
            _ => &[],
        }
    }

    /// The number of steps with every fragment written out.
    pub fn size(&self) -> usize {
        match &self.action {
            Action::Use(fragment) => fragment.size.saturating_add(1),
            _ => self.children().iter().map(Self::size).fold(1, usize::saturating_add),
        }
    }

    /// Visits each row within, with the requirements that it proves: its own, or those of a step around it.
    pub fn visit_rows<'a>(&'a self, around: &'a [String], visit: &mut impl FnMut(&'a Self, &'a [String])) {
        let proves = if self.proves.is_empty() { around } else { &self.proves };
        self.children().iter().for_each(|child| child.visit_rows(proves, visit));
        if self.asserts() {
            visit(self, proves);
        }
    }
}

impl Scenario {
    /// Each row as it is written, with the requirements that it proves.
    pub fn rows(&self) -> Vec<(&Step, &[String])> {
        let mut rows = Vec::new();
        for step in self.steps.iter().chain(&self.finally) {
            step.visit_rows(&[], &mut |step, proves| rows.push((step, proves)));
        }
        rows
    }
}

impl Suite {
    /// Does now what its steps would otherwise wait for.
    pub fn prepare(&self, abis: &Abis) {
        abis.prepare();
        for step in self.steps() {
            if let Action::Fits { schema, .. } = &step.action {
                schema.prepare();
            }
        }
    }

    /// Every step, those within fragments and groups too.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        let mut waiting = Vec::from_iter(self.scenarios.iter().flat_map(|it| it.steps.iter().chain(&it.finally)));
        std::iter::from_fn(move || waiting.pop().inspect(|step| waiting.extend(step.children())))
    }

    /// Keeps the scenarios that pass a test, and those that they need.
    pub fn retain(&mut self, wanted: impl Fn(&Requirements, &Scenario) -> bool) {
        let wanted = self.scenarios.iter().filter(|scenario| wanted(&self.requirements, scenario));
        let kept: Vec<String> =
            wanted.flat_map(|scenario| scenario.needs.iter().chain([&scenario.name])).cloned().collect();
        self.whole &= self.scenarios.iter().all(|scenario| kept.contains(&scenario.name));
        self.scenarios.retain(|scenario| kept.contains(&scenario.name));
        self.files.retain(|path, _| {
            super::folder::scenario_name(path).is_none_or(|name| kept.iter().any(|kept| kept == name))
        });
    }
}
