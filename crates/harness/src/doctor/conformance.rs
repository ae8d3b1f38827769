//! Whether the subject conforms to a standard. Unlike a verdict, that asks of each row whose code it was about, and
//! which suite it is from; and of a built-in standard it asks today's requirements, whatever the evidence holds.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::{LazyLock, OnceLock};

use foga_scenario::expr::Skip;
use foga_scenario::verbs::REFERENCE;
use foga_scenario::verbs::node_means::OWN_NODE;
use foga_scenario::{
    Level, Loader, Of, Requirement, Standard, Within, builtin_scenarios, builtin_standards, builtin_suites, select,
};
use serde::Serialize;

use super::assessment::{Assessment, Tested};
use crate::evidence::{Contract, Row, Verdict};
use crate::runner::builtin_abis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Conformance {
    /// Every applicable `must` is proved on the subject, by the unchanged scenarios of the suite that declares it.
    Conformant,
    /// An applicable `must` failed.
    NonConformant,
    /// None failed, and some are unproved or no whole part is there.
    Partial,
    /// The subject fills no role of the standard.
    #[default]
    NotTested,
}

#[derive(Debug, Default, Serialize)]
pub struct Judgment {
    pub conformance: Conformance,
    /// The standard's roles that the subject fills.
    pub roles: Vec<String>,
    /// The parts that those make whole.
    pub parts: Vec<String>,
    /// The applicable `must`s that were neither proved nor failed.
    pub unproved: Vec<String>,
    /// What would complete a Partial.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remedy: Option<String>,
    /// The user's contracts in those roles.
    #[serde(skip)]
    pub contracts: Vec<Contract>,
    /// The standard has other parts too.
    #[serde(skip)]
    pub is_of_parts: bool,
    /// The requirements are the user's own.
    #[serde(skip)]
    pub is_by_own_suite: bool,
}

/// What became of one `must`.
enum State {
    Proved,
    Failed,
    /// With what would prove it.
    Unproved(String),
    NotApplicable,
}

/// One standard, before the rows of the suite that declares it.
struct Trial<'a> {
    assessment: &'a Assessment,
    suite: &'a str,
    /// The rows of that suite, by each requirement that they prove.
    rows: HashMap<&'a str, Vec<&'a Row>>,
    /// The requirements that rest on a scenario which did not run as it is today. `None` stands for all.
    left_out: Option<HashSet<&'a str>>,
    /// The requirements are the user's own.
    is_own: bool,
}

impl std::fmt::Display for Conformance {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}

impl Assessment {
    /// Today's requirements of a built-in standard, or a user's of their own. Theirs under one of our names are none.
    pub(super) fn standard(&self, id: &str) -> Option<&Standard> {
        match builtin_standards().iter().find(|standard| standard.id.eq_ignore_ascii_case(id)) {
            Some(builtin) => Some(&**builtin).filter(|builtin| builtin.id == id),
            None => self.requirements.iter().find(|standard| standard.id == id).map(|standard| &**standard),
        }
    }

    /// Whether a requirement is about the subject.
    pub(super) fn concerns(&self, requirement: &Requirement) -> bool {
        match &requirement.of {
            _ if self.subject.document.is_some() => self.rows.iter().any(|row| row.proves.contains(&requirement.id)),
            Of::Roles(roles) => roles.iter().any(|role| self.subject.fills(role)),
            Of::Document => self.subject.builtin,
            Of::Node => !self.subject.is_contracts(),
            Of::Unsaid => true,
        }
    }

    pub(super) fn judge(&self, standard: &Standard) -> Judgment {
        let subject = &self.subject;
        if subject.document.is_some() {
            return self.judge_document(standard);
        }
        let is_by_own_suite = builtin_standards().iter().all(|builtin| builtin.id != standard.id);
        let suite = match is_by_own_suite {
            true => self.tested.iter().find(|it| it.declares.contains(&standard.file)).map(|it| &it.suite),
            false if subject.node.is_some() => standard.outside_suite.as_ref(),
            false => standard.suite.as_ref(),
        };
        let tested = self.tested.iter().find(|it| Some(&it.suite) == suite && it.is_sound);
        // Where several instances were tested, it speaks of those that its own suite had.
        let contracts = tested.map_or(&subject.contracts, |tested| &tested.contracts).iter();
        let is_meant = |it: &&Contract| subject.fills(&it.role) && (is_by_own_suite || standard.has_role(&it.role));
        let contracts = Vec::from_iter(contracts.filter(is_meant).cloned());
        let has_roles = !standard.parts.is_empty();
        let is_concerned = if has_roles {
            subject.builtin || !contracts.is_empty()
        } else {
            standard.requirements.iter().any(|it| self.concerns(it))
        };
        let Some(suite) = suite.filter(|_| is_concerned) else { return Judgment::default() };

        let trial = Trial::new(self, suite, tested, is_by_own_suite);
        let musts = standard
            .requirements
            .iter()
            .filter(|it| it.level == Level::Must && it.unproved.is_none() && self.concerns(it));
        let (mut unproved, mut remedy, mut has_failed, mut has_proved) = (Vec::new(), None, false, false);
        for must in musts {
            match trial.state(must) {
                State::Proved => has_proved = true,
                State::Failed => has_failed = true,
                State::Unproved(how) => {
                    unproved.push(must.id.clone());
                    remedy.get_or_insert(how);
                }
                State::NotApplicable => {}
            }
        }
        let lacking = |roles: &[String]| Vec::from_iter(roles.iter().filter(|role| !subject.fills(role)).cloned());
        let whole = standard.parts.iter().filter(|(_, roles)| lacking(roles).is_empty());
        let parts = Vec::from_iter(whole.map(|(name, _)| name.clone()));
        if has_roles && parts.is_empty() {
            let nearest = standard.parts.iter().map(|(_, roles)| lacking(roles)).min_by_key(Vec::len);
            remedy = Some(format!("bring a contract for {}", nearest.unwrap_or_default().join(" and ")));
        }
        let conformance = match (has_failed, &remedy) {
            (true, _) => Conformance::NonConformant,
            (false, Some(_)) => Conformance::Partial,
            (false, None) if has_proved => Conformance::Conformant,
            (false, None) => Conformance::NotTested,
        };
        Judgment {
            conformance,
            roles: BTreeSet::from_iter(contracts.iter().map(|it| it.role.clone())).into_iter().collect(),
            is_of_parts: parts.len() < standard.parts.len(),
            parts,
            unproved,
            remedy: remedy.filter(|_| !has_failed),
            contracts,
            is_by_own_suite,
        }
    }
}

