//! Whether a run used the built-in scenarios and code. A weakened scenario or a rigged contract passes honestly, so
//! the rows alone cannot tell.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use foga_chain::ForkPoint;
use foga_chain::world::{Origin, Roles};
use foga_scenario::{Source, Suite, builtin_standards, scenario_name};
use serde::Serialize;

use super::release::{AbiDigests, Release};
use crate::evidence::Setting;
use crate::runner::builtin_abis;

#[derive(Serialize)]
pub struct Provenance {
    /// What is not as it is built in.
    pub differs: BTreeSet<String>,
    /// The built-in scenarios that did not run.
    pub missing: BTreeSet<String>,
}

/// A suite's files and ABIs, held against one release's.
pub(super) struct Likeness {
    pub release: &'static Release,
    /// What is not that release's.
    pub differs: Vec<String>,
    /// It has the name of one of that release's suites, and differs in more than what the standards leave open.
    pub is_imitation: bool,
    /// The scenarios that are today's, word for word and with all that they use.
    pub current: HashSet<String>,
    /// The built-in suite from whose exploration it is a counterexample, word for word and with all that it uses.
    pub counterexample_of: Option<&'static str>,
}

impl Provenance {
    pub(super) fn new(release: &Release) -> Self {
        Self { differs: BTreeSet::new(), missing: release.default_scenarios().collect() }
    }

    pub(super) fn add(&mut self, suite: &Suite, differs: impl IntoIterator<Item = String>) {
        self.differs.extend(differs);
        for scenario in &suite.scenarios {
            self.missing.remove(&format!("{}/{}", suite.name, scenario.name));
        }
    }
}

impl Likeness {
    /// To the release that it is most like. The `version` that a file claims only settles a tie.
    pub fn best(suite: &Suite, abis: &AbiDigests, version: &str) -> Self {
        let distance = |release: &&Release| {
            (changed(suite, release).count() + release.other_abis(abis).len(), release.version != version)
        };
        // Only an earlier release makes it hash anything.
        let release = Some(Release::current()).filter(|today| distance(today) == (0, false));
        let release = release.or_else(|| Release::all().min_by_key(distance)).unwrap_or(Release::current());
        Self::to(release, suite, release.other_abis(abis))
    }

    pub fn to(release: &'static Release, suite: &Suite, other_abis: Vec<String>) -> Self {
        if !release.has_suite(&suite.name) {
            let counterexample_of = suite.counterexample_of(builtin_abis).filter(|explored| {
                let used = suite.files.iter().filter(|(path, _)| path.starts_with("fragments/"));
                let mut changed = used.filter(|(path, it)| !release.has_file(explored, path, it));
                other_abis.is_empty() && changed.all(|(path, it)| fills_a_gap(suite, explored, release, path, it))
            });
            let differs = [format!("the suite {} is not built in", suite.name)].into_iter().chain(other_abis).collect();
            return Self { release, differs, is_imitation: false, current: HashSet::new(), counterexample_of };
        }
        let is_needed = |path: &&str| path.starts_with("fixtures/") || path.starts_with("requirements/");
        let absent = release.paths(&suite.name).filter(is_needed).filter(|path| !suite.files.contains_key(*path));
        let mut differs = Vec::from_iter(absent.map(|path| format!("{} lacks {path}", suite.name)).chain(other_abis));
        let is_imitation = !differs.is_empty()
            || changed(suite, release).any(|(path, it)| !fills_a_gap(suite, &suite.name, release, path, it));
        differs.extend(changed(suite, release).map(|(_, source)| format!("{} is not the built-in file", source.name)));

        let today = Release::current();
        let outdated = changed(suite, today).filter(|(path, it)| {
            !path.starts_with("requirements/") && !fills_a_gap(suite, &suite.name, today, path, it)
        });
        // `None` stands for a file that any scenario may use.
        let outdated: HashSet<Option<&str>> = outdated.map(|(path, _)| scenario_name(path)).collect();
        let current = suite.scenarios.iter().filter(|scenario| {
            let mut files = scenario.needs.iter().chain([&scenario.name]).map(|name| Some(name.as_str())).chain([None]);
            !is_imitation && files.all(|file| !outdated.contains(&file))
        });
        let current = current.map(|scenario| scenario.name.clone()).collect();
        Self { release, differs, is_imitation, current, counterexample_of: None }
    }

    /// It is one of its release's suites.
    pub fn is_builtin(&self, suite: &Suite) -> bool {
        self.release.has_suite(&suite.name) && !self.is_imitation
    }
}

fn changed<'a>(suite: &'a Suite, release: &'a Release) -> impl Iterator<Item = (&'a String, &'a Arc<Source>)> {
    suite.files.iter().filter(|(path, source)| !release.has_file(&suite.name, path, source))
}

/// Whether a file is a fragment that a standard leaves to the user, or one that the built-in suite `like` does not have
/// and so only such a one can use. It may neither claim a requirement nor keep a row from running.
fn fills_a_gap(suite: &Suite, like: &str, release: &Release, path: &str, source: &Arc<Source>) -> bool {
    let Some(name) = path.strip_prefix("fragments/").and_then(|file| file.strip_suffix(".yaml")) else { return false };
    let is_open = builtin_standards().iter().any(|standard| standard.open.iter().any(|open| open == name));
    let mut steps = suite.steps().filter(|step| Arc::ptr_eq(&step.place.source, source));
    (is_open || release.file(like, path).is_none())
        && steps.all(|step| {
            step.proves.is_empty() && step.requires.is_empty() && step.when.is_none() && step.skip.is_none()
        })
}

pub(super) fn of_setting(setting: &Setting, fork: Option<ForkPoint>, release: &Release) -> Vec<String> {
    let code = setting.origins.iter().filter(|(_, origin)| **origin != Origin::Ours);
    let code = code.map(|(key, origin)| format!("{key} {}", origin.describe()));
    let absent = release.edition.plan.keys().filter(|key| !setting.world.contracts.contains_key(*key));
    let absent = absent.map(|key| format!("the world has no {key}"));
    let dev = Roles::funded(fork);
    let replaced = dev.iter().filter(|(role, key)| setting.dev && setting.roles.get(*role) != Some(&key.address()));
    let roles = replaced.map(|(role, _)| format!("the role {role} has another key"));
    let vars = setting.vars.iter().map(|(name, value)| format!("--var {name}={value}"));
    let stand_ins = setting.replaced.iter().map(|name| format!("{name} was deployed from other code"));
    let fork = fork.map(|_| "the chain is a fork".to_owned());
    fork.into_iter().chain(code).chain(stand_ins).chain(absent).chain(roles).chain(vars).collect()
}
