//! One call that the cell's keys make, and what came of it.

use alloy::dyn_abi::{DynSolValue, JsonAbiExt};
use alloy::primitives::{Address, Bytes, U256};
use alloy::signers::local::PrivateKeySigner;
use alloy::sol_types::{SolCall, SolEvent};
use foga_chain::kernel::Outcome;
use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::erc8004::IERC721;
use foga_chain::standards::wire::Uint;
use foga_chain::world::Bundle;
use foga_chain::{Call, Receipt, Revert};
use serde_json::json;

use super::Cell;
use crate::store::{Job, OperationKind, Purpose};
use crate::{NodeError, Role};

/// A named call. Its target sees `through` as the sender or, without one, the signer.
#[derive(Clone, Debug)]
pub struct KeyedCall {
    pub name: String,
    /// What it does, for a person to read.
    pub label: String,
    pub through: Option<Address>,
    /// `None` creates a contract.
    pub to: Option<Address>,
    pub value: U256,
    pub data: Bytes,
}

impl KeyedCall {
    /// A call by the signer itself.
    pub fn direct<C: SolCall>(name: &str, to: Address, call: C) -> Self {
        let function = C::SIGNATURE.split('(').next().unwrap_or_default();
        Self { label: function.to_owned(), ..Self::raw(name, Some(to), call.abi_encode()) }
    }

    /// A call by an account, through its `execute`.
    pub fn of<C: SolCall>(account: Address, name: &str, to: Address, call: C) -> Self {
        Self { through: Some(account), ..Self::direct(name, to, call) }
    }

    pub fn raw(name: &str, to: Option<Address>, data: impl Into<Bytes>) -> Self {
        Self { name: name.into(), label: name.into(), through: None, to, value: U256::ZERO, data: data.into() }
    }

    pub fn paying(self, value: U256) -> Self {
        Self { value, ..self }
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    /// The transaction that makes this call.
    pub fn call(&self, from: Address) -> Call {
        match self.through.zip(self.to) {
            Some((account, target)) => {
                let execute = ICellAccount::executeCall { target, value: self.value, data: self.data.clone() };
                Call { from, ..Call::new(account, execute.abi_encode()) }
            }
            None => Call { from, to: self.to, value: self.value, data: self.data.clone(), gas: None },
        }
    }

    pub(super) fn purpose(&self, signer: Role, job: Option<&Job>) -> Purpose {
        let kind = match (self.through, self.to) {
            (Some(_), _) => OperationKind::Execute,
            (None, None) => OperationKind::Deploy,
            (None, Some(_)) if self.data.is_empty() => OperationKind::Transfer,
            (None, Some(_)) => OperationKind::Direct,
        };
        Purpose {
            kind,
            signer,
            value_wei: Uint(self.value),
            job_id: job.map(|job| job.id.to_string()),
            capability: job.map(|job| job.capability.clone()),
            caller: job.map(|job| job.caller.clone()),
        }
    }
}

impl Cell {
    /// Sends a step under a key, once. Only an allowed job, a birth and a migration do.
    pub(crate) async fn send(
        &self,
        key: &str,
        signer: Role,
        step: &KeyedCall,
        job: Option<&Job>,
    ) -> Result<Receipt, NodeError> {
        let wallet = self.key(signer)?;
        let (call, note) = (step.call(wallet.address()), json!(step.purpose(signer, job)));
        receipt(key, self.kernel.send_noted(key, wallet, &call, note).await?)
    }

    /// Takes an operation that was already asked for to its outcome, as it was asked.
    pub(crate) async fn resend(&self, key: &str, signer: Role, call: &Call) -> Result<Receipt, NodeError> {
        receipt(key, self.kernel.send(key, self.key(signer)?, call).await?)
    }

