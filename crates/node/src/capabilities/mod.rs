//! The capabilities, a file a family. Each is a typed input, a typed output and one function.
//!
//! A write plans, hands its plan and its gates to [`Attempt::decide`], and sends only with what that returns.

mod admin;
mod collecting;
mod demand;
mod documents;
pub mod gates;
mod identity;
mod inbox;
mod labour;
mod own_skills;
mod ownership;
mod records;
mod skills;
mod status;
mod tenders;
#[cfg(test)]
mod tests;

use foga_chain::standards::wire::Uint;
use schemars::JsonSchema;
use serde::Deserialize;

#[cfg(doc)]
use super::catalog::Attempt;
use super::catalog::Capability;
use super::{Cell, NodeError, Scope};

/// Every capability: FOGA's 32 in the order that it lists them, and then our own.
pub fn all() -> Vec<Capability> {
    vec![
        status::world_describe(),
        identity::identity_resolve(),
        tenders::tender_list(),
        tenders::tender_inspect(),
        skills::skill_list(),
        skills::skill_inspect(),
        status::cell_status(),
        records::operation_status(),
        records::job_status(),
        records::operation_list(),
        records::decision_list(),
        records::evidence_export(),
        identity::kya_check(),
        identity::safety_status(),
        documents::spec_read(),
        documents::propagation_kit(),
        labour::tender_precheck().within(Scope::Work),
        own_skills::skill_run().within(Scope::Work),
        labour::tender_submit().within(Scope::Work),
        labour::tender_settle().within(Scope::Work),
        collecting::credit_withdraw().within(Scope::Work),
        demand::tender_mint(),
        demand::tender_fund(),
        own_skills::skill_mint().within(Scope::Upkeep),
        identity::aid_heartbeat().within(Scope::Upkeep),
        documents::docs_status(),
        documents::docs_publish().within(Scope::Upkeep),
        admin::operator_rotate(),
        admin::guardian_suspend(),
        admin::guardian_resume(),
        admin::binding_present(),
        admin::identity_transfer(),
        ownership::owner_withdraw(),
        ownership::operator_allow(),
        collecting::tender_cancel(),
        inbox::inbox_list(),
        inbox::inbox_mark().within(Scope::Monitor),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[schemars(extend("properties" = {}))]
struct NoInput {}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Token {
    /// The token's id, in decimal digits.
    token_id: Uint,
}

/// `id`, or if that job has ended, the first of `id:2`, `id:3` … that has not.
///
/// For acts that can be undone and then wanted again, which a replay of the old job would only pretend to do.
fn unused_id(cell: &Cell, id: String) -> Result<String, NodeError> {
    let (mut candidate, mut number) = (id.clone(), 1);
    while cell.store.job(&candidate)?.is_some_and(|job| job.has_ended()) {
        number += 1;
        candidate = format!("{id}:{number}");
    }
    Ok(candidate)
}
