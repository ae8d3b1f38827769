//! Finding a contract, function, event, error or struct among the ABIs.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

use alloy::json_abi::{Error, Event, Function, JsonAbi, Param};
use alloy::primitives::{B256, Selector};
use foga_chain::world::Bundle;
use serde::{Deserialize, Serialize};

use crate::source::nearest;
use crate::value::{ValueError, error};

/// Every ABI by contract name. Evidence carries a copy, so that a later release reads it as the run did.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Abis {
    #[serde(with = "super::stored")]
    pub contracts: BTreeMap<String, Arc<JsonAbi>>,
    /// Member names by an enum's qualified name, which an ABI does not carry.
    pub enums: BTreeMap<String, Arc<[String]>>,
    /// The contract behind each world key that is not simply `<erc>/<Name>`.
    pub aliases: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "Own::is_empty")]
    pub own: Own,
    #[serde(skip)]
    index: OnceLock<Index>,
}

/// The user's contracts. Nothing here changes what a name of ours means: it is asked only where we have no such contract or member.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Own {
    /// Each contract's key among the ABIs, by its `path:Name`. That is its key too, if another has its name.
    pub keys: BTreeMap<String, String>,
    /// The key of the contract that stands in for one of ours, by the name of that.
    pub stand_ins: BTreeMap<String, String>,
    pub enums: BTreeMap<String, Arc<[String]>>,
    /// The names that mean several contracts or an unreadable file, each with why it cannot be used.
    #[serde(skip)]
    pub(super) unusable: BTreeMap<String, String>,
}

impl Own {
    fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }
}

/// Items by selector, each with the name of a contract that has it.
#[derive(Debug, Default)]
pub(super) struct Index {
    pub events: HashMap<B256, Vec<(String, Event)>>,
    pub errors: HashMap<Selector, Error>,
    pub functions: HashMap<Selector, Vec<(String, Function)>>,
    pub structs: HashMap<String, Vec<Param>>,
}

impl Abis {
    pub fn new(
        contracts: BTreeMap<String, Arc<JsonAbi>>,
        enums: BTreeMap<String, Arc<[String]>>,
        aliases: BTreeMap<String, String>,
    ) -> Self {
        Self { contracts, enums, aliases, own: Own::default(), index: OnceLock::new() }
    }

    /// The contract that a name, a `path:Name` or a world key such as `8434/AIDRegistry(ard-fixture)` means.
    pub fn name_of<'a>(&'a self, key: &'a str) -> &'a str {
        if key.contains(':') {
            return self.own.keys.get(key).map_or(key, String::as_str);
        }
        let name = key.rsplit('/').next().and_then(|name| name.split('(').next()).unwrap_or(key);
        self.aliases.get(key).map_or(name, String::as_str)
    }

    pub fn contract(&self, key: &str) -> Result<&JsonAbi, ValueError> {
        let name = self.name_of(key);
        self.contracts.get(name).map(|abi| &**abi).ok_or_else(|| match self.own.unusable.get(name) {
            Some(why) => ValueError(why.clone()),
            None => unknown("contract", name, self.contracts.keys().chain(self.own.keys.keys())),
        })
    }

    /// A contract's ABI; or that of the user's stand-in for it, if only that one has the member.
    fn having(&self, key: &str, has: impl Fn(&JsonAbi) -> bool) -> Result<&JsonAbi, ValueError> {
        let named = self.contract(key)?;
        Ok(self.stand_in(key).filter(|theirs| !has(named) && has(theirs)).unwrap_or(named))
    }

