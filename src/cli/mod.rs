//! Arguments and printing, nothing else. [`main`] parses the command line and hands it to one family of commands.

mod cell;
mod exit;
mod node;
mod skill;
mod world;

use std::process::ExitCode;

use clap::Parser;

use exit::Exit;

/// The FOGA agent node inside a declarative conformance harness.
#[derive(Parser)]
#[command(name = "foga", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Skill(skill::Command),
    #[command(flatten)]
    World(world::Command),
    #[command(flatten)]
    Cell(cell::Command),
    #[command(flatten)]
    Node(node::Command),
}

/// Runs the `foga` command line and returns its exit code.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(usage) => {
            // clap's own code for wrong usage is 2, which here means a refusal.
            let exit = if usage.use_stderr() { Exit::CouldNotStart } else { Exit::Success };
            let _ = usage.print();
            return exit.into();
        }
    };
    run(cli.command)
        .unwrap_or_else(|error| {
            eprintln!("{error:?}");
            Exit::CouldNotStart
        })
        .into()
}

fn run(command: Command) -> miette::Result<Exit> {
    // Fails only if a provider is installed already.
    let _ = rustls::crypto::ring::default_provider().install_default();
    let runtime = tokio::runtime::Runtime::new().map_err(|error| miette::miette!("no async runtime: {error}"))?;
    let exit = runtime.block_on(async {
        match command {
            Command::Skill(command) => command.run().await,
            Command::World(command) => command.run().await,
            Command::Cell(command) => command.run().await,
            Command::Node(command) => command.run().await,
        }
    });
    // A blocked read of standard input must not keep the process alive.
    runtime.shutdown_timeout(std::time::Duration::from_secs(1));
    exit
}