    /// The owner's steps that move tokens. The account bars its operator from that even if it is the owner too, so
    /// such an owner lays the operator's role down first and takes it up again afterwards.
    pub async fn as_owner(&self, account: Address, steps: Vec<KeyedCall>) -> Result<Vec<KeyedCall>, NodeError> {
        let identity = &self.config().identity;
        if identity.owner != identity.operator {
            return Ok(steps);
        }
        // Kept as a fact: were this interrupted between the two, the chain would no longer know the terms.
        let key = format!("operator.terms.{account}");
        if self.view(account, ICellAccount::operatorCall).await? == identity.operator.0 {
            let until = self.view(account, ICellAccount::operatorValidUntilCall).await?;
            let cap = self.view(account, ICellAccount::operatorDailyValueCapCall).await?;
            self.store.set_fact(&key, &(until, Uint(U256::from(cap))))?;
        }
        let default = (0, self.config().policy.budget.daily_value_wei);
        let (until, cap): (u64, Uint) = self.store.fact(&key)?.unwrap_or(default);
        let set = |name, operator, until, cap| {
            KeyedCall::direct(
                name,
                account,
                ICellAccount::setOperatorCall { operator, validUntil: until, dailyValueCap: cap },
            )
        };
        let clear = set("clearOperator", Address::ZERO, 0, 0).labelled("lay down the operator's role".into());
        let restore = set("restoreOperator", identity.operator.0, until, cap.0.saturating_to());
        Ok([vec![clear], steps, vec![restore.labelled("take up the operator's role again".into())]].concat())
    }

    /// The daily cap that a new operator gets unless the owner names one: the policy's, but never above the account's.
    pub(crate) async fn inherited_cap(&self) -> Result<U256, NodeError> {
        // To the account a cap of 0 is no cap, which is the opposite of what the policy says with it.
        let policy = self.config().policy.budget.daily_value_wei.0.clamp(U256::ONE, U256::from(u128::MAX));
        let Ok(account) = self.account() else { return Ok(policy) };
        let current = self.try_view(account, ICellAccount::operatorDailyValueCapCall).await?.filter(|cap| *cap != 0);
        Ok(current.map_or(policy, |cap| policy.min(U256::from(cap))))
    }

    pub(crate) fn key(&self, role: Role) -> Result<&PrivateKeySigner, NodeError> {
        let name = role.variable();
        let missing = || NodeError::Invalid(format!("the {role}'s key is needed: set {name}_FILE or pass --wallet"));
        self.keys.of(role).ok_or_else(missing)
    }
}

fn receipt(key: &str, outcome: Outcome) -> Result<Receipt, NodeError> {
    match outcome {
        Outcome::Mined(receipt) => Ok(receipt),
        Outcome::Reverted { revert, .. } => {
            Err(NodeError::Reverted { operation: key.into(), reason: explain(&revert) })
        }
    }
}

/// The first event of a kind that a contract emitted in a transaction.
pub fn event<E: SolEvent>(receipt: &Receipt, emitter: Address) -> Result<E, NodeError> {
    let mut logs = receipt.logs.iter().filter(|log| log.address == emitter);
    let found = logs.find_map(|log| E::decode_raw_log(log.topics.iter().copied(), &log.data).ok());
    found.ok_or_else(|| NodeError::Invalid(format!("{} was mined without a {}", receipt.tx, E::SIGNATURE)))
}

/// The id of the token that a transaction minted.
pub fn minted(receipt: &Receipt, token: Address) -> Result<U256, NodeError> {
    event::<IERC721::Transfer>(receipt, token).map(|transfer| transfer.tokenId)
}

/// A revert in words. A target's error is shown as its own, not as the account's `CallFailed`.
pub fn explain(revert: &Revert) -> String {
    let Revert::Data(data) = revert else { return revert.to_string() };
    let errors = Bundle::names().filter_map(Bundle::ours).flat_map(|artifact| artifact.abi.errors());
    let mut matching = errors.filter(|error| data.starts_with(error.selector().as_slice()));
    let decoded = matching.next().and_then(|error| Some((&error.name, error.abi_decode_input(&data[4..]).ok()?)));
    match decoded.as_ref().map(|(name, arguments)| (name.as_str(), arguments.as_slice())) {
        Some(("CallFailed", [DynSolValue::Bytes(inner)])) => explain(&Revert::Data(inner.clone().into())),
        Some((name, arguments)) => format!("{name}({})", list(arguments)),
        None => revert.to_string(),
    }
}

fn list(values: &[DynSolValue]) -> String {
    let show = |value: &DynSolValue| match value {
        DynSolValue::Address(address) => address.to_string(),
        DynSolValue::Uint(number, _) => number.to_string(),
        DynSolValue::Array(items) => format!("[{}]", list(items)),
        other => Bytes::from(other.abi_encode_packed()).to_string(),
    };
    values.iter().map(show).collect::<Vec<_>>().join(", ")
}
