//! Arguments and printing, nothing else. [`main`] parses the command line and hands it to one family of commands.

mod agent;
mod cell;
mod exit;
mod harness;
mod node;
mod skill;
mod stderr;
mod world;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use tokio::runtime::Builder;

use exit::Exit;
use stderr::tell;

/// Room for the deepest scenario that the parser admits.
const STACK: usize = 32 << 20;

/// The FOGA agent node inside a declarative conformance harness.
#[derive(Parser)]
#[command(
    name = "foga",
    version,
    after_help = "Examples:\n  foga run\n  foga doctor foga-out/evidence.json\n  foga quickstart"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Harness(harness::Command),
    #[command(flatten)]
    Skill(skill::Command),
    #[command(flatten)]
    World(world::Command),
    #[command(flatten)]
    Cell(cell::Command),
    #[command(flatten)]
    Node(node::Command),
    /// Work for a node from outside, or judge submissions
    #[command(subcommand, after_help = agent::EXAMPLES)]
    Agent(agent::Command),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  foga completions bash > ~/.local/share/bash-completion/completions/foga")]
    Completions { shell: clap_complete::Shell },
}

/// Runs the `foga` command line and returns its exit code.
pub fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        // clap's own code for wrong usage is 2, which here means a refusal.
        Err(usage) if usage.use_stderr() => {
            tell(usage);
            return Exit::CouldNotStart.into();
        }
        Err(help) => {
            let _ = help.print();
            return Exit::Success.into();
        }
    };
    run(cli.command)
        .unwrap_or_else(|error| {
            stderr::tell_error(&*error);
            Exit::CouldNotStart
        })
        .into()
}

fn run(command: Command) -> miette::Result<Exit> {
    // One call at a time gains nothing from threads, and each request to the chain would pass between them twice.
    let mut runtime = match command {
        Command::Cell(_) | Command::Skill(_) => Builder::new_current_thread(),
        _ => Builder::new_multi_thread(),
    };
    let runtime = runtime.enable_all().thread_stack_size(STACK).build();
    let runtime = runtime.map_err(|error| miette::miette!("no async runtime: {error}"))?;
    let exit = runtime.block_on(async {
        match command {
            Command::Harness(command) => command.run().await,
            Command::Completions { shell } => completions(shell),
            Command::Skill(command) => command.run().await,
            Command::World(command) => command.run().await,
            Command::Cell(command) => command.run().await,
            Command::Node(command) => command.run().await,
            Command::Agent(command) => Box::pin(command.run()).await,
        }
    });
    // A blocked read of standard input must not keep the process alive.
    runtime.shutdown_timeout(std::time::Duration::from_secs(1));
    exit
}

fn completions(shell: clap_complete::Shell) -> miette::Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "foga", &mut script);
    print(&String::from_utf8_lossy(&script)).map(|()| Exit::Success)
}

/// For a command's last values. The system frees them at once, and dropping them one by one takes a twentieth of a run.
fn leave_to_exit<T>(values: T) {
    std::mem::forget(values);
}

/// Writes a result to standard output. A reader that has seen enough, such as `head`, is no error.
fn print(text: &str) -> miette::Result<()> {
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(miette::miette!("standard output: {error}")),
        _ => Ok(()),
    }
}
