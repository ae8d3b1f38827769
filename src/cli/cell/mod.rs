//! `foga cell`, and the commands of `foga node` that open no entrance.

mod backup;
mod call;
mod docs;
mod life;
mod listing;
mod maintenance;
mod node;
pub mod output;
mod store;

use std::path::PathBuf;

use foga_node::config::ConfigFile;
use foga_node::maintenance::inbox::Webhook;
use foga_node::{Catalog, Cell, Keys, Role};

pub use self::maintenance::{brief_advice, parse_span};
pub use self::node::{NodeCommand, Pace, stop_on_interrupt};
pub use self::output::log_to_stderr;
use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a cell, call its capabilities, and look after it
    #[command(
        subcommand,
        after_help = "Any capability of `foga cell list` is a command too. `status`, `withdraw` and `inbox` are \
                      short for cell_status, owner_withdraw and inbox_list.\n\n\
                      Examples:\n  foga cell status --config cell.config.json\n  \
                      foga cell tender_precheck --config cell.config.json --tokenId 1"
    )]
    Cell(CellCommand),
}

#[derive(clap::Subcommand)]
pub enum CellCommand {
    New(life::New),
    Init(life::Init),
    Migrate(life::Migrate),
    NewStore(store::NewStore),
    Backup(backup::Backup),
    Restore(backup::Restore),
    List(listing::List),
    Schema(listing::Schema),
    Openapi(listing::Openapi),
    Triage(maintenance::Triage),
    Digest(maintenance::Digest),
    Advise(maintenance::Advise),
    /// Build the cell's documents, commit them on chain, or compare the two
    #[command(subcommand, after_help = "Example:\n  foga cell docs publish --config cell.config.json")]
    Docs(docs::Command),
    #[command(external_subcommand)]
    Call(Vec<String>),
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        let Self::Cell(command) = self;
        log_to_stderr();
        match command {
            CellCommand::New(command) => command.run(),
            CellCommand::Init(command) => Box::pin(command.run()).await,
            CellCommand::Migrate(command) => Box::pin(command.run()).await,
            CellCommand::NewStore(command) => Box::pin(command.run()).await,
            CellCommand::Backup(command) => command.run(),
            CellCommand::Restore(command) => command.run(),
            CellCommand::Openapi(command) => command.run(),
            CellCommand::List(command) => command.run(),
            CellCommand::Schema(command) => command.run(),
            CellCommand::Triage(command) => Box::pin(command.run()).await,
            CellCommand::Digest(command) => Box::pin(command.run()).await,
            CellCommand::Advise(command) => command.run(),
            CellCommand::Docs(command) => Box::pin(command.run()).await,
            CellCommand::Call(words) => Box::pin(call::run(words)).await,
        }
    }
}

// The cell that a command is about. Not a doc comment, which clap would make the help of whatever flattens this.
#[derive(clap::Args)]
pub struct Target {
    /// The cell's configuration
    #[arg(long, value_name = "FILE")]
    config: PathBuf,
    /// The chain's endpoint, instead of the configuration's or FOGA_RPC_URL
    #[arg(long, value_name = "URL")]
    rpc: Option<String>,
    /// Take keys from this wallet, not from FOGA_<ROLE>_KEY_FILE
    #[arg(long, value_name = "DIR")]
    wallet: Option<PathBuf>,
}

impl Target {
    /// Opens the cell for a process that serves others: with the operator's key if there is one, and no other.
    pub async fn open_node(&self) -> miette::Result<Catalog> {
        Webhook::from_environment()?;
        let keys = Keys::for_node(self.wallet.as_deref())?;
        Ok(Catalog::new(Cell::open(self.load()?, self.rpc.as_deref(), keys).await?))
    }

    /// Opens the cell with the key of one role, or with none.
    async fn open(&self, role: Option<Role>) -> miette::Result<Cell> {
        Ok(Cell::open(self.load()?, self.rpc.as_deref(), self.keys(role)?).await?)
    }

    fn keys(&self, role: Option<Role>) -> miette::Result<Keys> {
        Ok(role.map(|role| Keys::load(&[role], self.wallet.as_deref())).transpose()?.unwrap_or_default())
    }

    fn load(&self) -> miette::Result<ConfigFile> {
        Ok(ConfigFile::load(&self.config)?)
    }
}
