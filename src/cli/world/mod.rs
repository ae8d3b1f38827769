//! `foga world` and `foga keys`.

mod deploy;
mod keys;
mod probe;
mod verify;

use super::Exit;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Deploy, attach and publish a world: the contracts of the standards on one chain
    #[command(subcommand, after_help = "Example:\n  foga world deploy --rpc http://127.0.0.1:8545 --out world.json")]
    World(World),
    /// Keys of the twelve roles that scenarios use on a public chain
    #[command(subcommand, after_help = "Example:\n  foga keys new")]
    Keys(keys::Command),
}

#[derive(clap::Subcommand)]
pub enum World {
    /// Deploy a world, or whatever an attached one lacks
    #[command(after_help = "Examples:\n  foga world deploy --rpc http://127.0.0.1:8545 --out world.json\n  \
                            foga world deploy --world sepolia --yes")]
    Deploy(deploy::Deploy),
    /// Write the world file of contracts that exist already; sends nothing
    #[command(after_help = "Example:\n  foga world attach --world sepolia --out sepolia.json")]
    Attach(deploy::Attach),
    /// Make the reads of `foga doctor --export-probe`, on a machine that has an endpoint
    #[command(after_help = "Example:\n  foga world probe probe.json --out results.json")]
    Probe(probe::Probe),
    /// Publish the sources of a world's contracts to Sourcify
    #[command(after_help = "Example:\n  foga world verify --world deployments/sepolia.json --sourcify")]
    Verify(verify::Verify),
}

impl Command {
    pub async fn run(self) -> miette::Result<Exit> {
        match self {
            Self::World(World::Deploy(command)) => Box::pin(command.run()).await,
            Self::World(World::Attach(command)) => command.run(),
            Self::World(World::Probe(command)) => command.run().await,
            Self::World(World::Verify(command)) => command.run().await,
            Self::Keys(command) => command.run(),
        }
    }
}

/// A world's name as a file name that stays in its folder.
fn file_stem(name: &str) -> String {
    name.chars().map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' }).collect()
}
