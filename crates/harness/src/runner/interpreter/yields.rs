//! An observation as the value that a step yields.

use alloy::json_abi::Event;
use alloy::primitives::{Address, Bytes, LogData, Signature, U256};
use alloy::sol_types::SolCall;
use foga_chain::world::Bundle;
use foga_chain::{Log, Receipt, Revert, Transaction};
use foga_scenario::abi::Abis;
use foga_scenario::value::{TextRule, Value, ValueError, error};
use foga_scenario::{Action, Read, Step, Target};

use super::attribution::Attribution;
use super::requests::Asked;
use super::rows::Failure;
use super::{Context, globals};
use crate::evidence::{Moment, Observation, Request, derived};
use crate::runner::traces::executeCall;

pub(super) struct Yielded {
    pub value: Value,
    pub revert: Option<Revert>,
}

impl Yielded {
    /// For a step that may revert: whether it did and with what, and its usual fields even so.
    pub fn either_way(self) -> Value {
        let refusal = self.revert.map(|revert| match revert {
            Revert::Data(data) => Value::Bytes(data),
            Revert::Halt(_) => Value::Bytes(Bytes::new()),
        });
        let nothing = || {
            let event = Value::map::<&str>([]);
            [("result", Value::Null), ("events", Value::list([])), ("event", event), ("fee", 0u64.into())]
        };
        let outcome = [("success", refusal.is_none().into()), ("refusal", refusal.clone().into())];
        let defaults = refusal.iter().flat_map(|_| nothing());
        let own = self.value.fields().into_iter().flatten().map(|(key, field)| (key.as_str(), field.clone()));
        Value::map(outcome.into_iter().chain(defaults).chain(own))
    }
}

