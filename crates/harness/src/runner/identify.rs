//! The contracts that a suite tested. The live driver and the doctor both ask the chain for them.

use std::collections::HashSet;

use alloy::primitives::{Address, keccak256};
use foga_chain::world::{Origin, contract_name};
use foga_chain::{Chain, ChainError};
use foga_scenario::verbs::node_means::GUEST;
use indexmap::IndexMap;

use crate::evidence::{Contract, Exchange, Implementation, Observation, Request, Setting};

/// What the user brought; or else the world's own contracts. Without a chain the hashes are those that the world pins.
pub async fn contracts(
    setting: &Setting,
    steps: &IndexMap<String, Exchange>,
    mut chain: Option<&Chain>,
) -> Vec<Contract> {
    let mut found = Vec::new();
    for (mut contract, block) in listed(setting, steps) {
        if let Some(asked) = chain {
            let mut read = read_code(asked, &mut contract, block).await;
            if matches!(read, Err(ChainError::Pruned(_)))
                && let Ok(head) = asked.head().await
            {
                read = read_code(asked, &mut contract, head.number).await;
            }
            // An endpoint that has gone away is not waited for again and again.
            chain = chain.filter(|_| !matches!(read, Err(ChainError::Unavailable(_))));
        }
        found.push(contract);
    }
    found
}

/// Each with a block at which it had the code that was tested.
fn listed(setting: &Setting, steps: &IndexMap<String, Exchange>) -> Vec<(Contract, u64)> {
    if setting.has(GUEST.name) {
        return Vec::new();
    }
    let name = |contract: &str, otherwise: &str| {
        setting.brought.as_ref().and_then(|brought| brought.get(contract)).map_or(otherwise, String::as_str).to_owned()
    };
    let entry = |role: String, name, address: Address, code_hash| Contract {
        role,
        name,
        address,
        code_hash,
        implementation: None,
        as_forked: None,
    };
    let is_builtin = setting.is_builtin();
    let in_world = setting.roles_filled().filter(|(key, _)| {
        is_builtin || setting.origins.get(*key) != Some(&Origin::Ours) || setting.was_brought(contract_name(key))
    });
    let in_world = in_world.map(|(key, it)| {
        let built_from = it.bundle_key.as_deref().and_then(|key| key.rsplit(':').next()).unwrap_or(contract_name(key));
        (entry(key.clone(), name(contract_name(key), built_from), it.address, it.code_hash), setting.start_block)
    });
    let mut all = Vec::from_iter(in_world);

    let deployed = steps.values().filter_map(|exchange| match (&exchange.request, &exchange.observation) {
        (Request::Deploy { contract, .. }, Observation::Mined { receipt, .. })
            if setting.replaced.contains(contract) || setting.was_brought(contract) =>
        {
            let role = setting.role_of_deployed(contract)?;
            Some((
                entry(role, name(contract, contract), receipt.created.filter(|_| receipt.success)?, None),
                receipt.block,
            ))
        }
        _ => None,
    });
    let mut deployed = Vec::from_iter(deployed);
    deployed.sort_by_key(|(_, block)| *block);
    let mut roles: HashSet<String> = all.iter().map(|(contract, _)| contract.role.clone()).collect();
    all.extend(deployed.into_iter().filter(|(contract, _)| roles.insert(contract.role.clone())));
    all
}

async fn read_code(chain: &Chain, contract: &mut Contract, block: u64) -> Result<(), ChainError> {
    let code = chain.code(contract.address, Some(block)).await?;
    contract.code_hash = Some(keccak256(&code));
    contract.as_forked = chain.is_as_forked(contract.address, block).await?;
    if let Some(address) = chain.implementation(contract.address, &code, block).await? {
        let code_hash = keccak256(chain.code(address, Some(block)).await?);
        contract.implementation = Some(Implementation { address, code_hash });
    }
    Ok(())
}
