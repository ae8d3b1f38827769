//! The sentences that open and close a report in any format.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::Report;
use crate::doctor::{Counts, Outcome, Tested};
use crate::evidence::{Basis, Verdict};

impl Report<'_> {
    /// The subject, and then a line for each set of suites that shared their circumstances.
    pub(super) fn tested(&self) -> Vec<String> {
        let mut groups: IndexMap<String, Vec<&Tested>> = IndexMap::new();
        for tested in &self.assessment.tested {
            groups.entry(circumstances(tested)).or_default().push(tested);
        }
        let lines = groups.into_iter().map(|(circumstances, suites)| match suites[..] {
            [Tested { suite, blocks: Some((first, last)), .. }] => {
                format!("{suite}, blocks {first}-{last}, {circumstances}")
            }
            [Tested { suite, .. }] => format!("{suite} {circumstances}"),
            _ => {
                let blocks: u64 =
                    suites.iter().filter_map(|tested| tested.blocks).map(|(first, last)| last - first).sum();
                format!("{} suites, {blocks} blocks, {circumstances}", suites.len())
            }
        });
        self.subject().into_iter().chain(lines).collect()
    }

    /// Whether every built-in scenario ran, unchanged and on the built-in code, with nothing left untested.
    pub(super) fn is_full_run(&self) -> bool {
        let is_builtin =
            self.assessment.provenance.as_ref().is_some_and(|it| it.differs.is_empty() && it.missing.is_empty());
        is_builtin && Counts::of(&self.assessment.rows).not_tested == 0
    }

    /// How the run falls short of a full one.
    pub(super) fn scope(&self) -> Vec<String> {
        let Some(provenance) = &self.assessment.provenance else { return Vec::new() };
        if self.is_full_run() {
            return vec!["A full conformance run: every built-in scenario, on the built-in code.".to_owned()];
        }
        let mut lines = vec!["Not a full conformance run.".to_owned()];
        if !provenance.differs.is_empty() {
            lines.push(format!("Not as built in: {}.", some_of(&provenance.differs, "; ")));
        }
        let was_run = |suite: &str| self.assessment.tested.iter().any(|tested| tested.suite == suite);
        let missing = provenance.missing.iter().map(|scenario| match scenario.rsplit_once('/') {
            Some((suite, _)) if !was_run(suite) => suite.to_owned(),
            _ => scenario.clone(),
        });
        if !provenance.missing.is_empty() {
            lines.push(format!("Not run: {}.", some_of(&missing.collect(), ", ")));
        }
        lines
    }

    /// The number of Pass and Fail rows on each basis.
    pub(super) fn bases(&self) -> [(Basis, usize); 3] {
        let judged = || self.assessment.rows.iter().filter(|row| matches!(row.verdict, Verdict::Pass | Verdict::Fail));
        [Basis::Replayed, Basis::Chain, Basis::Reported]
            .map(|basis| (basis, judged().filter(|row| row.basis == basis).count()))
    }

    pub(super) fn totals(&self) -> String {
        let Counts { pass, fail, unknown, not_tested, not_applicable } = Counts::of(&self.assessment.rows);
        let bases: Vec<String> = self.bases().iter().map(|(basis, count)| format!("{count} {basis}")).collect();
        format!(
            "{pass} Pass, {fail} Fail, {unknown} Unknown, {not_tested} NotTested, {not_applicable} NotApplicable ({})",
            bases.join(", ")
        )
    }

    /// The outcome, what was shown, and what that rests on.
    pub(super) fn last_line(&self) -> String {
        let unconfirmed = self.assessment.unconfirmed.iter().map(|why| format!("Unconfirmed: {why}."));
        [self.conclusion()].into_iter().chain(self.shown()).chain(unconfirmed).collect::<Vec<_>>().join(" ")
    }

    pub(super) fn conclusion(&self) -> String {
        let known = self.assessment.rows.iter().filter(|row| row.verdict == Verdict::Fail).count();
        match self.outcome {
            Outcome::Success if known > 0 => format!("Passed, with {known} known to fail."),
            Outcome::Success if self.is_full_run() => "Passed.".to_owned(),
            Outcome::Success => "Passed what was tested.".to_owned(),
            Outcome::Failed(why) => format!("Failed: {why}."),
            Outcome::Incomplete(why) => format!("Incomplete: {why}."),
        }
    }
}

fn circumstances(tested: &Tested) -> String {
    let parts = [
        Some(match tested.fork {
            Some(block) => format!("on a fork of {block}"),
            None => format!("on {} (chain {})", tested.chain, tested.chain_id),
        }),
        tested.node.as_ref().map(|node| format!("node {node}")),
        tested.version.as_ref().map(|version| format!("foga {version}")),
        tested
            .builtin_of
            .as_ref()
            .filter(|it| *it != env!("CARGO_PKG_VERSION"))
            .map(|it| format!("the built-in suite of {it}")),
        tested.seed.map(|seed| format!("seed {seed}")),
        tested.signer.map(|signer| format!("signed by {signer}")),
        tested.challenge.as_ref().map(|challenge| format!("challenge {challenge:?}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn some_of(all: &BTreeSet<String>, separator: &str) -> String {
    const SHOWN: usize = 6;
    let more = (all.len() > SHOWN).then(|| format!("and {} more", all.len() - SHOWN));
    all.iter().take(SHOWN).cloned().chain(more).collect::<Vec<_>>().join(separator)
}
