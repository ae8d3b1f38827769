//! Why the node could not do something.

use std::path::PathBuf;

use foga_chain::ChainError;
use foga_chain::files::FileError;
use foga_chain::kernel::{KernelError, StoreError};

use super::skills::SkillError;
use super::wallet::WalletError;

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum NodeError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    #[diagnostic(transparent)]
    Wallet(#[from] WalletError),
    #[error(transparent)]
    Chain(#[from] ChainError),
    #[error(transparent)]
    Kernel(#[from] KernelError),
    #[error(transparent)]
    Skill(#[from] SkillError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{operation} was refused by the chain: {reason}")]
    Reverted { operation: String, reason: String },
    #[error("the cell has no account yet")]
    #[diagnostic(help("give it one with `foga cell init`"))]
    Unborn,
    #[error("{}: the cell is born, but its store is not here", .0.display())]
    #[diagnostic(help(
        "bring the file back, or correct `store` in the configuration. If it is lost, `foga cell restore` \
         unpacks a backup, and `foga cell new-store` starts afresh from what the chain shows"
    ))]
    NoStore(PathBuf),
    #[error("a migration would leave this behind: {0}")]
    #[diagnostic(help("`foga node tick` settles and reclaims what it can; --leave-unsettled migrates all the same"))]
    Unsettled(String),
    #[error("the node is stopping")]
    Stopping,
    /// What was asked does not fit the configuration or the chain.
    #[error("{0}")]
    Invalid(String),
}

impl NodeError {
    /// All that a caller is told of an outage. Its cause may name the operator's files and endpoints.
    pub const UNAVAILABLE: &str = "unavailable, try again";

    /// Whether the node, its endpoint or its worker failed. That says nothing of the request, which may yet succeed.
    pub fn is_outage(&self) -> bool {
        match self {
            Self::Chain(error) | Self::Kernel(KernelError::Chain(error)) => {
                matches!(error, ChainError::Unavailable(_) | ChainError::Pruned(_))
            }
            Self::Kernel(error) => matches!(error, KernelError::Pending { .. } | KernelError::Store(_)),
            Self::Skill(error) => matches!(error, SkillError::Unfinished(_)),
            Self::Store(_) | Self::File(_) | Self::NoStore(_) | Self::Stopping => true,
            _ => false,
        }
    }

    /// Whether a job that met this stays open: after an outage, and after a refusal that its operator can cure.
    pub(crate) fn is_transient(&self) -> bool {
        self.is_outage()
            || matches!(
                self,
                Self::Kernel(KernelError::Chain(ChainError::Rejected(_))) | Self::Skill(SkillError::Pruned)
            )
    }
}
