//! A step's verb and its options, resolved against the ABIs.

use alloy::json_abi::Param;

use super::checks::check_arguments;
use super::names::Known;
use super::parser::Parser;
use crate::abi::Abis;
use crate::source::Problem;
use crate::step::{Action, Read, Step, Target};
use crate::template::{Shape, Template};
use crate::value::{Value, ValueError};
use crate::verbs::tools::Definition;
use crate::verbs::{Verb, ZK};
use crate::yaml::{Kind, Node};

const READS: [(&str, Read); 6] = [
    ("block", Read::Block),
    ("nonce", Read::Nonce),
    ("code", Read::Code),
    ("receipt", Read::Receipt),
    ("transactions", Read::Transactions),
    ("clock", Read::Clock),
];

impl Parser<'_> {
    pub(super) fn action(
        &mut self,
        step: &mut Step,
        verb: &'static Verb,
        value: &Node,
        node: &Node,
        known: &mut Known,
    ) -> Result<(), Problem> {
        for key in verb.options {
            step.inputs.extend(node.get(key).map(|option| input(key, option)).transpose()?.map(|input| (*key, input)));
        }
        match verb.name {
            "send" | "call" if matches!(value.kind, Kind::Map(_)) => {
                value.only(&["to", "value", "data"])?;
                for key in ["to", "value", "data"] {
                    step.inputs.extend(value.get(key).map(Template::parse).transpose()?.map(|input| (key, input)));
                }
            }
            "send" | "call" | "deploy" | "logs" | "read" | "interface" | "fits" | "let" | "use" | "steps"
            | "parallel" => {}
            "balance" => step.inputs.push(("of", Template::parse(value)?)),
            name => step.inputs.push((name, Template::parse(value)?)),
        }
        step.inputs.iter().try_for_each(|(_, input)| known.check(input, &[]))?;
        self.check_kinds(step, verb)?;

        let at = |why: ValueError| value.place.problem(why.0);
        step.action = match verb.name {
            "send" => Action::Send(self.target(step, value)?),
            "call" => Action::Call(self.target(step, value)?),
            "deploy" => {
                let abi = self.abis.contract(value.text()?).map_err(at)?;
                let is_theirs = !self.is_recording && !value.place.source.name.starts_with("scenarios/");
                if let Some(own) = self.abis.hidden_by(value.text()?).filter(|_| is_theirs) {
                    let problem = value.place.problem("foga has a contract of this name too");
                    return Err(problem.with_help(format!("for yours, write {own}")));
                }
                let params = abi.constructor().map(|constructor| constructor.inputs.clone()).unwrap_or_default();
                self.check_args(step, &params)?;
                Action::Deploy { contract: self.abis.name_of(value.text()?).to_owned(), params }
            }
            "logs" => self.logs(step, value)?,
            "interface" => Action::Group(self.interface(value, node.require("of")?)?),
            "fits" => self.fits(step, value)?,
            "balance" => Action::Read(Read::Balance),
            "read" => Action::Read(read(value, node)?),
            "wait" if matches!(value.kind, Kind::Map(_)) => {
                value.only(&["until"])?.require("until").map(|_| Action::Wait)?
            }
            "wait" => Action::Wait,
            "random" if matches!(value.kind, Kind::Map(_)) => {
                value.only(&["shuffle"])?.require("shuffle").map(|_| Action::Random)?
            }
            "random" => value.choice("kind of randomness", &[("role", ()), ("nonce", ())]).map(|()| Action::Random)?,
            "sign" => node.require("as").map(|_| Action::Sign)?,
            "let" => {
                step.inputs.push(("let", self.names(value, known)?));
                Action::Let
            }
            "use" => self.fragment(value, step.input("with"), known)?.map_or(Action::None, Action::Use),
            "steps" => Action::Group(self.steps(value.list()?, known)),
            "parallel" => Action::Parallel(self.branches(value.list()?, known)),
            _ => Action::Tool(verb),
        };
        // A recorded step was judged when it ran, by a release that may have checked less beforehand.
        if let Some(definition) = Definition::of(verb.name).filter(|_| !self.is_recording) {
            super::tools::check(definition, step, node)?;
        }
        if verb.name == "prove" && value.get("root").is_none() {
            step.requires.push(&ZK);
        }
        Ok(())
    }

    /// A mapping whose keys become names, each in scope for the values after it.
    pub(super) fn names(&self, node: &Node, known: &mut Known) -> Result<Template, Problem> {
        let template = Template::parse(node)?;
        for (entry, (name, value)) in node.entries()?.iter().zip(template.fields()) {
            known.check(value, &[])?;
            known.bind(name, &entry.key_place, None)?;
        }
        Ok(template)
    }

    fn logs(&self, step: &Step, value: &Node) -> Result<Action, Problem> {
        let abis = self.abis;
        let (contract, all) = abis.events_named(value.text()?).map_err(|why| value.place.problem(why.0))?;
        let event = all[0];
        if all.len() > 1 && !self.is_recording {
            let signatures = Vec::from_iter(all.iter().map(|event| event.signature())).join(", ");
            return Err(value.place.problem(format!("name one of {contract}'s {signatures}")));
        }
        let declared =
            abis.stand_in(contract).or(abis.contract(contract).ok()).into_iter().flat_map(|abi| abi.events());
        if event.anonymous && declared.filter(|it| it.anonymous && it.num_topics() == event.num_topics()).count() > 1 {
            return Err(value.place.problem(format!("nothing in a log tells {contract}'s anonymous events apart")));
        }
        let namesakes = abis.events().filter(|other| other.name == event.name && other.selector() == event.selector());
        check_arguments(namesakes, step.input("where").map_or(&[][..], Template::fields), &["block", "tx", "emitter"])?;
        Ok(Action::Logs { contract: contract.to_owned(), event: event.clone() })
    }

    fn target(&self, step: &Step, value: &Node) -> Result<Target, Problem> {
        let is_raw = matches!(value.kind, Kind::Map(_)) || value.is_null();
        let foreign = if is_raw { ["at", "args"] } else { ["to", "data"] };
        if let Some(stray) = foreign.iter().find_map(|key| step.input(key)) {
            return Err(stray.place.problem("`at` and `args` go with Contract.function, `to` and `data` without one"));
        }
        if is_raw {
            return step.input("to").map(|_| Target::Raw).ok_or_else(|| step.head.problem("`to` is missing"));
        }
        let arity = step.input("args").map_or(Some(0), |args| match &args.shape {
            Shape::List(items) => Some(items.len()),
            Shape::Map(fields) => Some(fields.len()),
            _ => None,
        });
        let resolved = self.abis.function(value.text()?, arity);
        let (contract, function) = resolved.map_err(|why| value.place.problem(why.0))?;
        self.check_args(step, &function.inputs)?;
        Ok(Target::Function { contract: contract.to_owned(), function: Box::new(function.clone()) })
    }

    fn check_args(&self, step: &Step, params: &[Param]) -> Result<(), Problem> {
        match step.input("args") {
            Some(args) => self.check_tuple(args, params),
            None => Abis::check_count(params, 0).map_err(|why| step.head.problem(format!("`args` is missing: {why}"))),
        }
    }

    /// Checks as much as is written out: the names, the count, and each constant's type.
    pub(super) fn check_tuple(&self, written: &Template, params: &[Param]) -> Result<(), Problem> {
        let at = |why: ValueError| written.place.problem(why.0);
        let parts: Vec<&Template> = match &written.shape {
            Shape::Expr(_) => return Ok(()),
            Shape::Constant(_) => return Err(written.place.problem("expected a list, or a mapping by name")),
            Shape::List(items) => items.iter().collect(),
            Shape::Map(fields) => {
                Abis::check_names(params, fields.iter().map(|(key, _)| key.as_str())).map_err(at)?;
                params.iter().map(|param| written.part(&param.name)).collect()
            }
        };
        Abis::check_count(params, parts.len()).map_err(at)?;
        params.iter().zip(parts).try_for_each(|(param, part)| match part.constant() {
            Some(value) => self.abis.typed(param, &value).map(drop).map_err(|why| part.place.problem(why.0)),
            None if param.ty == "tuple" => self.check_tuple(part, &param.components),
            None => Ok(()),
        })
    }

    /// Finds a constant of the wrong kind, which is most often a name without its `$`.
    fn check_kinds(&self, step: &Step, verb: &Verb) -> Result<(), Problem> {
        let on_chain = ["send", "call", "deploy", "balance", "logs", "read", "wait"].contains(&verb.name);
        for (key, input) in step.inputs.iter().filter(|_| on_chain) {
            let checked = match (*key, &input.shape) {
                ("at" | "to", Shape::Constant(value)) => value.address().map(drop),
                ("of" | "data", Shape::Constant(value)) => value.bytes().map(drop),
                ("value" | "gas" | "block" | "since" | "wait", Shape::Constant(value)) => value.uint().map(drop),
                _ => Ok(()),
            };
            checked.map_err(|why| input.place.problem(why.0).with_help("an expression starts with `$`"))?;
        }
        Ok(())
    }
}

