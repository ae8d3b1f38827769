//! Which contracts of a build could fill which role.

use std::collections::{BTreeMap, BTreeSet};

use alloy::json_abi::{Function, JsonAbi};
use alloy::primitives::Selector;
use foga_chain::world::{Build, Bundle, Compiled, Plan, contract_name};

/// Of a role's functions, the percentage that makes a contract a candidate. One that lacks some is meant for the role
/// all the same, and its suite will say which.
const ENOUGH: usize = 60;
/// Having these says nothing about which token it is.
const ANY_TOKEN: &str = "IAnyToken";

#[derive(Clone)]
pub(super) struct Candidate<'a> {
    pub compiled: &'a Compiled,
    pub has_name: bool,
    /// How many of the role's functions it has, and how many those are.
    pub functions: (usize, usize),
}

/// By the name of our contract for the role.
pub(super) fn candidates(build: &Build) -> BTreeMap<&'static str, Vec<Candidate<'_>>> {
    let of_tokens = Bundle::ours(ANY_TOKEN).map(|token| selectors(&token.abi)).unwrap_or_default();
    let roles = Plan::builtin().roles.iter().filter(|(_, role)| !role.implements.is_empty()).map(|(key, role)| {
        let interfaces = role.implements.iter().filter_map(|name| Bundle::ours(name));
        (contract_name(key), &interfaces.flat_map(|it| selectors(&it.abi)).collect::<BTreeSet<_>>() - &of_tokens)
    });
    let roles = BTreeMap::from_iter(roles);
    let mut found: BTreeMap<&str, Vec<Candidate<'_>>> = BTreeMap::new();
    for compiled in build.contracts().filter(|it| it.has_code()) {
        let (own, named) =
            (selectors(&compiled.artifact.abi), Bundle::replaceable(&compiled.own_name).map(|it| &*it.name));
        for ours in roles.keys().copied().chain(named.filter(|name| !roles.contains_key(name))) {
            let functions = roles.get(ours).map_or((0, 0), |marks| (marks.intersection(&own).count(), marks.len()));
            let has_name = named == Some(ours);
            if has_name || 100 * functions.0 >= ENOUGH * functions.1.max(1) {
                found.entry(ours).or_default().push(Candidate { compiled, has_name, functions });
            }
        }
    }
    found
}

fn selectors(abi: &JsonAbi) -> BTreeSet<Selector> {
    abi.functions().map(Function::selector).collect()
}

impl Candidate<'_> {
    pub fn reason(&self) -> String {
        let name = self.has_name.then(|| "the role's name".to_owned());
        let (had, all) = self.functions;
        let functions = (all > 0).then(|| format!("{had} of the role's {all} functions"));
        format!("it has {}", Vec::from_iter(name.into_iter().chain(functions)).join(" and "))
    }
}
