//! The owner's and the guardian's acts. A served node holds neither key, so these are done on the command line.

use std::sync::Arc;

use foga_chain::standards::account::ICellAccount;
use foga_chain::standards::encoding::name_of;
use foga_chain::standards::erc8004::IERC721;
use foga_chain::standards::erc8468::{BindingState, IBindingRegistry, Restriction, Verdict, note_ref};
use foga_chain::standards::wire::{Addr, Hex32, Int, Text, Uint};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::labour::Sent;
use super::{gates, unused_id};
use crate::catalog::{About, Attempt, Capability, Plan, Stop, derived_id, require};
use crate::cell::KeyedCall;
use crate::store::{JobKind, Stage, Time};
use crate::{Cell, Gate, Role, Visibility};

pub(super) fn admin(name: &'static str, title: &'static str, description: &'static str) -> About {
    About { name, title, description, visibility: Visibility::Operator, ercs: &[8468] }
}

/// Decides on a job of one step, and sends it unless this is a dry run.
async fn perform(
    attempt: &Attempt,
    id: String,
    step: KeyedCall,
    gates: impl Future<Output = Result<(), Stop>> + Send,
) -> Result<Sent, Stop> {
    match attempt.decide(Plan::new(JobKind::Admin, id, std::slice::from_ref(&step)), gates).await? {
        (job, Some(work)) => Ok(Sent::step(job, &step, &work.send(&step).await?)),
        (job, None) => Ok(Sent::nothing(job)),
    }
}

