//! Which of the loaded suites and scenarios a run takes.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use foga_chain::files::{self, MIB};
use foga_chain::world::{Bundle, Plan, Replacements, contract_name};
use foga_harness::evidence::{Row, Verdict};
use foga_scenario::{Standard, Step, Suite, builtin_standards, builtin_suites};
use miette::{WrapErr, bail};
use serde::Deserialize;

use super::verdict::standard_id;

const REPORT_LIMIT: u64 = 1024 * MIB;

#[derive(clap::Args)]
pub struct Choice {
    /// Run only the scenarios that prove something of this standard
    #[arg(long, value_name = "ID", value_parser = standard_id)]
    pub standard: Vec<String>,
    /// Run only the scenarios that have this in the id of a row or of a requirement
    #[arg(long = "match", value_name = "TEXT")]
    text: Option<String>,
    /// Run only the scenarios that failed in the last run with the same --out
    #[arg(long)]
    pub failed: bool,
    /// Run the K-th of N shares of the suites; `foga doctor` joins their evidence
    #[arg(long, value_name = "K/N", value_parser = shard)]
    pub shard: Option<(usize, usize)>,
}

pub struct Chosen {
    pub suites: Vec<Arc<Suite>>,
    /// What the user may expect to be tested, and will not be.
    pub notes: Vec<String>,
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text.split_once('/').and_then(|(k, n)| k.parse().ok().zip(n.parse().ok()));
    numbers.filter(|(k, n)| (1..=*n).contains(k)).ok_or("write K/N, with K from 1 to N")
}

impl Choice {
    /// With the user's contracts that may be none, and the run then says so.
    pub fn among(
        &self,
        mut suites: Vec<Suite>,
        bundle: &Bundle,
        failed: Option<&HashSet<String>>,
    ) -> miette::Result<Chosen> {
        let has = |suite: &Suite, id: &String| suite.requirements.standards.iter().any(|standard| standard.id == *id);
        if let Some(id) = self.standard.iter().find(|id| !suites.iter().any(|suite| has(suite, id))) {
            bail!("no requirements file lists a standard {id}; `foga list --requirements` shows those that exist");
        }
        for suite in suites.iter_mut().filter(|_| !self.standard.is_empty()) {
            suite.retain(|requirements, scenario| {
                let mut proved =
                    scenario.rows().into_iter().flat_map(|(_, ids)| ids).filter_map(|id| requirements.get(id));
                proved.any(|(standard, _)| self.standard.contains(&standard.id))
            });
        }
        // The key of a repetition is known only as it runs.
        let without_keys =
            |text: &String| String::from_iter(text.split('[').map(|part| part.rsplit(']').next().unwrap_or(part)));
        let text = self.text.as_ref().map(|text| without_keys(text).to_lowercase());
        for suite in suites.iter_mut().filter(|_| text.is_some() || failed.is_some()) {
            let prefix = suite.name.clone();
            suite.retain(|_, scenario| {
                let name = format!("{prefix}/{}", scenario.name);
                let is_in = |text| {
                    [&scenario.steps, &scenario.finally].iter().any(|steps| mentions(steps, &format!("{name}#"), text))
                };
                failed.is_none_or(|failed| failed.contains(&name)) && text.as_deref().is_none_or(is_in)
            });
        }
        suites.retain(|suite| !suite.scenarios.is_empty());
        if suites.is_empty() {
            let flags =
                [("--standard", !self.standard.is_empty()), ("--match", text.is_some()), ("--failed", self.failed)];
            let flags = Vec::from_iter(flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag)));
            bail!("{} leaves no scenario to run", flags.join(" with "));
        }
        let notes = if bundle.brought().is_some() { keep_those_that_touch(&mut suites, bundle) } else { Vec::new() };
        let (k, n) = self.shard.unwrap_or((1, 1));
        Ok(Chosen { suites: suites.into_iter().skip(k - 1).step_by(n).map(Arc::new).collect(), notes })
    }
}

/// Whether a suite can make the user's code run, or they have brought none.
pub fn touches_theirs(suite: &Suite, bundle: &Bundle) -> bool {
    bundle.brought().is_none() || bundle.leads_to_theirs(&suite.world_names() | &suite.deployed())
}