    /// Resolves `Contract.function` or `Contract.function(types)`. The number of arguments tells overloads apart.
    pub fn function<'a>(&self, target: &'a str, arity: Option<usize>) -> Result<(&'a str, &Function), ValueError> {
        let (contract, member) = split(target)?;
        let (name, signature) = (member.split('(').next().unwrap_or(member), member.replace(' ', ""));
        let is_meant = |function: &Function| match member == name {
            true => arity.is_none_or(|arity| arity == function.inputs.len()),
            false => function.signature() == signature,
        };
        let abi = self.having(contract, |abi| abi.function(name).is_some_and(|all| all.iter().any(is_meant)))?;
        let all = abi.function(name).ok_or_else(|| unknown("function", name, abi.functions.keys()))?;
        let fits = |function: &&Function| match member == name {
            true => all.len() == 1 || arity == Some(function.inputs.len()),
            false => function.signature() == signature,
        };
        match all.iter().filter(fits).collect::<Vec<_>>()[..] {
            [function] => Ok((contract, function)),
            _ => {
                let signatures: Vec<String> = all.iter().map(Function::signature).collect();
                error(format!("name one of {contract}'s {}", signatures.join(", ")))
            }
        }
    }

    /// Resolves `Contract.Event` or `Contract.Event(types)` to every event that it may mean.
    pub fn events_named<'a>(&self, target: &'a str) -> Result<(&'a str, Vec<&Event>), ValueError> {
        let (contract, member) = split(target)?;
        let (name, signature) = (member.split('(').next().unwrap_or(member), member.replace(' ', ""));
        let is_meant = |event: &&Event| event.name == member || event.signature() == signature;
        let abi = self.having(contract, |abi| abi.events().any(|event| is_meant(&event)))?;
        match Vec::from_iter(abi.events().filter(is_meant)) {
            all if all.is_empty() && name == member => Err(unknown("event", name, abi.events.keys())),
            all if all.is_empty() => Err(unknown("event", member, abi.events().map(Event::signature))),
            all => Ok((contract, all)),
        }
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.contracts.values().flat_map(|abi| abi.events())
    }

    pub fn errors(&self) -> impl Iterator<Item = &Error> {
        self.contracts.values().flat_map(|abi| abi.errors())
    }

    pub(crate) fn prepare(&self) {
        self.index();
    }

    /// The events of this name, in the order of [`Abis::events`].
    pub(super) fn events_called(&self, name: &str) -> impl Iterator<Item = &Event> {
        self.contracts.values().filter_map(move |abi| abi.event(name)).flatten()
    }

    pub(super) fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut index = Index::default();
            // Where a selector or a struct's name is ours and the user's, it means what it does without them.
            let (ours, theirs): (Vec<_>, Vec<_>) =
                self.contracts.iter().partition(|(name, _)| Bundle::ours(name).is_some());
            let mut structs_of_ours = None;
            for (position, (name, abi)) in ours.iter().chain(&theirs).copied().enumerate() {
                if position == ours.len() {
                    structs_of_ours = Some(std::mem::take(&mut index.structs));
                }
                for event in abi.events() {
                    index.events.entry(event.selector()).or_default().push((name.clone(), event.clone()));
                }
                for error in abi.errors() {
                    index.errors.entry(error.selector()).or_insert_with(|| error.clone());
                }
                for function in abi.functions() {
                    index.functions.entry(function.selector()).or_default().push((name.clone(), function.clone()));
                    function.inputs.iter().chain(&function.outputs).for_each(|param| index.add_structs(param));
                }
            }
            index.structs.extend(structs_of_ours.into_iter().flatten());
            index
        })
    }
}

impl Index {
    /// Files each struct under its qualified and its short name.
    fn add_structs(&mut self, param: &Param) {
        let Some((owner, name)) = param.internal_type.as_ref().and_then(|internal| internal.as_struct()) else {
            return;
        };
        let name = name.split('[').next().unwrap_or(name);
        let single = Param { ty: "tuple".into(), ..param.clone() };
        for name in owner.map(|owner| format!("{owner}.{name}")).into_iter().chain([name.to_owned()]) {
            let known = self.structs.entry(name).or_default();
            if known.iter().all(|other| other.components != single.components) {
                known.push(single.clone());
            }
        }
        param.components.iter().for_each(|component| self.add_structs(component));
    }
}

fn split(target: &str) -> Result<(&str, &str), ValueError> {
    let name_at = target.find(':').unwrap_or_default();
    let parts = target[name_at..].find('.').map(|dot| (&target[..name_at + dot], &target[name_at + dot + 1..]));
    parts.ok_or_else(|| ValueError(format!("expected Contract.member, found `{target}`")))
}

pub(super) fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> ValueError {
    let hint = nearest(name, known).map(|near| format!("; did you mean `{near}`?")).unwrap_or_default();
    ValueError(format!("unknown {what} `{name}`{hint}"))
}
