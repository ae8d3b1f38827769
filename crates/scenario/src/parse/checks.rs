//! What a step asserts.

use alloy::json_abi::Event;

use super::Parser;
use super::names::Known;
use crate::abi::argument_keys;
use crate::expr::Expr;
use crate::source::{Problem, nearest};
use crate::step::{Action, Check, Step, Target};
use crate::template::{Shape, Template};
use crate::value::Value;
use crate::yaml::Node;

impl Parser<'_> {
    pub(super) fn checks(&self, step: &mut Step, node: &Node, known: &Known, yields: &[String]) -> Result<(), Problem> {
        let in_reach: Vec<&str> = yields.iter().chain(&step.id).map(String::as_str).collect();
        let template =
            |node: &Node| Template::parse(node).and_then(|parsed| known.check(&parsed, &in_reach).map(|()| parsed));
        let expression = |node: &Node| {
            let parsed = Template::expression(node)?;
            known.check(&parsed, &in_reach)?;
            unambiguous(&parsed, known, yields).map(|()| parsed)
        };
        let is_transaction = matches!(step.action, Action::Send(_) | Action::Deploy { .. });
        let mut checks = Vec::new();

        if let Some(reverts) = node.get("reverts") {
            only_if(step.action.can_revert(), reverts, "only a transaction or a call reverts")?;
            only_if(
                node.get("returns").or(node.get("emits")).is_none(),
                reverts,
                "what reverts returns and emits nothing",
            )?;
            let error = template(reverts)?;
            self.check_error(&error)?;
            let by = node.get("refused_by").map(|by| by.choice("refuser", &[("account", true), ("target", false)]));
            checks.push(Check::Reverts { error, by_account: by.transpose()? });
        } else if let Some(by) = node.get("refused_by") {
            return Err(by.place.problem("`refused_by` goes with `reverts`"));
        }
        if let Some(returns) = node.get("returns") {
            only_if(yields.iter().any(|field| field == "result"), returns, "this step yields no `result`")?;
            let expected = template(returns)?;
            check_outputs(&step.action, &expected)?;
            checks.push(Check::Returns(expected));
        }
        if let Some(emits) = node.get("emits") {
            only_if(is_transaction, emits, "only a transaction emits events")?;
            self.check_events(emits)?;
            checks.push(Check::Emits(template(emits)?));
        }
        if let Some(expect) = node.get("expect") {
            only_if(!expect.one_or_more().is_empty(), expect, "this asserts nothing")?;
            for written in expect.one_or_more() {
                let test = expression(written)?;
                only_if(!matches!(test.expr(), Some(Expr::Literal(_))), written, "a constant asserts nothing")?;
                checks.push(Check::Expect(test));
            }
        }
        if let Some(until) = node.get("until") {
            let repeatable =
                matches!(step.action, Action::Call(_) | Action::Logs { .. } | Action::Read(_) | Action::Tool(_));
            only_if(repeatable, until, "only a read or a request can be repeated")?;
            step.until = Some(expression(until)?);
        } else if let Some(timeout) = node.get("timeout") {
            return Err(timeout.place.problem("`timeout` goes with `until`"));
        }
        step.checks = checks;
        if let Some(pin) = node.get("pin") {
            only_if(step.asserts(), pin, "only a row can pin a value")?;
            let result = || Template { place: pin.place.clone(), shape: Shape::Expr(Expr::Name("result".into())) };
            step.pin = Some(match pin.text() {
                Ok(_) if pin.bool().is_ok_and(|is_on| is_on) => result(),
                Ok(_) => expression(pin)?,
                Err(_) => template(pin)?,
            });
        }
        Ok(())
    }

    fn check_error(&self, error: &Template) -> Result<(), Problem> {
        let looks_custom =
            |text: &str| text.starts_with(char::is_uppercase) && text.chars().all(|c| c.is_alphanumeric() || c == '_');
        let name = match &error.shape {
            Shape::Expr(_) => return Ok(()),
            Shape::Constant(value @ (Value::Text(text) | Value::Plain(text)))
                if !value.is_null() && !text.is_empty() =>
            {
                if matches!(value, Value::Text(_)) || !looks_custom(text) {
                    return Ok(());
                }
                &**text
            }
            Shape::Map(fields) if fields.len() == 1 => &fields[0].0,
            _ => return Err(error.place.problem("name one error: a reason, a custom error, or { Name: [arguments] }")),
        };
        let known = || self.abis.errors().map(|error| error.name.as_str()).chain(["Panic"]);
        let is_form = matches!(error.shape, Shape::Map(_)) && ["Error", "data"].contains(&name);
        if is_form || known().any(|known| known == name) {
            Ok(())
        } else {
            let near = nearest(name, known()).map(|near| format!("did you mean `{near}`? ")).unwrap_or_default();
            let help = format!("{near}A reason string of one word goes in quotes");
            Err(error.place.problem(format!("unknown error `{name}`")).with_help(help))
        }
    }

    fn check_events(&self, emits: &Node) -> Result<(), Problem> {
        if emits.text().is_ok_and(|text| text.starts_with('$')) {
            return Ok(());
        }
        only_if(!emits.entries()?.is_empty(), emits, "this asserts nothing")?;
        for entry in emits.entries()? {
            let named = || self.abis.events().filter(|event| event.name == *entry.key);
            if named().next().is_none() {
                return Err(entry.key_place.unknown("event", &entry.key, self.abis.events().map(|event| &event.name)));
            }
            check_arguments(named(), Template::parse(&entry.value)?.fields(), &["emitter"])?;
        }
        Ok(())
    }
}

/// Refuses a key that is no argument of any of these events, by name or position, and none of `also`.
pub(super) fn check_arguments<'a>(
    events: impl Iterator<Item = &'a Event>,
    written: &[(String, Template)],
    also: &[&str],
) -> Result<(), Problem> {
    let keys = events
        .flat_map(|event| argument_keys(event).into_iter().chain((0..event.inputs.len()).map(|at| at.to_string())));
    let keys = Vec::from_iter(keys.chain(also.iter().map(|key| (*key).to_owned())));
    match written.iter().find(|(key, _)| !keys.contains(key)) {
        Some((key, value)) => Err(value.place.unknown("argument", key, keys)),
        None => Ok(()),
    }
}

fn only_if(holds: bool, node: &Node, otherwise: &str) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(node.first_line().problem(otherwise)) }
}

/// `fee == fee` would hold whichever the author meant.
fn unambiguous(test: &Template, known: &Known, yields: &[String]) -> Result<(), Problem> {
    let mut names = test.expr().map(Expr::free_names).unwrap_or_default().into_iter();
    match names.find(|(name, _)| known.has(name) && yields.iter().any(|field| field == name)) {
        Some((name, _)) => {
            let problem =
                test.place.problem(format!("`{name}` is both a name in scope and a field that this step yields"));
            Err(problem.with_help("rename it, or give this step an id and read the field through that"))
        }
        None => Ok(()),
    }
}

fn check_outputs(action: &Action, expected: &Template) -> Result<(), Problem> {
    let Action::Call(Target::Function { function, .. }) = action else { return Ok(()) };
    let params = match &function.outputs[..] {
        [only] => &only.components[..],
        several => several,
    };
    let names = || params.iter().map(|param| param.name.as_str());
    match expected.fields().iter().find(|(key, _)| names().all(|name| name != key)) {
        Some((key, field)) => Err(field.place.unknown("output", key, names())),
        None => Ok(()),
    }
}
