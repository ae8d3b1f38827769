//! What each release had built in, by digests: its scenarios, requirements, ABIs and code.
//!
//! `golden/releases` holds a file for each earlier one, so that its evidence is still known for what it is.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, OnceLock};

use alloy::json_abi::JsonAbi;
use alloy::primitives::{B256, keccak256};
use foga_chain::builtin;
use foga_chain::known::{Contents, Known};
use foga_chain::world::Edition;
use foga_scenario::abi::Abis;
use foga_scenario::{Files, Source, builtin_files, builtin_standards, builtin_suites, is_default, scenario_name};
use serde::{Deserialize, Serialize};

use crate::runner::builtin_abis;

/// By a path within a suite.
type Digests = BTreeMap<String, Known<Arc<Source>>>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Release {
    pub version: String,
    /// The fragments and requirements that every suite may use.
    shared: Digests,
    suites: BTreeMap<String, SuiteDigests>,
    abis: AbiDigests<Known<Abi>>,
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
pub(super) struct AbiDigests<T = Abi> {
    contracts: BTreeMap<String, T>,
    /// Of the enums and the aliases.
    names: B256,
}

/// An ABI, which is hashed at most once however many suites and releases ask.
pub(super) struct Abi(Arc<JsonAbi>, OnceLock<B256>);

impl Release {
    pub fn current() -> &'static Self {
        static CURRENT: LazyLock<Release> = LazyLock::new(|| {
            let all = Vec::from_iter(builtin_suites().map(|suite| (suite, builtin_files(suite).unwrap_or_default())));
            let mut shared = all.first().map(|(_, files)| files.clone()).unwrap_or_default();
            shared.retain(|path, source| all.iter().all(|(_, files)| files.get(path) == Some(source)));
            let known = |files: Files| files.into_iter().map(|(path, source)| (path, Known::Whole(source))).collect();
            let suites = all.into_iter().map(|(suite, mut files)| {
                files.retain(|path, _| !shared.contains_key(path));
                (suite.to_owned(), SuiteDigests { is_default: is_default(suite), files: known(files) })
            });
            let AbiDigests { contracts, names } = AbiDigests::of(&builtin_abis());
            let contracts = contracts.into_iter().map(|(name, abi)| (name, Known::Whole(abi))).collect();
            Release {
                version: env!("CARGO_PKG_VERSION").to_owned(),
                suites: suites.collect(),
                shared: known(shared),
                abis: AbiDigests { contracts, names },
                edition: Edition::current().clone(),
            }
        });
        &CURRENT
    }

    /// Starts to work out what loading and scoring will need of the built-in files, on a core that may be idle.
    pub fn prepare() {
        // Not one of rayon's threads: waiting for its own parts, that could take up a job which waits for it.
        let _left_to_scoring = std::thread::Builder::new().spawn(|| (builtin_standards(), Self::current()));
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

    /// The file that has this path in a run of this suite.
    pub(super) fn file(&self, suite: &str, path: &str) -> Option<&Known<Arc<Source>>> {
        self.suites.get(suite).and_then(|suite| suite.files.get(path)).or_else(|| self.shared.get(path))
    }

    pub(super) fn has_file(&self, suite: &str, path: &str, source: &Arc<Source>) -> bool {
        self.file(suite, path).is_some_and(|ours| ours.is(source))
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
        let changed = self
            .abis
            .contracts
            .iter()
            .filter(|(name, ours)| !abis.contracts.get(*name).is_some_and(|abi| ours.is(abi)));
        let names =
            (abis.names != self.abis.names).then(|| "the enums or contract names are not the built-in ones".to_owned());
        changed.map(|(name, _)| format!("the ABI of {name} is not the built-in one")).chain(names).collect()
    }
}

impl AbiDigests {
    pub fn of(abis: &Abis) -> Self {
        let contracts = abis.contracts.iter().map(|(name, abi)| (name.clone(), Abi(abi.clone(), OnceLock::new())));
        Self { contracts: contracts.collect(), names: digest(&(&abis.enums, &abis.aliases)) }
    }
}

impl PartialEq for Abi {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Contents for Abi {
    fn keccak(&self) -> B256 {
        *self.1.get_or_init(|| digest(&self.0))
    }
}

fn digest(value: &impl Serialize) -> B256 {
    keccak256(serde_json::to_vec(value).expect("an ABI has only text for keys"))
}
