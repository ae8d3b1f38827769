//! Making rows, for steps that were done and for those that were not.

use std::sync::atomic::Ordering;

use foga_scenario::expr::{Binding, EvalError, Skip, Trust};
use foga_scenario::{Action, Level, Of, Place, Requirement, Standard, Step, Template, TemplateError};

use super::{Frame, Thread, basis};
use crate::evidence::{Finding, Row, Verdict};

/// Why a step does not pass.
pub(super) enum Failure {
    Fail { detail: String, finding: Box<Finding> },
    Unknown { detail: String, place: Place },
    Skipped(Skip),
}

impl Failure {
    pub fn at(place: &Place, detail: impl Into<String>) -> Self {
        Self::Fail {
            detail: detail.into(),
            finding: Box::new(Finding { place: place.clone(), expected: None, actual: None }),
        }
    }

    /// `subject` names the part that differs, if it is not the whole.
    pub fn mismatch(place: &Place, subject: &str, expected: String, actual: String) -> Self {
        let detail =
            format!("{subject}{}expected {expected}, got {actual}", if subject.is_empty() { "" } else { ": " });
        Self::Fail {
            detail,
            finding: Box::new(Finding { place: place.clone(), expected: Some(expected), actual: Some(actual) }),
        }
    }
}

impl From<TemplateError> for Failure {
    fn from(TemplateError { place, error }: TemplateError) -> Self {
        match error {
            EvalError::Invalid(why) => Self::at(&place, why.0),
            EvalError::Skipped(skip) => Self::Skipped(skip),
        }
    }
}

impl<'a> Thread<'a> {
    pub(super) fn requirements(&self, step: &'a Step, frame: &Frame<'a>) -> Vec<(&'a Standard, &'a Requirement)> {
        let proves = if step.proves.is_empty() { frame.proves } else { &step.proves };
        proves.iter().filter_map(|id| self.context.suite.requirements.get(id)).collect()
    }

    /// Whether every requirement of a row leaves someone else's code this freedom.
    pub(super) fn leaves_open(&self, step: &'a Step, frame: &Frame<'a>, open: fn(&Requirement) -> bool) -> bool {
        let requirements = self.requirements(step, frame);
        let is_lenient = self.has_met_others && !self.context.setting.reference && !requirements.is_empty();
        is_lenient && requirements.iter().all(|(_, requirement)| open(requirement))
    }

    pub(super) fn path(&self, step: &Step, frame: &Frame<'a>, key: &str) -> String {
        format!("{}#{}{}{key}", self.scenario, frame.path, step.key)
    }

    /// Adds a step's row. `outcome` is a Pass's detail, or why it is no Pass.
    pub(super) fn row(
        &mut self,
        step: &'a Step,
        frame: &Frame<'a>,
        key: &str,
        outcome: Result<String, Failure>,
        trust: Trust,
    ) -> &mut Row {
        let requirements = self.requirements(step, frame);
        let standard = requirements.first().map_or("scenario", |(standard, _)| &standard.id);
        let check = if frame.label.is_empty() {
            step.name.clone()
        } else {
            format!("{} ({})", step.name, frame.label.join(", "))
        };
        let mut row = Row::new(self.scenario, standard, &check, Verdict::Pass, "").on(basis(trust.min(frame.trust)));
        row.id = self.path(step, frame, key);
        row.step = Some(step.place.clone());
        row.ran = self.context.cast().names(trust.sources);
        for (standard, requirement) in &requirements {
            row.proves.push(requirement.id.clone());
            if row.standards().all(|known| known != standard.id) {
                row.also.push(standard.id.clone());
            }
        }
        let is_advice = |(_, it): &(_, &Requirement)| it.level == Level::Should && it.of == Of::Document;
        (row.verdict, row.detail) = match outcome {
            Ok(detail) => (Verdict::Pass, detail),
            Err(Failure::Fail { detail, .. }) if self.leaves_open(step, frame, |it| it.level == Level::Reference) => {
                (Verdict::NotApplicable, format!("only the reference contracts have to: {detail}"))
            }
            Err(Failure::Fail { detail, .. }) if !requirements.is_empty() && requirements.iter().all(is_advice) => {
                (Verdict::NotApplicable, format!("{}{detail}", Row::ADVICE))
            }
            Err(Failure::Fail { detail, finding }) => {
                self.context.has_failed.store(true, Ordering::Relaxed);
                row.finding = Some(*finding);
                (Verdict::Fail, detail)
            }
            Err(Failure::Unknown { detail, place }) => {
                row.finding = Some(Finding { place, expected: None, actual: None });
                (Verdict::Unknown, detail)
            }
            Err(Failure::Skipped(skip)) => match row.skip.insert(skip) {
                Skip::NotApplicable(why) => (Verdict::NotApplicable, why.to_string()),
                Skip::NoMeans(why) | Skip::Blocked(why) => (Verdict::NotTested, why.to_string()),
            },
        };
        self.rows.push_mut(row)
    }