/// Drops the built-in suites that would test only our code, and says what goes untested.
fn keep_those_that_touch(suites: &mut Vec<Suite>, bundle: &Bundle) -> Vec<String> {
    let is_idle = |suite: &mut Suite| builtin_suites().any(|name| name == suite.name) && !touches_theirs(suite, bundle);
    let idle = Vec::from_iter(suites.extract_if(.., is_idle).map(|suite| suite.name));
    let idle = (!idle.is_empty())
        .then(|| format!("These touch none of your contracts, and did not run: {}.", idle.join(", ")));

    let nameless = (bundle.replacements().is_empty() && suites.is_empty()).then(|| {
        "No contract of yours has the name or the functions of a role; say which is which with --contract KEY=NAME."
            .to_owned()
    });
    idle.into_iter().chain(nameless).collect()
}

/// Whether a built-in suite is the one that declares a standard in which the user fills a role.
pub fn declares_theirs(suite: &str, bundle: &Bundle) -> bool {
    let Replacements { fillings, attached, .. } = bundle.replacements();
    let is_filled = |key: &&String| fillings.contains_key(contract_name(key)) || attached.contains_key(*key);
    let mut declared = builtin_standards().iter().filter(|it| it.suite.as_deref() == Some(suite));
    declared.any(|standard| {
        let of_parts = standard.parts.iter().flat_map(|(_, roles)| roles).any(|key| is_filled(&key));
        // FOGA files its validation registry under another standard's number too.
        let is_twin = |key: &String| Plan::builtin().roles.values().any(|role| role.same_as.as_ref() == Some(key));
        of_parts || Plan::builtin().roles.keys().filter(is_filled).any(|key| standard.has_role(key) && !is_twin(key))
    })
}

/// Names the fragments that the user may have to replace, for each suite in which a step that only prepares has failed.
pub fn open_fragments(suites: &[Arc<Suite>], rows: &[Row]) -> Vec<String> {
    let is_stuck = |suite: &&Arc<Suite>| {
        rows.iter().any(|row| row.verdict == Verdict::Fail && row.proves.is_empty() && row.suite() == suite.name)
    };
    let declared = suites.iter().filter(is_stuck).flat_map(|suite| {
        suite.requirements.standards.iter().filter(|it| it.suite.as_ref() == Some(&suite.name) && !it.open.is_empty())
    });
    let note = |it: &Arc<Standard>| {
        let (id, open) = (&it.id, it.open.join(", "));
        format!("{id} leaves some calls open. If yours differ from ours, give a fragment of your own for {open}.")
    };
    declared.map(note).collect()
}

/// The scenarios in which a row failed or could not be observed, by the report that a run has left in `out`.
pub fn failed_last_time(out: &Path) -> miette::Result<HashSet<String>> {
    #[derive(Deserialize)]
    struct Report {
        rows: Vec<Reported>,
    }
    #[derive(Deserialize)]
    struct Reported {
        scenario: String,
        verdict: Verdict,
    }
    let report = files::read_json::<Report>(&out.join("report.json"), REPORT_LIMIT)
        .wrap_err("--failed needs the last run's report")?;
    let wrong = report.rows.into_iter().filter(|row| matches!(row.verdict, Verdict::Fail | Verdict::Unknown));
    let scenarios = HashSet::from_iter(wrong.map(|row| row.scenario));
    if scenarios.is_empty() {
        bail!("nothing failed in the last run, so --failed leaves nothing to run");
    }
    Ok(scenarios)
}

/// Whether `text` is in the id of a row, as far as that is known before it runs, or of a requirement that it proves.
fn mentions(steps: &[Step], path: &str, text: &str) -> bool {
    steps.iter().any(|step| {
        let path = format!("{path}{}", step.key);
        let is_in = |id: &String| id.to_lowercase().contains(text);
        is_in(&path)
            || step.name.to_lowercase().contains(text)
            || step.proves.iter().any(is_in)
            || mentions(step.children(), &format!("{path}/"), text)
    })
}
