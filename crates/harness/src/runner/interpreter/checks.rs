//! Judging what a step yielded: `reverts`, `returns`, `emits`, `expect` and `until`.

use std::fmt;

use foga_chain::Revert;
use foga_scenario::abi::{self, Abis};
use foga_scenario::expr::{Binding, Evaluator, Names, Skip, Trust};
use foga_scenario::value::{Mismatch, TextRule, Value};
use foga_scenario::{Action, Check, Step, Template};

use super::attribution::Attribution;
use super::rows::Failure;
use super::{Frame, Thread};

/// The error in which a cell's account wraps its target's.
const CALL_FAILED: &str = "CallFailed";
const MAX_WRAPPINGS: usize = 4;

/// A revert, with each `CallFailed` around it taken off.
pub(super) struct Refusal {
    /// The outermost first. None for a halt, such as running out of gas.
    layers: Vec<abi::Refusal>,
    halt: Option<String>,
    via_account: bool,
    attribution: Attribution,
}

impl Refusal {
    fn is_by_account(&self) -> bool {
        self.via_account && self.layers.len() == 1 && !self.attribution.was_passed_on
    }

    /// Neither a halt nor a panic, which are accidents.
    fn is_deliberate(&self) -> bool {
        self.layers.last().is_some_and(|innermost| innermost.error.as_ref().is_none_or(|(name, _)| name != "Panic"))
    }

    fn matches(&self, expected: &Value) -> bool {
        self.layers.iter().any(|layer| match (expected, &layer.error) {
            (Value::Map(_), _) if let Some(data) = expected.get("data") => {
                data.bytes().is_ok_and(|data| data == layer.data)
            }
            (Value::Map(named), Some((name, args))) if named.items.len() == 1 => {
                expected.get(name).is_some_and(|wanted| {
                    let wanted = if wanted.depth() == 0 { Value::list([wanted.clone()]) } else { wanted.clone() };
                    args.differs_from(&wanted, TextRule::Exact).is_none()
                })
            }
            (_, Some((name, args))) if name == "Error" => {
                args.differs_from(&Value::list([expected.clone()]), TextRule::Exact).is_none()
            }
            (_, Some((name, _))) => expected.text() == Ok(name),
            (_, None) => false,
        })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.layers.last(), &self.halt) {
            (Some(error), _) if self.attribution.lacks_function => {
                write!(f, "no such function: the call ends with {error}")
            }
            (Some(error), _) if self.is_by_account() => write!(f, "the account's refusal with {error}"),
            (Some(error), _) if self.layers.len() > 1 => write!(f, "the target's refusal with {error}"),
            (Some(error), _) => write!(f, "a refusal with {error}"),
            (None, halt) => write!(f, "a halt: {}", halt.as_deref().unwrap_or_default()),
        }
    }
}

impl<'a> Thread<'a> {
    pub(super) fn refusal(&self, revert: &Revert, via_account: bool, attribution: &Attribution) -> Refusal {
        let attribution = attribution.clone();
        let data = match revert {
            Revert::Data(data) => data,
            Revert::Halt(halt) => {
                return Refusal { layers: Vec::new(), halt: Some(halt.clone()), via_account, attribution };
            }
        };
        let layers = std::iter::successors(Some(self.context.abis.refusal(data)), |outer| {
            let (_, args) = outer.error.as_ref().filter(|(name, _)| name == CALL_FAILED)?;
            let inner = args
                .fields()
                .ok()
                .and_then(|named| named.values().next())
                .or(args.items().ok().and_then(<[Value]>::first))?;
            Some(self.context.abis.refusal(&inner.bytes().ok()?))
        });
        Refusal { layers: layers.take(MAX_WRAPPINGS).collect(), halt: None, via_account, attribution }
    }

    /// Gives a step that was done its row, if it asserts anything.
    pub(super) fn judge(
        &mut self,
        step: &'a Step,
        frame: &Frame<'a>,
        key: &str,
        value: Value,
        refusal: Option<&Refusal>,
        trust: Trust,
    ) -> Binding {
        if step.asserts() {
            let mut least = trust;
            let (outcome, pin) = self.with_yields(step, &value, trust, |thread| {
                let outcome = thread.check_all(step, frame, &value, refusal, &mut least);
                match step.pin.as_ref().map(|pin| thread.evaluate(pin)).transpose() {
                    Ok(pin) => (outcome, pin.map(|(pin, _)| pin.to_json())),
                    Err(fault) => (outcome.and(Err(fault.into())), None),
                }
            });
            if outcome.is_err() || self.context.wants_every_row {
                self.row(step, frame, key, outcome, least).pin = pin;
            }
        }
        Binding::Known(value, trust)
    }

    /// Lint refuses an `expect` that uses a name which is both in scope and yielded, so either may come first here.
    pub(super) fn with_yields<T>(
        &mut self,
        step: &Step,
        value: &Value,
        trust: Trust,
        body: impl FnOnce(&Self) -> T,
    ) -> T {
        let fields = value.fields().into_iter().flatten().filter(|(name, _)| self.scope.get(name).is_none());
        let names = fields.chain(step.id.iter().map(|id| (id, value)));
        let names: Names = names.map(|(name, value)| (name.clone(), Binding::Known(value.clone(), trust))).collect();
        self.scope.push(names);
        let result = body(self);
        self.scope.pop();
        result
    }

