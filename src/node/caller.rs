//! Who is calling, and what that lets them see and do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How far a caller may go. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Read,
    Build,
    Act,
    Admin,
}

/// Which capabilities and records a caller sees. Each visibility includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Visibility {
    Public,
    Caller,
    Operator,
}

/// The way a call came in, as its decision records it. MCP and A2A over HTTP count as `Http`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Entrance {
    Cli,
    Mcp,
    Http,
    Runner,
}

/// What to do with a write. Reads have no mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Pass every gate and record the decision, but send nothing.
    Simulate,
    /// Return the unsigned calls.
    Build,
    /// Do it.
    #[default]
    Act,
}

/// An authenticated party. Jobs and decisions belong to its `id`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub id: String,
    pub entrance: Entrance,
    pub level: Level,
    pub visibility: Visibility,
}

impl Caller {
    /// Whoever runs the cell, with its keys at hand.
    pub fn operator(entrance: Entrance) -> Self {
        Self { id: "operator".into(), entrance, level: Level::Admin, visibility: Visibility::Operator }
    }

    /// A part of the node itself, such as the watchers.
    pub fn internal(id: &str) -> Self {
        Self { id: id.into(), entrance: Entrance::Runner, level: Level::Act, visibility: Visibility::Operator }
    }

    /// The only caller whose records this one may see; `None` if it sees everyone's.
    pub fn confined_to(&self) -> Option<&str> {
        (self.visibility < Visibility::Operator).then_some(&self.id)
    }
}
