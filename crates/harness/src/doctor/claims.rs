//! What a file says of itself, held against its own recording and against what the auditor brings.

use alloy::primitives::Address;
use foga_chain::Chain;
use foga_chain::standards::account::ICellAccount::operatorCall;
use foga_chain::world::World;
use foga_scenario::verbs::node_means::{GUEST, OWN_NODE};

use super::fork;
use super::subject::Node;
use crate::evidence::{Contract, Observation, Request, SuiteRecord};

/// The names of the chains that a run starts, and so records.
pub const STARTED: [&str; 3] = ["embedded", "anvil", FORK];
const FORK: &str = "fork";

/// What the auditor brings.
#[derive(Clone, Default)]
pub struct Scrutiny {
    pub rpc: Option<Chain>,
    pub signer: Option<Address>,
    /// The deployment that the evidence has to be about.
    pub world: Option<World>,
    /// They take a file's word for what nothing confirms.
    pub accepts_reported: bool,
}

/// The labels that the recording contradicts.
pub fn false_labels(record: &SuiteRecord) -> Vec<String> {
    let (setting, has_blocks) = (&record.setting, record.chain.blocks.is_some());
    let is_guest = setting.has(GUEST.name);
    let mut urls = record.steps.values().filter_map(|exchange| match (&exchange.request, &exchange.observation) {
        (Request::Tool { verb, .. }, Observation::Answer(answer)) if verb == "node" => answer["url"].as_str(),
        _ => None,
    });
    let is_other_url = |named: &String| {
        urls.any(|url| url.parse::<url::Url>().is_ok_and(|it| it.origin().ascii_serialization() != *named))
    };
    let is_own_node = !is_guest || has_blocks || setting.has(OWN_NODE.name);
    let checks = [
        (
            has_blocks && !STARTED.contains(&&*record.chain.name),
            format!("the run started its chain, which is not {}", record.chain.name),
        ),
        (
            [record.chain.name == FORK, setting.fork] != [record.fork().is_some(); 2],
            "the file says both that its chain is a fork and that it is none".to_owned(),
        ),
        (fork::has_other_keys(record), "the roles do not have the fork's keys".to_owned()),
        (
            (is_guest || record.node.is_some()) && is_own_node,
            "the run tested a node of its own, and no other".to_owned(),
        ),
        (
            is_guest && record.node.as_ref().is_none_or(is_other_url),
            "the steps went to another node than the file names".to_owned(),
        ),
    ];
    let wrong = checks.into_iter().filter(|(is_wrong, _)| *is_wrong).map(|(_, why)| why);
    wrong.chain(setting.world.ambiguity()).collect()
}

/// How the world that was tested is not the given one. `contracts` are as the chain showed them.
pub fn other_world(record: &SuiteRecord, contracts: &[Contract], given: &World) -> Vec<String> {
    let tested = &record.setting.world;
    if tested.chain_id != given.chain_id {
        return vec![format!("the run was on chain {}, and the world is on {}", tested.chain_id, given.chain_id)];
    }
    let treasury = record.setting.roles.values().next().copied().unwrap_or_default();
    let given = given.clone().for_treasury(treasury);
    let differs = given.contracts.iter().filter_map(|(key, entry)| {
        let Some(own) = tested.contracts.get(key) else { return Some(format!("the run had no {key}")) };
        let code_hash = contracts.iter().find(|it| it.address == own.address).map_or(own.code_hash, |it| it.code_hash);
        let conflicts = |(one, other): (Option<_>, Option<_>)| one.zip(other).is_some_and(|(one, other)| one != other);
        let is_other = own.address != entry.address
            || [(code_hash, entry.code_hash), (own.tx_hash, entry.tx_hash)].into_iter().any(conflicts);
        is_other.then(|| format!("the run had another {key}"))
    });
    differs.collect()
}

/// Whether `signer` is the operator of the node's cell: as of `block`, or else now.
pub async fn is_operator(chain: &Chain, node: &Node, signer: Address, block: Option<u64>) -> bool {
    let Some(account) = node.account else { return false };
    match chain.view(account, &operatorCall {}, block).await {
        Ok(operator) => operator == signer,
        Err(_) => chain.view(account, &operatorCall {}, None).await.is_ok_and(|operator| operator == signer),
    }
}
