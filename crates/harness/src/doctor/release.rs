//! What each release had built in, by digests: its scenarios, requirements, ABIs and code.
//!
//! `golden/releases` holds a file for each earlier one, so that its evidence is still known for what it is.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use alloy::primitives::{B256, keccak256};
use foga_chain::builtin;
use foga_chain::world::Edition;
use foga_scenario::abi::Abis;
use foga_scenario::{builtin_files, builtin_standards, builtin_suites, is_default, scenario_name};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::runner::builtin_abis;

/// By a path within a suite, or by a contract's name.
type Digests = BTreeMap<String, B256>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Release {
    pub version: String,
    /// The fragments and requirements that every suite may use.
    shared: Digests,
    suites: BTreeMap<String, SuiteDigests>,
    abis: AbiDigests,
    pub edition: Edition,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct SuiteDigests {
    is_default: bool,
    files: Digests,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AbiDigests {
    contracts: Digests,
    /// Of the enums and the aliases.
    names: B256,
}

impl Release {
    pub fn current() -> &'static Self {
        static CURRENT: LazyLock<Release> = LazyLock::new(|| {
            let digests = |suite| {
                let files = builtin_files(suite).unwrap_or_default().into_iter();
                Digests::from_iter(files.map(|(path, source)| (path, source.digest())))
            };
            let all = BTreeMap::from_iter(builtin_suites().map(|suite| (suite, digests(suite))));
            let mut shared = all.values().next().cloned().unwrap_or_default();
            shared.retain(|path, digest| all.values().all(|files| files.get(path) == Some(digest)));
            let suites = all.into_iter().map(|(suite, mut files)| {
                files.retain(|path, _| !shared.contains_key(path));
                (suite.to_owned(), SuiteDigests { is_default: is_default(suite), files })
            });
            Release {
                version: env!("CARGO_PKG_VERSION").to_owned(),
                suites: suites.collect(),
                shared,
                abis: AbiDigests::of(&builtin_abis()),
                edition: Edition::current().clone(),
            }
        });
        &CURRENT
    }

    /// Starts to work out what scoring will need of the built-in files, on a core that may be idle until then.
    pub fn prepare() {
        // Not one of rayon's threads: waiting for its own parts, that could take up a job which waits for it.
        let _left_to_scoring = std::thread::Builder::new().spawn(|| (Self::current(), builtin_standards()));
    }

    /// This one, and then the earlier ones.
    pub(super) fn all() -> impl Iterator<Item = &'static Self> {
        static EARLIER: LazyLock<Vec<Release>> = LazyLock::new(|| {
            let files = builtin::releases().into_iter();
            files.map(|(_, json)| serde_json::from_slice(&json).expect("a test reads every release's table")).collect()
        });
        std::iter::once(Self::current()).chain(&*EARLIER)
    }

    pub(super) fn is_current(&self) -> bool {
        std::ptr::eq(self, Self::current())
    }

    pub(super) fn has_suite(&self, suite: &str) -> bool {
        self.suites.contains_key(suite)
    }

    /// The digest of the file that has this path in a run of this suite.
    pub(super) fn digest(&self, suite: &str, path: &str) -> Option<B256> {
        self.suites.get(suite).and_then(|suite| suite.files.get(path)).or_else(|| self.shared.get(path)).copied()
    }

    /// The paths of the files that a run of this suite may record.
    pub(super) fn paths(&self, suite: &str) -> impl Iterator<Item = &str> {
        self.suites
            .get(suite)
            .into_iter()
            .flat_map(|suite| suite.files.keys())
            .chain(self.shared.keys())
            .map(String::as_str)
    }

    /// The scenarios that `foga run` takes unasked, each as `<suite>/<scenario>`.
    pub(super) fn default_scenarios(&self) -> impl Iterator<Item = String> {
        let suites = self.suites.iter().filter(|(_, suite)| suite.is_default);
        suites.flat_map(|(name, suite)| {
            suite.files.keys().filter_map(move |path| Some(format!("{name}/{}", scenario_name(path)?)))
        })
    }

    /// How these ABIs depart from its own. Further ones are the user's.
    pub(super) fn other_abis(&self, abis: &AbiDigests) -> Vec<String> {
        let changed = self.abis.contracts.iter().filter(|(name, digest)| abis.contracts.get(*name) != Some(digest));
        let names =
            (abis.names != self.abis.names).then(|| "the enums or contract names are not the built-in ones".to_owned());
        changed.map(|(name, _)| format!("the ABI of {name} is not the built-in one")).chain(names).collect()
    }
}

impl AbiDigests {
    pub fn of(abis: &Abis) -> Self {
        fn digest(value: &impl Serialize) -> B256 {
            keccak256(serde_json::to_vec(value).expect("an ABI has only text for keys"))
        }
        let contracts = abis.contracts.par_iter().map(|(name, abi)| (name.clone(), digest(abi))).collect();
        Self { contracts, names: digest(&(&abis.enums, &abis.aliases)) }
    }
}
