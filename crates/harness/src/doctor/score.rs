//! From rows to a verdict for each standard, and to the outcome of the whole.

use std::collections::{BTreeMap, HashMap, HashSet};

use foga_chain::world::OWN;
use foga_scenario::{Of, Requirement, builtin_standards};
use serde::Serialize;

use super::assessment::{Assessment, EVIDENCE};
use super::conformance::{Conformance, Judgment};
use crate::evidence::{Basis, Row, Verdict};

/// The order in a report, after the ERCs. Any other standard comes before the last two.
const ORDER: [&str; 9] = ["account", "node", "http", "mcp", "signed", "a2a", "docs", "loop-c", "loop-d"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "PascalCase")]
pub struct Counts {
    pub pass: usize,
    pub fail: usize,
    pub unknown: usize,
    pub not_tested: usize,
    pub not_applicable: usize,
}

impl Counts {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        let mut counts = Self::default();
        for row in rows {
            *match row.verdict {
                Verdict::Pass => &mut counts.pass,
                Verdict::Fail => &mut counts.fail,
                Verdict::Unknown => &mut counts.unknown,
                Verdict::NotTested => &mut counts.not_tested,
                Verdict::NotApplicable => &mut counts.not_applicable,
            } += 1;
        }
        counts
    }
}

/// How one standard fared.
#[derive(Debug, Serialize)]
pub struct Score {
    pub id: String,
    pub title: String,
    pub verdict: Verdict,
    #[serde(flatten)]
    pub judgment: Judgment,
    pub summary: Counts,
    pub requirements: Coverage,
}

impl Score {
    /// Empty for rows that belong to no standard, such as those about the evidence.
    pub fn conformance(&self) -> String {
        if self.title.is_empty() { String::new() } else { self.judgment.conformance.to_string() }
    }
}

#[derive(Debug, Serialize)]
pub struct Coverage {
    pub proved: usize,
    pub total: usize,
}

/// What the flags ask for beyond "nothing failed".
#[derive(Default)]
pub struct Demands {
    pub strict: bool,
    pub require: Vec<String>,
    pub min_basis: Option<Basis>,
    /// It is one of several shards, which need not have anything to test.
    pub is_shard: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome {
    Success,
    Failed(String),
    Incomplete(String),
}

impl Assessment {
    pub fn scores(&self) -> Vec<Score> {
        let mut by_standard: BTreeMap<&str, Vec<&Row>> = self.asked.iter().map(|id| (&**id, Vec::new())).collect();
        for row in &self.rows {
            row.standards().for_each(|standard| by_standard.entry(standard).or_default().push(row));
        }
        let proved = self.proved();
        let mut scores: Vec<Score> = by_standard.into_iter().map(|(id, rows)| self.score(id, &rows, &proved)).collect();
        scores.sort_by_key(|score| match score.id.as_str() {
            id if id.starts_with("ERC-") => 0,
            "scenario" => 100,
            EVIDENCE => 101,
            id => 1 + ORDER.iter().position(|known| *known == id).unwrap_or(ORDER.len()),
        });
        scores
    }

    /// The requirements that some row passes on the subject, and that no row fails or leaves in doubt. Only a built-in
    /// suite's rows pass a built-in one.
    pub fn proved(&self) -> HashSet<&str> {
        let builtin = builtin_standards().iter().flat_map(|standard| &standard.requirements);
        let builtin: HashMap<&str, &Requirement> = builtin.map(|it| (it.id.as_str(), it)).collect();
        let trusted: HashSet<&str> =
            self.tested.iter().filter(|it| it.is_builtin).map(|it| it.suite.as_str()).collect();
        let earns = |row: &Row, id: &str| match builtin.get(id).map(|requirement| &requirement.of) {
            None => true,
            Some(_) if self.subject.document.is_some() => true,
            Some(_) if !trusted.contains(row.suite()) => false,
            Some(Of::Roles(roles)) if self.subject.is_contracts() => {
                row.ran.iter().any(|role| roles.contains(role) && self.subject.fills(role))
            }
            Some(_) => true,
        };
        let passing = self.rows.iter().filter(|row| row.verdict == Verdict::Pass);
        let passed: HashSet<&str> =
            passing.flat_map(|row| row.proves.iter().filter(move |id| earns(row, id))).map(String::as_str).collect();
        let doubtful =
            self.rows.iter().filter(|row| matches!(row.verdict, Verdict::Fail | Verdict::Unknown) || row.is_blocked());
        &passed - &doubtful.flat_map(|row| &row.proves).map(String::as_str).collect()
    }

    /// A standard's requirements that are about the subject.
    pub fn requirements_of(&self, id: &str) -> impl Iterator<Item = &Requirement> {
        let standard = self.standard(id).filter(|_| !self.requirements.is_empty() || self.subject.document.is_some());
        standard.into_iter().flat_map(|standard| &standard.requirements).filter(|it| self.concerns(it))
    }