fn input(key: &str, node: &Node) -> Result<Template, Problem> {
    let is_word = |text: &str| text.chars().all(|c| c.is_alphanumeric() || c == '_');
    match (key, &node.kind) {
        // A bare word is one of the cell's fields if it has such a field, which is known only when the step runs.
        ("by", Kind::Scalar { text, .. }) if is_word(text) => {
            Ok(Template { place: node.place.clone(), shape: Shape::Constant(Value::Text(text.clone())) })
        }
        ("from" | "by" | "as", Kind::Scalar { .. }) => Template::expression(node),
        _ => Template::parse(node),
    }
}

fn read(value: &Node, node: &Node) -> Result<Read, Problem> {
    let read = value.choice("thing to read", &READS)?;
    let options: &[&str] = match read {
        Read::Block => &["block"],
        Read::Balance | Read::Nonce | Read::Code => &["of", "block"],
        Read::Receipt => &["of"],
        Read::Transactions => &["of", "since"],
        Read::Clock => &[],
    };
    if options.contains(&"of") {
        node.require("of")?;
    }
    match ["of", "block", "since"]
        .iter()
        .filter(|key| !options.contains(key))
        .find_map(|key| Some((key, node.get(key)?)))
    {
        Some((key, stray)) => Err(stray.place.problem(format!("`read: {}` takes no `{key}`", value.text()?))),
        None => Ok(read),
    }
}
