//! Business authorisation: whether the cell may act at all, and whether a tender is one to take.

use alloy::primitives::{Address, U256};
use alloy::sol_types::SolCall;
use foga_chain::standards::encoding::{name_of, shorten};
use foga_chain::standards::erc8414::HASHLOCK_PROFILE;
use foga_chain::standards::erc8434::State;
use foga_chain::standards::package::Package;

use crate::catalog::{Stop, require};
use crate::cell::Tender;
use crate::config::{Authority, Config};
use crate::{Cell, Gate, Role};

/// What [`take`] has established once it passes, in the order of its tests.
pub const TAKING: [(Gate, &str); 6] = [
    (Gate::Safety, "the anchor is ACTIVE and the verdict is Satisfied"),
    (Gate::Skill, "the cell offers the task's skill, in that very package"),
    (Gate::Policy, "the reward, the escrow and the deadlines meet the policy"),
    (Gate::Verifier, "the acceptance authority and the demander meet the policy"),
    (Gate::Verifier, "if the hashlock judges it, the answer is committed"),
    (Gate::Budget, "the operator can pay for gas, and the reward covers it as far as the policy asks"),
];

pub async fn safety(cell: &Cell) -> Result<(), Stop> {
    let safety = cell.own_safety().await?;
    require(safety.is_satisfied(), Gate::Safety, || format!("the cell's verdict is {safety}"))
}

/// For a call that only reduces risk, which a suspension may leave open.
pub async fn safety_to_derisk(cell: &Cell) -> Result<(), Stop> {
    let safety = cell.own_safety().await?;
    require(safety.allows_derisking(), Gate::Safety, || format!("the cell's verdict is {safety}"))
}

pub async fn safety_to_settle(cell: &Cell) -> Result<(), Stop> {
    let safety = cell.own_safety().await?;
    require(cell.may_settle(&safety).await?, Gate::Safety, || format!("the cell's verdict is {safety}"))
}

/// A restored store has forgotten the job ids that were used after its backup. So a payment that the chain shows from
/// then is taken for this one, whatever its id.
pub fn not_paid_before<C: SolCall>(cell: &Cell, is_same: impl Fn(C) -> bool) -> Result<(), Stop> {
    let Some(earlier) = cell.recovered_call(is_same)? else { return Ok(()) };
    let reason = format!("{} did the same before this store was restored; to pay again, change the amount", earlier.tx);
    Err(Stop::Refused(Gate::Conflict, reason))
}

pub fn offered(config: &Config, skill: &str) -> Result<(), Stop> {
    let named = || format!("{:?}", shorten(skill, 64));
    require(config.skills.held.contains_key(skill), Gate::Skill, || format!("the cell has no skill {}", named()))?;
    require(config.skills.offers(skill), Gate::Skill, || format!("the cell holds {} but does not offer it", named()))
}

/// Whether the account holds `amount`, and so can pay it into an escrow.
pub async fn balance(cell: &Cell, amount: U256) -> Result<(), Stop> {
    let held = cell.chain.balance(cell.account()?, None).await?;
    require(held >= amount, Gate::Budget, || format!("the account holds {held} wei, and {amount} is needed"))
}

/// The gates for taking a tender. `package` is the cell's own for the task's skill, if it holds that.
pub async fn take(cell: &Cell, tender: &Tender, package: Option<&Package>) -> Result<(), Stop> {
    let config = cell.config();
    let state = cell.own_anchor().await?.state;
    require(state == State::Active, Gate::Safety, || format!("the cell's anchor is {}", name_of(&state)))?;
    safety(cell).await?;
    skill(&config, tender, package)?;
    offer(cell, tender, cell.chain.head().await?.time).await?;

    let floor = config.policy.budget.daily_gas_wei.0 / U256::from(4);
    let held = cell.chain.balance(config.identity.address(Role::Operator), None).await?;
    require(held >= floor, Gate::Budget, || {
        format!("the operator holds {held} wei, under a quarter of the daily gas cap ({floor})")
    })
}