    fn score(&self, id: &str, rows: &[&Row], proved: &HashSet<&str>) -> Score {
        let summary = Counts::of(rows.iter().copied());
        let verdict = if summary.fail > 0 {
            Verdict::Fail
        } else if summary.unknown > 0 || rows.iter().any(|row| row.is_blocked()) {
            Verdict::Unknown
        } else if summary.pass > 0 {
            Verdict::Pass
        } else {
            Verdict::NotTested
        };
        let ids: HashSet<&str> = self.requirements_of(id).map(|it| it.id.as_str()).collect();
        Score {
            id: id.to_owned(),
            title: self.standard(id).map(|standard| standard.title.clone()).unwrap_or_default(),
            verdict,
            judgment: self.standard(id).map(|standard| self.judge(standard)).unwrap_or_default(),
            summary,
            requirements: Coverage { proved: ids.intersection(proved).count(), total: ids.len() },
        }
    }

    pub fn outcome(&self, demands: &Demands) -> Outcome {
        let count = |test: &dyn Fn(&Row) -> bool| self.rows.iter().filter(|row| test(row)).count();
        let counts = Counts::of(&self.rows);
        let failed = count(&|row| row.verdict == Verdict::Fail && !self.known_failures.contains(&row.id));
        let weak = count(&|row| {
            matches!(row.verdict, Verdict::Pass | Verdict::Fail)
                && demands.min_basis.is_some_and(|least| row.basis < least)
        });
        let scores = if demands.require.is_empty() { Vec::new() } else { self.scores() };
        let unmet = demands.require.iter().find_map(|id| {
            let found =
                scores.iter().filter(|score| score.id.eq_ignore_ascii_case(id)).map(|score| score.judgment.conformance);
            let conformance = found.min_by_key(|it| *it == Conformance::NotTested).unwrap_or_default();
            (conformance != Conformance::Conformant).then(|| format!("{id} is required, and is {conformance}"))
        });
        let is_spare_shard = demands.is_shard && self.rows.is_empty();
        if failed > 0 {
            Outcome::Failed(format!("{failed} Fail"))
        } else if !self.drift.is_empty() {
            Outcome::Failed(format!("{} drifted from golden", self.drift.len()))
        } else if counts.unknown > 0 {
            Outcome::Incomplete(format!("{} Unknown", counts.unknown))
        } else if !demands.is_shard && self.has_missed_the_subject() {
            Outcome::Incomplete("none of your contracts ran".into())
        } else if !is_spare_shard && count(&|row| row.verdict == Verdict::Pass && row.standard != EVIDENCE) == 0 {
            Outcome::Incomplete("nothing that was tested is a Pass".into())
        } else if !self.unconfirmed.is_empty() && demands.min_basis != Some(Basis::Reported) {
            Outcome::Incomplete("nothing confirms what is claimed; --min-basis reported accepts it as it is".into())
        } else if let Some(why) = unmet {
            Outcome::Incomplete(why)
        } else if weak > 0 {
            Outcome::Incomplete(format!("{weak} rows are below --min-basis"))
        } else if demands.strict && counts.not_tested > 0 {
            Outcome::Incomplete(format!("{} NotTested, under --strict", counts.not_tested))
        } else {
            Outcome::Success
        }
    }

    /// Whether the user brought contracts, and no scenario made their code run.
    fn has_missed_the_subject(&self) -> bool {
        let is_theirs = |role: &String| self.subject.fills(role) || role.starts_with(OWN);
        let has_run =
            self.rows.iter().flat_map(|row| &row.ran).any(is_theirs) || self.tested.iter().any(|it| it.has_deployed);
        let is_inspection = self.provenance.is_none() && !self.tested.is_empty();
        let is_ours = !self.tested.is_empty() && self.tested.iter().all(|it| it.is_of_another_release);
        self.subject.is_contracts() && !is_ours && !is_inspection && !has_run
    }
}

#[cfg(test)]
mod tests {
    use foga_scenario::expr::Skip;

    use super::*;

    fn assessed(rows: &[(&str, Verdict)]) -> Assessment {
        let rows = rows.iter().map(|(standard, verdict)| Row::new("s/s", standard, "check", *verdict, ""));
        Assessment { rows: rows.collect(), ..Assessment::default() }
    }

    #[test]
    fn a_standard_with_a_blocked_row_is_unknown() {
        let mut assessment = assessed(&[("ERC-1", Verdict::Pass), ("ERC-1", Verdict::NotTested)]);
        assert_eq!(assessment.scores()[0].verdict, Verdict::Pass);
        assessment.rows[1].skip = Some(Skip::Blocked("".into()));
        assert_eq!(assessment.scores()[0].verdict, Verdict::Unknown);
    }

    #[test]
    fn a_sound_file_of_nothing_is_no_success() {
        let assessment = assessed(&[(EVIDENCE, Verdict::Pass), ("ERC-1", Verdict::NotTested)]);
        assert!(matches!(assessment.outcome(&Demands::default()), Outcome::Incomplete(_)));
    }

    #[test]
    fn each_demand_can_make_a_run_incomplete() {
        let assessment = assessed(&[("ERC-1", Verdict::Pass), ("ERC-2", Verdict::NotTested)]);
        assert_eq!(assessment.outcome(&Demands::default()), Outcome::Success);
        for demands in [
            Demands { strict: true, ..Demands::default() },
            Demands { require: vec!["ERC-2".into()], ..Demands::default() },
            Demands { require: vec!["ERC-3".into()], ..Demands::default() },
            Demands { min_basis: Some(Basis::Chain), ..Demands::default() },
        ] {
            assert!(matches!(assessment.outcome(&demands), Outcome::Incomplete(_)));
        }
    }
}
