//! The exit codes, which scripts rely on.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// At least one Pass; no Fail, no Unknown, no drift.
    Success = 0,
    /// Wrong usage, unreadable or invalid input, a missing tool.
    CouldNotStart = 1,
    /// A capability's refusal.
    Refused = 2,
    /// A Fail, or drift against golden.
    Failed = 3,
    /// An Unknown, no Pass at all, or less than the flags demand.
    Incomplete = 4,
    /// `node preflight --strict` found a Fail, `cell triage` something urgent, or a dry run found the treasury short.
    PreflightFailed = 5,
    /// `keys check` found an environment in which a node would not start.
    KeysUnfit = 6,
}

impl From<Exit> for std::process::ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
