//! One check and its verdict.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Verdict {
    /// Observed, and as expected.
    Pass,
    /// Observed, and not as expected.
    Fail,
    /// Could not be observed.
    Unknown,
    /// Not attempted.
    NotTested,
    /// Nothing to assert in this world.
    NotApplicable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What a verdict rests on, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    /// What a node or the file's author said.
    Reported,
    /// Read from a live RPC by this command.
    Chain,
    /// Recomputed by executing the recorded transactions.
    Replayed,
}

impl fmt::Display for Basis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Reported => "reported",
            Self::Chain => "chain",
            Self::Replayed => "replayed",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Row {
    /// `<scenario>#<path of names>`; never a position.
    pub id: String,
    pub scenario: String,
    pub standard: String,
    pub proves: Vec<String>,
    pub check: String,
    pub verdict: Verdict,
    pub basis: Basis,
    pub detail: String,
}

impl Row {
    /// A row from a rule written in Rust. It is `reported` until [`Row::on`] says otherwise.
    pub fn new(scenario: &str, standard: &str, check: &str, verdict: Verdict, detail: impl Into<String>) -> Self {
        Self {
            id: format!("{scenario}#{}", Self::slug(check)),
            scenario: scenario.to_owned(),
            standard: standard.to_owned(),
            proves: Vec::new(),
            check: check.to_owned(),
            verdict,
            basis: Basis::Reported,
            detail: detail.into(),
        }
    }

    pub fn on(self, basis: Basis) -> Self {
        Self { basis, ..self }
    }

    /// A name as it appears in an id: its words in lower case, joined by hyphens.
    pub fn slug(name: &str) -> String {
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(str::to_lowercase).collect::<Vec<_>>().join("-")
    }
}