/// The gates `policy` and `verifier`: whether what the demander offers is good enough.
pub async fn offer(cell: &Cell, tender: &Tender, now: u64) -> Result<(), Stop> {
    let config = cell.config();
    terms(&config, tender, now)?;
    authority(cell, &config, tender)?;
    counterparty(cell, &config, tender.demander.0).await?;
    commitment(cell, tender).await
}

pub fn skill(config: &Config, tender: &Tender, package: Option<&Package>) -> Result<(), Stop> {
    let Some(task) = &tender.task else {
        return Err(Stop::Refused(Gate::Skill, "the tender's URI holds no foga.task/1 document".into()));
    };
    offered(config, &task.skill)?;
    let same = package.is_some_and(|package| package.package_hash == task.package_hash.0);
    require(same, Gate::Skill, || format!("the task names package {}, which is not the cell's", task.package_hash))
}

fn terms(config: &Config, tender: &Tender, now: u64) -> Result<(), Stop> {
    let (policy, Tender { reward_wei: reward, escrow_wei: escrow, asset, .. }) = (&config.policy.tenders, tender);
    let floor = policy.min_reward_wei;
    require(asset.0.is_zero(), Gate::Policy, || format!("the reward is in the token {asset}, not in ether"))?;
    require(*reward >= floor, Gate::Policy, || format!("the reward of {reward} wei is below the floor of {floor}"))?;
    require(!tender.cancelled, Gate::Policy, || "the tender is cancelled".into())?;
    require(!tender.is_exhausted(), Gate::Policy, || "the tender has no completions left".into())?;
    require(escrow >= reward, Gate::Policy, || format!("the escrow of {escrow} wei does not cover the reward"))?;
    for (name, deadline, least) in [
        ("submitBy", tender.submit_by, policy.min_submit_window_seconds),
        ("settleBy", tender.settle_by, policy.min_settle_window_seconds),
    ] {
        require(deadline == 0 || deadline >= now.saturating_add(least), Gate::Policy, || {
            format!("{name} leaves {} s, and the policy asks for {least}", deadline.saturating_sub(now))
        })?;
    }
    Ok(())
}

fn authority(cell: &Cell, config: &Config, tender: &Tender) -> Result<(), Stop> {
    let (judge, hashlock) = (tender.acceptance_authority, cell.contracts.hashlock);
    let accepted = config.policy.tenders.acceptance.iter().any(|entry| match entry {
        Authority::Hashlock => judge.0 == hashlock,
        Authority::At(address) => judge == *address,
    });
    require(accepted, Gate::Verifier, || format!("the acceptance authority {judge} is not in the policy"))?;
    let profile = tender.task.as_ref().and_then(|task| task.acceptance.profile.as_deref());
    require(judge.0 != hashlock || profile.is_none_or(|profile| profile == HASHLOCK_PROFILE), Gate::Verifier, || {
        format!("the task's acceptance profile is not {HASHLOCK_PROFILE}")
    })
}

async fn counterparty(cell: &Cell, config: &Config, demander: Address) -> Result<(), Stop> {
    let level = config.policy.tenders.counterparty_min_level;
    let meets = level == 0 || cell.has_standing(demander, level).await?;
    require(meets, Gate::Policy, || format!("the demander {demander} has no standing of level {level}"))
}

async fn commitment(cell: &Cell, tender: &Tender) -> Result<(), Stop> {
    let Some(committed) = cell.committed_answer(tender).await? else { return Ok(()) };
    require(!committed.is_zero(), Gate::Verifier, || "no answer is committed, so none could be settled".into())?;
    let stated = tender.task.as_ref().and_then(|task| task.acceptance.answer_hash);
    require(stated.is_none_or(|stated| stated.0 == committed), Gate::Verifier, || {
        format!("the committed answer hash {committed} is not the task's")
    })
}