pub fn operator_rotate() -> Capability {
    let description = "The owner hands the operator's role to another key. The old key loses it at once. With the \
                       same key and dailyValueCapWei, it only sets the cap.";
    Capability::new(admin("operator_rotate", "Rotate the operator", description), rotate).sent_by(Role::Owner)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Rotate {
    /// The new operator's address.
    operator: Addr,
    /// The Unix time at which the role ends; 0 for never.
    #[serde(default = "never")]
    valid_until: Int,
    /// The most that the account lets it move in a day; "0" for no limit. By default the lower of the account's
    /// present cap and the policy's dailyValueWei.
    daily_value_cap_wei: Option<Uint>,
}

fn never() -> Int {
    Int(0)
}

#[derive(Serialize, JsonSchema)]
struct Rotated {
    operator: Addr,
    previous: Addr,
    #[serde(flatten)]
    sent: Sent,
}

async fn rotate(attempt: Arc<Attempt>, input: Rotate) -> Result<Rotated, Stop> {
    let Rotate { operator, valid_until, daily_value_cap_wei: named } = input;
    let (cell, account, previous) = (&attempt.cell, attempt.cell.account()?, attempt.cell.config().identity.operator);
    let cap = match named {
        Some(cap) => cap,
        None => Uint(cell.inherited_cap().await?),
    };
    let too_large = |_| Stop::Refused(Gate::Input, "dailyValueCapWei: expected less than 2^128".into());
    let call = ICellAccount::setOperatorCall {
        operator: operator.0,
        validUntil: valid_until.0,
        dailyValueCap: cap.0.try_into().map_err(too_large)?,
    };
    let label = format!("replace the operator {previous} with {operator}, which may move {cap} wei a day");
    let step = KeyedCall::direct("setOperator", account, call).labelled(label);

    let id = derived_id("operator-rotate", &json!({ "operator": attempt.input()["operator"], "previous": previous }));
    let changes = operator != previous || named.is_some();
    let gates = async { require(changes, Gate::Input, || format!("{operator} is the operator already")) };
    let sent = perform(&attempt, unused_id(cell, id)?, step, gates).await?;
    if sent.happened() {
        cell.update_config(|config| config.identity.operator = operator)?;
    }
    Ok(Rotated { operator, previous, sent })
}

pub fn guardian_suspend() -> Capability {
    let description = "The guardian suspends the cell's binding. By default the cell can then only settle, \
                       withdraw credit, reclaim escrow and leave.";
    Capability::new(admin("guardian_suspend", "Suspend the cell", description), suspend).sent_by(Role::Guardian)
}

#[derive(Deserialize, JsonSchema)]
struct Suspend {
    /// What the cell must keep to while it is suspended.
    #[serde(default = "default_restrictions")]
    restrictions: Vec<Restriction>,
    /// Why. Only its hash goes on chain.
    reason: Text<1, 500>,
    /// What the cell is to do meanwhile. Only its hash goes on chain.
    #[serde(default = "default_response")]
    response: Text<0, 500>,
}

fn default_restrictions() -> Vec<Restriction> {
    vec![Restriction::NoNewRisk, Restriction::DeriskOnly]
}

fn default_response() -> Text<0, 500> {
    Text("Take on nothing new until the guardian resumes the binding.".into())
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Suspended {
    binding_id: Hex32,
    restrictions: u8,
    state: BindingState,
    /// The submissions that the cell cannot settle meanwhile. Each is lost at its settleBy, unless someone else does.
    unsettled: Vec<Unsettled>,
    #[serde(flatten)]
    sent: Sent,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Unsettled {
    token_id: Uint,
    submission_id: Uint,
    reward_wei: Uint,
    settle_by: u64,
}

async fn suspend(attempt: Arc<Attempt>, input: Suspend) -> Result<Suspended, Stop> {
    let (cell, binding_id) = (&attempt.cell, own_binding(&attempt.cell)?);
    let mask = input.restrictions.iter().fold(0, |mask, restriction| mask | *restriction as u8);
    let call = IBindingRegistry::suspendCall {
        bindingId: binding_id.0,
        restrictions: mask,
        responseRef: note_ref("response", &input.response.0),
        reasonRef: note_ref("reason", &input.reason.0),
    };
    let label = format!("suspend the binding {binding_id} under {}", json!(input.restrictions));
    let step = KeyedCall::direct("suspend", cell.contracts.bindings, call).labelled(label);

    let what = json!({ "bindingId": binding_id, "mask": mask, "reason": input.reason, "at": Time::now().0 / 1000 });
    let id = unused_id(cell, derived_id("guardian-suspend", &what))?;
    let sent = perform(&attempt, id, step, in_state(cell, binding_id, BindingState::Active)).await?;
    let has = |restriction| input.restrictions.contains(&restriction);
    let settles = has(Restriction::DeriskOnly) && !has(Restriction::FullStop) && cell.settling_is_derisking().await?;
    let pending = cell.store.open_submissions()?.into_iter().filter(|own| own.stage == Stage::Pending && !settles);
    let unsettled = pending.map(|own| Unsettled {
        token_id: own.token,
        submission_id: own.id,
        reward_wei: own.reward,
        settle_by: own.settle_by,
    });
    let state = state(cell, binding_id).await?;
    Ok(Suspended { binding_id, restrictions: mask, state, unsettled: unsettled.collect(), sent })
}

pub fn guardian_resume() -> Capability {
    let description = "The guardian lifts its suspension of the cell's binding.";
    Capability::new(admin("guardian_resume", "Resume the cell", description), resume).sent_by(Role::Guardian)
}

#[derive(Deserialize, JsonSchema)]
struct Resume {
    /// Why. Only its hash goes on chain.
    reason: Text<1, 500>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Resumed {
    binding_id: Hex32,
    state: BindingState,
    #[serde(flatten)]
    sent: Sent,
}

async fn resume(attempt: Arc<Attempt>, Resume { reason }: Resume) -> Result<Resumed, Stop> {
    let (cell, binding_id) = (&attempt.cell, own_binding(&attempt.cell)?);
    let call = IBindingRegistry::resumeCall { bindingId: binding_id.0, reasonRef: note_ref("reason", &reason.0) };
    let step =
        KeyedCall::direct("resume", cell.contracts.bindings, call).labelled(format!("resume the binding {binding_id}"));

    let what = json!({ "bindingId": binding_id, "reason": reason, "at": Time::now().0 / 1000 });
    let id = unused_id(cell, derived_id("guardian-resume", &what))?;
    let sent = perform(&attempt, id, step, in_state(cell, binding_id, BindingState::Suspended)).await?;
    Ok(Resumed { binding_id, state: state(cell, binding_id).await?, sent })
}

fn own_binding(cell: &Cell) -> Result<Hex32, Stop> {
    cell.config().identity.binding_id.ok_or_else(|| Stop::Refused(Gate::Input, "identity.bindingId is not set".into()))
}

async fn state(cell: &Cell, binding: Hex32) -> Result<BindingState, Stop> {
    Ok(cell.binding(binding.0).await?.map_or(BindingState::None, |(state, _)| state))
}

async fn in_state(cell: &Cell, binding: Hex32, wanted: BindingState) -> Result<(), Stop> {
    let found = state(cell, binding).await?;
    require(found == wanted, Gate::Policy, || format!("the binding is {}, not {}", name_of(&found), name_of(&wanted)))
}

pub fn binding_present() -> Capability {
    let description = "The owner names the bindings by which the account is judged, one for each clause.";
    Capability::new(admin("binding_present", "Present bindings", description), present).sent_by(Role::Owner)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Present {
    /// The bindings, in the order of the requirement's clauses.
    #[schemars(length(min = 1))]
    binding_ids: Vec<Hex32>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Presented {
    binding_ids: Vec<Hex32>,
    verdict: Verdict,
    #[serde(flatten)]
    sent: Sent,
}

async fn present(attempt: Arc<Attempt>, Present { binding_ids }: Present) -> Result<Presented, Stop> {
    require(!binding_ids.is_empty(), Gate::Input, || "bindingIds: expected at least one".into())?;
    let cell = &attempt.cell;
    let call = ICellAccount::presentBindingsCall { bindingIds: binding_ids.iter().map(|id| id.0).collect() };
    let step = KeyedCall::direct("present", cell.account()?, call).labelled(format!("present {}", json!(binding_ids)));

    let id = derived_id("binding-present", &json!({ "bindingIds": attempt.input()["bindingIds"] }));
    let sent = perform(&attempt, unused_id(cell, id)?, step, async { Ok(()) }).await?;
    if sent.happened() {
        cell.update_config(|config| config.identity.binding_id = binding_ids.first().copied())?;
    }
    Ok(Presented { binding_ids, verdict: cell.own_safety().await?.verdict, sent })
}

pub fn identity_transfer() -> Capability {
    let description = "The owner gives the cell's ERC-8004 agent away. Without it the cell's anchor is stale.";
    let about = About { ercs: &[8004, 8434], ..admin("identity_transfer", "Transfer the identity", description) };
    Capability::new(about, transfer).sent_by(Role::Owner)
}

#[derive(Deserialize, JsonSchema)]
struct Transfer {
    /// The agent's next owner.
    to: Addr,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Transferred {
    agent_id: Uint,
    from: Addr,
    to: Addr,
    #[serde(flatten)]
    sent: Sent,
}

async fn transfer(attempt: Arc<Attempt>, Transfer { to }: Transfer) -> Result<Transferred, Stop> {
    let (cell, config, account) = (&attempt.cell, attempt.cell.config(), attempt.cell.account()?);
    let Some(agent_id) = config.identity.agent_id else {
        return Err(Stop::Refused(Gate::Input, "identity.agentId is not set".into()));
    };
    let call = IERC721::transferFromCall { from: account, to: to.0, tokenId: agent_id.0 };
    let label = format!("give agent {agent_id} to {to}");
    let step = KeyedCall::of(account, "transfer", cell.contracts.identities, call).labelled(label);
    let steps = cell.as_owner(account, vec![step]).await?;

    let id = derived_id("identity-transfer", &json!({ "agentId": agent_id, "to": attempt.input()["to"] }));
    let gates = async {
        let holder = cell.owner_of(cell.contracts.identities, agent_id.0).await?;
        require(holder == Some(account), Gate::Policy, || format!("the cell does not hold agent {agent_id}"))?;
        // Tested here, since with one key the first step is not the transfer.
        gates::safety(cell).await?;
        require(!to.0.is_zero(), Gate::Input, || "to: expected an address other than zero".into())
    };
    let (job, work) = attempt.decide(Plan::new(JobKind::Admin, unused_id(cell, id)?, &steps), gates).await?;
    let mut sent = Sent::nothing(job.clone());
    if let Some(work) = work {
        for step in &steps {
            let receipt = work.send(step).await?;
            if step.through.is_some() {
                sent = Sent::step(job.clone(), step, &receipt);
            }
        }
    }
    Ok(Transferred { agent_id, from: Addr(account), to, sent })
}
