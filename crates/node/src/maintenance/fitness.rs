//! What keeps a cell from acting, or from being stopped. `/healthz`, preflight and triage all report these faults.

use std::path::Path;

use alloy::primitives::U256;
use foga_chain::Block;
use serde::Serialize;

use crate::config::Identity;
use crate::runner::Standstill;
use crate::{Cell, Keys, NodeError, Role, keys, skills};

/// About what one small transaction uses, such as a heartbeat or a suspension.
const ONE_TRANSACTION_GAS: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Chain,
    Store,
    Configuration,
    /// The key is not the account's operator, or no longer.
    Operator,
    OperatorGas,
    GuardianGas,
    Suspension,
    Skill,
    Runner,
    /// The owner's or the guardian's key is where the operator's is.
    Keys,
}

impl Kind {
    /// Whether a node with this fault cannot do its job at all. One without the operator's key only reads.
    pub fn disables(self, acts: bool) -> bool {
        match self {
            Self::Chain | Self::Store | Self::Configuration => true,
            Self::Operator | Self::OperatorGas => acts,
            Self::GuardianGas | Self::Suspension | Self::Skill | Self::Runner | Self::Keys => false,
        }
    }
}

/// Only its `kind` is for strangers to see.
pub struct HealthProblem {
    pub kind: Kind,
    pub what: String,
    pub remedy: String,
}

fn fault(kind: Kind, what: impl ToString, remedy: impl Into<String>) -> HealthProblem {
    HealthProblem { kind, what: what.to_string(), remedy: remedy.into() }
}

/// The faults that show without the chain.
pub fn on_disk(cell: &Cell) -> Vec<HealthProblem> {
    let mut faults = Vec::new();
    match cell.store.check_writable().and_then(|()| Standstill::of(&cell.store)) {
        Ok(None) => {}
        Ok(Some(spent @ Standstill::Spent)) => {
            faults.push(fault(Kind::Runner, spent, "wait, or raise runtime.model.dailyCalls and restart the node"));
        }
        Ok(Some(failing)) => faults.push(fault(Kind::Runner, failing, "see the node's log")),
        Err(error) => {
            let what = format!("the store cannot be written: {error}");
            faults.push(fault(Kind::Store, what, "check its disk and its permissions"));
        }
    }
    faults.extend(cell.current_config().err().map(|error| fault(Kind::Configuration, error, "correct the file")));
    faults
}

pub async fn on_chain(cell: &Cell, head: &Block) -> Result<Vec<HealthProblem>, NodeError> {
    let (operator, operator_gas, guardian_gas, suspension, skills) = tokio::try_join!(
        operator(cell, head),
        gas(cell, head, Role::Operator, Kind::OperatorGas),
        gas(cell, head, Role::Guardian, Kind::GuardianGas),
        suspension(cell),
        offered_skills(cell),
    )?;
    Ok([operator, operator_gas, guardian_gas, suspension].into_iter().flatten().chain(skills).collect())
}

async fn operator(cell: &Cell, head: &Block) -> Result<Option<HealthProblem>, NodeError> {
    let own = cell.key(Role::Operator).map_or(cell.config().identity.operator.0, |key| key.address());
    Ok(match cell.operator(head.time).await? {
        Some(found) if found == own => None,
        Some(found) => {
            let what = format!("the account's operator is {found}, and no longer {own}");
            Some(fault(Kind::Operator, what, "restart the node with the new key"))
        }
        None => Some(fault(Kind::Operator, "the operator's role has run out", "foga cell operator_rotate")),
    })
}

async fn gas(cell: &Cell, head: &Block, role: Role, kind: Kind) -> Result<Option<HealthProblem>, NodeError> {
    let address = cell.config().identity.address(role);
    // A sender has to cover twice the base fee.
    let needed = U256::from(head.base_fee.max(1)) * U256::from(2 * ONE_TRANSACTION_GAS);
    let held = cell.chain.balance(address, None).await?;
    let what = format!("the {role} holds {held} wei, too little for one transaction");
    Ok((held < needed).then(|| fault(kind, what, format!("send ether to {address}"))))
}

async fn suspension(cell: &Cell) -> Result<Option<HealthProblem>, NodeError> {
    let (safety, remedy) = (cell.own_safety().await?, "ask the guardian, who can run `foga cell guardian_resume`");
    Ok((!safety.is_satisfied()).then(|| fault(Kind::Suspension, format!("the cell's verdict is {safety}"), remedy)))
}

async fn offered_skills(cell: &Cell) -> Result<Vec<HealthProblem>, NodeError> {
    let mut faults = Vec::new();
    for name in &cell.config().skills.offered {
        let cause = match cell.held_package(name).await {
            Ok(Some(package)) => match skills::check(name, &package) {
                Ok(()) if cell.config().skills.offers(name) => None,
                Ok(()) => Some("its `profile` in skills.held is not its package's".to_owned()),
                Err(error) => Some(error.to_string()),
            },
            Ok(None) => Some("the cell does not hold it".to_owned()),
            Err(error) if error.is_outage() => return Err(error),
            Err(error) => Some(error.to_string()),
        };
        let remedy = "restore its package, or take it out of skills.offered";
        faults.extend(cause.map(|cause| fault(Kind::Skill, format!("the skill {name:?} cannot run: {cause}"), remedy)));
    }
    Ok(faults)
}

/// The faults of the operator's key that the wallet or the environment gives, if it gives one. No password is needed.
pub fn of_keys(identity: &Identity, wallet: Option<&Path>) -> Vec<HealthProblem> {
    let unusable = |what: String| vec![fault(Kind::Operator, what, "give the node the operator's key")];
    let operator = match Keys::stated_address(Role::Operator, wallet) {
        Ok(Some(found)) if found == identity.operator.0 => found,
        Ok(Some(found)) => return unusable(format!("the key given is that of {found}, which is not the operator")),
        Ok(None) => return Vec::new(),
        Err(error) => return unusable(error.to_string()),
    };
    let (beside, mut faults) = (keys::files_beside_operator(wallet), Vec::new());
    for role in [Role::Owner, Role::Guardian] {
        let address = identity.address(role);
        if address == operator {
            faults.push(fault(
                Kind::Keys,
                format!("the operator's key is also the {role}'s"),
                "foga cell operator_rotate",
            ));
        } else if let Some((file, _)) = beside.iter().find(|(_, found)| *found == address) {
            let what = format!("the {role}'s key is beside the operator's, in {}", file.display());
            faults.push(fault(Kind::Keys, what, "move it off the node's machine"));
        }
    }
    let set = |name| fault(Kind::Keys, format!("{name} is set beside the operator's key"), "unset it");
    faults.extend(keys::foreign_variables().into_iter().map(set));
    faults
}
