//! The one place that authorises. Every entrance is a view of [`Catalog::invoke`], and adds no rule.
//!
//! A call passes three checks: call permission here, business authorisation in its capability's gates and in `books`,
//! and wallet permission in `wallet`. Only [`Attempt::decide`] gives the [`Work`] with which a capability can send.

mod attempt;
mod books;
mod capability;
mod descriptor;
mod outcome;
mod plan;
mod quote;
#[cfg(test)]
mod tests;
mod wallet;
mod work;

use std::sync::{Arc, LazyLock};

use foga_chain::standards::encoding::{name_of, shorten};
use serde_json::Value;
use tokio_util::sync::CancellationToken;

pub use self::attempt::{Attempt, Stop, require};
pub use self::books::Books;
pub use self::capability::{About, Capability, schema_of};
pub use self::descriptor::{Action, Descriptor};
pub use self::outcome::{Build, DecisionId, Gate, JobId, Outcome};
pub use self::plan::{Plan, derived_id};
pub use self::quote::{Bargain, small_calls_cost};
pub use self::work::Work;
use super::store::ModelStamp;
use super::{Caller, Cell, Mode, NodeError, Role, capabilities};

static CAPABILITIES: LazyLock<Vec<Capability>> = LazyLock::new(capabilities::all);

/// The capabilities of one cell. Clones share it.
#[derive(Clone)]
pub struct Catalog {
    cell: Arc<Cell>,
    closed: CancellationToken,
}

impl Catalog {
    pub fn new(cell: Cell) -> Self {
        Self { cell: Arc::new(cell), closed: CancellationToken::new() }
    }

    /// Tells every call that is still waiting to try again, because this process is about to end.
    pub fn close(&self) {
        self.closed.cancel();
    }

    pub fn cell(&self) -> &Arc<Cell> {
        &self.cell
    }

    /// Every capability, in listing order.
    pub fn descriptors() -> impl Iterator<Item = &'static Descriptor> {
        CAPABILITIES.iter().map(|capability| &capability.descriptor)
    }

    pub fn find(name: &str) -> Option<&'static Descriptor> {
        capability(name).map(|capability| &capability.descriptor)
    }

    /// The role whose key an act of this name needs, if it sends anything.
    pub fn signer(name: &str) -> Option<Role> {
        capability(name)?.signer
    }

    /// Answers a call. An error is no verdict on the request: see [`NodeError::is_outage`].
    /// The call runs to its end even if this future is dropped.
    pub async fn invoke(&self, caller: &Caller, name: &str, mode: Mode, input: Value) -> Result<Outcome, NodeError> {
        self.invoke_proposed(caller, name, mode, input, None).await
    }

    /// [`Catalog::invoke`], naming the model call that proposed it.
    pub async fn invoke_proposed(
        &self,
        caller: &Caller,
        name: &str,
        mode: Mode,
        input: Value,
        model: Option<ModelStamp>,
    ) -> Result<Outcome, NodeError> {
        let Some(capability) = capability(name) else {
            let reason = format!("there is no capability {:?}", shorten(name, 64));
            return Ok(Outcome::Refused { gate: Gate::Input, reason, decision: None, job: None });
        };
        let attempt = Arc::new(Attempt::new(self.cell.clone(), capability, caller.clone(), mode, input, model));
        let answer = tokio::spawn(async move { attempt.conclude(run(&attempt, capability).await) });
        match self.closed.run_until_cancelled(answer).await {
            Some(Ok(answer)) => answer,
            Some(Err(error)) if error.is_panic() => Err(NodeError::Invalid(format!("{name} was cut short: {error}"))),
            _ => Err(NodeError::Stopping),
        }
    }
}

fn capability(name: &str) -> Option<&'static Capability> {
    CAPABILITIES.iter().find(|capability| capability.descriptor.name == name)
}

/// Call permission, and then the capability's own function.
async fn run(attempt: &Arc<Attempt>, capability: &Capability) -> Result<Value, Stop> {
    let (Descriptor { name, action, visibility, .. }, caller) = (&capability.descriptor, &attempt.caller);
    require(caller.visibility >= *visibility, Gate::Permission, || {
        format!("{name} needs {} visibility, and this caller has {}", name_of(visibility), name_of(&caller.visibility))
    })?;
    let function = capability.bind(attempt).map_err(|reason| Stop::Refused(Gate::Input, reason))?;
    let level = action.level(attempt.mode);
    require(caller.level >= level, Gate::Permission, || {
        let [mode, needed, held] = [name_of(&attempt.mode), name_of(&level), name_of(&caller.level)];
        format!("{name} in {mode} mode needs level {needed}, and this caller has {held}")
    })?;
    if let Some(scope) = capability.descriptor.missing_scope(caller, attempt.mode) {
        let reason = format!("{name} needs the scope {}, which this caller lacks", name_of(&scope));
        return Err(Stop::Refused(Gate::Permission, reason));
    }
    if let Some(role) = capability.signer.filter(|_| attempt.mode == Mode::Act) {
        require(attempt.cell.has_key(role), Gate::Permission, || {
            format!("this process does not hold the {role}'s key")
        })?;
    }
    function.await
}