    fn check_all(
        &self,
        step: &'a Step,
        frame: &Frame<'a>,
        value: &Value,
        refusal: Option<&Refusal>,
        trust: &mut Trust,
    ) -> Result<String, Failure> {
        step.until.iter().try_for_each(|until| self.expect(until, trust))?;
        let has_reverted = step.may_revert && value.get("refusal").is_some_and(|refusal| !refusal.is_null());
        if has_reverted && step.until.is_none() && !step.checks.iter().any(|check| matches!(check, Check::Expect(_))) {
            return Err(Failure::Skipped(Skip::NotApplicable("it reverted, as it may".into())));
        }
        for check in &step.checks {
            let template = match check {
                Check::Expect(test) => {
                    self.expect(test, trust)?;
                    continue;
                }
                _ if has_reverted => continue,
                Check::Returns(template) | Check::Emits(template) | Check::Reverts { error: template, .. } => template,
            };
            let (expected, own) = self.evaluate(template)?;
            *trust = own.min(*trust);
            match check {
                Check::Reverts { by_account, .. } => {
                    let is_theirs = refusal.is_some_and(|refusal| !refusal.attribution.others.is_empty());
                    let any_words = is_theirs && self.leaves_open(step, frame, |requirement| requirement.error_open);
                    reverts(template, &expected, *by_account, refusal, any_words)?;
                }
                Check::Emits(_) => emits(self.context.abis, template, &expected, value)?,
                _ => returns(step, template, &expected, value)?,
            }
        }
        Ok(refusal.map(Refusal::to_string).unwrap_or_default())
    }

    pub(super) fn expect(&self, test: &Template, trust: &mut Trust) -> Result<(), Failure> {
        let mut evaluator = Evaluator::new(&self.scope, self.context.abis);
        let value = test.evaluate(&mut evaluator);
        *trust = evaluator.trust.min(*trust);
        if value?.bool().map_err(|why| test.fault(why))? {
            return Ok(());
        }
        let (expected, actual) =
            test.expr().and_then(|expr| evaluator.explain(expr)).unwrap_or(("true".into(), "false".into()));
        Err(Failure::mismatch(&test.place, "", expected, actual))
    }
}

/// `any_words`: the standard leaves the error open. Even then the account's refusal is not the target's.
fn reverts(
    template: &Template,
    expected: &Value,
    by_account: Option<bool>,
    refusal: Option<&Refusal>,
    any_words: bool,
) -> Result<(), Failure> {
    let accepted = refusal.is_some_and(|refusal| {
        // To expect no revert data is to expect that there is no such function.
        let wants_none = expected.get("data").is_some_and(|data| data.bytes().is_ok_and(|data| data.is_empty()));
        let is_refusal = refusal.is_deliberate() && (wants_none || !refusal.attribution.lacks_function);
        let open = any_words && is_refusal && !refusal.is_by_account();
        (refusal.matches(expected) || open) && by_account.is_none_or(|by_account| by_account == refusal.is_by_account())
    });
    if accepted {
        return Ok(());
    }
    let whose = by_account.map_or("a", |by_account| if by_account { "the account's" } else { "the target's" });
    let actual = refusal.map_or_else(|| "success".to_owned(), Refusal::to_string);
    Err(Failure::mismatch(&template.place, "", format!("{whose} refusal with {expected}"), actual))
}

fn differing(template: &Template, Mismatch { path, expected, actual, .. }: Mismatch) -> Failure {
    Failure::mismatch(&template.part(&path).place, &path, expected, actual)
}

fn returns(step: &Step, template: &Template, expected: &Value, value: &Value) -> Result<(), Failure> {
    let rule = if matches!(step.action, Action::Tool(_) | Action::Use(_)) { TextRule::Json } else { TextRule::Exact };
    let result = value.field("result").map_err(|why| template.fault(why))?;
    result.differs_from(expected, rule).map_or(Ok(()), |mismatch| Err(differing(template, mismatch)))
}

fn emits(abis: &Abis, template: &Template, expected: &Value, value: &Value) -> Result<(), Failure> {
    let events = value.field("events").and_then(Value::items).map_err(|why| template.fault(why))?;
    let name_of =
        |event: &'_ Value| event.get("event").and_then(|name| name.text().ok()).unwrap_or_default().to_owned();
    let shown = |event: &Value| match (name_of(event), event.get("emitter")) {
        (name, Some(emitter)) if name.is_empty() => format!("a log of {emitter} that is no event of that contract"),
        (name, _) => name,
    };
    let wanted = expected.fields().ok().filter(|wanted| !wanted.is_empty());
    for (name, args) in wanted.ok_or_else(|| Failure::at(&template.place, "`emits` names no event"))? {
        let any_args = args.is_null() || args.fields().is_ok_and(|args| args.is_empty());
        let named = events.iter().filter(|event| name_of(event) == *name);
        let differs = |event: &Value| match abis.expected_of(event, args) {
            Ok(args) => event.differs_from(&args, TextRule::Exact),
            Err(why) => Some(Mismatch {
                path: String::new(),
                expected: args.to_string(),
                actual: format!("{event} ({why})"),
                is_error: true,
            }),
        };
        let tried: Vec<Option<Mismatch>> = named.map(|event| if any_args { None } else { differs(event) }).collect();
        if tried.iter().any(Option::is_none) {
            continue;
        }
        return Err(match tried.into_iter().flatten().next() {
            Some(mismatch) => differing(template, mismatch.within(name)),
            None => {
                let emitted = format!("[{}]", events.iter().map(shown).collect::<Vec<_>>().join(", "));
                Failure::mismatch(&template.part(name).place, "", format!("the event {name}"), emitted)
            }
        });
    }
    Ok(())
}
