//! The built-in contracts by name, each parsed when it is first needed.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use alloy::primitives::{B256, Bytes};
use serde::Deserialize;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::artifact::Artifact;
use super::builds::Compiled;
use super::error::WorldError;
use super::file::{OURS, World};
use super::plan::{Plan, contract_name, written_name};
use super::replacements::Replacements;
use crate::builtin;

/// A library with no function of its own is compiled into its users. Its code only reverts, and is shorter than this.
const STUB_SIZE: usize = 100;
const CHECKED: &str = "ci/contracts writes a valid bundle";

static JSON: LazyLock<builtin::Contents> = LazyLock::new(builtin::bundle);

/// `ci/contracts` gives each a line, so one is found without parsing the others. Most processes need one or none.
static CONTRACTS: LazyLock<BTreeMap<&str, Unparsed>> = LazyLock::new(|| {
    let entries = table("contracts").map(|(name, json)| (name, Unparsed { json, artifact: OnceLock::new() }));
    entries.collect()
});

struct Unparsed {
    json: &'static str,
    artifact: OnceLock<Artifact>,
}

/// Each entry of one of the bundle's tables: its name, and its JSON.
fn table(name: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| str::from_utf8(&JSON).expect(CHECKED).lines().collect());
    let opening = format!("  \"{name}\": {{");
    let lines = LINES.iter().skip_while(move |line| **line != opening).skip(1);
    lines.map_while(|line| line.strip_prefix("    \"")?.trim_end_matches(',').split_once("\": "))
}

/// A contract's line, from where its ABI begins.
fn from_the_abi(name: &str) -> Option<&'static str> {
    Some(CONTRACTS.get(name)?.json.split_once("\"abi\":").expect(CHECKED).1)
}

/// Our contracts, and any of a user's that stand in for them. Cheap to clone.
#[derive(Clone, Default)]
pub struct Bundle {
    replacements: Arc<Replacements>,
    /// The steps of a recipe mean the user's contract even by a name that one of ours has.
    is_in_recipe: bool,
}

/// A contract to deploy, and whose it is.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    pub artifact: &'a Artifact,
    pub is_ours: bool,
}

impl Code<'_> {
    /// What a world file says that it was built from.
    pub(super) fn bundle_key(self) -> String {
        format!("{}{}", if self.is_ours { OURS } else { "user:" }, self.artifact.name)
    }
}

impl Bundle {
    pub fn builtin() -> Self {
        Self::default()
    }

    pub fn with(self, replacements: Replacements) -> Self {
        Self { replacements: Arc::new(replacements), ..self }
    }

    pub fn in_recipe(self) -> Self {
        Self { is_in_recipe: true, ..self }
    }

    /// The SHA-256 of `contracts/bundle.json`.
    pub fn hash() -> B256 {
        static HASH: LazyLock<B256> = LazyLock::new(|| B256::from_slice(&Sha256::digest(&*JSON)));
        *HASH
    }