    /// Ends a step that could not be done. Whatever may rest on it is not attempted.
    pub(super) fn give_up(
        &mut self,
        step: &'a Step,
        frame: &Frame<'a>,
        key: &str,
        failure: Failure,
        trust: Trust,
    ) -> Binding {
        let only_looks = matches!(
            step.action,
            Action::None | Action::Fits { .. } | Action::Call(_) | Action::Logs { .. } | Action::Read(_)
        );
        if let Failure::Skipped(skip) = failure {
            if !only_looks && matches!(skip, Skip::Blocked(_)) {
                self.stopped = Some(skip.clone());
            }
            return self.skip(step, frame, key, skip);
        }
        let row = self.row(step, frame, key, Err(failure), trust);
        let why = format!("rests on {}, which could not be done", row.id).into();
        // Only the reference has to be able to do it, so only what names it is skipped.
        let is_optional = row.verdict == Verdict::NotApplicable;
        let skip = if is_optional { Skip::NoMeans(why) } else { Skip::Blocked(why) };
        if (!only_looks || step.id.is_some()) && !(is_optional && self.context.setting.past_reference) {
            self.stopped = Some(skip.clone());
        }
        self.skip_within(step, frame, key, &skip);
        Binding::Skipped(skip)
    }

    /// Gives a row to every check of a step that is not attempted.
    pub(super) fn skip(&mut self, step: &'a Step, frame: &Frame<'a>, key: &str, skip: Skip) -> Binding {
        self.skip_within(step, frame, key, &skip);
        self.skip_own_row(step, frame, key, skip)
    }

    pub(super) fn skip_own_row(&mut self, step: &'a Step, frame: &Frame<'a>, key: &str, skip: Skip) -> Binding {
        if step.asserts() && self.context.wants_every_row {
            self.row(step, frame, key, Err(Failure::Skipped(skip.clone())), Trust::FULL);
        }
        Binding::Skipped(skip)
    }

    fn skip_within(&mut self, step: &'a Step, frame: &Frame<'a>, key: &str, skip: &Skip) {
        for (name, _) in step.input("let").map_or(&[][..], Template::fields) {
            // A `let` under a condition overrides a default, which has to survive it.
            if self.scope.get(name).is_none() || matches!(skip, Skip::Blocked(_)) {
                self.scope.bind(name, Binding::Skipped(skip.clone()));
            }
        }
        let inside = frame.inside(step, key);
        // The rows of a fragment whose outputs alone failed exist already.
        let prefix = format!("{}#{}", self.scenario, inside.path);
        if step.children().is_empty() || self.rows.iter().rev().take(2).any(|row| row.id.starts_with(&prefix)) {
            return;
        }
        let has_own_names = matches!(step.action, Action::Use(_)) || step.each.is_some();
        if has_own_names {
            self.scope.push(Default::default());
        }
        for child in step.children() {
            let binding = self.skip(child, &inside, "", skip.clone());
            child.id.iter().for_each(|id| self.scope.bind(id, binding.clone()));
        }
        if has_own_names {
            self.scope.pop();
        }
    }
}
