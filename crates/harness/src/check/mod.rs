//! `foga check`: a document, or a published agent, as rows.
//!
//! A document's rules are a fragment, which `rules` runs. `fetch` gets its bytes. `agent` reads an agent's URI from the
//! chain, and has `mcp` and `a2a` call what its file declares.

mod a2a;
mod agent;
mod fetch;
mod mcp;
mod rules;

use foga_client::Reply;
use foga_scenario::documents::Unread;

pub use self::agent::Agent;
pub use self::fetch::Fetcher;
pub use self::rules::{Given, document, unread};
use crate::evidence::{Row, Verdict};

/// The suite that its rows are of.
const SUITE: &str = "check";

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum CheckError {
    #[error("{0}")]
    Invalid(String),
    #[error(transparent)]
    Chain(#[from] foga_chain::ChainError),
    #[error(transparent)]
    #[diagnostic(transparent)]
    Load(#[from] foga_scenario::LoadError),
}

/// Why something out there earns no Pass.
#[derive(Debug)]
pub enum Shortfall {
    Fail(String),
    Unknown(String),
    NotTested(String),
}

impl From<Unread> for Shortfall {
    fn from(unread: Unread) -> Self {
        match unread {
            Unread::Malformed(why) => Self::Fail(why),
            Unread::Undecided(why) => Self::Unknown(why),
        }
    }
}

impl From<foga_client::Unreached> for Shortfall {
    fn from(unreached: foga_client::Unreached) -> Self {
        Self::Unknown(unreached.to_string())
    }
}

impl Shortfall {
    /// Of a reply that is not `wanted`. A server that is busy, broken or closed to us may well have it.
    fn of_reply(reply: &Reply, wanted: &str) -> Self {
        let status = reply.status;
        match status.as_u16() {
            200..300 | 404 | 405 | 410 => Self::Fail(format!("it answers {status}, and not with {wanted}")),
            _ => Self::Unknown(format!("it answers {status}")),
        }
    }
}

/// A row of a rule that is written in Rust.
fn row(scenario: &str, standard: &str, check: &str, outcome: Result<String, Shortfall>) -> Row {
    let (verdict, detail) = match outcome {
        Ok(detail) => (Verdict::Pass, detail),
        Err(Shortfall::Fail(why)) => (Verdict::Fail, why),
        Err(Shortfall::Unknown(why)) => (Verdict::Unknown, why),
        Err(Shortfall::NotTested(why)) => (Verdict::NotTested, why),
    };
    Row::new(&format!("{SUITE}/{scenario}"), standard, check, verdict, detail)
}