    /// The built-in contracts' names.
    pub fn names() -> impl Iterator<Item = &'static str> {
        CONTRACTS.keys().copied()
    }

    /// The contract of ours that a key or a name stands for, if the user's can take its place. The scenarios' own
    /// helpers cannot be replaced: a user's mock of the same name is another thing.
    pub fn replaceable(key_or_name: &str) -> Option<&'static Artifact> {
        let role = Plan::builtin().roles.keys().find(|key| written_name(key) == key_or_name);
        let ours = Self::ours(contract_name(role.map_or(key_or_name, String::as_str)))?;
        let is_inlined = ours.is_library() && ours.runtime.len() < STUB_SIZE;
        (ours.source.starts_with("src/") && !ours.bytecode.is_empty() && !is_inlined).then_some(ours)
    }

    /// What a step deploys under this name: the user's stand-in, or else ours, or else theirs of that name.
    pub fn code(&self, name: &str) -> Option<Code<'_>> {
        let filling = self.replacements.fillings.get(name);
        let own = || self.theirs(name).filter(|_| filling.is_some() && self.is_in_recipe);
        let ours = || Self::ours(name).map(|artifact| Code { artifact, is_ours: true });
        let stand_in = filling.filter(|it| !it.has_recipe).and_then(|_| self.stand_in(name));
        stand_in.or_else(own).or_else(ours).or_else(|| self.theirs(name))
    }

    /// The user's contract that takes the place of this one of ours in a world.
    pub fn stand_in(&self, name: &str) -> Option<Code<'_>> {
        self.theirs(self.replacements.fillings.get(name)?.contract.as_ref()?)
    }

    /// The library that `code` means by this name.
    pub(super) fn library(&self, code: Code<'_>, name: &str) -> Option<Code<'_>> {
        if code.is_ours { self.code(name) } else { self.theirs(name) }
    }

    /// Whether calling these contracts or keys can make the user's code run.
    pub fn leads_to_theirs<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> bool {
        let (plan, names) = (Plan::builtin(), Vec::from_iter(names.into_iter().map(contract_name)));
        let roles = plan.with_foundations(names.iter().filter_map(|name| plan.role_of(name)));
        let links = |name| Self::ours(name).into_iter().flat_map(|ours| ours.links.keys().map(String::as_str));
        let mut reached = roles
            .iter()
            .map(|key| contract_name(key))
            .chain(names.iter().copied())
            .flat_map(|name| links(name).chain([name]));
        let Replacements { fillings, attached, .. } = &*self.replacements;
        reached.any(|name| fillings.contains_key(name)) || roles.iter().any(|key| attached.contains_key(*key))
    }

    /// If the user has brought contracts: the full name of each that stands in for one of ours, by the name of that.
    pub fn brought(&self) -> Option<BTreeMap<String, String>> {
        let Replacements { build, fillings, attached } = &*self.replacements;
        let named = fillings.iter().map(|(ours, filling)| {
            let compiled = filling.contract.as_ref().and_then(|name| build.get(name));
            (ours.clone(), compiled.map_or_else(|| ours.clone(), Compiled::qualified_name))
        });
        (build.contracts().next().is_some() || !attached.is_empty() || !fillings.is_empty()).then(|| named.collect())
    }

    fn theirs(&self, name: &str) -> Option<Code<'_>> {
        self.replacements.build.get(name).map(|compiled| Code { artifact: &compiled.artifact, is_ours: false })
    }

    /// Each enum's members, by its name as an ABI's `internalType` gives it, such as `IAIDRegistry.State`.
    pub fn enums() -> &'static BTreeMap<String, Vec<String>> {
        static ENUMS: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
            table("enums").map(|(name, json)| (name.to_owned(), serde_json::from_str(json).expect(CHECKED))).collect()
        });
        &ENUMS
    }

    pub fn replacements(&self) -> &Replacements {
        &self.replacements
    }

    pub fn ours(name: &str) -> Option<&'static Artifact> {
        let unparsed = CONTRACTS.get(name)?;
        let parse = || Artifact { name: name.to_owned(), ..serde_json::from_str(unparsed.json).expect(CHECKED) };
        Some(unparsed.artifact.get_or_init(parse))
    }

    /// The ABI of one of ours, as the bundle spells it.
    pub fn abi_json(name: &str) -> Option<&'static RawValue> {
        Some(Deserialize::deserialize(&mut serde_json::Deserializer::from_str(from_the_abi(name)?)).expect(CHECKED))
    }

    /// The one of ours whose [`Bundle::abi_json`] this is.
    pub fn with_abi(name: &str, json: &RawValue) -> Option<&'static Artifact> {
        // No whole list is the start of another.
        from_the_abi(name).filter(|ours| ours.starts_with(json.get())).and_then(|_| Self::ours(name))
    }
}

impl World {
    /// Like [`World::link`], for a contract that may be the user's or link the user's libraries.
    pub fn link_from(&self, bundle: &Bundle, code: Code<'_>) -> Result<Bytes, WorldError> {
        code.artifact.link(&|name| self.library(&bundle.library(code, name)?.bundle_key()))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_bundle_read_by_its_lines_is_the_bundle_read_whole() {
        let whole: Value = serde_json::from_slice(&JSON).unwrap();
        let contracts = whole["contracts"].as_object().unwrap();
        assert_eq!((json!(Bundle::enums()), Bundle::names().count()), (whole["enums"].clone(), contracts.len()));
        for (name, entry) in contracts {
            assert_eq!(json!(Bundle::abi_json(name)), entry["abi"]);
            assert_eq!(json!(Bundle::ours(name).unwrap().runtime), entry["runtime"]);
        }
    }
}
