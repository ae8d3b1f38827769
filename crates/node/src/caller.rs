//! Who is calling, and what that lets them see and do.

use foga_client::{Level, Visibility};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The way a call came in, as its decision records it. MCP and A2A over HTTP count as `Http`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Entrance {
    Cli,
    Mcp,
    Http,
    Runner,
}

/// A kind of act. Reads, dry runs and builds need no scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// Take tenders, and collect what the cell is owed
    Work,
    /// Mint, fund and cancel tenders, with the account's ether
    Spend,
    /// Send heartbeats, mint skills and publish documents, which earn nothing for their fees
    Upkeep,
    /// Read the metrics and the readiness, and mark the inbox
    Monitor,
}

impl Scope {
    pub const ALL: [Self; 4] = [Self::Work, Self::Spend, Self::Upkeep, Self::Monitor];

    /// What a grant that names no scopes has.
    pub const ACTING: [Self; 3] = [Self::Work, Self::Spend, Self::Upkeep];
}

/// An authenticated party. Jobs and decisions belong to its `id`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caller {
    pub id: String,
    pub entrance: Entrance,
    pub level: Level,
    pub visibility: Visibility,
    pub scopes: Vec<Scope>,
}

impl Caller {
    pub fn new(id: impl Into<String>, entrance: Entrance, level: Level, visibility: Visibility) -> Self {
        Self { id: id.into(), entrance, level, visibility, scopes: Scope::ACTING.into() }
    }

    /// Whoever runs the cell, with its keys at hand.
    pub fn operator(entrance: Entrance) -> Self {
        Self { scopes: Scope::ALL.into(), ..Self::new("operator", entrance, Level::Admin, Visibility::Operator) }
    }

    /// A part of the node itself, such as the watchers.
    pub fn internal(id: &str) -> Self {
        Self::new(id, Entrance::Runner, Level::Act, Visibility::Operator)
    }

    pub fn may_monitor(&self) -> bool {
        self.visibility == Visibility::Operator || self.scopes.contains(&Scope::Monitor)
    }

    /// The only caller whose records this one may see; `None` if it sees everyone's.
    pub fn confined_to(&self) -> Option<&str> {
        (self.visibility < Visibility::Operator).then_some(&self.id)
    }
}
