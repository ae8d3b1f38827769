//! A project file as a build suggests it.

use std::collections::BTreeMap;
use std::path::Path;

use alloy::json_abi::Param;
use foga_chain::world::{Build, Bundle, Compiled, Plan};

use super::arguments::{are_as_ours, initializer, is_upgradeable, settle};
use super::matching::{Candidate, candidates};
use crate::error::LoadError;
use crate::parse::recipes::FILL_IN;

pub struct Draft {
    /// In the order of their deployment.
    pub choices: Vec<Choice>,
    /// A sentence for each contract that looks like a role's, and was not taken.
    pub left_out: Vec<String>,
}

pub struct Choice {
    pub key: &'static str,
    /// The contract's `path:Name` and why it was taken, or else what the user has to choose among.
    pub summary: String,
    /// What is left to the user.
    pub open: Vec<String>,
    /// The user has named it, or given it the role's name.
    is_meant: bool,
    /// It has values, a proxy or an initialiser that were chosen for the user.
    is_guessed: bool,
    yaml: String,
}

impl Draft {
    /// Each `KEY=NAME` of `pairs` is taken as it is. With `matches`, so is what the other roles' candidates settle.
    pub fn of(build: &Build, pairs: &[String], matches: bool) -> Result<Self, LoadError> {
        let mut chosen = BTreeMap::new();
        for pair in pairs {
            let invalid = |cause: &str| LoadError::Selection(format!("{pair}: {cause}"));
            let (key, name) = pair.split_once('=').ok_or_else(|| invalid("expected KEY=NAME"))?;
            let ours = Bundle::replaceable(key.trim());
            let ours =
                &*ours.ok_or_else(|| invalid("there is no such contract to replace; 8414/TaskToken is one"))?.name;
            let compiled = build.find(name.trim()).map_err(|why| invalid(&why))?;
            if chosen.insert(ours, Choice::of(ours, compiled, "you named it", true)).is_some() {
                return Err(invalid("that contract is replaced twice"));
            }
        }
        let mut left_out = Vec::new();
        for (ours, all) in
            if matches && build.contracts().next().is_some() { candidates(build) } else { BTreeMap::new() }
        {
            if !chosen.contains_key(ours) {
                chosen.extend(Choice::among(ours, all, build, &mut left_out).map(|choice| (ours, choice)));
            }
        }
        let unreadable =
            build.unusable().iter().filter(|(name, _)| matches && build.contracts().all(|it| it.own_name != **name));
        for (name, why) in unreadable {
            if Bundle::replaceable(name).is_some_and(|ours| !chosen.contains_key(&*ours.name)) {
                return Err(LoadError::Selection(why.clone()));
            }
        }
        let mut choices = Vec::from_iter(chosen.into_values());
        choices.sort_by_key(|choice| Plan::builtin().roles.get_index_of(choice.key));
        Ok(Self { choices, left_out })
    }

    /// The whole file, with what is open marked.
    pub fn file(&self, artifacts: &Path) -> String {
        let entries: String = self.choices.iter().map(|choice| choice.yaml.as_str()).collect();
        format!("artifacts: {}\ncontracts:\n{entries}", scalar(&artifacts.to_string_lossy()))
    }

    /// A file of the choices that hold without one.
    pub(super) fn settled(&self) -> String {
        let settled = self.choices.iter().filter(|choice| choice.lack().is_none());
        settled.fold("contracts:\n".to_owned(), |text, choice| text + &choice.yaml)
    }

    /// What a run without a file leaves untested. It is an error if the user has plainly meant that to be tested.
    pub(super) fn shortfalls(&self) -> Result<Vec<String>, LoadError> {
        let lacking = self.choices.iter().filter_map(|choice| {
            let what =
                format!("{} needs {}; `foga init` writes a file in which to say that", choice.key, choice.lack()?);
            Some(if choice.is_meant { Err(LoadError::Selection(what)) } else { Ok(format!("Not tested: {what}.")) })
        });
        lacking.chain(self.left_out.iter().cloned().map(Ok)).collect()
    }
}

impl Choice {
    /// Why it takes a file. A wrong guess gives a false Fail, so none is acted on that the user cannot read and change.
    fn lack(&self) -> Option<String> {
        match self.open.is_empty() {
            true => self.is_guessed.then(|| format!("other arguments than ours, or a proxy ({})", self.summary)),
            false => Some(self.open.join(" and ")),
        }
    }

