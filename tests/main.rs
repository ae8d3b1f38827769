//! The one integration test binary: linking is slow, so each topic is a module. These tests drive the built `foga`.

mod agent;
mod cell;
mod foga_evidence;
mod harness;
mod node;
mod skill;
mod world;

/// The binary under test, without the caller's configuration.
fn foga() -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_foga"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("FOGA_") && name != "FOGA_ANVIL") {
        command.env_remove(name);
    }
    command.env("NO_COLOR", "1");
    command
}
