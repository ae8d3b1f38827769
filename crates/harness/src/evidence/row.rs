//! One check and its verdict.

use std::fmt;

use foga_scenario::expr::Skip;
use foga_scenario::{Place, slug};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Moment;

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

#[derive(Clone, Debug, Serialize)]
pub struct Row {
    /// `<scenario>#<path of names>`; never a position.
    pub id: String,
    pub scenario: String,
    pub standard: String,
    pub proves: Vec<String>,
    /// The roles whose code ran in it, or gave the values that it compares.
    pub ran: Vec<String>,
    pub check: String,
    pub verdict: Verdict,
    pub basis: Basis,
    pub detail: String,
    #[serde(flatten)]
    pub finding: Option<Finding>,
    /// The value that goes into golden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pin: Option<Value>,
    /// The step's calls, a line each. Only a run on the embedded chain has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trace: Vec<String>,
    /// Where in the user's source it reverted, and how.
    #[serde(skip)]
    pub cause: Option<String>,
    /// The standards of its other requirements, in which it counts too.
    #[serde(skip)]
    pub also: Vec<String>,
    /// Why it was not attempted.
    #[serde(skip)]
    pub skip: Option<Skip>,
    /// The step, as it is written.
    #[serde(skip)]
    pub step: Option<Place>,
    #[serde(skip)]
    pub moment: Option<Moment>,
    /// The step's call, events and gas, decoded.
    #[serde(skip)]
    pub transaction: Option<Value>,
}

/// Where a row went wrong, and how.
#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    #[serde(rename = "at", serialize_with = "as_text")]
    pub place: Place,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actual: Option<String>,
}

fn as_text<S: serde::Serializer>(place: &Place, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(place)
}

impl Row {
    /// Opens the detail where a document does not do what it only should.
    pub const ADVICE: &str = "the standard only recommends it: ";

    /// A row from a rule written in Rust. It is `reported` until [`Row::on`] says otherwise.
    pub fn new(scenario: &str, standard: &str, check: &str, verdict: Verdict, detail: impl Into<String>) -> Self {
        Self {
            id: format!("{scenario}#{}", slug(check)),
            scenario: scenario.to_owned(),
            standard: standard.to_owned(),
            proves: Vec::new(),
            ran: Vec::new(),
            check: check.to_owned(),
            verdict,
            basis: Basis::Reported,
            detail: detail.into(),
            finding: None,
            pin: None,
            trace: Vec::new(),
            cause: None,
            also: Vec::new(),
            skip: None,
            step: None,
            moment: None,
            transaction: None,
        }
    }

    pub fn on(self, basis: Basis) -> Self {
        Self { basis, ..self }
    }

    /// The suite that its scenario is in.
    pub fn suite(&self) -> &str {
        self.scenario.rsplit_once('/').map_or(&self.scenario, |(suite, _)| suite)
    }

    pub fn standards(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.standard).chain(&self.also).map(String::as_str)
    }

    pub fn is_advice(&self) -> bool {
        self.verdict == Verdict::NotApplicable && self.detail.starts_with(Self::ADVICE)
    }

    /// A failure elsewhere kept it from running.
    pub fn is_blocked(&self) -> bool {
        matches!(self.skip, Some(Skip::Blocked(_)))
    }
}
