//! `foga node`, `foga mcp`, `foga quickstart` and `foga wallet`.

mod key;
mod quickstart;
mod serve;
mod wallet;

use foga_chain::unix;
use foga_client::STOP_WITH_STDIN;

use super::Exit;
use super::cell::{NodeCommand, log_to_stderr};

#[derive(clap::Subcommand)]
pub enum Command {
    Quickstart(quickstart::Quickstart),
    /// Make, show or sign with a wallet
    #[command(subcommand, after_help = "Example:\n  foga wallet new")]
    Wallet(wallet::Command),
    /// Serve a cell, and look after its node
    #[command(subcommand, after_help = "Example:\n  foga node serve --config cell.config.json")]
    Node(Node),
    Mcp(serve::Mcp),
}

#[derive(clap::Subcommand)]
pub enum Node {
    Serve(serve::Serve),
    Mcp(serve::Mcp),
    /// Make, list and revoke API keys
    #[command(subcommand, after_help = "Example:\n  foga node key new --config cell.config.json --id partner")]
    Key(key::Command),
    #[command(flatten)]
    Cell(NodeCommand),
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        if std::env::var_os(STOP_WITH_STDIN).is_some() && matches!(self, Self::Node(Node::Serve(_) | Node::Cell(_))) {
            std::thread::spawn(|| {
                let _ended = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
                unix::terminate(std::process::id())
            });
        }
        log_to_stderr();
        match self {
            Self::Quickstart(command) => Box::pin(command.run()).await,
            Self::Wallet(command) => command.run().await,
            Self::Node(Node::Serve(command)) => command.run().await,
            Self::Node(Node::Mcp(command)) | Self::Mcp(command) => command.run().await,
            Self::Node(Node::Key(command)) => command.run(),
            Self::Node(Node::Cell(command)) => Box::pin(command.run()).await,
        }
    }
}
