//! What a step asks of the driver.

use alloy::primitives::{Address, B256, Bytes, U256};
use alloy::sol_types::SolCall;
use foga_chain::Call;
use foga_scenario::abi::signing_hash;
use foga_scenario::expr::{Binding, EvalError, Evaluator, Scope, Skip, Trust};
use foga_scenario::value::{Value, ValueError, error};
use foga_scenario::{Action, Read, Step, Target, TemplateError};

use super::Context;
use super::cast::RoleSet;
use crate::evidence::{Message, Request, Signer};
use crate::runner::traces::executeCall;

/// A request, with what it takes to read its answer.
pub(super) struct Asked {
    pub request: Request,
    pub trust: Trust,
    /// It goes through a cell's account.
    pub via_account: bool,
    /// The roles that gave the address in `at`.
    pub referrers: RoleSet,
    /// The `where` of a `logs`, or the list to shuffle.
    pub operand: Option<Value>,
}

struct Inputs<'a> {
    context: &'a Context<'a>,
    scope: &'a Scope,
    step: &'a Step,
    evaluator: Evaluator<'a>,
    via_account: bool,
    referrers: RoleSet,
    operand: Option<Value>,
}

type Reader<T> = fn(&Value) -> Result<T, ValueError>;

pub(super) fn ask(context: &Context<'_>, scope: &Scope, step: &Step) -> Result<Asked, TemplateError> {
    let evaluator = Evaluator::new(scope, context.abis);
    let mut inputs = Inputs { context, scope, step, evaluator, via_account: false, referrers: 0, operand: None };
    let request = inputs.request()?;
    Ok(Asked {
        request,
        trust: inputs.evaluator.trust,
        via_account: inputs.via_account,
        referrers: inputs.referrers,
        operand: inputs.operand,
    })
}

fn whole(value: &Value) -> Result<Value, ValueError> {
    Ok(value.clone())
}

fn signer(value: &Value) -> Result<Signer, ValueError> {
    match (value.get("role"), value.get("address")) {
        (Some(role), Some(address)) => Ok(Signer { role: role.text()?.to_owned(), address: address.address()? }),
        _ => error(format!("only a role can sign, and {value} is none")),
    }
}

fn digest(value: &Value) -> Result<B256, ValueError> {
    if let Some(hash) = value.get("hash") {
        return hash.hash();
    }
    signing_hash(value)
}