    fn among(ours: &'static str, all: Vec<Candidate<'_>>, build: &Build, left_out: &mut Vec<String>) -> Option<Self> {
        let kind = |it: &Candidate<'_>| match build.is_orphan(it.compiled) {
            true => Some("a stale artifact, whose source is gone"),
            false => it.compiled.aside(),
        };
        // A project that only imports an implementation means that one.
        let is_only_named =
            |it: &Candidate<'_>| it.has_name && !build.is_orphan(it.compiled) && it.compiled.is_imported();
        let tiers: [&dyn Fn(&Candidate<'_>) -> bool; 3] =
            [&|it| it.has_name && kind(it).is_none(), &|it| kind(it).is_none(), &is_only_named];
        let best = tiers.iter().find(|tier| all.iter().any(tier));
        let (taken, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| best.is_some_and(|tier| tier(it)));
        left_out.extend(others.into_iter().map(|it| {
            let why = kind(it).map_or("another has the role's name".to_owned(), |kind| format!("it is {kind}"));
            format!("{} was not taken for {}: {why}.", it.compiled.qualified_name(), key_of(ours))
        }));
        match taken[..] {
            [] => None,
            [only] => Some(Self::of(ours, only.compiled, &only.reason(), only.has_name)),
            [first, ..] => {
                let names = Vec::from_iter(taken.iter().map(|it| it.compiled.qualified_name())).join(" or ");
                let (key, open) =
                    (key_of(ours), vec![format!("a choice of {names} (--contract {}=NAME)", key_of(ours))]);
                let yaml = format!("  {key}: {FILL_IN}  # {}\n", names.escape_debug());
                Some(Self { key, summary: names, open, is_meant: first.has_name, is_guessed: false, yaml })
            }
        }
    }

    fn of(ours: &'static str, compiled: &Compiled, reason: &str, is_meant: bool) -> Self {
        let (key, artifact) = (key_of(ours), &compiled.artifact);
        let (mut open, mut lines, mut summary) =
            (Vec::new(), Vec::new(), format!("{}: {reason}", compiled.qualified_name()));
        let mut list = |params: &[Param], indent: &str| -> String {
            let items = params.iter().map(|param| {
                let declared = format!("{} {}", param.selector_type(), param.name.escape_debug());
                let value = settle(ours, param).unwrap_or_else(|| {
                    open.push(format!("a value for {}'s `{}`", artifact.name, declared.trim()));
                    FILL_IN.to_owned()
                });
                format!("\n{indent}- {value}  # {}", declared.trim())
            });
            if params.is_empty() { " []".to_owned() } else { items.collect() }
        };
        if Plan::builtin().keys().any(|role| role == key) {
            if !are_as_ours(ours, artifact.constructor()) {
                lines.push(format!("args:{}", list(artifact.constructor(), "      ")));
            }
            if is_upgradeable(&artifact.abi) {
                lines.push("proxy: erc1967".to_owned());
                summary.push_str("; it is upgradeable, so it goes behind a proxy");
            }
            if let Some(function) = initializer(&artifact.abi) {
                let is_overloaded = artifact.abi.function(&function.name).is_some_and(|all| all.len() > 1);
                let call = scalar(&if is_overloaded { function.signature() } else { function.name.clone() });
                lines.push(format!(
                    "initialize:\n      call: {call}\n      args:{}",
                    list(&function.inputs, "        ")
                ));
            }
        }
        let name = scalar(&artifact.name);
        let yaml = match lines.is_empty() {
            true => format!("  {key}: {name}\n"),
            false => format!("  {key}:\n    contract: {name}\n    {}\n", lines.join("\n    ")),
        };
        Self { key, summary, open, is_meant, is_guessed: lines.iter().any(|line| line != "args: []"), yaml }
    }
}

fn key_of(ours: &'static str) -> &'static str {
    Plan::builtin().role_of(ours).unwrap_or(ours)
}

/// Text as YAML, in quotes unless it plainly needs none.
fn scalar(text: &str) -> String {
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "_./:-".contains(c))
        && text.starts_with(char::is_alphabetic)
        && text.ends_with(char::is_alphanumeric);
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}
