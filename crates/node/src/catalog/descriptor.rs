//! What is public about a capability: its name, its class and its schemas.

use serde::Serialize;
use serde_json::Value;

use crate::{Caller, Level, Mode, Scope, Visibility};

/// The class of a capability.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Read,
    /// A write by the operator, within the cell's policy.
    Act,
    /// A write by the owner or the guardian, whose keys a served node never has.
    Admin,
}

impl Action {
    /// The level that a caller needs for a call in `mode`.
    pub fn level(self, mode: Mode) -> Level {
        match (self, mode) {
            (Self::Read, _) => Level::Read,
            (_, Mode::Simulate | Mode::Build) => Level::Build,
            (Self::Act, Mode::Act) => Level::Act,
            (Self::Admin, Mode::Act) => Level::Admin,
        }
    }
}

/// A capability as a listing shows it. The schemas are JSON Schema 2020-12, without references.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Descriptor {
    pub name: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub action: Action,
    pub visibility: Visibility,
    /// Whom the chain sees acting: `cell`, or `none` for a read.
    pub principal: &'static str,
    /// What a caller needs, besides its level, for an act.
    pub scope: Option<Scope>,
    pub ercs: &'static [u16],
    pub input_schema: Value,
    /// An object schema, except that `job_status` and `operation_status` may also give null.
    pub output_schema: Value,
}

impl Descriptor {
    /// The modes open to a caller; none for a read.
    pub fn modes(&self, caller: &Caller) -> Vec<Mode> {
        let open = |mode: &Mode| {
            let in_scope = self.missing_scope(caller, *mode).is_none();
            self.action != Action::Read && caller.level >= self.action.level(*mode) && in_scope
        };
        [Mode::Simulate, Mode::Build, Mode::Act].into_iter().filter(open).collect()
    }

    /// The scope that a caller lacks for a call in `mode`, if it lacks one.
    pub fn missing_scope(&self, caller: &Caller, mode: Mode) -> Option<Scope> {
        self.scope.filter(|scope| mode == Mode::Act && !caller.scopes.contains(scope))
    }

    /// Whether a caller's listing has this capability.
    pub fn is_listed_for(&self, caller: &Caller) -> bool {
        caller.visibility >= self.visibility && caller.level >= self.action.level(Mode::Simulate)
    }
}
