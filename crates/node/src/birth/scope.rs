//! The calls that a node's operator may make, and those that the account treats specially.

use alloy::primitives::{Address, Selector, keccak256};
use foga_chain::standards::{erc8004, erc8338, erc8414, erc8419, erc8434, erc8444, erc8454};
use foga_chain::world::World;

const SWARMS: &str = "8447/SwarmRegistry";
const ESCROW: &str = "8471/ADRFServiceEscrow";
const SUBMIT: &str = "submitFulfillment(uint256,bytes32,string)";
const SETTLE: &str = "settleFulfillment(uint256,uint256,bytes)";
const WITHDRAW_CREDIT: &str = "withdrawCredit(uint256,address)";
const RECLAIM: &str = "reclaimEscrow(uint256)";
const WITHDRAW_BALANCE: &str = "withdrawBalance(uint256)";

/// A function, as the world's key of its contract and its signature.
type Function = (&'static str, &'static str);

/// The operator's scope, by group.
pub const GROUPS: [(&str, &[Function]); 6] = [
    (
        "identity",
        &[
            (erc8004::REGISTRY, "register(string)"),
            (erc8004::REGISTRY, "setAgentURI(uint256,string)"),
            (erc8434::REGISTRY, "bind(address,uint256)"),
            (erc8434::REGISTRY, "heartbeat()"),
            (erc8434::REGISTRY, "setDocumentURI(string,bytes32)"),
            (erc8434::REGISTRY, "setLivenessWindow(uint64)"),
            (erc8434::REGISTRY, "retire(address)"),
            (erc8444::REGISTRY, "register(bytes32,address,uint256,bytes32,string,string)"),
            (erc8444::REGISTRY, "updateDescriptor(bytes32,bytes32,string,string)"),
            (erc8454::REGISTRY, "registerUnit(address,bytes32,string,(uint256,uint32)[])"),
            (erc8454::REGISTRY, "publishVersion(uint256,bytes32,string,(uint256,uint32)[])"),
            ("8447/ERC8004Eligibility", "declareAgent(uint256)"),
        ],
    ),
    ("standing", &[(erc8419::REGISTRY, "attestWithProof((bytes32,bytes),bytes32,bytes,bytes,string)")]),
    (
        "skills-provider",
        &[
            (erc8338::TOKEN, "mintSkill(address,address,bytes32,bytes32,string)"),
            (erc8338::TOKEN, "updateSkill(uint256,bytes32,bytes32)"),
        ],
    ),
    ("labour", &[(erc8414::TOKEN, SUBMIT), (erc8414::TOKEN, SETTLE), (erc8414::TOKEN, WITHDRAW_CREDIT)]),
    (
        "demander",
        &[
            (erc8414::TOKEN, <erc8414::ITaskToken::mintTaskCall as alloy::sol_types::SolCall>::SIGNATURE),
            (erc8414::TOKEN, "fundTask(uint256,uint256)"),
            (erc8414::TOKEN, RECLAIM),
            (erc8414::HASHLOCK, "commitAnswer(address,uint256,bytes32)"),
        ],
    ),
    (
        "service-provider",
        &[(ESCROW, "deliver(uint256,bytes32)"), (ESCROW, "settle(uint256)"), (ESCROW, WITHDRAW_BALANCE)],
    ),
];

/// What a birth also allows, and a node can do without. FOGA's accounts lack it.
pub const OPTIONAL: &[Function] =
    &[(erc8414::TOKEN, "releaseExpired(uint256,uint256)"), (erc8414::TOKEN, "cancelTask(uint256)")];

/// The calls that need an ACTIVE anchor.
pub const COMMITMENTS: &[Function] = &[
    (erc8414::TOKEN, SUBMIT),
    (SWARMS, "join(bytes32,bytes32,bytes32)"),
    (SWARMS, "applyToJoin(bytes32,bytes32,bytes32)"),
    (
        "8454/AUFAssertionRegistry",
        "assertStatement((uint8,uint256,uint32,bytes32,bytes32,string,uint64,uint64,bytes32,bytes))",
    ),
    ("8436/ACDFRegistry", "castBallot(bytes32,uint32,uint32,bool)"),
];

/// The calls that stay open under a suspension that permits de-risking.
pub const DERISKING: &[Function] = &[
    (erc8414::TOKEN, SETTLE),
    (erc8414::TOKEN, WITHDRAW_CREDIT),
    (erc8414::TOKEN, RECLAIM),
    (SWARMS, "leave(bytes32)"),
    (ESCROW, WITHDRAW_BALANCE),
];

/// A function at an address, as the account's lists hold it.
pub struct Pair {
    /// Such as `8414.submitFulfillment`.
    pub label: String,
    pub target: Address,
    pub selector: Selector,
}

/// The pairs of those functions whose contracts the world has.
pub fn pairs(world: &World, functions: &[Function]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for (key, signature) in functions {
        let backing = world.backing_aid_registry().filter(|_| *key == erc8434::REGISTRY);
        let standard = key.split('/').next().unwrap_or(key).trim_start_matches("identity");
        let label = format!("{standard}.{}", signature.split('(').next().unwrap_or(signature));
        let selector = Selector::from_slice(&keccak256(signature)[..4]);
        let targets = world.address(key).into_iter().chain(backing);
        pairs.extend(targets.map(|target| Pair { label: label.clone(), target, selector }));
    }
    pairs
}

/// Every pair that the operator may call.
pub fn operator_pairs(world: &World) -> Vec<Pair> {
    GROUPS.iter().flat_map(|(_, functions)| pairs(world, functions)).collect()
}

#[cfg(test)]
mod tests {
    use foga_chain::world::{Bundle, contract_name};

    use super::*;

    #[test]
    fn every_signature_is_one_of_its_contracts_functions() {
        let scoped = GROUPS.iter().flat_map(|(_, functions)| functions.iter());
        for (key, signature) in scoped.chain(OPTIONAL).chain(COMMITMENTS).chain(DERISKING) {
            let mut functions = Bundle::ours(contract_name(key)).unwrap().abi.functions();
            assert!(functions.any(|function| function.signature() == *signature), "{key} {signature}");
        }
    }
}