impl Context<'_> {
    pub(super) fn yielded(
        &self,
        step: &Step,
        asked: &Asked,
        observation: Observation,
        attribution: &Attribution,
    ) -> Result<Yielded, Failure> {
        if let Some(address) = attribution.void {
            return Err(Failure::at(&step.head, format!("no code ran at {address}: that address has no contract")));
        }
        let moment =
            observation.moment().map(|Moment { block, time }| [("block", block.into()), ("time", time.into())]);
        let mut fields: Vec<(&str, Value)> = moment.into_iter().flatten().collect();
        let mut revert = None;
        match (&asked.request, observation) {
            (_, Observation::Unobserved(detail)) => return Err(Failure::Unknown { detail, place: step.head.clone() }),
            (_, Observation::Refused(detail)) => return Err(Failure::at(&step.head, detail)),
            (Request::Tool { verb, .. }, Observation::Answer(json)) => {
                return Ok(Yielded { value: answer(verb, &derived::completed(verb, json)), revert });
            }
            (Request::NewRole, Observation::Role(role)) => return Ok(Yielded { value: globals::role(role), revert }),
            (
                Request::Send { .. } | Request::Deploy { .. } | Request::Call { .. },
                Observation::Reverted { revert: why, .. },
            ) => {
                revert = Some(why);
            }
            (Request::Send { .. } | Request::Deploy { .. }, Observation::Mined { receipt, nonce, revert: why }) => {
                if let (Action::Deploy { contract, .. }, Some(address)) = (&step.action, receipt.created) {
                    let mut cast = self.cast();
                    let member = cast.deployed(self.setting, contract);
                    cast.add(address, member);
                    fields.push(("address", address.into()));
                }
                fields.extend(self.receipt(step, &receipt, attribution));
                fields.push(("nonce", nonce.into()));
                revert = why;
            }
            (Request::WaitFor { .. } | Request::WaitUntil { .. }, Observation::Waited { .. }) => {}
            (Request::Sign { digest, .. }, Observation::Produced(bytes))
                if let Ok(signature) = Signature::from_raw(&bytes) =>
            {
                let word = |int: U256| Value::from(&int.to_be_bytes::<32>()[..]);
                fields.extend([("signature", Value::Bytes(bytes)), ("digest", (*digest).into())]);
                fields.extend([
                    ("r", word(signature.r())),
                    ("s", word(signature.s())),
                    ("v", (27 + u64::from(signature.v())).into()),
                ]);
            }
            (_, observation) => {
                let result = self.result(step, asked, observation).map_err(|why| Failure::at(&step.head, why.0))?;
                fields.push(("result", result));
            }
        }
        Ok(Yielded { value: Value::map(fields), revert })
    }

    fn result(&self, step: &Step, asked: &Asked, observation: Observation) -> Result<Value, ValueError> {
        Ok(match (&step.action, observation) {
            (Action::Call(target), Observation::Bytes { data, .. }) => {
                let data = match asked.via_account {
                    true => {
                        executeCall::abi_decode_returns(&data).or_else(|_| error("the account returned no bytes"))?
                    }
                    false => data,
                };
                match target {
                    Target::Function { function, .. } => self.abis.outputs(&function.outputs, &data)?,
                    Target::Raw => Value::Bytes(data),
                }
            }
            (Action::Read(Read::Code), Observation::Bytes { data, .. })
            | (Action::Random, Observation::Produced(data)) => Value::Bytes(data),
            (Action::Read(Read::Balance | Read::Nonce), Observation::Number { value, .. }) => value.into(),
            (Action::Read(Read::Block), Observation::Block { at, hash }) => {
                Value::map([("number", at.block.into()), ("time", at.time.into()), ("hash", hash.into())])
            }
            (Action::Read(Read::Clock), Observation::Clock { time }) => time.into(),
            (Action::Read(Read::Receipt), Observation::Transactions { mined, .. }) => match &mined[..] {
                [(sent, receipt)] => self.transaction(step, sent, receipt),
                _ => return error("the chain has mined no such transaction"),
            },
            (Action::Read(Read::Transactions), Observation::Transactions { mined, .. }) => {
                Value::list(mined.iter().map(|(sent, receipt)| self.transaction(step, sent, receipt)))
            }
            (Action::Logs { contract, event }, Observation::Logs { logs, .. }) => {
                self.logs(contract, event, &logs, asked.operand.as_ref())?
            }
            (Action::Random, Observation::Order(order)) if let Some(list) = &asked.operand => {
                shuffled(list.items()?, &order)?
            }
            _ => return error("the observation does not answer this step"),
        })
    }

    fn contract_at(&self, address: &Address) -> Option<String> {
        self.cast().at(address).map(|member| member.contract.clone())
    }

    /// `otherwise` is the contract to try first if nothing is known of the emitter. An event of a contract under
    /// test counts only from a contract that the run knows: a client follows the contract's address.
    fn event(&self, log: &Log, otherwise: Option<&str>, attribution: &Attribution) -> Vec<(String, Value)> {
        let (contract, Attribution { others, target, .. }) = (self.contract_at(&log.address), attribution);
        let is_theirs =
            |topic| others.iter().any(|other| Bundle::ours(other).is_some() && self.abis.declares(other, topic));
        let is_misplaced =
            contract.is_none() && Some(log.address) != *target && log.topics.first().is_some_and(is_theirs);
        let data = LogData::new_unchecked(log.topics.clone(), log.data.clone());
        let log = alloy::primitives::Log { address: log.address, data };
        if is_misplaced { Abis::raw_log(&log) } else { self.abis.log(&log, contract.as_deref().or(otherwise)) }
    }

    fn logs(&self, contract: &str, sought: &Event, logs: &[Log], filter: Option<&Value>) -> Result<Value, ValueError> {
        let mut found = Vec::new();
        for log in logs {
            let mut fields = self.event(log, Some(self.abis.name_of(contract)), &Attribution::default());
            // An argument keeps its name.
            let place = [("block".to_owned(), log.block.into()), ("tx".to_owned(), log.tx.into())];
            fields.extend(Vec::from_iter(
                place.into_iter().filter(|(name, _)| fields.iter().all(|(key, _)| key != name)),
            ));
            let event = Value::map(fields);
            if sought.anonymous && event.field("event")?.text()? != sought.name {
                continue;
            }
            let filter = filter.map(|filter| self.abis.expected_of(&event, filter)).transpose()?;
            match filter.and_then(|filter| event.differs_from(&filter, TextRule::Exact)) {
                // A filter that can never match would make "no such event" true of any chain.
                Some(mismatch) if mismatch.is_error => {
                    return error(format!("where {}: {}", mismatch.path, mismatch.actual));
                }
                Some(_) => {}
                None => found.push(event),
            }
        }
        Ok(Value::list(found))
    }

    fn receipt(&self, step: &Step, receipt: &Receipt, attribution: &Attribution) -> [(&'static str, Value); 5] {
        let target = match &step.action {
            Action::Send(Target::Function { contract, .. }) => Some(self.abis.name_of(contract)),
            _ => None,
        };
        let events: Vec<Value> =
            receipt.logs.iter().map(|log| Value::map(self.event(log, target, attribution))).collect();
        // Backwards, so that the first of a name is the one that stays.
        let by_name = events.iter().rev().filter_map(|event| Some((event.get("event")?.text().ok()?, event.clone())));
        [
            ("tx", receipt.tx.into()),
            ("fee", receipt.fee.into()),
            ("gas", receipt.gas_used.into()),
            ("event", Value::map(by_name)),
            ("events", Value::list(events)),
        ]
    }

    fn transaction(&self, step: &Step, sent: &Transaction, receipt: &Receipt) -> Value {
        let own = [
            ("block", receipt.block.into()),
            ("time", receipt.time.into()),
            ("from", sent.from.into()),
            ("to", sent.to.into()),
            ("nonce", sent.nonce.into()),
            ("value", sent.value.into()),
            ("data", Value::Bytes(sent.data.clone())),
            ("success", receipt.success.into()),
            ("call", self.inner_call(sent.to, sent.value, &sent.data)),
        ];
        Value::map(self.receipt(step, receipt, &Attribution::default()).into_iter().chain(own))
    }

    /// What a transaction calls, seen through an account's `execute`.
    pub(super) fn inner_call(&self, to: Option<Address>, value: U256, data: &Bytes) -> Value {
        let (to, value, data) = match executeCall::abi_decode(data) {
            Ok(inner) if to.is_some() => (Some(inner.target), inner.value, inner.data),
            _ => (to, value, data.clone()),
        };
        let contract = to.and_then(|to| self.contract_at(&to));
        let called = to.and_then(|_| self.abis.called(&data, contract.as_deref()));
        let (function, args) = called.unwrap_or(("", Value::Null));
        Value::map([("to", to.into()), ("value", value.into()), ("function", function.into()), ("args", args)])
    }
}

fn shuffled(items: &[Value], order: &[usize]) -> Result<Value, ValueError> {
    let mut positions = order.to_vec();
    positions.sort_unstable();
    if !positions.into_iter().eq(0..items.len()) {
        return error("the recorded order is no shuffle of this list");
    }
    Ok(Value::list(order.iter().map(|position| items[*position].clone())))
}

/// JSON has no bytes. Ours are known to be bytes, so that `len` and `slice` count them and not their hex digits.
fn answer(verb: &str, json: &serde_json::Value) -> Value {
    match Value::from(json) {
        Value::Map(fields) if matches!(verb, "skill" | "prove") => {
            Value::map(fields.items.iter().map(|(key, field)| {
                // What a skill answers is text, even where it reads as hex.
                let bytes = field.bytes().ok().filter(|_| !["answer", "report"].contains(&&**key));
                (key, bytes.map_or_else(|| field.clone(), Value::Bytes))
            }))
        }
        value => value,
    }
}