impl Inputs<'_> {
    fn optional<T>(&mut self, key: &str, read: Reader<T>) -> Result<Option<T>, TemplateError> {
        let Some(template) = self.step.input(key) else { return Ok(None) };
        read(&template.evaluate(&mut self.evaluator)?).map(Some).map_err(|why| template.fault(why))
    }

    fn required<T>(&mut self, key: &str, read: Reader<T>) -> Result<T, TemplateError> {
        self.optional(key, read)?.ok_or_else(|| self.fault(key, ValueError(format!("`{key}` is missing"))))
    }

    fn fault(&self, key: &str, why: ValueError) -> TemplateError {
        let place = self.step.input(key).map_or(&self.step.head, |template| &template.place);
        TemplateError { place: place.clone(), error: why.into() }
    }

    fn named(&self, name: &str) -> Option<&Value> {
        if let Some(Binding::Known(value, _)) = self.scope.get(name) { Some(value) } else { None }
    }

    fn global(&self, name: &str) -> Value {
        if let Some(Binding::Known(value, _)) = self.context.globals.get(name) { value.clone() } else { Value::Null }
    }

    fn request(&mut self) -> Result<Request, TemplateError> {
        let block = self.optional("block", Value::u64)?;
        let since = self.optional("since", Value::u64)?.unwrap_or(self.context.setting.start_block + 1);
        Ok(match &self.step.action {
            Action::Send(target) => {
                let (from, call) = self.call(target)?;
                let from = signer(&from).map_err(|why| self.fault("from", why))?;
                let message =
                    Message { from, value: call.value, data: call.data, gas: self.optional("gas", Value::u64)? };
                Request::Send { to: call.to.unwrap_or_default(), message }
            }
            Action::Call(target) => Request::Call { call: self.call(target)?.1, block },
            Action::Deploy { contract, params } => {
                let data = self.context.abis.encode(params, &self.args()?).map_err(|why| self.fault("args", why))?;
                let from = signer(&self.sender()?).map_err(|why| self.fault("from", why))?;
                let value = self.optional("value", Value::uint)?.unwrap_or_default();
                let message = Message { from, value, data: data.into(), gas: self.optional("gas", Value::u64)? };
                Request::Deploy { contract: contract.clone(), message }
            }
            Action::Logs { contract, event } => {
                self.operand = self.optional("where", whole)?;
                Request::Logs {
                    of: self.address_of(contract)?,
                    topic: (!event.anonymous).then(|| event.selector()),
                    since,
                }
            }
            Action::Read(Read::Balance) => Request::Balance { of: self.required("of", Value::address)?, block },
            Action::Read(Read::Nonce) => Request::Nonce { of: self.required("of", Value::address)?, block },
            Action::Read(Read::Code) => Request::Code { of: self.required("of", Value::address)?, block },
            Action::Read(Read::Block) => Request::Block { block },
            Action::Read(Read::Receipt) => Request::Receipt { tx: self.required("of", Value::hash)? },
            Action::Read(Read::Transactions) => {
                Request::Transactions { of: self.required("of", Value::address)?, since }
            }
            Action::Read(Read::Clock) => Request::Clock,
            Action::Wait => self.required("wait", |wait| match wait.get("until") {
                Some(until) => until.u64().map(|time| Request::WaitUntil { time }),
                None => wait.u64().map(|seconds| Request::WaitFor { seconds }),
            })?,
            Action::Random => self.random()?,
            Action::Sign => {
                Request::Sign { signer: self.required("as", signer)?, digest: self.required("sign", digest)? }
            }
            Action::Tool(verb) => {
                let mut options = serde_json::Map::new();
                for key in verb.options {
                    options.extend(self.optional(key, whole)?.map(|option| ((*key).to_owned(), option.to_json())));
                }
                Request::Tool { verb: verb.name.to_owned(), value: self.required(verb.name, whole)?.to_json(), options }
            }
            Action::None
            | Action::Declares { .. }
            | Action::Fits { .. }
            | Action::Let
            | Action::Use(_)
            | Action::Group(_)
            | Action::Parallel(_) => {
                return Err(self.fault("", ValueError("this step asks nothing".into())));
            }
        })
    }

    fn random(&mut self) -> Result<Request, TemplateError> {
        let what = self.required("random", whole)?;
        self.operand = what.get("shuffle").cloned();
        Ok(match &self.operand {
            Some(list) => Request::Shuffle { length: list.items().map_err(|why| self.fault("random", why))?.len() },
            None if what.text() == Ok("role") => Request::NewRole,
            None => Request::RandomBytes,
        })
    }

    fn args(&mut self) -> Result<Value, TemplateError> {
        Ok(self.optional("args", whole)?.unwrap_or_else(|| Value::list([])))
    }

    fn sender(&mut self) -> Result<Value, TemplateError> {
        Ok(self.optional("from", whole)?.unwrap_or_else(|| self.global("W")))
    }

    fn address_of(&mut self, contract: &str) -> Result<Address, TemplateError> {
        self.evaluator.trust.sources = 0;
        if let Some(at) = self.optional("at", Value::address)? {
            self.referrers = self.evaluator.trust.sources;
            return Ok(at);
        }
        let address = self.global("world").get(contract).and_then(|address| address.address().ok());
        address.ok_or_else(|| {
            match self
                .context
                .setting
                .world
                .lacks()
                .into_iter()
                .chain(self.context.setting.origins.keys().map(String::as_str))
                .any(|key| self.context.abis.name_of(key) == self.context.abis.name_of(contract))
            {
                true => {
                    let error = EvalError::Skipped(Skip::NoMeans(format!("this world has no {contract}").into()));
                    TemplateError { place: self.step.head.clone(), error }
                }
                false => self.fault("at", ValueError(format!("no world has a {contract}: say where it is with `at`"))),
            }
        })
    }

    /// The outermost message, and who signs it.
    fn call(&mut self, target: &Target) -> Result<(Value, Call), TemplateError> {
        let value = self.optional("value", Value::uint)?.unwrap_or_default();
        let (to, data) = match target {
            Target::Raw => {
                (self.required("to", Value::address)?, self.optional("data", Value::bytes)?.unwrap_or_default())
            }
            Target::Function { contract, function } => {
                let data =
                    self.context.abis.calldata(function, &self.args()?).map_err(|why| self.fault("args", why))?;
                (self.address_of(contract)?, Bytes::from(data))
            }
        };
        let from = self.sender()?;
        let by = self.optional("by", whole)?;
        let (from, to, value, data) = match (from.get("account"), from.get("operator")) {
            (Some(account), Some(operator)) => {
                self.via_account = true;
                let by = match &by {
                    Some(Value::Text(word)) if !word.starts_with("0x") => from.get(word).or_else(|| self.named(word)),
                    by => Some(by.as_ref().unwrap_or(operator)),
                };
                let by = by.ok_or_else(|| self.fault("by", ValueError("the cell has no such signer".into())))?;
                let account = account.address().map_err(|why| self.fault("from", why))?;
                (by.clone(), account, U256::ZERO, executeCall { target: to, value, data }.abi_encode().into())
            }
            _ if by.is_some() => return Err(self.fault("by", ValueError("`by` goes with a cell in `from`".into()))),
            _ => (from, to, value, data),
        };
        let sender = from.address().map_err(|why| self.fault("from", why))?;
        Ok((from, Call { from: sender, to: Some(to), value, data, gas: None }))
    }
}