impl<'a> Trial<'a> {
    fn new(assessment: &'a Assessment, suite: &'a str, tested: Option<&'a Tested>, is_own: bool) -> Self {
        let mut rows: HashMap<&str, Vec<&Row>> = HashMap::new();
        let tested = tested.filter(|tested| is_own || tested.is_builtin);
        let found = assessment.tested.iter().filter(|it| it.counterexample_of == Some(suite));
        let found = Vec::from_iter(found.map(|it| it.suite.as_str()));
        // A counterexample can show a fault, and never that there is none.
        let counts = |row: &&Row| {
            (tested.is_some() && row.suite() == suite) || (row.verdict == Verdict::Fail && found.contains(&row.suite()))
        };
        for row in assessment.rows.iter().filter(counts) {
            row.proves.iter().for_each(|id| rows.entry(id).or_default().push(row));
        }
        let left_out = match tested {
            Some(tested) if is_own && tested.whole => Some(HashSet::new()),
            Some(tested) if !is_own => {
                let missing =
                    builtin_scenarios().iter().filter(|(of, name)| of == suite && !tested.current.contains(name));
                Some(missing.flat_map(|(_, name)| written(suite).get(name)).flatten().map(String::as_str).collect())
            }
            _ => None,
        };
        Self { assessment, suite, rows, left_out, is_own }
    }

    fn state(&self, must: &Requirement) -> State {
        let subject = &self.assessment.subject;
        // Only the reference has to pass the one kind of row, and nobody can see the other from outside.
        let is_excused = |row: &Row| match &row.skip {
            Some(Skip::NoMeans(why)) => {
                **why == *REFERENCE.missing || (subject.node.is_some() && **why == *OWN_NODE.missing)
            }
            _ => false,
        };
        let rows = Vec::from_iter(self.rows.get(must.id.as_str()).into_iter().flatten().filter(|row| !is_excused(row)));
        let was_not_asked = |row: &Row| matches!(row.skip, Some(Skip::NotApplicable(_)));
        if rows.iter().any(|row| row.verdict == Verdict::Fail) {
            return State::Failed;
        }
        if self.left_out.as_ref().is_none_or(|ids| ids.contains(must.id.as_str())) {
            return State::Unproved(format!("run all of {} with this foga, unchanged", self.suite));
        }
        if let Some(row) = rows.iter().find(|row| row.verdict != Verdict::Pass && !was_not_asked(row)) {
            return State::Unproved(format!("run the row {}, which is {}: {}", row.id, row.verdict, row.detail));
        }
        let passed = Vec::from_iter(rows.iter().filter(|row| row.verdict == Verdict::Pass));
        let is_optional = if rows.is_empty() { subject.node.is_some() } else { must.extension.is_some() };
        // A rule of ours for documents binds only what publishes such a one.
        if passed.is_empty() && (is_optional || (must.of == Of::Document && !self.is_own)) {
            return State::NotApplicable;
        }
        let roles = if let Of::Roles(roles) = &must.of { &roles[..] } else { &[] };
        match roles.iter().find(|role| subject.fills(role) && passed.iter().all(|row| !row.ran.contains(role))) {
            Some(role) => State::Unproved(format!("have {role} run in a row that proves {}", must.id)),
            None if passed.is_empty() => State::Unproved(format!("pass a row that proves {}", must.id)),
            None => State::Proved,
        }
    }
}

/// The requirements that each scenario of a built-in suite has rows for.
type Written = BTreeMap<String, BTreeSet<String>>;

fn written(suite: &str) -> &'static Written {
    static SUITES: LazyLock<BTreeMap<&str, OnceLock<Written>>> =
        LazyLock::new(|| builtin_suites().map(|suite| (suite, OnceLock::new())).collect());
    SUITES[suite].get_or_init(|| {
        let abis = builtin_abis();
        let load = || Loader::new(&abis, None).load_all(&select(&[suite.to_owned()], Within::All)?.suites);
        let loaded = load().expect("`foga lint` checks the built-in suites");
        let scenarios = loaded.iter().filter(|it| it.name == suite).flat_map(|it| &it.scenarios);
        scenarios
            .map(|it| (it.name.clone(), it.rows().into_iter().flat_map(|(_, ids)| ids).cloned().collect()))
            .collect()
    })
}
