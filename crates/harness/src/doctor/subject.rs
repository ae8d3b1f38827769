//! What a verdict is about: the user's contracts, their node, a document, or else what is built in.

use std::collections::BTreeMap;

use alloy::primitives::{Address, B256};
use foga_chain::ForkPoint;
use foga_scenario::verbs::node_means::GUEST;
use serde::Serialize;

use super::document::Document;
use crate::evidence::{Contract, Observation, Request, Setting, SuiteRecord};

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Subject {
    /// The user brought nothing, so it is the built-in contracts and node.
    pub builtin: bool,
    pub contracts: Vec<Contract>,
    pub node: Option<Node>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub document: Option<Document>,
    /// Whether its chain was started by the run, that chain's id, and the block that it was forked from.
    #[serde(skip)]
    chain: Option<(bool, u64, Option<ForkPoint>)>,
    /// What fills each role, as far as that has to be the same in every suite.
    #[serde(skip)]
    builds: BTreeMap<String, Build>,
}

/// Someone else's node.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Node {
    pub url: Option<String>,
    /// The cell that it says it is.
    pub account: Option<Address>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Build {
    Builtin,
    /// The hashes of a world's contract and of its implementation.
    Runtime((Option<B256>, Option<B256>)),
    /// The hash of what steps deploy, without its arguments.
    Creation(B256),
}

impl Default for Subject {
    fn default() -> Self {
        Self { builtin: true, contracts: Vec::new(), node: None, document: None, chain: None, builds: BTreeMap::new() }
    }
}

impl Subject {
    /// Someone else's node or contracts, as a file that holds no recording of ours names them.
    pub fn outside(contracts: Vec<Contract>, node: Option<Node>) -> Self {
        Self { builtin: false, contracts, node, ..Self::default() }
    }

    /// `deployed` gives the role of each contract that steps deploy, with the hash of its code unless that is ours.
    pub(super) fn of_suite(
        record: &SuiteRecord,
        setting: &Setting,
        contracts: Vec<Contract>,
        deployed: impl IntoIterator<Item = (String, Option<B256>)>,
    ) -> Self {
        let node = setting.has(GUEST.name).then(|| Node { url: record.node.clone(), account: account(record) });
        let mut builds = BTreeMap::from_iter(
            deployed.into_iter().map(|(role, code)| (role, code.map_or(Build::Builtin, Build::Creation))),
        );
        for (key, _) in setting.roles_filled() {
            let theirs = contracts.iter().find(|contract| contract.role == *key && setting.is_other(key));
            builds.insert(key.clone(), theirs.map_or(Build::Builtin, |contract| Build::Runtime(contract.code())));
        }
        let chain = Some((record.chain.blocks.is_some(), setting.world.chain_id, record.fork()));
        Self { builtin: node.is_none() && setting.is_builtin(), contracts, node, document: None, chain, builds }
    }

    /// Why one report cannot speak of both.
    pub(super) fn conflict(&self, other: &Self) -> Option<String> {
        if self.chain? != other.chain? {
            return Some("they ran on different chains".to_owned());
        }
        if self.node != other.node {
            return Some("they tested different nodes".to_owned());
        }
        let differs = |(role, build): &(&String, &Build)| other.builds.get(*role).is_some_and(|other| other != *build);
        self.builds.iter().find(differs).map(|(role, _)| format!("they tested different code as {role}"))
    }

    pub(super) fn join(&mut self, other: Self) {
        if self.builtin && !other.builtin {
            self.contracts.clear();
        }
        if self.builtin || !other.builtin {
            let is_known = |new: &Contract, known: &[Contract]| {
                known.iter().any(|it| it.role == new.role && it.code() == new.code() && it.as_forked == new.as_forked)
            };
            for contract in other.contracts {
                if !is_known(&contract, &self.contracts) {
                    self.contracts.push(contract);
                }
            }
        }
        self.builtin &= other.builtin;
        self.node = self.node.take().or(other.node);
        self.chain = self.chain.or(other.chain);
        self.builds.extend(other.builds);
    }

    pub fn fills(&self, role: &str) -> bool {
        self.builtin || self.contracts.iter().any(|contract| contract.role == role)
    }

    /// Whether it is contracts that the user brought.
    pub fn is_contracts(&self) -> bool {
        !self.builtin && self.node.is_none() && self.document.is_none()
    }
}

/// The account that a node first gives as its own.
fn account(record: &SuiteRecord) -> Option<Address> {
    record.steps.values().find_map(|exchange| {
        let (Request::Tool { verb, value, .. }, Observation::Answer(answer)) =
            (&exchange.request, &exchange.observation)
        else {
            return None;
        };
        let status = match verb.as_str() {
            "invoke" if value == "cell_status" => &answer["result"],
            "http" if value["path"] == "/healthz" => &answer["body"],
            _ => return None,
        };
        status["account"].as_str()?.parse().ok()
    })
}
