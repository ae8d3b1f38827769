//! `foga cell backup` and `restore`.

use std::path::PathBuf;

use foga_node::backup::{self, Terms};

use super::{Exit, Target, output};
use crate::cli::tell;

/// Write a cell to one tar archive, without its keys or its endpoint; its node may be running
///
/// The archive holds the answers of unsettled submissions, so keep it private.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell backup --config cell.config.json --out cell.tar")]
pub struct Backup {
    #[command(flatten)]
    target: Target,
    /// The archive to write; it is never overwritten
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Backup {
    pub fn run(self) -> miette::Result<Exit> {
        let written = backup::write(&self.target.config, &self.out)?;
        for path in &written.left_out {
            tell(format!("{} is a link or looks like a key, and is left out.", path.display()));
        }
        output::json(&written)
    }
}

/// Unpack a backup into a new folder
///
/// Stop the node that it came from. Before the cell acts, it reads from the chain what was sent after the backup.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  foga cell restore --from cell.tar --dir my-cell")]
pub struct Restore {
    /// The archive
    #[arg(long, value_name = "FILE")]
    from: PathBuf,
    /// A folder that is empty or does not exist
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,
    /// The chain's endpoint, to keep in the configuration
    #[arg(long, value_name = "URL")]
    rpc: Option<String>,
    /// Let in the API keys and the signers that the backup lists, even those that were revoked since
    #[arg(long)]
    with_access: bool,
}

impl Restore {
    pub fn run(self) -> miette::Result<Exit> {
        let restored = backup::restore(&self.from, &self.dir, Terms { rpc: self.rpc, with_access: self.with_access })?;
        if !restored.without_access.is_empty() {
            let names = restored.without_access.join(", ");
            tell(format!("These may have been revoked since, and have no access without --with-access: {names}"));
        }
        let next = format!("foga node run --config {}", restored.config_path.display());
        tell(format!("Stop the old node, bring the operator's key, and run: {next}"));
        output::json(&restored)
    }
}
