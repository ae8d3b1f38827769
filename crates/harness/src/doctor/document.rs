//! A document as the subject. Its rows are all of today's rules for its kind, so they alone decide.

use std::collections::BTreeSet;

use alloy::primitives::B256;
use foga_chain::standards::encoding::sha256;
use foga_scenario::{Level, Standard};
use serde::Serialize;

use super::assessment::Assessment;
use super::conformance::{Conformance, Judgment};
use super::subject::Subject;
use crate::evidence::{Row, Verdict};

#[derive(Clone, Serialize)]
pub struct Document {
    /// Where it is from.
    pub source: String,
    pub kind: Option<String>,
    /// Of the bytes that were judged.
    pub sha256: Option<B256>,
}

impl Document {
    pub fn new(source: &str, kind: Option<String>, bytes: Option<&[u8]>) -> Self {
        Self { source: source.to_owned(), kind, sha256: bytes.map(sha256) }
    }
}

impl std::fmt::Display for Document {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.source)?;
        self.kind.iter().try_for_each(|kind| write!(f, ", as {kind}"))?;
        self.sha256.iter().try_for_each(|hash| write!(f, ", SHA-256 {hash}"))
    }
}

impl Assessment {
    pub fn of_document(document: Document, rows: Vec<Row>) -> Self {
        let notes = rows.iter().filter(|row| row.is_advice()).map(|row| format!("{}: {}", row.check, row.detail));
        let mut subject = Subject::outside(Vec::new(), None);
        subject.document = Some(document);
        Self { subject, notes: notes.collect(), rows, ..Self::default() }
    }

    pub(super) fn judge_document(&self, standard: &Standard) -> Judgment {
        let musts = standard.requirements.iter().filter(|it| it.level == Level::Must);
        let rows = musts.flat_map(|must| {
            self.rows.iter().filter(|row| row.proves.contains(&must.id)).map(move |row| (&must.id, row))
        });
        let with = |verdict| rows.clone().filter(move |(_, row)| row.verdict == verdict);
        let open = Vec::from_iter(with(Verdict::Unknown).chain(with(Verdict::NotTested)));
        let failed = BTreeSet::from_iter(with(Verdict::Fail).map(|(id, _)| id));
        let conformance = match open.first() {
            _ if !failed.is_empty() => Conformance::NonConformant,
            Some(_) => Conformance::Partial,
            None if with(Verdict::Pass).next().is_some() => Conformance::Conformant,
            None => Conformance::NotTested,
        };
        let unproved = &BTreeSet::from_iter(open.iter().map(|(id, _)| *id)) - &failed;
        Judgment { conformance, unproved: unproved.into_iter().cloned().collect(), ..Judgment::default() }
    }
}
