//! Logs as values, and what a scenario expects of them.

use alloy::json_abi::{Event, EventParam, Param};
use alloy::primitives::{B256, Log, keccak256};
use foga_chain::world::Bundle;

use super::codec::resolve;
use super::lookup::Abis;
use crate::value::{Value, ValueError, error};

const NAME: &str = "event";

/// What an event's arguments are called in its value: by name, or by position if that does not tell one apart.
pub fn argument_keys(event: &Event) -> Vec<String> {
    let is_telling =
        |name: &str| !["", NAME].contains(&name) && event.inputs.iter().filter(|it| it.name == name).count() == 1;
    let keys = event.inputs.iter().enumerate();
    keys.map(|(position, input)| if is_telling(&input.name) { input.name.clone() } else { position.to_string() })
        .collect()
}

impl Abis {
    /// A log as `event`, `emitter` and its arguments, one of which may take the latter's name. Contracts lay the
    /// arguments of one signature out differently, so it is read by the ABI of `contract` if that has it. Otherwise it
    /// is read by those of the same author first, and only if the user's agree on it.
    pub fn log(&self, log: &Log, contract: Option<&str>) -> Vec<(String, Value)> {
        let known =
            log.topics().first().and_then(|topic| self.index().events.get(topic)).map_or(&[][..], Vec::as_slice);
        let (stand_in, is_ours) =
            (contract.and_then(|it| self.own.stand_ins.get(it)), |name: &str| Bundle::ours(name).is_some());
        let of = |wanted: Option<&str>| known.iter().find(|(name, _)| Some(&**name) == wanted).map(|(_, event)| event);
        let declared = match (of(contract), of(stand_in.map(String::as_str))) {
            // Whoever follows the standard could not read it.
            (Some(standard), Some(theirs)) if !layout(standard).eq(layout(theirs)) => Some(None),
            (standard, theirs) => standard.or(theirs).map(|event| self.read(event, log)),
        };
        let anonymous = || {
            let abi = self.contracts.get(stand_in.map(String::as_str).or(contract)?)?;
            let mut read = abi.events().filter(|event| event.anonymous).filter_map(|event| self.read(event, log));
            read.next().filter(|_| read.next().is_none())
        };
        let others = || {
            let rank = |name: &str| is_ours(name) == contract.is_none_or(is_ours);
            let best = known.iter().map(|(name, _)| rank(name)).max();
            let candidates = known.iter().filter(|(name, _)| Some(rank(name)) == best);
            let mut read = candidates.filter_map(|(name, event)| Some((name, event, self.read(event, log)?)));
            let (name, event, args) = read.next()?;
            (is_ours(name) || read.all(|(_, other, _)| layout(other).eq(layout(event)))).then_some(args)
        };
        Self::log_as(log, declared.unwrap_or_else(|| anonymous().or_else(others)))
    }

    /// A log that is taken for no event.
    pub fn raw_log(log: &Log) -> Vec<(String, Value)> {
        Self::log_as(log, None)
    }

    fn log_as(log: &Log, decoded: Option<(&str, Vec<(String, Value)>)>) -> Vec<(String, Value)> {
        let (name, args) = decoded.unwrap_or_else(|| {
            let topics = Value::list(log.topics().iter().map(|topic| Value::from(*topic)));
            ("", vec![("topics".into(), topics), ("data".into(), Value::Bytes(log.data.data.clone()))])
        });
        [(NAME.into(), name.into()), ("emitter".into(), log.address.into())].into_iter().chain(args).collect()
    }

    /// Whether a contract has an event with this selector.
    pub fn declares(&self, contract: &str, topic: &B256) -> bool {
        self.index().events.get(topic).is_some_and(|known| known.iter().any(|(name, _)| name == contract))
    }

    fn read<'e>(&self, event: &'e Event, log: &Log) -> Option<(&'e str, Vec<(String, Value)>)> {
        let params = Vec::from_iter(event.inputs.iter().map(as_param).zip(layout(event)));
        let body = Vec::from_iter(params.iter().filter(|(_, is_indexed)| !is_indexed).map(|(param, _)| param.clone()));
        let mut topics = log.topics().get(usize::from(!event.anonymous)..)?.iter();
        let mut body = self.decode(&body, &log.data.data).ok()?.into_iter();
        let values = params.iter().map(|(param, is_indexed)| match is_indexed {
            true => self.word(&resolve(param).ok()?, param, *topics.next()?),
            false => body.next(),
        });
        let values = values.collect::<Option<Vec<_>>>().filter(|_| topics.next().is_none())?;
        Some((&event.name, argument_keys(event).into_iter().zip(values).collect()))
    }

    /// What is expected of an event, in the terms of its value. It may be written as a list, by position, or by the
    /// names of another declaration of that signature, and with the text of which a topic holds the hash.
    pub fn expected_of(&self, event: &Value, expected: &Value) -> Result<Value, ValueError> {
        let name = event.get(NAME).and_then(|name| name.text().ok());
        let named = Vec::from_iter(name.into_iter().flat_map(|name| self.events_called(name)));
        let is_read_by = |it: &&&Event| argument_keys(it).iter().all(|key| event.get(key).is_some());
        let Some(own) = named.iter().filter(is_read_by).max_by_key(|it| it.inputs.len()) else {
            return Ok(expected.clone());
        };
        let keys = argument_keys(own);
        let written: Vec<(String, &Value)> = match expected {
            Value::Map(fields) => fields.items.iter().map(|(key, value)| (key.clone(), value)).collect(),
            Value::List(list) if list.items.len() == keys.len() => keys.iter().cloned().zip(&list.items).collect(),
            _ => return error(format!("expected a mapping, or a list of {} arguments", keys.len())),
        };
        let is_about_log = |key: &str| !keys.iter().any(|own| own == key) && event.get(key).is_some();
        let others = named.iter().filter(|it| it.selector() == own.selector());
        let spellings = [own].into_iter().chain(others).map(|it| argument_keys(it));
        let positions = (0..keys.len()).map(|position| position.to_string()).collect();
        let fits = |names: &Vec<String>| written.iter().all(|(key, _)| names.contains(key) || is_about_log(key));
        let spelling = spellings.chain([positions]).find(fits).unwrap_or_else(|| keys.clone());
        let translated = written.iter().map(|(key, value)| match spelling.iter().position(|name| name == key) {
            Some(at) => (keys[at].clone(), hashed(&own.inputs[at], value).unwrap_or_else(|| (*value).clone())),
            None => (key.clone(), (*value).clone()),
        });
        Ok(Value::map(translated))
    }
}

/// The topic that stands for this value, unless the value is that hash already.
fn hashed(input: &EventParam, value: &Value) -> Option<Value> {
    match input.ty.as_str() {
        _ if !input.indexed || value.hash().is_ok() => None,
        "string" => Some(keccak256(value.text().ok()?).into()),
        "bytes" => Some(keccak256(value.bytes().ok()?).into()),
        _ => None,
    }
}

fn layout(event: &Event) -> impl Iterator<Item = bool> {
    event.inputs.iter().map(|input| input.indexed)
}

fn as_param(input: &EventParam) -> Param {
    let EventParam { ty, name, components, internal_type, .. } = input.clone();
    Param { ty, name, components, internal_type }
}
